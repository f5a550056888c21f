//! Plays bots through the campaign, and sums up how they did.

use std::fmt;

use super::{Attempt, Bot};
use crate::rules::{Difficulty, LEVELS, Level, Setup, TICKS_PER_SECOND, World};

/// One bot's tries at one level.
#[derive(Clone, Debug)]
pub struct Row {
    /// Who played.
    pub bot: Bot,
    /// The level's number.
    pub number: u8,
    /// The level.
    pub level: &'static Level,
    /// A try for each seed.
    pub runs: Vec<Attempt>,
}

pub(super) fn mean(values: impl Iterator<Item = u32>) -> f64 {
    let (sum, count) = values.fold((0.0, 0), |(sum, count), value| (sum + f64::from(value), count + 1));
    sum / f64::from(count.max(1))
}

impl Row {
    /// Plays seeds 1 to `seeds`, each with the lives that a game starts with.
    pub fn play(bot: Bot, number: u8, difficulty: Difficulty, seeds: u32) -> Self {
        let setup = |seed| Setup { difficulty, lives: difficulty.lives(), ..Setup::practice(number, seed) };
        // These two never fly a loop, so a try for each corner is enough, and theirs are the longest rounds.
        let seeds = if matches!(bot, Bot::Idle | Bot::Corner) { seeds.min(4) } else { seeds };
        let level = Level::nearest(number);
        Self { bot, number, level, runs: (1..=seeds).map(|seed| bot.play(setup(seed))).collect() }
    }

    /// The per cent of tries that cleared the level.
    pub fn cleared(&self) -> f64 {
        mean(self.runs.iter().map(|run| 100 * u32::from(run.cleared)))
    }

    /// The mean length of the winning tries, or 0 if there were none.
    pub fn winning_seconds(&self) -> f64 {
        mean(self.runs.iter().filter(|run| run.cleared).map(|run| run.ticks)) / f64::from(TICKS_PER_SECOND)
    }

    /// The mean score of all tries.
    pub fn score(&self) -> f64 {
        mean(self.runs.iter().map(|run| run.score))
    }

    /// The mean number of lives lost.
    pub fn lives_lost(&self) -> f64 {
        mean(self.runs.iter().map(|run| run.hit_by.len() as u32))
    }

    /// The per cent of its time for which two animals or fewer were left.
    pub fn tail(&self) -> f64 {
        100.0 * mean(self.runs.iter().map(|run| run.tail_ticks)) / mean(self.runs.iter().map(|run| run.ticks))
    }

    /// The per cent of tries that won the star for time, and the star for a big catch.
    pub fn stars(&self) -> (f64, f64) {
        let share = |won: &dyn Fn(&Attempt) -> bool| {
            mean(self.runs.iter().map(|run| 100 * u32::from(run.cleared && won(run))))
        };
        (
            share(&|run| run.ticks / TICKS_PER_SECOND <= self.level.par_seconds),
            share(&|run| run.best_catch >= self.level.big_catch),
        )
    }
}

/// Some bots' tries at every level. It prints as the Markdown tables of docs/bots.md.
#[derive(Clone, Debug)]
pub struct Table {
    rows: Vec<Row>,
}

impl Table {
    /// Plays each bot through the campaign, a thread to a bot.
    pub fn play(bots: &[Bot], difficulty: Difficulty, seeds: u32) -> Self {
        let campaign =
            |bot| (1..=LEVELS).map(|number| Row::play(bot, number, difficulty, seeds)).collect::<Vec<_>>();
        std::thread::scope(|scope| {
            let threads: Vec<_> = bots.iter().map(|&bot| scope.spawn(move || campaign(bot))).collect();
            Self {
                rows: threads
                    .into_iter()
                    .flat_map(|thread| thread.join().expect("a bot's round panicked"))
                    .collect(),
            }
        })
    }

    /// One bot's rows, in the order of the levels.
    pub fn rows(&self, bot: Bot) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(move |row| row.bot == bot)
    }

    /// The sum of a bot's mean scores.
    pub fn campaign_score(&self, bot: Bot) -> f64 {
        self.rows(bot).map(Row::score).sum()
    }

    /// The sum of the mean lengths of a bot's winning tries.
    pub fn winning_minutes(&self, bot: Bot) -> f64 {
        self.rows(bot).map(Row::winning_seconds).sum::<f64>() / 60.0
    }

    /// The mean of a figure over one bot's rows in a world.
    pub fn in_world(&self, bot: Bot, world: World, figure: fn(&Row) -> f64) -> f64 {
        self.rows(bot).filter(|row| row.level.world == world).map(figure).sum::<f64>()
            / world.levels().len() as f64
    }

    fn write_levels(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(
            out,
            "| Level | Herder clears | Seconds | Lives lost | Tail | Par star | Catch star | Score | Nearest clears | Seconds | Score |"
        )?;
        writeln!(out, "|---{}|", "|--:".repeat(10))?;
        for (herder, nearest) in self.rows(Bot::Herder).zip(self.rows(Bot::Nearest)) {
            let (level, (par, catch)) = (herder.level, herder.stars());
            write!(
                out,
                "| {} {} | {:.0}% | {:.0} ",
                herder.number,
                level.name,
                herder.cleared(),
                herder.winning_seconds()
            )?;
            write!(
                out,
                "| {:.1} | {:.0}% | {par:.0}% | {catch:.0}% | {:.0} ",
                herder.lives_lost(),
                herder.tail(),
                herder.score()
            )?;
            writeln!(
                out,
                "| {:.0}% | {:.0} | {:.0} |",
                nearest.cleared(),
                nearest.winning_seconds(),
                nearest.score()
            )?;
        }
        writeln!(
            out,
            "\n| World | Herder clears | Lives lost | Nearest clears | Lives lost |\n|---{}|",
            "|--:".repeat(4)
        )?;
        for world in World::ALL {
            write!(out, "| {} ", world.name())?;
            for bot in Bot::HUMAN_LIMITED {
                write!(
                    out,
                    "| {:.0}% | {:.2} ",
                    self.in_world(bot, world, Row::cleared),
                    self.in_world(bot, world, Row::lives_lost)
                )?;
            }
            writeln!(out, "|")?;
        }
        writeln!(out, "\n| Bot | Campaign score | Minutes of winning runs |\n|---|--:|--:|")?;
        Bot::HUMAN_LIMITED.into_iter().try_for_each(|bot| {
            writeln!(
                out,
                "| {} | {:.0} | {:.1} |",
                bot.name(),
                self.campaign_score(bot),
                self.winning_minutes(bot)
            )
        })
    }

    fn write_mindless(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(
            out,
            "\n| Mindless bot, levels 4-24 | Most clears on a level | Greatest share of the herder's score on a level | Share over all |"
        )?;
        writeln!(out, "|---|--:|--:|--:|")?;
        for bot in Bot::MINDLESS.into_iter().filter(|&bot| self.rows(bot).next().is_some()) {
            let pairs = || self.rows(bot).zip(self.rows(Bot::Herder)).skip(3);
            let clears = pairs().map(|(row, _)| row.cleared()).fold(0.0, f64::max);
            let share = pairs().map(|(row, herder)| 100.0 * row.score() / herder.score()).fold(0.0, f64::max);
            let overall = 100.0 * pairs().map(|pair| pair.0.score()).sum::<f64>()
                / pairs().map(|pair| pair.1.score()).sum::<f64>();
            writeln!(out, "| {} | {clears:.0}% | {share:.1}% | {overall:.1}% |", bot.name())?;
        }
        Ok(())
    }
}

impl fmt::Display for Table {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.write_levels(out)?;
        self.write_mindless(out)
    }
}
