//! An animation: which frame of a sheet shows, as a pure function of the time since it began.

use std::sync::Arc;

use super::{Frame, Pixmap, Sheet};
use crate::{Error, Point, Rect};

/// What a clip does after its last frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Playback {
    /// Starts again.
    #[default]
    Loop,
    /// Stays on it, and counts as finished.
    Once,
    /// Plays back to the first frame, and starts again.
    PingPong,
}

/// A run of frames in a [`Sheet`], with their timing. Clones share the frames.
///
/// A whole sheet converts to a clip, and so does a single [`Pixmap`].
///
/// ```
/// use vblank::{Pixmap, Playback, Sheet};
/// let sheet = Sheet::grid(&Pixmap::new((64, 8))?, (8, 8))?;
/// let burst = sheet.clip(4, 3)?.with_durations(&[50, 50, 200])?.with_playback(Playback::Once);
/// assert_eq!(burst.index_at(120), 2);
/// assert!(burst.is_finished(300));
/// # Ok::<(), vblank::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Clip {
    sheet: Sheet,
    first: u32,
    count: u32,
    playback: Playback,
    /// How many times it plays; 0 for ever.
    repeats: u16,
    /// Kept apart, since every sprite holds a clip and most have none of this.
    details: Option<Arc<Details>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
struct Details {
    /// When each frame ends; empty if they all last the sheet's period.
    ends: Vec<u64>,
    /// Named rectangles, with one for each frame.
    slices: Vec<(String, Vec<Rect>)>,
}

impl Clip {
    pub(super) fn new(sheet: Sheet, first: usize, count: usize) -> Self {
        Self {
            sheet,
            first: first as u32,
            count: count as u32,
            playback: Playback::Loop,
            repeats: 0,
            details: None,
        }
    }

    /// Sets what happens after the last frame.
    #[must_use]
    pub fn with_playback(self, playback: Playback) -> Self {
        Self { playback, ..self }
    }

    /// Shows every frame for `millis`, in place of the sheet's period. Zero holds the first frame.
    #[must_use]
    pub fn with_period(mut self, millis: u32) -> Self {
        if let Some(details) = &mut self.details {
            Arc::make_mut(details).ends.clear();
        }
        let details = self.details.filter(|details| !details.slices.is_empty());
        Self { sheet: self.sheet.with_period(millis), details, ..self }
    }

    /// Plays it this many times, after which it holds its frame and is [finished](Self::is_finished).
    /// Each way of a ping-pong counts as one time, as in Aseprite. Zero is for ever.
    /// It makes no difference to a clip that plays [once](Playback::Once).
    #[must_use]
    pub fn with_repeats(self, repeats: u16) -> Self {
        Self { repeats, ..self }
    }

    /// Sets the hotspot of every frame. This copies them, so each call makes another clip, which
    /// [`play`](crate::Sprite::play) starts afresh.
    #[must_use]
    pub fn with_hotspot(self, hotspot: impl Into<Point>) -> Self {
        let hotspot = hotspot.into();
        let frames = self.frames().iter().map(|frame| Frame::new(frame.pixmap().clone(), hotspot));
        Self { sheet: Sheet::of(frames.collect()).with_period(self.sheet.period()), first: 0, ..self }
    }

    /// Names a rectangle in each frame, counted from the frame's top left corner: a sword's reach, or where a
    /// hat sits. An empty one stands for none. Refuses a list of another length than the clip.
    pub fn with_slice(mut self, name: &str, areas: &[Rect]) -> Result<Self, Error> {
        if areas.len() != self.count as usize {
            return Err(Error::new(format!("{} areas were given for {} frames", areas.len(), self.count)));
        }
        let slices = &mut Arc::make_mut(self.details.get_or_insert_default()).slices;
        slices.retain(|(other, _)| other != name);
        slices.push((name.to_owned(), areas.to_vec()));
        Ok(self)
    }

    /// The [slice](Self::with_slice) of this name in one of the [frames](Self::frames), if it has one.
    /// Take the frame's hotspot from it to count from a sprite's position.
    pub fn slice(&self, name: &str, frame: usize) -> Option<Rect> {
        let (_, areas) = self.details.as_ref()?.slices.iter().find(|(other, _)| other == name)?;
        areas.get(frame).copied().filter(|area| !area.is_empty())
    }

    /// Gives each frame its own time in milliseconds. Refuses a list of another length than the clip.
    pub fn with_durations(mut self, millis: &[u32]) -> Result<Self, Error> {
        if millis.len() != self.count as usize {
            return Err(Error::new(format!("{} times were given for {} frames", millis.len(), self.count)));
        }
        let mut end = 0;
        let ends = millis.iter().map(|&time| {
            end += u64::from(time);
            end
        });
        Arc::make_mut(self.details.get_or_insert_default()).ends = ends.collect();
        Ok(self)
    }

    /// The frames, of which there is at least one.
    #[inline]
    pub fn frames(&self) -> &[Frame] {
        &self.sheet.frames()[self.first as usize..][..self.count as usize]
    }

    /// Milliseconds from the start of the first frame to the end of the last.
    pub fn duration(&self) -> u64 {
        self.start_of(self.count)
    }

    /// The frame that shows `millis` after the clip began.
    pub fn frame_at(&self, millis: u64) -> &Frame {
        &self.frames()[self.index_at(millis)]
    }

    /// The place among [`frames`](Self::frames) of the one that shows `millis` after the clip began.
    pub fn index_at(&self, millis: u64) -> usize {
        let duration = self.duration();
        if self.count == 1 || duration == 0 {
            return 0;
        }
        let millis = self.end().map_or(millis, |end| millis.min(end.saturating_sub(1)));
        let time = match self.playback {
            Playback::Loop | Playback::Once => millis % duration,
            Playback::PingPong => {
                // The way back leaves out both end frames, or they would show twice as long.
                let second = self.start_of(1);
                let last = self.start_of(self.count - 1);
                let time = millis % (duration + last - second);
                if time < duration { time } else { last - 1 - (time - duration) }
            }
        };
        match self.ends() {
            Some(ends) => ends.partition_point(|&end| end <= time),
            None => (time / u64::from(self.sheet.period())) as usize,
        }
    }

    /// Whether a clip that plays [once](Playback::Once), or [so many times](Self::with_repeats), is over
    /// `millis` after it began. Others never are.
    pub fn is_finished(&self, millis: u64) -> bool {
        self.end().is_some_and(|end| millis >= end)
    }

    /// When it is over, if ever.
    fn end(&self) -> Option<u64> {
        match (self.playback, u64::from(self.repeats)) {
            (Playback::Once, _) => Some(self.duration()),
            (Playback::Loop | Playback::PingPong, 0) => None,
            (Playback::Loop, repeats) => Some(self.duration().saturating_mul(repeats)),
            (Playback::PingPong, repeats) => {
                let second = self.start_of(1);
                let last = self.start_of(self.count - 1);
                let there_and_back = self.duration() + last - second;
                let rest = if repeats % 2 == 0 { second } else { self.duration() };
                Some(there_and_back.saturating_mul(repeats / 2).saturating_add(rest))
            }
        }
    }

    fn ends(&self) -> Option<&[u64]> {
        self.details.as_ref().map(|details| details.ends.as_slice()).filter(|ends| !ends.is_empty())
    }

    /// Whether time makes no difference to it.
    #[inline]
    pub(crate) fn is_still(&self) -> bool {
        self.count == 1 && self.playback != Playback::Once && self.repeats == 0
    }

    fn start_of(&self, index: u32) -> u64 {
        match (self.ends(), index) {
            (Some(ends), 1..) => ends[index as usize - 1],
            _ => u64::from(index) * u64::from(self.sheet.period()),
        }
    }

    /// Whether both play the same frames of one sheet in the same way, without comparing pixels.
    pub(crate) fn is_same(&self, other: &Self) -> bool {
        let run = |clip: &Self| (clip.first, clip.count, clip.playback, clip.repeats, clip.sheet.period());
        self.sheet.shares_frames_with(&other.sheet)
            && run(self) == run(other)
            && self.details == other.details
    }
}

impl From<Sheet> for Clip {
    fn from(sheet: Sheet) -> Self {
        let count = sheet.frames().len();
        Self::new(sheet, 0, count)
    }
}

impl From<&Sheet> for Clip {
    fn from(sheet: &Sheet) -> Self {
        sheet.clone().into()
    }
}

impl From<&Clip> for Clip {
    fn from(clip: &Clip) -> Self {
        clip.clone()
    }
}

/// This copies the pixels. For many sprites of one picture, share a [`Sheet`].
impl From<&Pixmap> for Clip {
    fn from(pixmap: &Pixmap) -> Self {
        pixmap.clone().into()
    }
}

impl From<Pixmap> for Clip {
    fn from(pixmap: Pixmap) -> Self {
        Sheet::new(pixmap).into()
    }
}
