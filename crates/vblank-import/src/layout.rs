//! Between one picture and many frames: cutting a sheet by a grid, and laying frames out as a sheet.

use vblank::{Error, Size};

use crate::limits::Shape;
use crate::picture::DEFAULT_DURATION_MS;
use crate::{MAX_SIDE, Picture};

impl Picture {
    /// Cuts it into frames of this size, left to right and then top to bottom.
    pub fn slice(&self, cell: impl Into<Size>) -> Result<Self, Error> {
        self.slice_spaced(cell, 0, 0)
    }

    /// Like [`slice`](Self::slice), for a sheet with a margin round it and spacing between its cells.
    pub fn slice_spaced(&self, cell: impl Into<Size>, margin: u16, spacing: u16) -> Result<Self, Error> {
        let cell = cell.into();
        let cell = Shape::new(cell.width.max(0) as usize, cell.height.max(0) as usize, 1)?;
        let (margin, spacing) = (usize::from(margin), usize::from(spacing));
        let count = |side: usize, cell: usize| {
            let (room, pitch) = ((side + spacing).saturating_sub(margin), cell + spacing);
            // The far margin may be there or not, and so may spacing after the last cell.
            (room >= pitch && room % pitch <= margin.max(spacing)).then_some(room / pitch)
        };
        let Shape { width, height, .. } = self.shape;
        let (Some(columns), Some(rows)) = (count(width, cell.width), count(height, cell.height)) else {
            let (across, down) = (cell.width, cell.height);
            return Err(Error::new(format!(
                "a {width}x{height} picture does not divide into cells of {across}x{down}"
            )));
        };
        let shape = Shape { frames: self.shape.frames * rows * columns, ..cell };
        let mut pixels = Vec::with_capacity(shape.pixels());
        for frame in self.frames() {
            for number in 0..rows * columns {
                let left = margin + number % columns * (cell.width + spacing);
                let top = margin + number / columns * (cell.height + spacing);
                for row in frame.chunks_exact(width).skip(top).take(cell.height) {
                    pixels.extend(&row[left..left + cell.width]);
                }
            }
        }
        Ok(self.reshaped(shape, pixels))
    }

    /// One frame that holds all of them side by side, in more rows if one would pass the limit on width.
    pub fn to_strip(&self) -> Result<Self, Error> {
        let Shape { width, height, frames } = self.shape;
        let widest = frames.min(MAX_SIDE / width);
        // Rows that come out even leave no spare cells to become frames when the sheet is sliced again.
        let is_even =
            |columns: &usize| frames.is_multiple_of(*columns) && frames / columns * height <= MAX_SIDE;
        let columns = (1..=widest).rev().find(is_even).unwrap_or(widest);
        let shape = Shape::new(columns * width, frames.div_ceil(columns) * height, 1)?;
        let mut pixels = vec![self.key.unwrap_or(0); shape.pixels()];
        for (number, frame) in self.frames().enumerate() {
            let corner = number / columns * height * shape.width + number % columns * width;
            for (y, row) in frame.chunks_exact(width).enumerate() {
                pixels[corner + y * shape.width..][..width].copy_from_slice(row);
            }
        }
        Ok(Self { hotspot: self.hotspot, ..self.reshaped(shape, pixels) })
    }

    /// An animation with the frames of all these pictures, which must have one size.
    pub fn join(pictures: &[Self]) -> Result<Self, Error> {
        let first = pictures.first().ok_or_else(|| Error::new("there are no pictures to join"))?;
        let Shape { width, height, .. } = first.shape;
        if let Some(number) = pictures.iter().position(|other| other.size() != first.size()) {
            let Shape { width: across, height: down, .. } = pictures[number].shape;
            return Err(Error::new(format!(
                "image {number} is {across}x{down}, but image 0 is {width}x{height}"
            )));
        }
        let shape = Shape::new(width, height, pictures.iter().map(Self::frame_count).sum())?;
        if pictures.iter().all(|other| other.key == first.key && other.colours == first.colours) {
            return Ok(first.reshaped(shape, pictures.iter().flat_map(Self::pixels).copied().collect()));
        }
        let rgba: Vec<u8> = pictures.iter().flat_map(Self::to_rgba).collect();
        let mut losses = Vec::new();
        let joined = crate::reduce::from_rgba(shape, rgba.as_chunks().0, &mut losses);
        if losses.is_empty() {
            Ok(Self { name: first.name.clone(), ..joined }.with_durations(&[DEFAULT_DURATION_MS]))
        } else {
            Err(Error::new("together these pictures have more than 256 colours: map them to one palette"))
        }
    }

    /// One frame as a picture of its own.
    pub fn still(&self, frame: usize) -> Option<Self> {
        let pixels = self.frame(frame)?.to_vec();
        Some(Self { hotspot: self.hotspot, ..self.reshaped(Shape { frames: 1, ..self.shape }, pixels) })
    }

    fn reshaped(&self, shape: Shape, pixels: Vec<u8>) -> Self {
        let picture = Self::indexed(shape, pixels, self.colours.clone(), self.key);
        let durations_ms = (shape.frames > 1).then(|| vec![DEFAULT_DURATION_MS; shape.frames]);
        Self { name: self.name.clone(), durations_ms, ..picture }
    }
}
