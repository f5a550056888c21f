//! Cuts a figure's strip into a clip for each pose, facing either way, the first time it is asked for.

use std::sync::OnceLock;

use vblank::{Clip, Error, Playback, Sheet};

use super::unpack::unpack;
use super::{Facing, Figure, Pose};

/// A pose's clip for each [`Facing`].
type BothWays = [Clip; 2];

static CLIPS: [OnceLock<Vec<BothWays>>; Figure::ALL.len()] = [const { OnceLock::new() }; _];

/// Unpacks one more figure, so that a level starts sooner. Call it in a frame that has time to spare.
pub fn unpack_ahead() {
    if let Some(&figure) = Figure::ALL.iter().find(|&&figure| CLIPS[figure as usize].get().is_none()) {
        clip(figure, Pose::Idle, Facing::Right);
    }
}

/// A figure's animation, with the hotspot at the centre of each frame. A pose that was not drawn for the
/// figure gives its first.
pub fn clip(figure: Figure, pose: Pose, facing: Facing) -> &'static Clip {
    let clips = CLIPS[figure as usize].get_or_init(|| {
        cut(figure).unwrap_or_else(|error| panic!("assets/sprites/{}.txt: {error}", figure.name()))
    });
    let place = figure.spans().iter().position(|span| span.pose == pose).unwrap_or(0);
    &clips[place][facing as usize]
}

fn cut(figure: Figure) -> Result<Vec<BothWays>, Error> {
    let mut strip = unpack(figure.packed());
    let frames: i32 = figure.spans().iter().map(|span| i32::from(span.frames)).sum();
    if strip.height() % frames != 0 {
        return Err(Error::new(format!("{} rows do not make {frames} equal frames", strip.height())));
    }
    let frame_size = (strip.width(), strip.height() / frames);
    let right = Sheet::grid(&strip, frame_size)?;
    // `Sheet::transformed` would add all of the engine's transforms to the download.
    for y in 0..strip.height() {
        strip.row_mut(y).reverse();
    }
    let left = Sheet::grid(&strip, frame_size)?;

    let mut clips = Vec::new();
    let mut first = 0;
    for span in figure.spans() {
        let playback = if span.pose == Pose::Dive { Playback::Once } else { Playback::Loop };
        let timed = |clip: Clip| clip.with_period(span.period.into()).with_playback(playback);
        let count = usize::from(span.frames);
        clips.push([timed(right.clip(first, count)?), timed(left.clip(first, count)?)]);
        first += count;
    }
    Ok(clips)
}
