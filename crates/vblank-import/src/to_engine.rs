//! A picture as the engine's own values. The engine's key is index 0, so any other key changes places with
//! it, in the pixels and in the palette alike. A picture with no key gives opaque pixmaps.

use vblank::{Clip, Error, Font, Frame, Palette, Pixmap, Playback, Rect, Sheet};

use crate::mapping::palette_of;
use crate::{Direction, Picture};

impl Picture {
    /// The colours in which [`to_sheet`](Self::to_sheet) looks right. Any that it lacks are black.
    pub fn to_palette(&self) -> Palette {
        let mut colours = self.colours.to_vec();
        colours.swap(0, self.key.unwrap_or(0).into());
        palette_of(&colours)
    }

    /// Its frames, with the first one's time as their period.
    pub fn to_sheet(&self) -> Result<Sheet, Error> {
        self.sheet_of(0..self.shape.frames)
    }

    /// All its frames in a loop, each for its own time.
    pub fn to_clip(&self) -> Result<Clip, Error> {
        self.clip_of(&(0..self.shape.frames).collect::<Vec<_>>())
    }

    /// The frames of the first tag with this name, in its direction and as often as it says, each for its own
    /// time. Like every clip, it has the picture's [slices](Self::slices).
    pub fn clip_named(&self, name: &str) -> Result<Clip, Error> {
        let tag = self.tags().iter().find(|tag| tag.name == name);
        let tag = tag.ok_or_else(|| Error::new(format!("there is no tag called `{name}`")))?;
        let mut frames: Vec<_> = tag.frames().collect();
        if matches!(tag.direction, Direction::Reverse | Direction::PingPongReverse) {
            frames.reverse();
        }
        let playback = match tag.direction {
            Direction::PingPong | Direction::PingPongReverse => Playback::PingPong,
            Direction::Forward | Direction::Reverse if tag.repeats == 1 => Playback::Once,
            Direction::Forward | Direction::Reverse => Playback::Loop,
        };
        let repeats = if playback == Playback::Once { 0 } else { tag.repeats };
        Ok(self.clip_of(&frames)?.with_playback(playback).with_repeats(repeats))
    }

    /// The font that a BDF file holds. Refuses any other picture.
    pub fn to_font(&self) -> Result<Font, Error> {
        if self.marks.glyphs.is_empty() {
            return Err(Error::new("this picture is not a font: give its sheet to `Font::from_sheet`"));
        }
        let glyphs = self.marks.glyphs.iter().zip(self.frames()).map(|((character, columns), pixels)| {
            let area = Rect::new(columns.start, 0, columns.end - columns.start, self.size().height);
            Ok((*character, self.pixmap_of(pixels)?.cropped(area)?))
        });
        Font::from_pixmaps(glyphs.collect::<Result<Vec<_>, Error>>()?)
    }

    fn clip_of(&self, frames: &[usize]) -> Result<Clip, Error> {
        let times: Vec<_> = frames.iter().map(|&frame| self.duration_ms(frame)).collect();
        let mut clip = Clip::from(self.sheet_of(frames.iter().copied())?).with_durations(&times)?;
        for slice in self.slices() {
            let areas: Vec<_> = frames.iter().map(|&frame| slice.area(frame).unwrap_or_default()).collect();
            clip = clip.with_slice(slice.name(), &areas)?;
        }
        Ok(clip)
    }

    fn sheet_of(&self, frames: impl ExactSizeIterator<Item = usize>) -> Result<Sheet, Error> {
        if frames.len() > Sheet::MAX_FRAMES {
            return Err(Error::new(format!("a sheet holds at most {} frames", Sheet::MAX_FRAMES)));
        }
        let centre = Rect::from(self.size()).centre();
        let frames =
            frames.filter_map(|number| Some((number, self.frame(number)?))).map(|(number, pixels)| {
                Ok(Frame::new(self.pixmap_of(pixels)?, self.hotspot_of(number).unwrap_or(centre)))
            });
        Ok(Sheet::from_frames(frames.collect::<Result<_, Error>>()?)?.with_period(self.duration_ms(0)))
    }

    fn pixmap_of(&self, pixels: &[u8]) -> Result<Pixmap, Error> {
        let key = self.key.unwrap_or(0);
        let swapped =
            pixels.iter().map(|&index| if index == 0 || index == key { key - index } else { index });
        let pixmap = Pixmap::from_pixels(self.size(), swapped.collect())?;
        Ok(if self.key.is_some() { pixmap } else { pixmap.opaque() })
    }
}
