//! Between one picture and many frames: cutting a sheet by a grid, and laying frames out as a sheet.

use vblank::{Error, Point, Size};

use crate::limits::Shape;
use crate::picture::DEFAULT_DURATION_MS;
use crate::{MAX_SIDE, Picture};

/// How cells lie along one side of a sheet.
#[derive(Clone, Copy)]
struct Axis {
    side: usize,
    cell: usize,
    margin: usize,
    spacing: usize,
}

impl Axis {
    fn count(&self) -> usize {
        (self.side + self.spacing).saturating_sub(self.margin) / (self.cell + self.spacing)
    }

    fn start_of(&self, number: usize) -> usize {
        self.margin + number * (self.cell + self.spacing)
    }

    fn end(&self) -> usize {
        self.start_of(self.count() - 1) + self.cell
    }

    /// The far margin may be there or not, and so may spacing after the last cell. Anything more is spare.
    fn has_spare_edge(&self) -> bool {
        self.side - self.end() > self.margin.max(self.spacing)
    }

    fn is_spare(&self, place: usize) -> bool {
        place >= self.end() && self.has_spare_edge()
    }
}

impl Picture {
    /// Cuts it into frames of this size, left to right and then top to bottom.
    pub fn slice(&self, cell: impl Into<Size>) -> Result<Self, Error> {
        self.slice_spaced(cell, 0, 0)
    }

    /// Like [`slice`](Self::slice), for a sheet with a margin round it and spacing between its cells.
    pub fn slice_spaced(&self, cell: impl Into<Size>, margin: u16, spacing: u16) -> Result<Self, Error> {
        let cell = cell.into();
        let axes = self.axes(cell, (margin, margin), (spacing, spacing))?;
        if axes.iter().any(Axis::has_spare_edge) {
            return Err(self.does_not_divide(cell));
        }
        Ok(self.cut(axes))
    }

    /// Like [`slice_spaced`](Self::slice_spaced), with a margin and a spacing across and down, for a sheet that
    /// may have a spare edge on the right or at the bottom. It warns if anything is drawn there.
    pub fn slice_loosely(
        &self,
        cell: impl Into<Size>,
        margin: (u16, u16),
        spacing: (u16, u16),
    ) -> Result<(Self, Vec<Error>), Error> {
        let axes @ [across, down] = self.axes(cell.into(), margin, spacing)?;
        let is_spare = |place: usize| {
            across.is_spare(place % across.side) || down.is_spare(place / across.side % down.side)
        };
        let is_drawn = |(place, &index): (usize, &u8)| Some(index) != self.key && is_spare(place);
        let mut warnings = Vec::new();
        if axes.iter().any(Axis::has_spare_edge) && self.pixels.iter().enumerate().any(is_drawn) {
            let [right, bottom] = axes.map(|axis| axis.side - axis.end());
            warnings.push(Error::new(format!(
                "the cells leave out {right} columns on the right and {bottom} rows at the bottom, which are \
                 not empty: check the margin and the spacing"
            )));
        }
        Ok((self.cut(axes), warnings))
    }

    fn axes(&self, cell: Size, margin: (u16, u16), spacing: (u16, u16)) -> Result<[Axis; 2], Error> {
        let shape = Shape::new(cell.width.max(0) as usize, cell.height.max(0) as usize, 1)?;
        let axes = [
            Axis {
                side: self.shape.width,
                cell: shape.width,
                margin: margin.0.into(),
                spacing: spacing.0.into(),
            },
            Axis {
                side: self.shape.height,
                cell: shape.height,
                margin: margin.1.into(),
                spacing: spacing.1.into(),
            },
        ];
        if axes.iter().all(|axis| axis.count() > 0) { Ok(axes) } else { Err(self.does_not_divide(cell)) }
    }

    fn does_not_divide(&self, Size { width: across, height: down }: Size) -> Error {
        let Shape { width, height, .. } = self.shape;
        Error::new(format!("a {width}x{height} picture does not divide into cells of {across}x{down}"))
    }

    fn cut(&self, [across, down]: [Axis; 2]) -> Self {
        let (columns, rows) = (across.count(), down.count());
        let shape =
            Shape { width: across.cell, height: down.cell, frames: self.shape.frames * rows * columns };
        let mut pixels = Vec::with_capacity(shape.pixels());
        for frame in self.frames() {
            for number in 0..rows * columns {
                let (left, top) = (across.start_of(number % columns), down.start_of(number / columns));
                for row in frame.chunks_exact(across.side).skip(top).take(down.cell) {
                    pixels.extend(&row[left..left + across.cell]);
                }
            }
        }
        self.reshaped(shape, pixels)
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
        Ok(self.reshaped(shape, pixels).with_optional_hotspot(self.hotspot()))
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
        // Mapping to one palette gives a further colour to only those pictures that need it.
        let most_colours = pictures.iter().max_by_key(|picture| picture.colours.len()).unwrap_or(first);
        if pictures
            .iter()
            .all(|other| other.key == first.key && most_colours.colours.starts_with(&other.colours))
        {
            let joined =
                most_colours.reshaped(shape, pictures.iter().flat_map(Self::pixels).copied().collect());
            return Ok(Self { name: first.name.clone(), ..joined });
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
        Some(
            self.reshaped(Shape { frames: 1, ..self.shape }, pixels)
                .with_optional_hotspot(self.hotspot_of(frame)),
        )
    }

    fn with_optional_hotspot(mut self, hotspot: Option<Point>) -> Self {
        self.marks.hotspots = hotspot.into_iter().collect();
        self
    }

    fn reshaped(&self, shape: Shape, pixels: Vec<u8>) -> Self {
        let mut picture = Self::indexed(shape, pixels, self.colours.clone(), self.key);
        picture.marks.cycles.clone_from(&self.marks.cycles);
        let durations_ms = (shape.frames > 1).then(|| vec![DEFAULT_DURATION_MS; shape.frames]);
        Self { name: self.name.clone(), key_source: self.key_source, durations_ms, ..picture }
    }
}
