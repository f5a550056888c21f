//! Counts large flashes in a run of frames, after the thresholds of WCAG 2's "three flashes" rule.
//!
//! A pixel changes when its relative luminance moves by a tenth of white, or its saturated red by a like
//! amount. A change is large when, in some ninth of the screen, the pixels that went one way outnumber
//! those that went the other by a quarter of that area: the difference leaves out things that merely move.
//! The rule counts a rise and a fall together as one flash; in play, either is counted here.

use std::collections::VecDeque;

use vblank::{Rgb, Screen};

/// The screen is sampled once in every 2 by 2 pixels, and tallied in 9 by 9 blocks.
const COLUMNS: usize = 160;
const ROWS: usize = 100;
const BLOCKS: usize = 9;
const LARGE: i32 = (COLUMNS * ROWS / 9 / 4) as i32;
/// Each frame is compared with the last, and with one this many ticks old to catch a swelling light.
const SWELL: usize = 6;
const TICKS_A_SECOND: u32 = 70;

/// Luminance and redness, in hundredths.
type Sample = [i8; 2];

#[derive(Default)]
pub struct FlashMeter {
    recent: VecDeque<Vec<Sample>>,
    tick: u32,
    /// For rises and for falls: whether one is under way, and the ticks at which they began.
    changes: [(bool, Vec<u32>); 2],
}

impl FlashMeter {
    /// Takes the frame of the next tick.
    pub fn watch(&mut self, screen: &Screen) {
        let (table, pixels) = (screen.palette().colours().map(sample), screen.pixmap().pixels());
        let mut frame = Vec::with_capacity(COLUMNS * ROWS);
        for row in 0..ROWS {
            // The sample moves about within its square, so that it does not fall in step with a dither.
            frame.extend(
                (0..COLUMNS).map(|n| table[usize::from(pixels[(row * 2 + n % 2) * 320 + n * 2 + row % 2])]),
            );
        }
        let extremes = [self.recent.front(), self.recent.back()]
            .map(|old| old.map_or([0; 2], |old| compare(old, &frame)));
        for (way, (under_way, ticks)) in self.changes.iter_mut().enumerate() {
            // One slow fade that hovers about the threshold is one change, not several.
            let swelling = extremes[0][way] >= if *under_way { LARGE / 2 } else { LARGE };
            let sudden = extremes[1][way] >= LARGE;
            let reversed = extremes[1][1 - way] >= LARGE;
            if (sudden || (swelling && !reversed)) && !*under_way {
                ticks.push(self.tick);
            }
            *under_way = sudden || (swelling && !reversed);
        }
        self.recent.push_back(frame);
        if self.recent.len() > SWELL {
            self.recent.pop_front();
        }
        self.tick += 1;
    }

    /// The most flashes in any second, and the tick at which that second began.
    pub fn worst_second(&self) -> (usize, u32) {
        let seconds = self.changes.iter().flat_map(|(_, ticks)| {
            ticks.iter().map(|&start| {
                (ticks.iter().filter(|&tick| (start..start + TICKS_A_SECOND).contains(tick)).count(), start)
            })
        });
        seconds.max().unwrap_or_default()
    }

    /// Whether a large change was undone within a second, which a cut to another screen is not.
    pub fn saw_a_reversal(&self) -> bool {
        let [(_, rises), (_, falls)] = &self.changes;
        rises.iter().any(|rise| falls.iter().any(|fall| rise.abs_diff(*fall) < TICKS_A_SECOND))
    }
}

fn sample(colour: Rgb) -> Sample {
    let [r, g, b] = [colour.r, colour.g, colour.b].map(|level| (f32::from(level) / 255.0).powf(2.2));
    [0.2126 * r + 0.7152 * g + 0.0722 * b, (r - g - b).max(0.0) * 1.6 * f32::from(r >= 0.8 * (r + g + b))]
        .map(|level| (level * 100.0).min(127.0) as i8)
}

/// The largest net rise and the largest net fall in any ninth of the screen, in samples.
fn compare(old: &[Sample], new: &[Sample]) -> [i32; 2] {
    let mut blocks = [[0; BLOCKS]; BLOCKS];
    for (n, (old, new)) in old.iter().zip(new).enumerate().filter(|(_, (old, new))| old != new) {
        let change = [new[0] - old[0], new[1] - old[1]].into_iter().find(|change| change.abs() >= 10);
        blocks[n / COLUMNS * BLOCKS / ROWS][n % COLUMNS * BLOCKS / COLUMNS] +=
            i32::from(change.unwrap_or(0).signum());
    }
    let ninth = |top: usize, left: usize| {
        blocks[top..top + 3].iter().flat_map(|row| &row[left..left + 3]).sum::<i32>()
    };
    let ninths = (0..BLOCKS - 2).flat_map(|top| (0..BLOCKS - 2).map(move |left| (top, left)));
    ninths
        .map(|(top, left)| ninth(top, left))
        .fold([0; 2], |[rise, fall], net| [rise.max(net), fall.max(-net)])
}

fn measure(draw: impl Fn(&mut Screen, i32)) -> FlashMeter {
    let (mut meter, mut screen) = (FlashMeter::default(), Screen::new((320, 200)).unwrap());
    for tick in 0..100 {
        screen.clear(0);
        draw(&mut screen, tick);
        meter.watch(&screen);
    }
    meter
}

#[test]
fn the_meter_counts_a_strobe() {
    let strobe = |side: i32, period: i32, colour: u8| {
        measure(|screen, tick| {
            screen.fill_rect((90, 50, side, side), if tick % period < period / 2 { colour } else { 0 })
        })
        .worst_second()
        .0
    };
    assert_eq!(strobe(50, 14, 15), 5);
    assert_eq!(strobe(50, 35, 15), 2);
    assert_eq!(strobe(200, 14, 4), 5, "dark red is under a tenth of white, but counts");
    assert!(strobe(50, 2, 15) >= 35);
    assert_eq!(strobe(30, 14, 15), 0, "a small light is not a large flash");
}

#[test]
fn the_meter_tells_a_cut_from_a_blink() {
    let lit = |ticks: std::ops::Range<i32>| {
        measure(|screen, tick| screen.clear(if ticks.contains(&tick) { 15 } else { 0 }))
    };
    assert!(lit(20..21).saw_a_reversal());
    assert!(!lit(20..100).saw_a_reversal());
}

#[test]
fn the_meter_ignores_a_moving_sprite() {
    assert_eq!(measure(|screen, tick| screen.fill_rect((tick * 3, 50, 50, 50), 15)).worst_second().0, 0);
}
