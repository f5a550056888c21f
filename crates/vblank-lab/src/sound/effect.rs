//! Effects made at random. Each kind has a shape, and a range for each of its numbers.

use std::ops::RangeInclusive;

use vblank::Rng;

use super::Operator::{Carrier, Modulator};
use super::spelling::octave_steps;
use super::{Knob, Patch, Pitch};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EffectKind {
    Coin,
    Jump,
    Laser,
    Hit,
    Explosion,
}

struct Recipe {
    /// What follows `instrument`, before the knobs are turned.
    instrument: &'static str,
    tempo: RangeInclusive<i32>,
    key: RangeInclusive<i32>,
    /// Semitones from the first pitch to the last.
    interval: RangeInclusive<i32>,
    knobs: [(Knob, RangeInclusive<i32>); 4],
}

impl EffectKind {
    pub const ALL: [Self; 5] = [Self::Coin, Self::Jump, Self::Laser, Self::Hit, Self::Explosion];

    pub fn name(self) -> &'static str {
        match self {
            Self::Coin => "coin",
            Self::Jump => "jump",
            Self::Laser => "laser",
            Self::Hit => "hit",
            Self::Explosion => "explosion",
        }
    }

    fn recipe(self) -> Recipe {
        let ratio = Knob::Ratio(Modulator);
        let tone = Knob::Attenuation(Modulator);
        let decay = Knob::Decay(Carrier);
        match self {
            Self::Coin => Recipe {
                instrument: "coin 2 30 F206 0 1 0 F5F8 0 4",
                tempo: 170..=300,
                key: 76..=88,
                interval: 3..=9,
                knobs: [(ratio, 1..=4), (tone, 24..=38), (Knob::Feedback, 2..=6), (decay, 4..=5)],
            },
            Self::Jump => Recipe {
                instrument: "jump 2 28 F206 0 1 0 F4F9 0 5",
                tempo: 220..=420,
                key: 50..=66,
                interval: 9..=22,
                knobs: [(ratio, 1..=2), (tone, 22..=36), (Knob::Feedback, 3..=6), (decay, 3..=5)],
            },
            Self::Laser => Recipe {
                instrument: "laser 1 20 F306 0 1 1 F4F9 0 5 vibrato 0 40",
                tempo: 200..=480,
                key: 82..=102,
                interval: -44..=-20,
                knobs: [(ratio, 1..=3), (tone, 14..=30), (Knob::Feedback, 3..=6), (Knob::Vibrato, 0..=250)],
            },
            Self::Hit => Recipe {
                instrument: "hit 1 10 F6F8 0 1 0 F6F9 0 7",
                tempo: 340..=600,
                key: 48..=66,
                interval: -22..=-10,
                knobs: [(tone, 4..=18), (Knob::Drop, 5..=24), (Knob::Noise, 3..=14), (decay, 5..=6)],
            },
            Self::Explosion => Recipe {
                instrument: "explosion 1 8 F3F5 0 1 0 F4F6 0 7",
                tempo: 50..=120,
                key: 40..=54,
                interval: -24..=-12,
                knobs: [
                    (tone, 2..=16),
                    (Knob::Drop, 6..=24),
                    (Knob::Noise, 12..=30),
                    (Knob::Decay(Modulator), 2..=4),
                ],
            },
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RandomEffect {
    pub kind: EffectKind,
    /// The tempo, the key, the interval and the knobs, as in its recipe.
    numbers: [i32; 7],
}

impl Recipe {
    fn ranges(self) -> [RangeInclusive<i32>; 7] {
        let [first, second, third, fourth] = self.knobs.map(|(_, range)| range);
        [self.tempo, self.key, self.interval, first, second, third, fourth]
    }
}

impl RandomEffect {
    pub fn new(kind: EffectKind, rng: &mut Rng) -> Self {
        Self { kind, numbers: kind.recipe().ranges().map(|range| rng.range(*range.start()..range.end() + 1)) }
    }

    /// Another that is like it. Each number moves by up to a sixth of its range.
    pub fn varied(&self, rng: &mut Rng) -> Self {
        let mut varied = self.clone();
        while varied == *self {
            for (number, range) in varied.numbers.iter_mut().zip(self.kind.recipe().ranges()) {
                let reach = (range.end() - range.start() + 3) / 6;
                *number = (*number + rng.range(-reach..reach + 1)).clamp(*range.start(), *range.end());
            }
        }
        varied
    }

    pub fn text(&self) -> String {
        let recipe = self.kind.recipe();
        let [tempo, key, interval, turns @ ..] = self.numbers;
        let mut patch = Patch::parse(recipe.instrument, None).expect("a test plays every recipe");
        for ((knob, _), value) in recipe.knobs.into_iter().zip(turns) {
            patch[knob] = value;
        }
        let octave = key / 12 - 1;
        let [(first, _), (last, steps)] =
            [key, key + interval].map(|each| Pitch::Key(each as u8).spelling(key / 12 * 12));
        let steps = octave_steps(steps);
        let notes = match self.kind {
            EffectKind::Coin => format!("{first}16 {steps}{last}4"),
            EffectKind::Jump | EffectKind::Laser | EffectKind::Hit | EffectKind::Explosion => {
                format!("{first}4~{steps}{last}")
            }
        };
        format!("tempo {tempo}\n{patch}\n1 @{} q8 o{octave} {notes}\n", patch.name)
    }
}
