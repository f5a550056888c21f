//! A sprite: frames of palette indices, with their colours, clips and hotspot.

mod aseprite;
mod clips;
mod command;
mod easel;
mod paint;
mod palette;
mod reshape;
mod selection;
mod text;
mod tools;
mod trial;

use std::rc::Rc;

use vblank::{Error, Palette, Pixmap, Point, Rgb, Size};
use vblank_import::{Import, Picture};

pub use clips::NamedClip;
pub use command::{Flip, SpriteCommand, Step};
pub use easel::Overlays;
pub(crate) use paint::SpriteStroke;
pub use text::{Question, TextState, Typed, Verdict};
pub use tools::{SpriteTools, Tool};
pub use trial::Trial;

use crate::work::check_limit;

pub(crate) const MAX_FRAMES: usize = 4096;
pub(crate) const MAX_CLIPS: usize = 1000;
const DEFAULT_DURATION_MS: u32 = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sprite {
    /// Never empty, and all of one size.
    pub frames: Vec<Frame>,
    /// Long enough for every index in use, and for the key.
    pub colours: Rc<[Rgb]>,
    /// The transparent index. A file keeps its own, so it need not be 0, and an opaque picture has none.
    pub key: Option<u8>,
    pub clips: Vec<NamedClip>,
    pub hotspot: Option<Point>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub pixmap: Rc<Pixmap>,
    pub duration_ms: u32,
    pub typed: Option<Typed>,
}

impl Frame {
    pub(crate) fn new(pixmap: Pixmap) -> Self {
        Self { pixmap: Rc::new(pixmap), duration_ms: DEFAULT_DURATION_MS, typed: None }
    }

    /// Changes the pixels. Text that only described the old ones goes; a draft stays.
    pub(crate) fn set(&mut self, pixmap: Pixmap) {
        if *self.pixmap != pixmap {
            self.pixmap = Rc::new(pixmap);
            self.typed = self.stale_draft();
        }
    }
}

impl Sprite {
    pub(crate) fn starter() -> Self {
        Self::from_text(include_str!("starter.txt"), 140)
    }

    /// One of the Lab's own samples.
    pub(crate) fn from_text(text: &str, duration_ms: u32) -> Self {
        let picture = Picture::join(Import::read(text.as_bytes()).pictures());
        let sprite = picture.and_then(|picture| Self::from_picture(&picture.with_durations(&[duration_ms])));
        sprite.expect("the samples are tested")
    }

    pub(crate) fn blank(size: Size) -> Result<Self, Error> {
        Ok(Self {
            frames: vec![Frame::new(Pixmap::new(size)?)],
            colours: Palette::vga().colours()[..].into(),
            key: Some(0),
            clips: Vec::new(),
            hotspot: None,
        })
    }

    pub(crate) fn from_picture(picture: &Picture) -> Result<Self, Error> {
        check_limit(picture.frame_count(), MAX_FRAMES, "frames in a sprite")?;
        check_limit(picture.tags().len(), MAX_CLIPS, "clips in a sprite")?;
        let frame = |number| {
            let pixels = picture.frame(number).unwrap_or_default().to_vec();
            let duration_ms = picture.durations().map_or(DEFAULT_DURATION_MS, |durations| durations[number]);
            Ok(Frame { duration_ms, ..Frame::new(Pixmap::from_pixels(picture.size(), pixels)?) })
        };
        Ok(Self {
            frames: (0..picture.frame_count()).map(frame).collect::<Result<_, Error>>()?,
            colours: picture.colours().into(),
            key: picture.key(),
            clips: picture.tags().iter().filter_map(NamedClip::from_tag).collect(),
            hotspot: picture.hotspot(),
        })
    }

    pub fn to_picture(&self) -> Result<Picture, Error> {
        let pixels = self.frames.iter().map(|frame| frame.pixmap.pixels()).collect::<Vec<_>>().concat();
        let durations: Vec<_> = self.frames.iter().map(|frame| frame.duration_ms).collect();
        let picture = Picture::new(self.size(), pixels, &self.colours, self.key)?.with_durations(&durations);
        Ok(match self.hotspot {
            Some(hotspot) => picture.with_hotspot(hotspot),
            None => picture,
        })
    }

    pub fn size(&self) -> Size {
        self.frames[0].pixmap.size()
    }

    pub fn pixel_count(&self) -> usize {
        self.frames.len().saturating_mul(self.frames[0].pixmap.pixels().len())
    }

    /// Whether pixels and colours are all that it has.
    pub(crate) fn is_plain_picture(&self) -> bool {
        self.frames.len() == 1 && self.clips.is_empty() && self.hotspot.is_none()
    }
}
