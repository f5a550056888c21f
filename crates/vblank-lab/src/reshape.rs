//! Edits to a whole sprite: its size, the order of its frames, and its palette.

use vblank::{Error, Pixmap, Rgb, Size};
use vblank_import::{Dither, MAX_PIXELS};

use crate::work::check_limit;
use crate::{Frame, Sprite};

impl Sprite {
    /// Makes every frame anew, taking each pixel from the place that `source` gives.
    fn resample(&mut self, size: Size, source: impl Fn(i32, i32) -> (i32, i32)) -> Result<(), Error> {
        let area = (size.width.max(0) as usize).saturating_mul(size.height.max(0) as usize);
        check_limit(area.saturating_mul(self.frames.len()), MAX_PIXELS, "pixels")?;
        for frame in &mut self.frames {
            frame.set(Pixmap::from_fn(size, |x, y| frame.pixmap.get(source(x, y)).unwrap_or(self.key))?);
        }
        Ok(())
    }

    /// Crops or extends at the right and the bottom.
    pub(crate) fn resize(&mut self, size: Size) -> Result<(), Error> {
        self.resample(size, |x, y| (x, y))
    }

    pub(crate) fn scale(&mut self, size: Size) -> Result<(), Error> {
        let old = self.size();
        self.resample(size, |x, y| (x * old.width / size.width, y * old.height / size.height))
    }

    /// A quarter turn clockwise.
    pub(crate) fn turn(&mut self) -> Result<(), Error> {
        let Size { width, height } = self.size();
        self.resample(Size::new(height, width), |x, y| (y, height - 1 - x))
    }

    pub(crate) fn slice(&mut self, cell: Size) -> Result<(), Error> {
        *self = Self::from_picture(self.to_picture()?.slice(cell)?, &self.name)?;
        Ok(())
    }

    pub(crate) fn map_to(&mut self, colours: &[Rgb], dither: Dither) -> Result<(), Error> {
        let mapped = Self::from_picture(self.to_picture()?.map_to(colours, dither), &self.name)?;
        *self = Self { runs: self.runs.clone(), ..mapped };
        Ok(())
    }

    /// Makes the pixels of one more index transparent.
    pub(crate) fn clear_colour(&mut self, index: u8) {
        for frame in &mut self.frames {
            let mut pixmap = Pixmap::clone(&frame.pixmap);
            pixmap
                .pixels_mut()
                .iter_mut()
                .filter(|pixel| **pixel == index)
                .for_each(|pixel| *pixel = self.key);
            frame.set(pixmap);
        }
    }

    pub(crate) fn insert_frame(&mut self, place: usize, frame: Frame) {
        self.frames.insert(place, frame);
        self.renumber(|number| Some(number + usize::from(number >= place)));
    }

    pub(crate) fn remove_frame(&mut self, place: usize) -> Result<(), Error> {
        if self.frames.len() == 1 {
            return Err(Error::new("there must be one frame left"));
        }
        self.frames.remove(place);
        self.renumber(|number| (number != place).then(|| number - usize::from(number > place)));
        Ok(())
    }

    /// Keeps each clip on its own frames, and drops one that has none left.
    fn renumber(&mut self, new_number: impl Fn(usize) -> Option<usize>) {
        self.runs.retain_mut(|run| {
            run.frames = run.frames.iter().filter_map(|&number| new_number(number)).collect();
            !run.frames.is_empty()
        });
    }
}

impl Frame {
    pub(crate) fn flip(&mut self, upside_down: bool) {
        let mut pixmap = Pixmap::clone(&self.pixmap);
        if upside_down {
            pixmap.pixels_mut().reverse();
        }
        (0..pixmap.height()).for_each(|y| pixmap.row_mut(y).reverse());
        self.set(pixmap);
    }
}
