//! The frames that any number of sprites share.

use std::sync::Arc;

use super::{Clip, Frame, Pixmap, Remap, Transform};
use crate::{Error, Point, Rect, Size};

/// One or more frames, and how long each shows. Clones share the frames.
///
/// The hotspot starts at the centre of each frame, and the period at 100 ms.
///
/// ```
/// use vblank::{Pixmap, Sheet};
/// let strip = Pixmap::from_text("4 1 2\n. 0\nx 15\nx..x")?;
/// let blink = Sheet::grid(&strip, (2, 1))?.with_period(250);
/// assert_eq!(blink.frames().len(), 2);
/// assert_eq!(blink.clip(0, 2)?.index_at(300), 1);
/// # Ok::<(), vblank::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sheet {
    frames: Arc<Vec<Frame>>,
    period: u32,
}

impl Sheet {
    /// The most frames in a sheet.
    pub const MAX_FRAMES: usize = 65536;

    /// A sheet of one frame.
    pub fn new(pixmap: Pixmap) -> Self {
        Self::of(vec![centred(pixmap)])
    }

    /// Cuts `picture` into frames of one size, left to right and then down.
    /// Refuses a size that does not divide the picture's.
    pub fn grid(picture: &Pixmap, frame_size: impl Into<Size>) -> Result<Self, Error> {
        let Size { width, height } = frame_size.into().within(Pixmap::MAX_SIDE, "a frame")?;
        let (across, down) = (picture.width(), picture.height());
        if across % width != 0 || down % height != 0 {
            return Err(Error::new(format!(
                "{width}x{height} frames do not divide a {across}x{down} picture"
            )));
        }
        let (columns, rows) = (across / width, down / height);
        check_count((columns * rows) as usize)?;
        let cell = |index: i32| Rect::new(index % columns * width, index / columns * height, width, height);
        Self::from_rects(picture, (0..columns * rows).map(cell))
    }

    /// Cuts a frame from `picture` for each rectangle. Refuses one that is not inside it.
    pub fn from_rects(picture: &Pixmap, rects: impl IntoIterator<Item = Rect>) -> Result<Self, Error> {
        let mut frames = Vec::new();
        for rect in rects {
            check_count(frames.len() + 1)?;
            frames.push(centred(picture.cropped(rect)?));
        }
        Self::from_frames(frames)
    }

    /// A sheet with a frame for each pixmap. Refuses none, or too many.
    pub fn from_pixmaps(pixmaps: impl IntoIterator<Item = Pixmap>) -> Result<Self, Error> {
        Self::from_frames(pixmaps.into_iter().take(Self::MAX_FRAMES + 1).map(centred).collect())
    }

    /// A sheet of frames with hotspots of their own. Refuses none, or too many.
    pub fn from_frames(frames: Vec<Frame>) -> Result<Self, Error> {
        check_count(frames.len())?;
        Ok(Self::of(frames))
    }

    pub(crate) fn of(frames: Vec<Frame>) -> Self {
        Self { frames: Arc::new(frames), period: 100 }
    }

    /// Sets how many milliseconds each frame shows. Zero holds the first frame.
    #[must_use]
    pub fn with_period(self, millis: u32) -> Self {
        Self { period: millis, ..self }
    }

    /// Sets the hotspot of every frame.
    #[must_use]
    pub fn with_hotspot(self, hotspot: impl Into<Point>) -> Self {
        let hotspot = hotspot.into();
        self.map(|frame| Frame::new(frame.pixmap().clone(), hotspot))
    }

    /// A recoloured copy. It draws as fast as the original.
    #[must_use]
    pub fn tinted(&self, tint: &Remap) -> Self {
        self.map(|frame| Frame::new(frame.pixmap().tinted(tint), frame.hotspot()))
    }

    /// A copy with every frame [transformed](Frame::transformed). It draws as fast as any other sheet.
    #[must_use]
    pub fn transformed(&self, transform: impl Into<Transform>) -> Self {
        let transform = transform.into();
        self.map(|frame| frame.transformed(transform))
    }

    fn map(&self, change: impl FnMut(&Frame) -> Frame) -> Self {
        Self::of(self.frames.iter().map(change).collect()).with_period(self.period)
    }

    /// The frames, of which there is at least one.
    #[inline]
    pub fn frames(&self) -> &[Frame] {
        &self.frames
    }

    /// How many milliseconds each frame shows.
    pub const fn period(&self) -> u32 {
        self.period
    }

    /// The looping clip of `count` frames that starts at frame `first`. Refuses frames that the sheet lacks.
    pub fn clip(&self, first: usize, count: usize) -> Result<Clip, Error> {
        let frames = self.frames.len();
        if count == 0 || first.saturating_add(count) > frames {
            return Err(Error::new(format!(
                "a sheet of {frames} frames has no {count} from frame {first} on"
            )));
        }
        Ok(Clip::new(self.clone(), first, count))
    }

    pub(crate) fn shares_frames_with(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.frames, &other.frames)
    }
}

fn centred(pixmap: Pixmap) -> Frame {
    let centre = Rect::from(pixmap.size()).centre();
    Frame::new(pixmap, centre)
}

fn check_count(count: usize) -> Result<(), Error> {
    match count {
        1..=Sheet::MAX_FRAMES => Ok(()),
        _ => Err(Error::new(format!("a sheet holds 1 to {} frames, not {count}", Sheet::MAX_FRAMES))),
    }
}
