//! The herd. Each runner keeps to its own lane of the trail, and gives way to its neighbours, the rocks and
//! whatever frightens it. One that a lasso has held for long enough leaps it. Near a column of light they bolt,
//! and leap at once: so looping one spot over and over takes few. After a big catch more come, and faster.

use vblank::{Point, Rng};

use super::dam::Dam;
use super::trail::{Rock, Slice, Trail};
use super::{CAMERA_SPEED, FINE};
use crate::sorting::sort_few_by_key;

/// How much faster than the camera the herd runs.
const PACE: i32 = 88;
/// Well under the dam's thickness a tick, so that nothing passes through it.
const FASTEST: i32 = 640;
/// Any faster, and a bolting pack is drawn out into single file.
const BOLTING: i32 = 480;
const SIDEWAYS: i32 = 400;
/// The ticks that a lasso holds an animal, and that its leap lasts.
const PATIENCE: u16 = 150;
const LEAP: u8 = 26;
/// How far across the screen a column of light makes them bolt.
const PANIC: i32 = 72;
/// How far before a column of light they begin to part, and the most that they keep from its foot.
const PARTING: i32 = 90;
const BERTH: i32 = 44;
/// The rows that are left to a pack between a column's berth and a cliff.
const PASSAGE: i32 = 20;
/// How far behind an animal a rock can still turn it.
const ROCK_REACH: i32 = 22;
/// The room that an animal wants, across and down.
const ROOM: Point = Point::new(9, 6);
/// Runners are born left of the screen and leave right of it.
const LEFT: i32 = -16;
const RIGHT: i32 = 336;
/// Animals born in a hundred ticks: between packs, and in one.
const TRICKLE: i32 = 12;
const FLOOD: i32 = 44;
/// The ticks from one pack to the next. A pack lasts two fifths of that.
const PACK_PERIOD: i32 = 260;
const GOLDEN_PERIOD: i32 = 410;
/// With fewer runners than this, more are born, and those left of `CAUGHT_UP` hurry to fill the gap.
const FULL_HERD: i32 = 230;
const CAUGHT_UP: i32 = 240;

/// What an animal looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coat {
    /// The commonest.
    Light,
    /// One in three.
    Dark,
    /// Worth several, and runs apart from the rest.
    Golden,
}

/// One animal.
#[derive(Clone, Copy, Debug)]
pub struct Runner {
    /// Its feet on the screen, in 256ths of a pixel.
    pub position: Point,
    /// Where they were a tick before.
    pub previous: Point,
    /// Its colour.
    pub coat: Coat,
    /// Tells runners apart, so that they do not all step in time.
    pub id: u16,
    velocity: Point,
    lane: i32,
    pace: i32,
    /// The ticks for which a lasso has held it.
    held: u16,
    /// The ticks left of its leap.
    leap: u8,
}

impl Runner {
    /// The pixel of its feet.
    pub fn at(&self) -> Point {
        pixel(self.position)
    }

    /// How far its leap has lifted it, in pixels.
    pub fn height(&self) -> i32 {
        i32::from(self.leap) * i32::from(LEAP - self.leap) / 20
    }

    /// Whether it is pressing against a lasso and will soon leap it.
    pub fn is_restless(&self) -> bool {
        self.held > PATIENCE * 2 / 3
    }
}

/// The pixel that a place in 256ths lies in.
pub fn pixel(position: Point) -> Point {
    const SHIFT: u32 = FINE.ilog2();
    Point { x: position.x >> SHIFT, y: position.y >> SHIFT }
}

/// Something that the herd gives a berth to.
#[derive(Clone, Copy, Debug)]
pub struct Fright {
    pub at: Point,
    pub radius: i32,
    /// The speed at which it drives off an animal at its very middle.
    pub force: i32,
}

impl Fright {
    fn of_rock(rock: &Rock, scroll: i32) -> Self {
        // The herd sees a rock coming, and turns before it.
        let at = Point { x: rock.at.x - scroll - 5, y: rock.at.y };
        Self { at, radius: rock.radius * 2 + 4, force: 900 }
    }

    /// Changes the velocity that an animal wants. It turns it aside rather than back.
    fn deflect(self, at: Point, wanted: &mut Point) {
        let away = Point { x: at.x - self.at.x, y: at.y - self.at.y };
        if away.x.abs() >= self.radius || away.y.abs() >= self.radius {
            return;
        }
        let nearness = (self.radius - (away.x * away.x + away.y * away.y).isqrt()).max(0);
        let force = self.force * nearness / self.radius;
        wanted.x += force * away.x.signum() / 4;
        wanted.y += if away.y < 0 { -force } else { force };
    }
}

/// What the herd runs through in one tick.
pub struct Surroundings<'a> {
    pub trail: &'a Trail,
    /// The column of the land at the left of the screen.
    pub scroll: i32,
    pub dam: &'a Dam,
    pub frights: &'a [Fright],
    /// Where columns of light stand.
    pub columns: &'a [Point],
}

#[derive(Clone)]
pub struct Herd {
    /// From left to right, so that neighbours are found by looking along the list.
    runners: Vec<Runner>,
    rng: Rng,
    born: u16,
    /// Hundredths of an animal that are due.
    due: i32,
}

impl Herd {
    /// A herd that already fills the screen.
    pub fn new(trail: &Trail, rng: Rng) -> Self {
        let mut herd = Self { runners: Vec::new(), rng, born: 0, due: 0 };
        let crossing = (RIGHT - LEFT) * FINE / PACE;
        for tick in -crossing..0 {
            herd.spawn(tick, LEFT - tick * PACE / FINE, trail, 0);
        }
        herd.runners.reverse();
        herd
    }

    pub fn runners(&self) -> &[Runner] {
        &self.runners
    }

    /// How many animals there have been.
    pub fn born(&self) -> u32 {
        self.born.into()
    }

    /// Takes out those for which `caught` holds.
    pub fn take(&mut self, caught: impl Fn(&Runner) -> bool) -> Vec<Runner> {
        self.runners.extract_if(.., |runner| caught(runner)).collect()
    }

    fn spawn(&mut self, tick: i32, x: i32, trail: &Trail, scroll: i32) {
        let in_pack = tick.rem_euclid(PACK_PERIOD) < PACK_PERIOD * 2 / 5;
        self.due += if in_pack { FLOOD } else { TRICKLE };
        let golden = tick.rem_euclid(GOLDEN_PERIOD) == 0;
        if self.due < 100 && !golden {
            return;
        }
        self.due -= 100;
        let rng = &mut self.rng;
        let (coat, lane) = if golden {
            (Coat::Golden, if rng.chance(1, 2) { -560 } else { 560 })
        } else {
            (if rng.chance(1, 3) { Coat::Dark } else { Coat::Light }, rng.range(-128..128) * 2 + 1)
        };
        let position = Point::new(x, trail.slice(scroll + x).row(lane)) * FINE;
        let pace = PACE + rng.range(-14..15);
        let velocity = Point::new(pace, 0);
        let id = self.born;
        self.born += 1;
        self.runners.push(Runner {
            position,
            previous: position,
            coat,
            id,
            velocity,
            lane,
            pace,
            held: 0,
            leap: 0,
        });
    }

    pub fn step(&mut self, tick: u32, around: &Surroundings) {
        let shortfall = (FULL_HERD - self.runners.len() as i32).max(0);
        // One is born in a tick at most, and a backlog would overfill the screen later.
        self.due = (self.due + shortfall / 2).min(150);
        self.spawn(tick as i32, LEFT, around.trail, around.scroll);
        self.runners.retain(|runner| runner.position.x < RIGHT * FINE);
        sort_few_by_key(&mut self.runners, |runner| runner.position.x);
        self.jostle();
        let mut rocks = around.trail.rocks(around.scroll + LEFT - 30, around.scroll + RIGHT + 30);
        for runner in &mut self.runners {
            let x = runner.at().x;
            while let [passed, ahead @ ..] = rocks
                && passed.at.x < around.scroll + x - ROCK_REACH
            {
                rocks = ahead;
            }
            // Rocks lie so far apart that no third can be in reach.
            let near = &rocks[..rocks.len().min(2)];
            let bolting = around.columns.iter().any(|column| (column.x - x).abs() < PANIC);
            let hurry = shortfall * (CAUGHT_UP - x).max(0) / 96;
            runner.steer(around, near, bolting, hurry);
            runner.advance(around, near, bolting);
        }
    }

    /// Pushes apart every two runners that are in each other's room. It is the busiest loop of a ride, so it
    /// works on plain numbers: a point's arithmetic saturates, and is a call in the download.
    fn jostle(&mut self) {
        let room = ROOM * FINE;
        let mut rest = self.runners.as_mut_slice();
        while let [behind, others @ ..] = rest {
            let from = behind.position;
            for ahead in &mut *others {
                let across = ahead.position.x - from.x;
                let down = ahead.position.y - from.y;
                if across >= room.x {
                    break;
                }
                if down.abs() < room.y {
                    let overlap = (room.x - across) * (room.y - down.abs()) / (FINE * FINE);
                    let aside = if down < 0 { -overlap } else { overlap };
                    ahead.velocity.x += overlap;
                    ahead.velocity.y += aside;
                    behind.velocity.x -= overlap;
                    behind.velocity.y -= aside;
                }
            }
            rest = others;
        }
    }
}

/// The row in which a lane passes a column of light. The lanes close up in their order, so that the herd parts in
/// two packs and none is pressed against a cliff. Where there is no room for that, they run straight through.
fn row_past(column: Point, lane: Point, slice: Slice) -> i32 {
    let (top, bottom) = slice.banks();
    let (side, room) = if lane.y < column.y { (-1, column.y - top - 2) } else { (1, bottom - column.y - 2) };
    let nearness = PARTING - (column.x - lane.x).abs();
    let berth = (2 * BERTH * nearness / PARTING).min(BERTH).min(room - PASSAGE);
    if berth <= 0 {
        return lane.y;
    }
    column.y + side * (berth + (lane.y - column.y).abs() * (room - berth) / room)
}

impl Runner {
    fn steer(&mut self, around: &Surroundings, rocks: &[Rock], bolting: bool, hurry: i32) {
        let at = self.at();
        let ahead = around.trail.slice(around.scroll + at.x + 14);
        // One that was driven across the middle stays on that side of a fork.
        if ahead.island > -6 && (at.y < ahead.centre) != (self.lane < 0) {
            self.lane = -self.lane;
        }
        let round_column = |row, &column: &Point| row_past(column, Point::new(at.x, row), ahead);
        let row = around.columns.iter().fold(ahead.row(self.lane), round_column);
        let mut wanted = Point::new(self.pace + hurry, ((row - at.y) * 18).clamp(-SIDEWAYS, SIDEWAYS));
        for rock in rocks {
            Fright::of_rock(rock, around.scroll).deflect(at, &mut wanted);
        }
        for fright in around.frights {
            fright.deflect(at, &mut wanted);
        }
        if bolting || self.leap > 0 {
            wanted.x = wanted.x.max(BOLTING);
        }
        let ease = |now: i32, wanted: i32| now + (wanted - now) / 6;
        // Nothing runs backwards over the land.
        self.velocity.x = ease(self.velocity.x, wanted.x).clamp(-CAMERA_SPEED, FASTEST);
        self.velocity.y = ease(self.velocity.y, wanted.y).clamp(-FASTEST, FASTEST);
    }

    fn advance(&mut self, around: &Surroundings, rocks: &[Rock], bolting: bool) {
        self.previous = self.position;
        self.leap = self.leap.saturating_sub(1);
        let Point { x, y } = self.velocity;
        let is_free = |step: Point| !around.dam.blocks(pixel(self.position + step));
        // One that a lasso was laid on walks out from under it.
        if self.leap > 0 || is_free(self.velocity) || !is_free(Point::ZERO) {
            self.held = self.held.saturating_sub(1);
        } else {
            let slides = [Point::new(x, 0), Point::new(0, y)];
            self.velocity = slides.into_iter().find(|&slide| is_free(slide)).unwrap_or(Point::ZERO);
            self.held += if bolting { PATIENCE } else { 2 };
        }
        if self.held >= PATIENCE {
            self.held = 0;
            self.leap = LEAP;
        }
        self.position += self.velocity;
        self.keep_to_the_ground(around, rocks);
    }

    /// Cliffs, islands and rocks slide under the herd, and shove aside whatever did not turn in time.
    fn keep_to_the_ground(&mut self, around: &Surroundings, rocks: &[Rock]) {
        let x = around.scroll + self.at().x;
        let slice = around.trail.slice(x);
        let mut keep_off = |middle: i32, half: i32| {
            let aside = self.position.y - middle * FINE;
            if aside.abs() < half * FINE {
                self.position.y = (middle + if aside < 0 { -half } else { half }) * FINE;
            }
        };
        keep_off(slice.centre, slice.island);
        for rock in rocks.iter().filter(|rock| (rock.at.x - x).abs() < rock.radius) {
            keep_off(rock.at.y, (rock.radius.pow(2) - (rock.at.x - x).pow(2)).isqrt());
        }
        let (top, bottom) = slice.banks();
        self.position.y = self.position.y.clamp(top * FINE, bottom * FINE);
    }
}
