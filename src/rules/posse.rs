//! The saucers and their lassos, one or two. They need no round, so a stampede flies the same ones.
//!
//! Where two lassos touch they are joined, so a loop may run along both.

use vblank::{Moment, Point, Stage, TickRate, Vec2};

use super::lasso::{Lasso, has_room};
use super::terrain::Terrain;
use super::tuning::{ticks, tuned};
use super::{Command, FIELD, Player, Players, Saucer};

/// The most lasso that a saucer trails on Normal, in pixels.
pub const LASSO_LENGTH: i32 = tuned!("lasso.length");

/// What came of going all the way round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoopEnd {
    /// It held something, and its part of the lasso is used up.
    Closed,
    /// It held nothing. The lasso is as it was, as it may be part of a loop still to come.
    Empty,
    /// The lasso ran out first, so its beginning had gone.
    TooLong,
}

/// A way that a saucer has just flown all round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Loop {
    /// Its knots.
    pub outline: Vec<Point>,
    /// Who flew the last of it.
    pub by: Player,
    /// Whether it runs along both lassos.
    pub joined: bool,
    /// What came of it.
    pub end: LoopEnd,
}

/// One saucer or two. Each tick, [`obey`](Self::obey), [`fly`](Self::fly) and [`trail`](Self::trail).
#[derive(Clone)]
pub struct Posse {
    saucers: Vec<Saucer>,
    stage: Stage,
    ticks: u64,
}

impl Posse {
    /// The first saucer is at `start`, and a second beside it.
    pub fn new(players: Players, start: Point) -> Self {
        Self::among(players, start, None)
    }

    pub(super) fn among(players: Players, start: Point, terrain: Option<&Terrain>) -> Self {
        let inwards = if start.x > FIELD.centre().x { -1 } else { 1 };
        let beside = FIELD.clamp(start + Point::new(inwards * tuned!("posse.gap"), 0));
        let starts = [start, terrain.map_or(beside, |terrain| terrain.nearest_open(beside))];
        let mut stage = Stage::new(FIELD.size());
        let saucers =
            players.all().iter().map(|&player| Saucer::new(player, starts[player.index()], &mut stage));
        Self { saucers: saucers.collect(), stage, ticks: 0 }
    }

    /// The first player's, and then the second's.
    pub fn saucers(&self) -> &[Saucer] {
        &self.saucers
    }

    pub(super) fn saucers_mut(&mut self) -> &mut [Saucer] {
        &mut self.saucers
    }

    /// Takes each player's command. One given while a saucer is down waits for it.
    pub fn obey(&mut self, commands: [Command; 2]) {
        self.saucers.iter_mut().zip(commands).for_each(|(saucer, command)| saucer.obey(command));
    }

    /// Moves the saucers through a tick of open sky, in a wind of so many pixels a second.
    pub fn fly(&mut self, wind: Vec2) {
        self.fly_among(wind, None);
    }

    pub(super) fn fly_among(&mut self, wind: Vec2, terrain: Option<&Terrain>) {
        self.ticks += 1;
        self.saucers.iter_mut().for_each(|saucer| saucer.set_off(&mut self.stage, wind));
        self.stage.step(Moment::at(self.ticks, TickRate::VGA));
        self.saucers.iter_mut().for_each(|saucer| saucer.land(&mut self.stage, terrain));
    }

    /// Lays the lassos, at most `length` pixels each, and gives the loops that this makes. `holds` says
    /// whether there is anything to take within an outline.
    pub fn trail(&mut self, length: i32, holds: impl Fn(&[Point]) -> bool) -> Vec<Loop> {
        let mut loops = Vec::new();
        for index in 0..self.saucers.len() {
            let (before, rest) = self.saucers.split_at_mut(index);
            let Some((saucer, after)) = rest.split_first_mut() else { continue };
            if !saucer.lay_knot(length) {
                continue;
            }
            let partner = before.iter_mut().chain(after).next();
            let joined = partner.and_then(|partner| join(&mut saucer.lasso, &mut partner.lasso, &holds));
            let by = saucer.player;
            loops.extend(match joined {
                Some(outline) => Some(Loop { outline, by, joined: true, end: LoopEnd::Closed }),
                None => {
                    saucer.lasso.close(&holds).map(|(outline, end)| Loop { outline, by, joined: false, end })
                }
            });
        }
        loops
    }

    /// Moves the lassos, for land that moves under the saucers.
    pub fn scroll_lassos(&mut self, by: Point) {
        self.saucers.iter_mut().for_each(|saucer| saucer.lasso.shift(by));
    }

    /// Shows a player's saucer beaming up a catch, from this tick.
    pub fn beam(&mut self, player: Player, tick: u32) {
        if let Some(saucer) = self.saucers.get_mut(player.index()) {
            saucer.beaming_until = tick + ticks!("saucer.beam");
        }
    }
}

/// Closes the widest loop that goes back along `mine`, which has just touched `theirs`, to where the two
/// touched before, and returns along theirs. It uses up all of mine, and theirs as far as the loop.
fn join(mine: &mut Lasso, theirs: &mut Lasso, holds: impl Fn(&[Point]) -> bool) -> Option<Vec<Point>> {
    let reach = tuned!("posse.reach");
    let tip = *mine.knots().last()?;
    let (outline, used) = theirs.passes(tip, reach).find_map(|meeting| {
        let mut partings = (0..mine.knots().len())
            .flat_map(|start| theirs.passes(mine.knots()[start], reach).map(move |parting| (start, parting)));
        partings.find_map(|(start, parting)| {
            let mut outline = mine.knots()[start..].to_vec();
            if meeting < parting {
                outline.extend(&theirs.knots()[meeting..=parting]);
            } else {
                outline.extend(theirs.knots()[parting..=meeting].iter().rev());
            }
            let is_shared = meeting.abs_diff(parting) >= tuned!("posse.least_knots") as usize;
            (is_shared && has_room(&outline) && holds(&outline)).then_some((outline, meeting.max(parting)))
        })
    })?;
    mine.use_up_before(mine.knots().len() - 1);
    theirs.use_up_before(used);
    Some(outline)
}
