//! What the artist has made: sprites, their frames and their colours.

use std::rc::Rc;

use vblank::{Error, Palette, Pixmap, Rgb, Size};
use vblank_import::{Direction, MAX_PIXELS, Picture};

pub(crate) const MAX_SPRITES: usize = 1000;
pub(crate) const MAX_FRAMES: usize = 4096;
const DEFAULT_DURATION_MS: u32 = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Work {
    /// Never empty.
    pub sprites: Vec<Rc<Sprite>>,
    pub sprite_number: usize,
    pub frame_number: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sprite {
    pub name: String,
    /// Never empty, and all of one size.
    pub frames: Vec<Frame>,
    /// Long enough for every index in use, and for the key.
    pub colours: Rc<[Rgb]>,
    /// The transparent index. A file keeps its own, so it need not be 0.
    pub key: u8,
    pub runs: Vec<Run>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub pixmap: Rc<Pixmap>,
    pub duration_ms: u32,
    /// The frame's text as it was typed, right or wrong, until the pixels are changed in another way.
    pub typed: Option<Rc<str>>,
}

/// A named clip, as the numbers of its frames in the order that they play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub name: String,
    pub frames: Vec<usize>,
}

impl Frame {
    pub(crate) fn new(pixmap: Pixmap) -> Self {
        Self { pixmap: Rc::new(pixmap), duration_ms: DEFAULT_DURATION_MS, typed: None }
    }

    pub(crate) fn set(&mut self, pixmap: Pixmap) {
        if *self.pixmap != pixmap {
            (self.pixmap, self.typed) = (Rc::new(pixmap), None);
        }
    }
}

impl Work {
    /// What a first visit shows.
    pub fn starter() -> Self {
        let frames = vblank_import::Import::read(include_bytes!("starter.txt")).into_pictures();
        let picture = Picture::join(&frames).map(|picture| picture.with_durations(&[140]));
        let sprite = picture.and_then(|picture| Sprite::from_picture(picture, "saucer"));
        Self {
            sprites: vec![Rc::new(sprite.expect("the starter is tested"))],
            sprite_number: 0,
            frame_number: 0,
        }
    }

    pub fn sprite(&self) -> &Rc<Sprite> {
        &self.sprites[self.sprite_number]
    }

    pub fn frame(&self) -> &Frame {
        &self.sprite().frames[self.frame_number]
    }

    pub(crate) fn sprite_mut(&mut self) -> &mut Sprite {
        Rc::make_mut(&mut self.sprites[self.sprite_number])
    }

    pub(crate) fn frame_mut(&mut self) -> &mut Frame {
        let number = self.frame_number;
        &mut self.sprite_mut().frames[number]
    }

    /// Adds sprites at the end, and selects the first of them.
    pub(crate) fn add(&mut self, sprites: impl IntoIterator<Item = Sprite>) {
        (self.sprite_number, self.frame_number) = (self.sprites.len(), 0);
        self.sprites.extend(sprites.into_iter().map(Rc::new));
    }

    pub(crate) fn pixel_count(&self) -> usize {
        self.sprites.iter().map(|sprite| sprite.pixel_count()).fold(0, usize::saturating_add)
    }

    /// Brings the selection within what is left after an edit, and refuses work past the limits.
    pub(crate) fn settled(mut self) -> Result<Self, Error> {
        let last =
            self.sprites.len().checked_sub(1).ok_or_else(|| Error::new("there must be one sprite left"))?;
        self.sprite_number = self.sprite_number.min(last);
        self.frame_number = self.frame_number.min(self.sprite().frames.len() - 1);
        check_limit(self.sprites.len(), MAX_SPRITES, "sprites")?;
        check_limit(self.sprite().frames.len(), MAX_FRAMES, "frames in a sprite")?;
        check_limit(self.pixel_count(), MAX_PIXELS, "pixels")?;
        Ok(self)
    }
}

pub(crate) fn check_limit(count: usize, limit: usize, what: &str) -> Result<(), Error> {
    if count > limit { Err(Error::new(format!("the Lab holds at most {limit} {what}"))) } else { Ok(()) }
}

impl Sprite {
    pub(crate) fn blank(name: String, size: Size) -> Result<Self, Error> {
        let colours = Palette::vga().colours()[..].into();
        Ok(Self { name, frames: vec![Frame::new(Pixmap::new(size)?)], colours, key: 0, runs: Vec::new() })
    }

    pub(crate) fn from_picture(picture: Picture, fallback_name: &str) -> Result<Self, Error> {
        check_limit(picture.frame_count(), MAX_FRAMES, "frames in a sprite")?;
        let picture = with_a_key(picture);
        let frame = |number| {
            let pixmap =
                Pixmap::from_pixels(picture.size(), picture.frame(number).unwrap_or_default().to_vec())?;
            let duration_ms = picture.durations().map_or(DEFAULT_DURATION_MS, |durations| durations[number]);
            Ok(Frame { duration_ms, ..Frame::new(pixmap) })
        };
        let runs = picture.tags().iter().take(256).map(|tag| {
            let mut frames: Vec<_> = tag.frames().collect();
            if matches!(tag.direction(), Direction::Reverse | Direction::PingPongReverse) {
                frames.reverse();
            }
            if matches!(tag.direction(), Direction::PingPong | Direction::PingPongReverse) {
                frames.extend(frames.clone().into_iter().skip(1).rev().skip(1));
            }
            Run { name: tag.name().to_owned(), frames }
        });
        Ok(Self {
            name: picture.name().unwrap_or(fallback_name).to_owned(),
            frames: (0..picture.frame_count()).map(frame).collect::<Result<_, Error>>()?,
            colours: picture.colours().into(),
            key: picture.key().unwrap_or(0),
            runs: runs.collect(),
        })
    }

    pub fn to_picture(&self) -> Result<Picture, Error> {
        let pixels = self.frames.iter().map(|frame| frame.pixmap.pixels()).collect::<Vec<_>>().concat();
        let durations: Vec<_> = self.frames.iter().map(|frame| frame.duration_ms).collect();
        let picture = Picture::new(self.size(), pixels, &self.colours, Some(self.key))?;
        Ok(picture.with_name(&self.name).with_durations(&durations))
    }

    pub fn size(&self) -> Size {
        self.frames[0].pixmap.size()
    }

    pub fn pixel_count(&self) -> usize {
        self.frames.len().saturating_mul(self.frames[0].pixmap.pixels().len())
    }

    /// Which indices some pixel has.
    pub fn used(&self) -> [bool; 256] {
        let mut used = [false; 256];
        self.frames
            .iter()
            .flat_map(|frame| frame.pixmap.pixels())
            .for_each(|&index| used[usize::from(index)] = true);
        used
    }

    /// Takes new colours for the same indices. Those that it lacks keep the old, or are the VGA's.
    pub(crate) fn set_colours(&mut self, colours: &[Rgb]) {
        let highest = self.used().iter().rposition(|&used| used).unwrap_or(0).max(self.key.into());
        let vga = Palette::vga();
        let colour =
            |index: usize| *colours.get(index).or(self.colours.get(index)).unwrap_or(&vga.colours()[index]);
        self.colours = (0..colours.len().max(highest + 1)).map(colour).collect();
    }
}

/// An opaque picture gets an index that it does not use as its key, so that it can be erased.
fn with_a_key(picture: Picture) -> Picture {
    if picture.key().is_some() {
        return picture;
    }
    let mut used = [false; 256];
    picture.pixels().iter().for_each(|&index| used[usize::from(index)] = true);
    let appended = u8::try_from(picture.colours().len()).ok();
    let mut candidates = [0].into_iter().chain(appended).chain((0..=255).rev());
    match candidates.find(|&index| !used[usize::from(index)]) {
        Some(free) => picture.with_key(free),
        None => picture.keyed_at_zero(),
    }
}
