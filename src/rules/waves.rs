//! Brings creatures on to the field: a wave when the last is nearly gone, and the hunter when time is up.
//!
//! All but the first wave is announced, each newcomer by a mark on its own spot. If the saucer is near that
//! spot when the time comes, another is marked instead.

use vblank::{Angle, Point, Rect, Vec2};

use super::bodies::silhouette;
use super::creatures::bosses::Fight;
use super::creatures::{State, role, strays, walks};
use super::tuning::{TICKS_PER_SECOND, ticks, tuned};
use super::{Event, FIELD, Field, Group, LevelKind, PASTURE, Role, Shape, Telegraph, Wave, endless};
use crate::cast::{Facing, Figure};

const BERTH: i32 = tuned!("arrival.berth");
/// How many spots are tried for a newcomer before it is left to wait.
const ATTEMPTS: i32 = 500;

#[derive(Clone, Copy, Debug)]
struct Spot {
    at: Point,
    /// For a jeep, how far round its route that is.
    along: u32,
}

#[derive(Clone, Debug)]
struct Arrival {
    group: Group,
    way: Angle,
    /// None while the field has no room for it.
    spot: Option<Spot>,
    announced: u32,
    due: u32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Waves {
    /// How many have begun.
    pub begun: u32,
    /// How many animals had been caught when the last began.
    caught_before: u32,
    arrivals: Vec<Arrival>,
}

impl Waves {
    pub fn telegraphs(&self, tick: u32) -> impl Iterator<Item = Telegraph> {
        self.arrivals.iter().filter_map(move |arrival| {
            Some(Telegraph {
                shape: Shape::Arrival {
                    at: arrival.spot?.at,
                    threat: role(arrival.group.figure) == Role::Threat,
                },
                progress: ((tick - arrival.announced) * 255 / (arrival.due - arrival.announced).max(1))
                    .min(255) as u8,
            })
        })
    }

    pub fn step(&mut self, field: &mut Field) {
        if self.is_time_for_more(field) {
            self.begin(field);
        } else if field.level.kind == LevelKind::Roundup
            && self.is_last(field)
            && self.is_down_to(tuned!("stray.most"), field)
        {
            strays::call_in(field);
        }
        let is_hunter = |figure| figure == Figure::Hunter;
        if field.clock >= field.hunter_due
            && field.saucers().iter().all(|saucer| saucer.is_exposed(field.tick))
            && !field.creatures.iter().any(|creature| is_hunter(creature.figure))
            && !self.arrivals.iter().any(|arrival| is_hunter(arrival.group.figure))
        {
            field.events.push(Event::HunterCame);
            self.announce(
                Group { figure: Figure::Hunter, count: 1, around: None, route: None },
                Angle::ZERO,
                ticks!("hunter.warn"),
                field,
            );
        }
        while let Some(index) = self.arrivals.iter().position(|arrival| arrival.due <= field.tick) {
            let arrival = self.arrivals.remove(index);
            self.land(arrival, field);
        }
    }

    fn is_last(&self, field: &Field) -> bool {
        field.level.kind != LevelKind::Endless && self.begun as usize >= field.level.waves.len()
    }

    /// Whether so few animals are left, here or on their way, and the player has had a go at this wave.
    fn is_down_to(&self, few: i32, field: &Field) -> bool {
        let here = field.creatures.iter().map(|creature| creature.figure);
        let coming = self.arrivals.iter().map(|arrival| arrival.group.figure);
        let left = here.chain(coming).filter(|&figure| role(figure) == Role::Herd).count();
        left == 0 || left <= few as usize && field.score.caught > self.caught_before
    }

    fn is_time_for_more(&self, field: &Field) -> bool {
        if self.is_last(field) || self.begun > 0 && field.is_waiting() {
            return false;
        }
        match field.level.kind {
            LevelKind::Boss => self.begun < field.fight.phase(),
            LevelKind::Roundup | LevelKind::Endless => self.is_down_to(tuned!("wave.stragglers"), field),
        }
    }

    fn begin(&mut self, field: &mut Field) {
        let wave: Wave = field
            .level
            .waves
            .get(self.begun as usize)
            .cloned()
            .unwrap_or_else(|| endless::wave(self.begun, field));
        if field.level.kind == LevelKind::Endless || self.begun == 0 {
            let grace = if field.level.kind == LevelKind::Endless {
                ticks!("endless.wave")
            } else {
                ticks!("hunter.after_par")
            };
            field.hunter_due =
                field.clock + field.with_leeway(field.par_seconds() * TICKS_PER_SECOND + grace);
        }
        if wave.calm {
            self.arrivals.retain(|arrival| role(arrival.group.figure) != Role::Threat);
            for threat in field.creatures.iter_mut().filter(|creature| creature.role() == Role::Threat) {
                threat.gone = true;
                field.events.push(Event::Vanished { figure: threat.figure, at: threat.at });
            }
        }
        field.weather.interval = wave.gusts.or(field.weather.interval.filter(|_| !wave.calm));
        let mut delay = if self.begun == 0 { 0 } else { ticks!("arrival.warn") };
        for group in wave.groups {
            // A group sets off the same way, so that it is worth going after at once.
            let way = field.rng.angle();
            for _ in 0..group.count {
                self.announce(group, way, delay, field);
                // They pop in one after another.
                delay += self.begun.min(1) * 2;
            }
        }
        self.begun += 1;
        self.caught_before = field.score.caught;
        field.events.push(Event::WaveBegan { wave: self.begun });
    }

    fn announce(&mut self, group: Group, way: Angle, delay: u32, field: &mut Field) {
        let spot = self.find_spot(group, field);
        self.arrivals.push(Arrival { group, way, spot, announced: field.tick, due: field.tick + delay });
    }

    /// A spot near where the level asks, looking ever wider, and in the end putting up with a crowd.
    fn find_spot(&self, group: Group, field: &mut Field) -> Option<Spot> {
        let is_threat = role(group.figure) == Role::Threat;
        let berth = if is_threat && group.around.is_none() { 2 * BERTH } else { BERTH + 4 };
        let size = silhouette(group.figure, Facing::Right).solid_bounds();
        for attempt in 0..ATTEMPTS {
            let along = attempt as u32 * 4096;
            let at = match (group.route, group.around) {
                (Some(route), _) if attempt < 16 => route.at(along).round(),
                (_, Some((centre, spread))) if attempt < 200 => {
                    field.rng.point_in(Rect::at(centre, (1, 1)).grown(spread + attempt / 2))
                }
                _ => field.rng.point_in(PASTURE),
            };
            let others = field
                .creatures
                .iter()
                .map(|creature| creature.at)
                .chain(self.arrivals.iter().filter_map(|arrival| Some(arrival.spot?.at)));
            let crowded = || {
                attempt < 300 && { others }.any(|other| {
                    (other.x - at.x).abs() <= size.width && (other.y - at.y).abs() <= size.height
                })
            };
            let needs_ground = walks(group.figure) || role(group.figure) == Role::PickUp;
            let fits = if needs_ground {
                field.terrain.has_room_for(group.figure, at) && !crowded()
            } else {
                FIELD.contains(at)
            };
            if fits && field.is_clear_of_saucers(at, berth) {
                return Some(Spot { at, along });
            }
        }
        None
    }

    fn land(&mut self, Arrival { group, way, spot, .. }: Arrival, field: &mut Field) {
        let berth = if role(group.figure) == Role::Threat { BERTH } else { BERTH * 2 / 3 };
        let is_clear = |spot: &Spot| field.is_clear_of_saucers(spot.at, berth);
        let Some(Spot { at, along }) = spot.filter(is_clear) else {
            self.announce(group, way, ticks!("arrival.warn"), field);
            return;
        };
        if role(group.figure) == Role::Boss {
            field.fight = Fight::against(group.figure);
        }
        let way = way + Angle::degrees(field.rng.range(-35..36));
        let creature = field.add(group.figure, at);
        creature.heading = Vec2::polar(way, 1);
        if let Some(route) = group.route {
            creature.state = State::Driving { route, along };
            creature.warning = Some(Shape::Road { route, along });
        }
        if field.tick > 0 {
            field.events.push(Event::Spawned { figure: group.figure, at });
        }
    }
}
