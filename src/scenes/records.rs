//! What a run leaves in the save. It is stored whenever its score changes, so closing the tab loses nothing.

use vblank::Tick;

use super::arena::Arena;
use super::play::Play;
use super::visit::Visit;
use crate::contest::{Finish, Venue};
use crate::flight::shelf;
use crate::rules::Outcome;
use crate::save::{DailyRecord, Record, Save, Score, UNSIGNED};

impl Play {
    /// Stores the run's score as it stands. A failure is not told: it will be, when the contest ends.
    pub fn record_score(&mut self, visit: &mut Visit, tick: &mut Tick) {
        if self.run.table().is_some() && self.score() > self.run.best {
            _ = visit.store.change(tick.storage(), &mut |save| self.post(save, visit.entropy));
        }
        self.run.best = self.final_score();
    }

    /// Stores all that a contest has won, in the tick in which it ends.
    pub fn record_finish(&mut self, visit: &mut Visit, tick: &mut Tick) {
        if !self.run.stakes.are_saved() {
            return;
        }
        let entropy = visit.entropy;
        visit.store(tick, &mut |save| {
            self.post(save, entropy);
            if self.finish() == Some(Finish::Cleared) {
                self.broke_record = self.improve_records(save);
            }
            for (kind, count) in self.arena.haul() {
                save.improve_rustled(kind, save.rustled(kind).saturating_add(count));
            }
        });
        if let Some(flight) = &self.flight {
            let today = tick.host().date();
            shelf::offer(tick.storage(), flight, today);
        }
        tick.host().keep_storage();
    }

    fn post(&mut self, save: &mut Save, entropy: u32) {
        let points = self.final_score();
        let Some(table) = self.run.table().filter(|_| points > 0) else { return };
        let unused = || (0..).map(|n| entropy.wrapping_add(n)).find(|&id| save.place(table, id).is_none());
        self.run.id = self.run.id.or_else(unused);
        if let Some(run) = self.run.id {
            let difficulty = self.run.entry.difficulty;
            save.post(table, Score { run, initials: UNSIGNED, points, reached: self.reached(), difficulty });
        }
    }

    /// Returns whether an earlier record was beaten.
    fn improve_records(&self, save: &mut Save) -> bool {
        let points = self.arena.contest().points();
        let before = match (&self.run.entry.venue, &self.arena) {
            (&Venue::Level(level), Arena::Level(round, _)) => {
                let Some(Outcome::Cleared(results)) = round.outcome() else { return false };
                let before = save.record(level).points;
                let stars = [results.stars.cleared, results.stars.under_par, results.stars.big_catch];
                save.improve(level, Record { stars, points });
                before
            }
            (&Venue::Daily(date), _) => {
                let before = save.dailies.get(date).map_or(0, |record| record.points);
                save.dailies.improve(DailyRecord { date, points, on_the_day: self.run.on_the_day });
                before
            }
            (_, Arena::Stampede(stampede, _)) => {
                let world = stampede.world();
                let players = self.run.entry.players;
                let before = save.heads(world, players);
                save.improve_heads(world, players, stampede.heads());
                before
            }
            (Venue::Endless | Venue::Custom(_) | Venue::Stampede(_), Arena::Level(..)) => 0,
        };
        (1..self.tally(points)).contains(&before)
    }
}
