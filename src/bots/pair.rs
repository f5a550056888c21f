//! Two Herders as a posse, who either keep to their own animals or go round the herd from both sides.

use vblank::Point;

use super::caution::{duration, risk};
use super::loops::{Circuit, Target, groups};
use super::player::{Duet, Player};
use super::senses::Sight;
use super::spot::Spot;
use super::{Attempt, Tally};
use crate::rules::{Command, Players, Round, Setup};

/// Fewer animals than this are not worth both saucers.
const WORTH_A_PINCER: usize = 6;

/// How a pair of bots plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pair {
    /// They cross lassos, fly round the herd on either side and meet.
    Joined,
    /// Each loops what is nearer to it.
    Apart,
}

impl Pair {
    /// Both ways.
    pub const ALL: [Self; 2] = [Self::Joined, Self::Apart];

    /// Plays a round for two to its end.
    pub fn play(self, setup: Setup) -> Attempt {
        self.play_watched(setup, |_| {})
    }

    /// The same, and shows it to `watcher` after every tick.
    pub fn play_watched(self, setup: Setup, mut watcher: impl FnMut(&Round)) -> Attempt {
        let mut round = Round::new(Setup { players: Players::Two, ..setup });
        let mut tally = Tally::default();
        let mut players = [0, 1].map(|seat| Player::new(&round, seat, true));
        while round.outcome().is_none() {
            let clicks = [0, 1].map(|seat| self.turn(&mut players, seat, &round));
            round.step_all(clicks.map(|click| click.map_or(Command::Wait, Command::FlyTo)));
            tally.watch(&round);
            watcher(&round);
        }
        tally.into_attempt(&round)
    }

    fn turn(self, players: &mut [Player; 2], seat: usize, round: &Round) -> Option<Point> {
        if self == Self::Joined && players.iter().all(|player| player.duet != Duet::Flies) {
            players.iter_mut().for_each(|player| player.duet = Duet::MayCall);
        }
        let click = players[seat].play(round);
        if let Duet::Calls(clicks) = players[seat].duet.clone() {
            players[seat].duet = Duet::Flies;
            players[1 - seat].answer(clicks);
        }
        click
    }
}

/// One loop for two saucers.
pub(super) struct Pincer {
    pub outline: Vec<Spot>,
    pub clicks: [Vec<Spot>; 2],
}

/// The pincer that pays most for its time, of those whose risk is less than `nerve`.
pub(super) fn pincer(sight: &Sight, saucers: [Spot; 2], targets: &[Target], nerve: f32) -> Option<Pincer> {
    let mut groups = groups(targets, sight.lasso_length * 1.8);
    groups.retain(|group| group.len() >= WORTH_A_PINCER);
    groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    let mut plans = Vec::new();
    for group in groups.iter().take(3) {
        // It takes longer to close than a loop alone, so the herd is given more room.
        let group: Vec<_> =
            group.iter().map(|&target| Target { berth: target.berth + 5.0, ..target }).collect();
        let circuit = Circuit::new(saucers[0], &group, 6, Spot::new(0.0, 1.0), true);
        if circuit.perimeter > 2.0 * sight.lasso_length - 60.0 || circuit.would_be_spoilt(sight) {
            continue;
        }
        for (first, way) in (0..6).flat_map(|first| [(first, 1), (first, 5)]) {
            let half = |way: usize| {
                (0..=3).map(|turn| circuit.outline[(first + turn * way) % 6]).collect::<Vec<_>>()
            };
            let clicks = [half(way), half(6 - way)];
            let seconds = duration(saucers[0], &clicks[0]).max(duration(saucers[1], &clicks[1]));
            // A way to the first corner that lies across the herd would scatter it.
            let crosses = |at: &&Spot| {
                at.towards(clicks[0][0], at.distance(clicks[0][0]) / 2.0).inside(&circuit.outline)
            };
            let cost = seconds + saucers.iter().filter(crosses).count() as f32;
            plans.push((circuit.worth(targets) / cost, Pincer { outline: circuit.outline.clone(), clicks }));
        }
    }
    plans.sort_by(|a, b| b.0.total_cmp(&a.0));
    let is_safe =
        |pincer: &Pincer| (0..2).all(|seat| risk(sight, saucers[seat], &pincer.clicks[seat]) < nerve);
    plans.into_iter().map(|(_, pincer)| pincer).find(is_safe)
}
