//! Plays a pair of bots through the campaign both ways, and sums up how they did.

use std::fmt;

use super::table::mean;
use super::{Attempt, Pair};
use crate::rules::{Difficulty, LEVELS, Setup, TICKS_PER_SECOND};

/// A pair's tries at every level. It prints as the last table of docs/bots.md.
#[derive(Clone, Debug)]
pub struct PairTable {
    /// For each way of playing, each level's tries.
    ways: [Vec<Vec<Attempt>>; 2],
}

impl PairTable {
    /// Plays seeds 1 to `seeds` of each level, a thread to each way of playing.
    pub fn play(difficulty: Difficulty, seeds: u32) -> Self {
        let setup =
            |level, seed| Setup { difficulty, lives: difficulty.lives(), ..Setup::practice(level, seed) };
        let campaign = |pair: Pair| {
            (1..=LEVELS)
                .map(|level| (1..=seeds).map(|seed| pair.play(setup(level, seed))).collect())
                .collect()
        };
        std::thread::scope(|scope| {
            let threads = Pair::ALL.map(|pair| scope.spawn(move || campaign(pair)));
            Self { ways: threads.map(|thread| thread.join().expect("a pair's round panicked")) }
        })
    }

    /// The tries at each level, in order.
    pub fn levels(&self, pair: Pair) -> &[Vec<Attempt>] {
        &self.ways[pair as usize]
    }

    /// The sum over the levels of a figure's mean.
    pub fn total(&self, pair: Pair, figure: fn(&Attempt) -> u32) -> f64 {
        self.levels(pair).iter().map(|runs| mean(runs.iter().map(figure))).sum()
    }
}

impl fmt::Display for PairTable {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(
            out,
            "| Two Herders | Clears | Fewest clears on a level | Campaign score | Minutes | Joined loops |"
        )?;
        writeln!(out, "|---{}|", "|--:".repeat(5))?;
        let won = |run: &Attempt| 100 * u32::from(run.cleared);
        for pair in Pair::ALL {
            let clears = self.total(pair, won) / f64::from(LEVELS);
            let fewest =
                self.levels(pair).iter().map(|runs| mean(runs.iter().map(won))).fold(100.0, f64::min);
            let score = self.total(pair, |run| run.score);
            let joined = self.total(pair, |run| run.joined_loops);
            let minutes = self.total(pair, |run| run.ticks) / f64::from(60 * TICKS_PER_SECOND);
            writeln!(
                out,
                "| {pair:?} | {clears:.0}% | {fewest:.0}% | {score:.0} | {minutes:.1} | {joined:.0} |"
            )?;
        }
        Ok(())
    }
}
