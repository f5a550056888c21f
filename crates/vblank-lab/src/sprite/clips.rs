//! The order of a sprite's frames, and its clips, which stay with their pictures when that order changes.

use std::ops::Range;

use vblank::{Error, Pixmap};
use vblank_import::{Direction, Tag};

use super::{Frame, MAX_FRAMES};
use crate::Lab;
use crate::work::check_limit;

/// As many as a clip that plays every frame there and back.
const MAX_STEPS: usize = 2 * MAX_FRAMES;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedClip {
    pub name: String,
    /// The numbers of its frames in the order that they play. Never empty.
    pub frames: Vec<usize>,
    /// How often it plays in a game, as Aseprite counts; 0 for ever.
    pub repeats: u16,
}

pub(super) fn in_order(range: Range<usize>, direction: Direction) -> Vec<usize> {
    let mut frames: Vec<_> = range.collect();
    if matches!(direction, Direction::Reverse | Direction::PingPongReverse) {
        frames.reverse();
    }
    if matches!(direction, Direction::PingPong | Direction::PingPongReverse) {
        frames.extend(frames.clone().into_iter().skip(1).rev().skip(1));
    }
    frames
}

/// Frames as the artist counts them, from 1, with runs shortened: `1-4, 2`.
fn write_frame_list(frames: &[usize]) -> String {
    let run = |run: &[usize]| match run {
        [first, .., last] => format!("{}-{}", first + 1, last + 1),
        _ => (run[0] + 1).to_string(),
    };
    frames.chunk_by(|&left, &right| left + 1 == right).map(run).collect::<Vec<_>>().join(", ")
}

/// Undoes [`write_frame_list`]. A run may also go backwards.
fn read_frame_list(text: &str, count: usize) -> Result<Vec<usize>, Error> {
    let refusal = || Error::new(format!("frames are listed as in `1-3, 2`, with numbers from 1 to {count}"));
    let number =
        |word: &str| word.parse().ok().filter(|number| (1..=count).contains(number)).ok_or_else(refusal);
    let mut frames = Vec::new();
    for word in text.split([',', ' ']).filter(|word| !word.is_empty()) {
        let (first, last) = word.split_once('-').unwrap_or((word, word));
        let (first, last) = (number(first)?, number(last)?);
        let direction = if first <= last { Direction::Forward } else { Direction::Reverse };
        frames.extend(in_order(first.min(last) - 1..first.max(last), direction));
        check_limit(frames.len(), MAX_STEPS, "frames in a list")?;
    }
    if frames.is_empty() { Err(refusal()) } else { Ok(frames) }
}

impl NamedClip {
    pub(crate) fn new(name: String, frames: Vec<usize>) -> Self {
        Self { name, frames, repeats: 0 }
    }

    pub(super) fn from_tag(tag: &Tag) -> Option<Self> {
        let frames = in_order(tag.frames(), tag.direction());
        (!frames.is_empty()).then(|| Self { name: tag.name().to_owned(), frames, repeats: tag.repeats() })
    }

    pub fn frame_list(&self) -> String {
        write_frame_list(&self.frames)
    }

    pub(super) fn set_frames(&mut self, text: &str, count: usize) -> Result<(), Error> {
        self.frames = read_frame_list(text, count)?;
        Ok(())
    }
}

impl Lab {
    pub(super) fn add_frame(&mut self) -> Result<(), Error> {
        let blank = self.blank_index()?;
        let frame = self.work.frame_mut()?;
        let size = frame.pixmap.size();
        let duration_ms = frame.duration_ms;
        self.insert_frame(Frame { duration_ms, ..Frame::new(Pixmap::from_fn(size, |_, _| blank)?) })
    }

    pub(super) fn copy_frame(&mut self) -> Result<(), Error> {
        let copy = Frame { typed: None, ..self.work.frame_mut()?.clone() };
        self.insert_frame(copy)
    }

    /// Puts it after the open frame, there and in the chosen clip.
    fn insert_frame(&mut self, frame: Frame) -> Result<(), Error> {
        let here = self.work.frame_number;
        self.work.sprite_mut()?.frames.insert(here + 1, frame);
        self.renumber_frames(|number| Some(number + usize::from(number > here)))?;
        self.work.frame_number = here + 1;
        if let Ok(clip) = self.clip_mut()
            && let Some(place) = clip.frames.iter().position(|&number| number == here)
        {
            clip.frames.insert(place + 1, here + 1);
        }
        Ok(())
    }

    pub(super) fn delete_frame(&mut self) -> Result<(), Error> {
        let here = self.work.frame_number;
        let frames = &mut self.work.sprite_mut()?.frames;
        if frames.len() == 1 {
            return Err(Error::new("there must be one frame left"));
        }
        if frames.remove(here).draft().is_some() {
            self.say("The text that was typed for that frame went with it. Undo brings both back.");
        }
        self.renumber_frames(|number| (number != here).then(|| number - usize::from(number > here)))
    }

    pub(super) fn swap_frame_with(&mut self, there: usize) -> Result<(), Error> {
        let here = self.work.frame_number;
        self.work.sprite_mut()?.frames.swap(here, there);
        self.work.frame_number = there;
        let swapped = |number| if number == here || number == there { here + there - number } else { number };
        self.renumber_frames(|number| Some(swapped(number)))
    }

    /// Keeps all that names the open sprite's frames on the same pictures.
    fn renumber_frames(&mut self, new_number: impl Fn(usize) -> Option<usize>) -> Result<(), Error> {
        let clips = &mut self.work.sprite_mut()?.clips;
        for clip in clips.iter_mut() {
            clip.frames = clip.frames.iter().filter_map(|&number| new_number(number)).collect();
        }
        let emptied: Vec<_> = clips.extract_if(.., |clip| clip.frames.is_empty()).collect();
        for clip in emptied {
            self.sprite_tools.clip_number = None;
            self.say(format!("The clip `{}` had no other frame, so it is gone too.", clip.name));
        }
        self.renumber_tiles(new_number)
    }

    /// A clip from the open frame to the last.
    pub(super) fn add_clip(&mut self) -> Result<(), Error> {
        let here = self.work.frame_number;
        let sprite = self.work.sprite_mut()?;
        let mut names = (1..).map(|number| format!("clip_{number}"));
        let name = names.find(|name| sprite.clips.iter().all(|clip| clip.name != *name)).unwrap_or_default();
        self.sprite_tools.clip_number = Some(sprite.clips.len());
        sprite.clips.push(NamedClip::new(name, (here..sprite.frames.len()).collect()));
        Ok(())
    }

    pub(super) fn delete_clip(&mut self) -> Result<(), Error> {
        let number = self.sprite_tools.clip_number.take().ok_or_else(no_clip)?;
        self.work.sprite_mut()?.clips.remove(number);
        Ok(())
    }

    pub(super) fn clip_mut(&mut self) -> Result<&mut NamedClip, Error> {
        let number = self.sprite_tools.clip_number.ok_or_else(no_clip)?;
        self.work.sprite_mut()?.clips.get_mut(number).ok_or_else(no_clip)
    }
}

fn no_clip() -> Error {
    Error::new("no clip is chosen")
}
