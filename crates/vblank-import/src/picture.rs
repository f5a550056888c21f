//! What every format is read into and written from: frames of palette indices, with their colours.

use std::sync::Arc;

use vblank::{Error, Point, Rgb, Size};

use crate::Import;
use crate::limits::Shape;
use crate::marks::{Marks, Tag};

/// Red, green, blue and alpha, as a file gives them.
pub(crate) type Rgba = [u8; 4];

/// How long a frame lasts if its file does not say.
pub(crate) const DEFAULT_DURATION_MS: u32 = 100;

/// One sprite, still or animated, in at most 256 colours.
///
/// ```
/// use vblank_import::{Output, Picture};
///
/// let strip = Picture::read(b"4 1 2\n. 0\nx 9\nx..x\n")?;
/// let frames = strip.slice((2, 1))?;
/// assert_eq!(frames.frame(1), Some(&[0, 9][..]));
/// assert_eq!(frames.write(Output::Raw)?.bytes(), [9, 0, 0, 9]);
/// # Ok::<(), vblank::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub(crate) name: Option<String>,
    pub(crate) shape: Shape,
    pub(crate) pixels: Vec<u8>,
    /// Long enough for every index in use, and for the key.
    pub(crate) colours: Arc<[Rgb]>,
    pub(crate) key: Option<u8>,
    pub(crate) key_source: KeySource,
    pub(crate) durations_ms: Option<Vec<u32>>,
    pub(crate) marks: Marks,
}

/// Why a picture has its key. It is history, and has no say in whether two pictures are equal.
#[derive(Clone, Copy, Debug, Eq)]
pub(crate) enum KeySource {
    /// By convention or by choice: the index has a colour, which shows if another becomes the key.
    Chosen,
    /// The file says that these pixels are clear.
    Clear,
    /// The file is in true colour, and index 0 was put before its colours.
    Added,
}

impl PartialEq for KeySource {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Picture {
    /// Makes a picture from indices, row by row and frame after frame. `key` is the transparent index.
    /// An index that has no colour is black.
    pub fn new(
        size: impl Into<Size>,
        pixels: Vec<u8>,
        colours: &[Rgb],
        key: Option<u8>,
    ) -> Result<Self, Error> {
        let size = size.into();
        let one = Shape::new(size.width.max(0) as usize, size.height.max(0) as usize, 1)?;
        if !pixels.len().is_multiple_of(one.pixels()) {
            let count = pixels.len();
            let Shape { width, height, .. } = one;
            return Err(Error::new(format!("{count} pixels do not make whole frames of {width}x{height}")));
        }
        if colours.len() > 256 {
            return Err(Error::new(format!("{} colours are past the limit of 256", colours.len())));
        }
        let shape = Shape::new(one.width, one.height, pixels.len() / one.pixels())?;
        Ok(Self::indexed(shape, pixels, colours.into(), key))
    }

    pub(crate) fn indexed(shape: Shape, pixels: Vec<u8>, mut colours: Arc<[Rgb]>, key: Option<u8>) -> Self {
        debug_assert_eq!(pixels.len(), shape.pixels());
        let needed = pixels.iter().copied().max().max(key).map_or(0, |index| usize::from(index) + 1);
        if needed > colours.len() {
            colours = colours.iter().copied().chain(std::iter::repeat(Rgb::BLACK)).take(needed).collect();
        }
        let key_source = KeySource::Chosen;
        let marks = Marks::default();
        Self { name: None, shape, pixels, colours, key, key_source, durations_ms: None, marks }
    }

    /// The first picture in a file, or the file's first error. [`Import::read`] gives the rest, and warnings.
    pub fn read(file: &[u8]) -> Result<Self, Error> {
        let import = Import::read(file);
        if let Some(error) = import.errors().first() {
            return Err(error.clone());
        }
        import
            .into_pictures()
            .into_iter()
            .next()
            .ok_or_else(|| Error::new("this is a palette, with no picture"))
    }

    /// Gives it a name, which the text formats write.
    #[must_use]
    pub fn with_name(self, name: &str) -> Self {
        Self { name: Some(name.to_owned()), ..self }
    }

    /// Sets each frame's time in milliseconds. A list that is too short repeats.
    #[must_use]
    pub fn with_durations(self, milliseconds: &[u32]) -> Self {
        let durations = milliseconds.iter().copied().cycle().take(self.shape.frames).collect();
        Self { durations_ms: (!milliseconds.is_empty()).then_some(durations), ..self }
    }

    /// Makes this index the only transparent one. Pixels that were clear in the file stay so, and move to it.
    #[must_use]
    pub fn with_key(mut self, key: u8) -> Self {
        if let (Some(old), KeySource::Clear | KeySource::Added) = (self.key, self.key_source) {
            self.pixels.iter_mut().filter(|index| **index == old).for_each(|index| *index = key);
        }
        let Self { pixels, colours, key, .. } =
            Self::indexed(self.shape, self.pixels, self.colours, Some(key));
        Self { pixels, colours, key, ..self }
    }

    /// Makes every pixel of this colour transparent too, such as the magenta of a picture without alpha.
    #[must_use]
    pub fn with_key_colour(mut self, colour: Rgb) -> Self {
        let first = self.colours.iter().position(|&other| other == colour).map(|index| index as u8);
        self.key = self.key.or(first);
        if let Some(key) = self.key {
            let has_colour = |index: &&mut u8| self.colours[usize::from(**index)] == colour;
            self.pixels.iter_mut().filter(has_colour).for_each(|index| *index = key);
        }
        self
    }

    /// Keeps the indices and gives them other colours, as a VGA does when its palette is loaded.
    #[must_use]
    pub fn with_colours(self, colours: &[Rgb]) -> Self {
        let colours = colours.iter().copied().take(256).collect();
        let Self { pixels, colours, .. } = Self::indexed(self.shape, self.pixels, colours, self.key);
        Self { pixels, colours, ..self }
    }

    /// The name of its C array, if it came from one.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The size of one frame.
    pub fn size(&self) -> Size {
        (self.shape.width as i32, self.shape.height as i32).into()
    }

    /// One or more.
    pub fn frame_count(&self) -> usize {
        self.shape.frames
    }

    /// Every index, row by row and frame after frame.
    pub fn pixels(&self) -> &[u8] {
        &self.pixels
    }

    /// The indices of one frame, row by row.
    pub fn frame(&self, number: usize) -> Option<&[u8]> {
        self.frames().nth(number)
    }

    pub(crate) fn frames(&self) -> std::slice::ChunksExact<'_, u8> {
        self.pixels.chunks_exact(self.shape.frame_pixels())
    }

    /// The colour of each index. A sprite in the course dialect has the VGA's.
    pub fn colours(&self) -> &[Rgb] {
        &self.colours
    }

    /// The transparent index, if there is one.
    pub fn key(&self) -> Option<u8> {
        self.key
    }

    /// Each frame's time in milliseconds, if the file gives times.
    pub fn durations(&self) -> Option<&[u32]> {
        self.durations_ms.as_deref()
    }

    pub(crate) fn duration_ms(&self, frame: usize) -> u32 {
        self.durations_ms.as_ref().map_or(DEFAULT_DURATION_MS, |durations| durations[frame])
    }

    /// Its named runs of frames, in file order.
    pub fn tags(&self) -> &[Tag] {
        &self.marks.tags
    }

    /// The point by which it is held, if the file gives one; that of its first frame, if they differ.
    pub fn hotspot(&self) -> Option<Point> {
        self.hotspot_of(0)
    }

    /// Four bytes a pixel, in the picture's own colours. A transparent pixel is 0, 0, 0, 0.
    pub fn to_rgba(&self) -> Vec<u8> {
        let mut table: Vec<Rgba> =
            self.colours.iter().map(|colour| [colour.r, colour.g, colour.b, 255]).collect();
        if let Some(key) = self.key {
            table[usize::from(key)] = [0; 4];
        }
        self.pixels.iter().map(|&index| table[usize::from(index)]).collect::<Vec<_>>().into_flattened()
    }

    /// Which indices some pixel has.
    pub(crate) fn used(&self) -> [bool; 256] {
        let mut used = [false; 256];
        for &index in &self.pixels {
            used[usize::from(index)] = true;
        }
        used
    }
}
