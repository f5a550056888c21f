//! MOD, S3M and XM, read by the xmrs crate and played by xmrsplayer.

use std::any::Any;
use std::sync::{Arc, Mutex, PoisonError};

use xmrs::core::daw::timeline::TimelineEntry;
use xmrs::prelude::Module;
use xmrsplayer::xmrsplayer::XmrsPlayer;

use super::tracker_layout::Format;
use super::{CUT_SHORT, check_size};
use crate::sound::pitch;
use crate::sound::source::{Controls, Cue, Level, MAX_MILLIS, Source, TOO_LONG, Voice, line_level};
use crate::{Error, Tune};

const MAX_MEGABYTES: usize = 16;
/// One frame of the module, in the steps by which a change of pitch passes through it.
const FRAME: u64 = 1 << 16;

pub(super) struct Tracker {
    /// Kept to compare modules by.
    file: Vec<u8>,
    module: Module,
    duration: u32,
    loop_start: u32,
}

pub(super) fn read(file: &[u8], warnings: &mut Vec<Error>) -> Result<Tune, Error> {
    check_size(file, MAX_MEGABYTES)?;
    let format = Format::of(file);
    if !format.check(file)? {
        warnings.push(Error::new(CUT_SHORT));
    }
    let module = match format {
        Format::Xm => Module::load_xm(file),
        Format::S3m => Module::load_s3m(file),
        Format::Mod { .. } | Format::Soundtracker => Module::load_mod(file),
    };
    let module = module.map_err(|error| match format {
        Format::Soundtracker => Error::new("this is not a MOD, S3M or XM file"),
        Format::Mod { .. } | Format::S3m | Format::Xm => {
            Error::new(format!("the {} file is damaged or cut short: {error}", format.name()))
        }
    })?;
    let rows = || module.timeline_map.entries.iter().filter(|row| row.song == 0);
    let duration = rows().map(microseconds).sum::<u64>() / 1000;
    if duration > MAX_MILLIS {
        return Err(Error::new(TOO_LONG));
    }
    if duration == 0 {
        return Err(Error::new("it has nothing to play"));
    }
    let loop_row = rows().position(|row| Some(row.tick) == module.song_loop_to).unwrap_or(0);
    let loop_start = (rows().take(loop_row).map(microseconds).sum::<u64>() / 1000) as u32;
    Ok(Tune::new(Tracker { file: file.to_vec(), module, duration: duration as u32, loop_start }, "", true))
}

/// A row lasts `speed` ticks, and there are 24 ticks to a beat.
fn microseconds(row: &TimelineEntry) -> u64 {
    u64::from(row.speed_at_row.max(1)) * 2_500_000 / u64::from(row.bpm_at_row.max(1))
}

impl Source for Tracker {
    fn duration(&self) -> u32 {
        self.duration
    }

    fn loop_start(&self) -> u32 {
        self.loop_start
    }

    fn level(&self) -> Level {
        Level::Line
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref::<Self>().is_some_and(|other| other.file == self.file)
    }

    fn start(self: Arc<Self>, cue: Cue) -> Box<dyn Voice> {
        let millis_left = u64::from(self.duration - cue.from_millis);
        let playing = Playing::new(self, |tracker| {
            let mut player = XmrsPlayer::new(&tracker.module, cue.sample_rate, 0);
            if cue.from_millis > 0 {
                player.seek_seconds(f64::from(cue.from_millis) / 1000.0);
            }
            player
        });
        Box::new(TrackerVoice {
            playing: Mutex::new(playing),
            frames_left: (!cue.looping).then_some(millis_left * u64::from(cue.sample_rate) / 1000),
            between: [[0; 2]; 2],
            part: FRAME,
        })
    }
}

self_cell::self_cell!(
    struct Playing {
        owner: Arc<Tracker>,
        #[not_covariant]
        dependent: XmrsPlayer,
    }
);

struct TrackerVoice {
    /// Never locked. The player is not `Sync`, and a mixer must be.
    playing: Mutex<Playing>,
    frames_left: Option<u64>,
    /// The module's last two frames, and how far the output is from the first to the second.
    between: [[i32; 2]; 2],
    part: u64,
}

impl Voice for TrackerVoice {
    fn render(&mut self, frames: &mut [[i32; 2]], controls: Controls) -> usize {
        let Self { playing, frames_left, between, part } = self;
        let step = pitch::shifted(FRAME, controls.cents);
        playing.get_mut().unwrap_or_else(PoisonError::into_inner).with_dependent_mut(|_, player| {
            for (index, frame) in frames.iter_mut().enumerate() {
                while *part >= FRAME {
                    let next = if *frames_left == Some(0) { None } else { player.sample(true) };
                    let Some((left, right)) = next else { return index };
                    *frames_left = frames_left.map(|left| left - 1);
                    *between = [between[1], [left, right].map(|side| line_level(side.into()))];
                    *part -= FRAME;
                }
                let [from, to] = *between;
                *frame = [0, 1].map(|side| from[side] + (((to[side] - from[side]) * *part as i32) >> 16));
                *part += step;
            }
            frames.len()
        })
    }
}
