//! A group of tunes with one volume: the music, or the effects. Like a sound card's output stage,
//! a bus blocks DC and softens the top octave. Then a limiter holds it under its ceiling, so that
//! two buses added together can never clip, and loud effects do not duck the music.

use super::{
    SoundDevice,
    player::{BLOCK_FRAMES, Player, UNITY},
};

/// Two of these leave half a decibel below full scale.
const CEILING: i64 = 15_400;
/// Fractional bits in the filters.
const PRECISION: u32 = 12;

pub(super) struct Bus {
    players: Vec<Player>,
    /// How many may play at once, not counting those that are fading out.
    capacity: usize,
    /// What the chip's samples, which peak at 4084 a channel, are multiplied by.
    boost: i32,
    sample_rate: u32,
    offset: [i64; 2],
    smoothed: [i64; 2],
    limit: i64,
    gain: i64,
    wanted_gain: i64,
}

impl Bus {
    pub fn new(capacity: usize, boost: i32, sample_rate: u32) -> Self {
        let unity = i64::from(UNITY);
        Self {
            players: Vec::new(),
            capacity,
            boost,
            sample_rate,
            offset: [0; 2],
            smoothed: [0; 2],
            limit: unity,
            gain: unity,
            wanted_gain: unity,
        }
    }

    pub fn players(&mut self) -> &mut [Player] {
        &mut self.players
    }

    pub fn is_playing(&self) -> bool {
        !self.players.is_empty()
    }

    /// Starts a player. If the bus is full, the oldest makes way; one that loops does so only if all do.
    pub fn add(&mut self, player: Player) {
        if self.players.iter().filter(|player| !player.is_fading_out()).count() >= self.capacity {
            let staying = self.players.iter_mut().filter(|player| !player.is_fading_out());
            if let Some(oldest) = staying.min_by_key(|player| player.is_looping()) {
                oldest.fade_out(0);
            }
        }
        self.players.retain(|player| !player.is_finished());
        self.keep_newest(2 * self.capacity);
        self.players.push(player);
    }

    /// Drops all but `count` of the players that do not loop.
    pub fn keep_newest(&mut self, count: usize) {
        let mut left = self.players.iter().filter(|player| !player.is_looping()).count();
        self.players.retain(|player| {
            let is_dropped = left > count && !player.is_looping();
            left -= usize::from(is_dropped);
            !is_dropped
        });
    }

    /// The ear hears ratios, so the gain is the square of the volume.
    pub fn set_volume(&mut self, percent: u8) {
        self.wanted_gain = i64::from(UNITY) * i64::from(percent).pow(2) / 10_000;
        if !self.is_playing() {
            self.gain = self.wanted_gain;
        }
    }

    pub fn add_to(&mut self, frames: &mut [[i16; 2]], device: SoundDevice) {
        let unity = i64::from(UNITY);
        let rate = i64::from(self.sample_rate);
        // One-pole filters at about 20 Hz and 11 kHz, as fractions of 65536.
        let leak = 126 * 65_536 / rate;
        let follow = 65_536 * 140_000 / (140_000 + rate);
        // The limiter recovers in half a second; a change of volume takes 20 ms.
        let recovery = 2 * unity / rate;
        let ramp = 50 * unity / rate;
        for block in frames.chunks_mut(BLOCK_FRAMES) {
            let mix = &mut [[0; 2]; BLOCK_FRAMES][..block.len()];
            for player in &mut self.players {
                player.add_to(mix, device, self.boost);
            }
            for (frame, mixed) in block.iter_mut().zip(mix) {
                let samples = [0, 1].map(|side| {
                    let sample = (i64::from(mixed[side]) << PRECISION) - self.offset[side];
                    self.offset[side] += (sample * leak) >> 16;
                    self.smoothed[side] += ((sample - self.smoothed[side]) * follow) >> 16;
                    self.smoothed[side] / (1 << PRECISION)
                });
                let peak = samples[0].abs().max(samples[1].abs());
                self.limit = (self.limit + recovery).min(unity);
                if peak * self.limit > CEILING * unity {
                    self.limit = CEILING * unity / peak;
                }
                self.gain += (self.wanted_gain - self.gain).clamp(-ramp, ramp);
                let gain = self.limit * self.gain / unity;
                for (sum, sample) in frame.iter_mut().zip(samples) {
                    *sum += (sample * gain / unity) as i16;
                }
            }
        }
        self.players.retain(|player| !player.is_finished());
    }
}
