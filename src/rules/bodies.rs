//! Puts the round on the engine's [`Stage`], which moves everything and does all the bumping.
//!
//! The terrain and the lassos are static masks. A walker collides as its silhouette, all the frames of its
//! walk laid over each other, so that a swinging leg cannot catch in a wall or step through the lasso.

use std::sync::OnceLock;

use vblank::{Angle, Fixed, Frame, Groups, Mask, Point, Rect, Response, Sprite, SpriteId, Stage, Vec2};

use super::creatures::{Bump, Creature, Gait, State, species, walks};
use super::fence::Fence;
use super::terrain::{Terrain, blank_field};
use super::tuning::{TICKS_PER_SECOND, ticks, tuned};
use super::{Event, FIELD, Field, Players, Role, Saucer};
use crate::cast::{self, Facing, Figure, Pose};

const TERRAIN: Groups = Groups::new(1);
const LASSO: Groups = Groups::new(2);
const WALKERS: Groups = Groups::new(3);
const PER_SECOND: i32 = TICKS_PER_SECOND as i32;

/// The shape that a walker collides as.
pub(super) fn silhouette(figure: Figure, facing: Facing) -> &'static Frame {
    static SHAPES: [[OnceLock<Frame>; 2]; Figure::ALL.len()] = [const { [const { OnceLock::new() }; 2] }; _];
    SHAPES[figure as usize][facing as usize].get_or_init(|| {
        let frames = cast::clip(figure, Pose::Walk, facing).frames();
        let mut all = frames[0].pixmap().clone();
        frames.iter().flat_map(opaque_pixels).for_each(|pixel| all.set(pixel, 1));
        Frame::new(all, frames[0].hotspot())
    })
}

/// A frame's opaque pixels, from its top left corner.
pub(super) fn opaque_pixels(frame: &Frame) -> impl Iterator<Item = Point> {
    let size = frame.mask().size();
    (0..size.width * size.height)
        .map(move |index| Point::new(index % size.width, index / size.width))
        .filter(|&pixel| frame.mask().get(pixel))
}

/// A creature's place on the stage.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Body {
    sprite: SpriteId,
    /// The way its silhouette faces, which follows the picture as soon as there is room to turn.
    facing: Facing,
    /// The tick before which the picture does not turn again, so that jostling does not make it flicker.
    steady_until: u32,
}

#[derive(Clone)]
pub(super) struct Bodies {
    stage: Stage,
    terrain: SpriteId,
    gates: Option<SpriteId>,
    /// For each player.
    lassos: Vec<SpriteId>,
    fences: [Fence; 2],
}

impl Bodies {
    /// Every walker is tested against each mask on the stage, so none is added that would stay empty.
    pub fn new(terrain: &Terrain, players: Players) -> Self {
        let mut stage = Stage::new(FIELD.size());
        let mut add = |mask: Mask, groups| stage.add(Sprite::from_mask(mask).in_groups(groups));
        let gates = (terrain.gates.count() > 0).then(|| add(terrain.gates.clone(), TERRAIN));
        let terrain = add(terrain.walls.clone(), TERRAIN);
        let lassos = players.all().iter().map(|_| add(blank_field(), LASSO)).collect();
        Self { stage, terrain, gates, lassos, fences: Default::default() }
    }

    pub fn add(&mut self, figure: Figure, at: Point) -> Body {
        let facing = Facing::Right;
        let mut sprite = Sprite::new(cast::clip(figure, Pose::Walk, facing)).at(at);
        if walks(figure) || species(figure).gait == Gait::Stands {
            let shape = silhouette(figure, facing);
            sprite = sprite
                .with_mask(shape.mask().clone(), shape.hotspot())
                .solid(Response::Slide)
                .in_groups(WALKERS)
                .blocked_by(Groups::NONE);
        }
        Body { sprite: self.stage.add(sprite), facing, steady_until: 0 }
    }

    pub fn set_gates_open(&mut self, open: bool) {
        if let Some(gates) = self.gates {
            self.stage[gates].set_groups(if open { Groups::NONE } else { TERRAIN });
        }
    }

    #[cfg(all(test, not(target_arch = "wasm32")))]
    pub fn is_in_a_wall(&self, body: Body) -> bool {
        self.stage[body.sprite].touches(&self.stage[self.terrain])
    }

    /// Turns a walker's silhouette the way of its picture, if that touches nothing.
    fn turn(&mut self, me: &mut Creature) {
        let shape = silhouette(me.figure, me.facing);
        let touches = |id| self.stage[id].touches_mask(shape.mask(), me.at - shape.hotspot());
        if !touches(self.terrain)
            && !self.gates.is_some_and(touches)
            && !self.lassos.iter().copied().any(touches)
        {
            self.stage[me.body.sprite].set_mask(shape.mask().clone(), shape.hotspot());
            me.body.facing = me.facing;
        }
    }
}

impl Field {
    /// Moves every creature through one tick, and notes what each ran into.
    pub(super) fn move_bodies(&mut self) {
        let Bodies { stage, fences, lassos, .. } = &mut self.bodies;
        let mut laid = false;
        for ((saucer, fence), &lasso) in self.posse.saucers().iter().zip(fences).zip(lassos.iter()) {
            if !fence.shows(saucer.lasso.knots())
                && let Some(mask) = stage[lasso].mask_mut()
            {
                fence.repaint(mask, saucer.lasso.knots());
                laid = true;
            }
        }
        let mut creatures = std::mem::take(&mut self.creatures);
        creatures.iter_mut().for_each(|me| self.set_off(me, laid));
        self.bodies.stage.step(self.now());
        creatures.iter_mut().for_each(|me| self.land(me));
        self.creatures = creatures;
    }

    fn set_off(&mut self, me: &mut Creature, lasso_was_laid: bool) {
        let held = self.holds(me);
        let pace = if me.role() == Role::Herd { self.pace } else { self.menace() };
        let pace = pace * self.footing_under(me) / 100;
        let current =
            self.weather.wind() + if walks(me.figure) { self.current_under(me) } else { Vec2::ZERO };
        let mut velocity = if held { Vec2::ZERO } else { me.heading * Fixed::ratio(me.speed * pace, 100) };
        if velocity != Vec2::ZERO && self.tick >= me.body.steady_until {
            let before = me.facing;
            me.face(me.heading.x);
            me.body.steady_until = self.tick + if me.facing == before { 0 } else { ticks!("walker.steady") };
        }
        let bodies = &mut self.bodies;
        if !walks(me.figure) {
            return bodies.stage[me.body.sprite].set_velocity(velocity);
        }
        if me.body.facing != me.facing && self.tick.is_multiple_of(4) {
            bodies.turn(me);
        }
        // The lasso gets across a walker by being laid there, or by the walker's landing on it.
        let is_near_a_saucer = || self.posse.saucers().iter().any(|saucer| me.is_within(32, saucer.at));
        let may_be_across = me.tangled || lasso_was_laid && is_near_a_saucer() || me.posed_at == self.tick;
        let lies_across = |saucer: &&Saucer| {
            bodies.stage[me.body.sprite].touches(&bodies.stage[bodies.lassos[saucer.player.index()]])
        };
        let across =
            self.posse.saucers().iter().filter(|_| may_be_across && me.minds_the_lasso()).find(lies_across);
        me.tangled = across.is_some();
        if let Some(away) = across.and_then(|saucer| saucer.lasso.way_off(me.at)) {
            velocity = away.with_length(tuned!("lasso.nudge_speed"));
        }
        velocity += std::mem::take(&mut me.shove) + if held { Vec2::ZERO } else { current };

        let unless = |slips: bool, groups| if slips { Groups::NONE } else { groups };
        let walkers = unless(me.slips_through(), WALKERS);
        let obstacles = unless(me.state == State::Straying, TERRAIN)
            | walkers
            | unless(me.tangled || !me.minds_the_lasso(), LASSO);
        // A walker spends most ticks within one pixel, and then there is nothing to test.
        let stays = (me.position + velocity / PER_SECOND).round() == me.at;
        let sprite = &mut bodies.stage[me.body.sprite];
        sprite.set_velocity(velocity);
        sprite.set_groups(walkers);
        sprite.set_blocked_by(unless(stays, obstacles));
    }

    /// The stage would bounce the whole velocity, wind and all, so it is the heading alone that is turned here.
    fn land(&mut self, me: &mut Creature) {
        let Bodies { stage, terrain, gates, lassos, .. } = &self.bodies;
        let sprite = &stage[me.body.sprite];
        me.previous = me.position;
        me.position = sprite.position();
        me.at = sprite.pixel();
        me.bump = Bump::Nothing;
        for contact in stage.contacts_of(me.body.sprite).filter(|contact| !contact.is_overlap()) {
            let wall = Vec2::from(contact.direction());
            let inward = me.heading.dot(wall);
            // An attack keeps to the line that announced it.
            if inward > Fixed::ZERO && walks(me.figure) && me.warning.is_none() {
                me.heading = (me.heading - wall * inward * 2).rotated(Angle::degrees(self.rng.range(-8..9)));
            }
            if contact.other().is_some_and(|other| lassos.contains(&other)) {
                if me.bump != Bump::Lasso && inward > Fixed::ZERO && me.speed > 0 && me.role() == Role::Herd {
                    self.events.push(Event::Bumped { figure: me.figure, at: me.at });
                }
                me.bump = Bump::Lasso;
            } else if contact.other().is_some_and(|other| other == *terrain || Some(other) == *gates)
                && me.bump == Bump::Nothing
            {
                me.bump = Bump::Wall;
            }
        }
    }

    /// Moves a walker at once to open ground near a spot, if a few tries find some. Says whether it went.
    pub(super) fn teleport(&mut self, me: &mut Creature, near: Point) -> bool {
        let mut spots = (0..12).map(|tries| self.rng.point_in(Rect::at(near, (1, 1)).grown(tries * 3)));
        let is_free = |at: &Point| {
            self.terrain.has_room_for(me.figure, *at)
                && !self.creatures.iter().any(|other| other.is_within(18, *at))
        };
        let Some(to) = spots.find(is_free) else { return false };
        self.events.push(Event::Whisked { from: me.at, to });
        self.bodies.stage[me.body.sprite].set_position(to);
        me.position = to.into();
        me.at = to;
        // The lasso may lie where it lands.
        me.tangled = true;
        true
    }

    /// Takes away whatever left the field in this tick.
    pub(super) fn remove_departed(&mut self) {
        for creature in self.creatures.extract_if(.., |creature| creature.gone) {
            self.bodies.stage.remove(creature.body.sprite);
        }
    }
}
