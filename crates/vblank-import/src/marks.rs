//! What a file says about a picture beside its pixels: tags, slices, hotspots, colour cycles and glyphs.

use std::ops::{Range, RangeInclusive};

use vblank::{Error, Point, Rect};

use crate::Picture;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Marks {
    pub tags: Vec<Tag>,
    pub slices: Vec<Slice>,
    /// One for each frame, of which the last serves for any that follow.
    pub hotspots: Vec<Point>,
    pub cycles: Vec<ColourCycle>,
    /// In a font, each frame's character and the columns that its glyph takes up.
    pub glyphs: Vec<(char, Range<i32>)>,
}

/// A named run of frames: an Aseprite tag.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tag {
    pub(crate) name: String,
    pub(crate) frames: Range<usize>,
    pub(crate) direction: Direction,
    pub(crate) repeats: u16,
}

/// The order in which a [`Tag`]'s frames play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Direction {
    /// First to last.
    Forward,
    /// Last to first.
    Reverse,
    /// First to last and back.
    PingPong,
    /// Last to first and back.
    PingPongReverse,
}

impl Tag {
    /// How many times it plays; 0 for ever. Each way of a ping-pong counts as one.
    pub fn repeats(&self) -> u16 {
        self.repeats
    }

    /// The artist's name for it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its frames, counted from 0.
    pub fn frames(&self) -> Range<usize> {
        self.frames.clone()
    }

    /// The order in which they play.
    pub fn direction(&self) -> Direction {
        self.direction
    }
}

/// A named rectangle that may move from frame to frame: an Aseprite slice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slice {
    pub(crate) name: String,
    /// In the order of their frames.
    pub(crate) keys: Vec<SliceKey>,
}

/// Where a slice is, from one frame until the next key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SliceKey {
    pub frame: usize,
    pub area: Rect,
    /// Counted from the area's corner.
    pub pivot: Option<Point>,
}

impl Slice {
    /// The artist's name for it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Where it is in a frame, if it is there.
    pub fn area(&self, frame: usize) -> Option<Rect> {
        self.key(frame).map(|key| key.area)
    }

    /// Its pivot in a frame, counted from the frame's top left corner.
    pub fn pivot(&self, frame: usize) -> Option<Point> {
        self.key(frame).and_then(SliceKey::pivot_in_frame)
    }

    fn key(&self, frame: usize) -> Option<&SliceKey> {
        let begun = &self.keys[..self.keys.partition_point(|key| key.frame <= frame)];
        begun.last().filter(|key| !key.area.is_empty())
    }
}

impl SliceKey {
    fn pivot_in_frame(&self) -> Option<Point> {
        Some(self.area.top_left() + self.pivot?)
    }
}

/// A range of colours that turns by itself: Deluxe Paint's colour cycling.
///
/// ```
/// # let picture = vblank_import::Picture::read(b"1 1 1\nx 9\nx")?;
/// # let millis = 0;
/// let mut palette = picture.to_palette();
/// for cycle in picture.cycles() {
///     palette.cycle(cycle.indices(), cycle.steps_at(millis));
/// }
/// # Ok::<(), vblank::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ColourCycle {
    pub(crate) indices: RangeInclusive<u8>,
    /// Steps in 16,384 sixtieths of a second; negative if the colours move down.
    pub(crate) rate: i32,
}

impl ColourCycle {
    /// The indices whose colours move.
    pub fn indices(&self) -> RangeInclusive<u8> {
        self.indices.clone()
    }

    /// How many places they move in a second: up, or down if it is negative.
    pub fn steps_per_second(&self) -> f64 {
        f64::from(self.rate) * 60.0 / 16384.0
    }

    /// How far round they are after `millis`, for [`Palette::cycle`](vblank::Palette::cycle).
    pub fn steps_at(&self, millis: u64) -> i32 {
        let steps = i128::from(millis) * i128::from(self.rate) * 60 / (16384 * 1000);
        (steps % self.indices.len() as i128) as i32
    }
}

impl Picture {
    /// Sets the point by which every frame is held.
    #[must_use]
    pub fn with_hotspot(mut self, hotspot: impl Into<Point>) -> Self {
        self.marks.hotspots = vec![hotspot.into()];
        self
    }

    /// Replaces its tags. Refuses one with no frames, or with frames that the picture lacks.
    pub(crate) fn with_tags(mut self, tags: Vec<Tag>) -> Result<Self, Error> {
        let count = self.frame_count();
        if let Some(Tag { name, frames, .. }) =
            tags.iter().find(|tag| tag.frames.is_empty() || tag.frames.end > count)
        {
            return Err(Error::new(format!("the tag `{name}` has frames {frames:?}, but there are {count}")));
        }
        self.marks.tags = tags;
        Ok(self)
    }

    /// Its named rectangles, in file order.
    pub fn slices(&self) -> &[Slice] {
        &self.marks.slices
    }

    /// Its ranges of colours that turn. Mapping drops those whose colours the new palette moves.
    pub fn cycles(&self) -> &[ColourCycle] {
        &self.marks.cycles
    }

    /// If it is a font, the character of each frame.
    pub fn characters(&self) -> impl ExactSizeIterator<Item = char> {
        self.marks.glyphs.iter().map(|(character, _)| *character)
    }

    pub(crate) fn hotspot_of(&self, frame: usize) -> Option<Point> {
        self.marks.hotspots.get(frame).or(self.marks.hotspots.last()).copied()
    }

    /// Takes its hotspots from the slice called `hotspot` or `pivot`, or else the first that has a pivot.
    #[cfg(any(feature = "aseprite", feature = "aseprite-sheet"))]
    pub(crate) fn with_slices(mut self, mut slices: Vec<Slice>) -> Result<Self, Error> {
        /// A clip holds every slice for every frame.
        const MAX_SLICE_FRAMES: usize = 1 << 22;
        if slices.len() > 4096 || slices.len() * self.frame_count() > MAX_SLICE_FRAMES {
            return Err(Error::new("the slices are past the limit of 4096, or of 4 million over all frames"));
        }
        slices.iter_mut().for_each(|slice| slice.keys.sort_by_key(|key| key.frame));
        let pivoted = slices
            .iter()
            .filter_map(|slice| Some((slice, slice.keys.iter().find_map(SliceKey::pivot_in_frame)?)));
        let is_named =
            |slice: &Slice| ["hotspot", "pivot"].iter().any(|name| slice.name.eq_ignore_ascii_case(name));
        if let Some((slice, first)) = pivoted.min_by_key(|(slice, _)| !is_named(slice)) {
            self.marks.hotspots =
                (0..self.frame_count()).map(|frame| slice.pivot(frame).unwrap_or(first)).collect();
        }
        self.marks.slices = slices;
        Ok(self)
    }
}
