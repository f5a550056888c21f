//! A picture as the engine's own values. The engine's key is index 0, so any other key changes places with
//! it, in the pixels and in the palette alike. A picture with no key gives opaque pixmaps.

use vblank::{Clip, Error, Palette, Pixmap, Playback, Rgb, Sheet};

use crate::{Direction, Picture};

impl Picture {
    /// The colours in which [`to_sheet`](Self::to_sheet) looks right. Any that it lacks are black.
    pub fn to_palette(&self) -> Palette {
        let mut colours = [Rgb::BLACK; 256];
        colours[..self.colours.len()].copy_from_slice(&self.colours);
        colours.swap(0, self.key.unwrap_or(0).into());
        Palette::new(colours)
    }

    /// Its frames, with the first one's time as their period.
    pub fn to_sheet(&self) -> Result<Sheet, Error> {
        self.sheet_of(0..self.shape.frames)
    }

    /// All its frames in a loop, each for its own time.
    pub fn to_clip(&self) -> Result<Clip, Error> {
        self.clip_of(&(0..self.shape.frames).collect::<Vec<_>>())
    }

    /// The frames of the first tag with this name, in its direction, each for its own time.
    pub fn clip_named(&self, name: &str) -> Result<Clip, Error> {
        let tag = self.tags.iter().find(|tag| tag.name == name);
        let tag = tag.ok_or_else(|| Error::new(format!("there is no tag called `{name}`")))?;
        let mut frames: Vec<_> = tag.frames().collect();
        if matches!(tag.direction, Direction::Reverse | Direction::PingPongReverse) {
            frames.reverse();
        }
        let turns_back = matches!(tag.direction, Direction::PingPong | Direction::PingPongReverse);
        Ok(self.clip_of(&frames)?.with_playback(if turns_back { Playback::PingPong } else { Playback::Loop }))
    }

    fn clip_of(&self, frames: &[usize]) -> Result<Clip, Error> {
        let times: Vec<_> = frames.iter().map(|&frame| self.duration_ms(frame)).collect();
        Clip::from(self.sheet_of(frames.iter().copied())?).with_durations(&times)
    }

    fn sheet_of(&self, frames: impl ExactSizeIterator<Item = usize>) -> Result<Sheet, Error> {
        if frames.len() > Sheet::MAX_FRAMES {
            return Err(Error::new(format!("a sheet holds at most {} frames", Sheet::MAX_FRAMES)));
        }
        let key = self.key.unwrap_or(0);
        let pixmap = |pixels: &[u8]| {
            let swapped =
                pixels.iter().map(|&index| if index == 0 || index == key { key - index } else { index });
            let pixmap = Pixmap::from_pixels(self.size(), swapped.collect())?;
            Ok(if self.key.is_some() { pixmap } else { pixmap.opaque() })
        };
        let pixmaps: Result<Vec<_>, Error> =
            frames.filter_map(|frame| self.frame(frame)).map(pixmap).collect();
        let sheet = Sheet::from_pixmaps(pixmaps?)?.with_period(self.duration_ms(0));
        Ok(self.hotspot.map(|hotspot| sheet.clone().with_hotspot(hotspot)).unwrap_or(sheet))
    }
}
