//! Sprites that walk, and those that are walked on: one-way platforms, ladders and carriers.
//!
//! All of it is reached through [`Hooks`], which only the setters here name, so a program that uses none of
//! them downloads none of its code.

use super::patrol::Patrol;
use super::platformer::Platforming;
use super::{Sprite, SpriteId, Stage};
use crate::collision::{Footing, Gait, Ledges, PLATFORMS, Platforms, Surface, Sweep};
use crate::{Fixed, Point, Response, TickRate, WalkLimits};

/// The most that a sprite goes aside to get round a corner.
const MAX_CORNER_SLIDE: i32 = 64;

#[derive(Debug)]
pub(super) struct Hooks {
    /// Before a sprite proposes its move.
    pub(super) steer: fn(&mut Sprite, TickRate),
    /// Completes the body that was last added to the sweep.
    pub(super) describe: fn(&Sprite, &mut Sweep),
    pub(super) platforms: &'static Platforms,
    /// After the contacts.
    pub(super) finish: fn(&mut Stage),
}

static HOOKS: Hooks = Hooks { steer, describe, platforms: &PLATFORMS, finish };

#[derive(Clone, Debug)]
pub(super) struct Footwork {
    pub(super) hooks: &'static Hooks,
    pub(super) surface: Surface,
    carries: bool,
    pub(super) walk: Option<WalkLimits>,
    corner_slide: i32,
    pub(super) ledges: Ledges,
    pub(super) footing: Footing,
    ground: Option<SpriteId>,
    pub(super) driver: Driver,
}

/// What sets a walker's velocity, besides the game.
#[derive(Clone, Copy, Debug)]
pub(super) enum Driver {
    None,
    Platformer(Platforming),
    Patrol(Patrol),
}

fn steer(sprite: &mut Sprite, rate: TickRate) {
    let Some(footwork) = &mut sprite.footwork else { return };
    if sprite.mover.placed {
        footwork.footing = Footing::default();
    }
    match &mut footwork.driver {
        Driver::None => {}
        Driver::Platformer(platforming) => {
            platforming.drive(&mut sprite.mover, footwork.footing, &mut footwork.ledges, rate);
        }
        Driver::Patrol(patrol) => {
            let way = patrol.drive(&mut sprite.mover, footwork.footing);
            sprite.face(way);
        }
    }
}

fn describe(sprite: &Sprite, sweep: &mut Sweep) {
    let index = sweep.bodies.len() as u32 - 1;
    let (Some(footwork), Some(body)) = (&sprite.footwork, sweep.bodies.last_mut()) else { return };
    let role = &mut body.role;
    let velocity = sprite.velocity();
    role.surface = footwork.surface;
    role.carries = footwork.carries;
    role.ledges = footwork.ledges;
    if footwork.carries {
        role.loose = false;
        role.roams |= body.travel != Point::ZERO;
        if footwork.walk.is_none() {
            return;
        }
    }
    if footwork.walk.is_some() {
        role.loose = !footwork.carries;
        role.bears_down = velocity.y >= Fixed::ZERO && body.travel.y >= 0;
    }
    // A sprite that is steered aslant slides along walls as it is.
    let slide =
        |along: Fixed, aside: Fixed| if along.abs() > aside.abs() * 2 { footwork.corner_slide } else { 0 };
    let mut corner_slide = [slide(velocity.x, velocity.y), slide(velocity.y, velocity.x)];
    if footwork.walk.is_some() {
        // A walker goes over what is in its way, and must not slip off ledges; but it finds a ladder's hatch.
        let leads_on = if velocity.y > Fixed::ZERO { footwork.footing.over_ladder } else { true };
        let hatch = if footwork.ledges == Ledges::Climb && leads_on { body.solid.width / 2 + 1 } else { 0 };
        corner_slide = [0, if velocity.y < Fixed::ZERO { corner_slide[1].max(hatch) } else { hatch }];
    }
    if footwork.walk.is_some() || corner_slide != [0; 2] || footwork.ledges != Ledges::Land {
        role.roams = true;
        let minds_ledges = matches!(footwork.driver, Driver::Patrol(Patrol { minds_ledges: true, .. }));
        let Footwork { walk, footing, .. } = **footwork;
        sweep.gaits.push(Gait { body: index, walk, corner_slide, minds_ledges, footing });
    }
}

fn finish(stage: &mut Stage) {
    let sweep = &stage.workspace.sweep;
    for gait in &sweep.gaits {
        let body = &sweep.bodies[gait.body as usize];
        let sprite = &mut stage.sprites.all[body.owner as usize];
        let Some(footwork) = &mut sprite.footwork else { continue };
        footwork.footing = gait.footing;
        footwork.ledges = body.role.ledges;
        footwork.ground =
            gait.footing.ground.map(|ground| stage.sprites.ids[sweep.bodies[ground as usize].owner as usize]);
        match &mut footwork.driver {
            Driver::None => {}
            Driver::Platformer(platforming) => platforming.note_footing(gait.footing),
            Driver::Patrol(patrol) => patrol.note_blocked_sides(stage.contacts.of(sprite.id)),
        }
    }
}

/// # Walking and platforms
impl Sprite {
    pub(super) fn footwork_mut(&mut self) -> &mut Footwork {
        self.footwork.get_or_insert_with(|| {
            Box::new(Footwork {
                hooks: &HOOKS,
                surface: Surface::Solid,
                carries: false,
                walk: None,
                corner_slide: 0,
                ledges: Ledges::Land,
                footing: Footing::default(),
                ground: None,
                driver: Driver::None,
            })
        })
    }

    pub(super) fn drive_by(&mut self, driver: Driver) {
        let footwork = self.footwork_mut();
        footwork.driver = driver;
        let limits = footwork.walk.unwrap_or_default();
        self.set_walking(limits);
    }

    pub(super) fn surface(&self) -> Surface {
        self.footwork.as_ref().map_or(Surface::Solid, |footwork| footwork.surface)
    }

    fn footing(&self) -> Footing {
        let walker = self.footwork.as_ref().filter(|footwork| footwork.walk.is_some());
        walker.map_or(Footing::default(), |footwork| footwork.footing)
    }

    /// [`set_walking`](Self::set_walking), while building.
    #[must_use]
    pub fn walking(mut self, limits: WalkLimits) -> Self {
        self.set_walking(limits);
        self
    }

    /// Makes it go up and down slopes and steps with its feet on the ground, at its full speed across. You
    /// give it gravity. If it has no response yet, it becomes solid and slides.
    ///
    /// `None` ends that, and any [`platforming`](Self::platforming) or [`patrolling`](Self::patrolling) too: for a
    /// hero who swims, or a foe that is knocked away.
    pub fn set_walking(&mut self, limits: impl Into<Option<WalkLimits>>) {
        let limits = limits.into();
        let footwork = self.footwork_mut();
        footwork.walk = limits;
        if limits.is_none() {
            footwork.driver = Driver::None;
            footwork.ledges = Ledges::Land;
            footwork.footing = Footing::default();
        }
        if limits.is_some() && self.solidity.response.is_none() {
            self.set_response(Response::Slide);
        }
    }

    /// Whether it is a [walker](Self::walking) that ended the last step on the ground.
    pub fn is_standing(&self) -> bool {
        self.footing().standing
    }

    /// The sprite that it [stands](Self::is_standing) on. The stage's own floor is none.
    pub fn ground(&self) -> Option<SpriteId> {
        self.footwork.as_ref().filter(|_| self.is_standing())?.ground
    }

    /// Lets it fall through the one-way platform that it stands on. It lands on the next one.
    pub fn drop_through(&mut self) {
        self.footwork_mut().ledges = Ledges::Drop;
    }

    /// Makes it a platform that stops only the feet of what comes down on it, in
    /// [`Groups::SOLID`](crate::Groups::SOLID). If it moves, it [carries](Self::carrying) its riders.
    #[must_use]
    pub fn one_way(mut self) -> Self {
        self.footwork_mut().surface = Surface::OneWay;
        self.carrying()
    }

    /// Makes its box a ladder, in [`Groups::SOLID`](crate::Groups::SOLID): something to climb, whose top is a
    /// one-way platform. If it moves, it [carries](Self::carrying) those on it.
    #[must_use]
    pub fn ladder(mut self) -> Self {
        self.footwork_mut().surface = Surface::Ladder;
        self.carrying()
    }

    /// Makes it a lift, in [`Groups::SOLID`](crate::Groups::SOLID). However it is moved, but for
    /// [`set_position`](Self::set_position), it carries what stands on it and pushes what it blocks.
    ///
    /// It passes through scenery unless it is made [`solid`](Self::solid). If what it pushes cannot move,
    /// it waits, and that sprite [is crushed](Self::is_crushed).
    #[must_use]
    pub fn carrying(mut self) -> Self {
        self.footwork_mut().carries = true;
        self.solidity.join_solids();
        self
    }

    /// Whether, in the last step, a [carrier](Self::carrying) or a growing mask pressed it against something.
    pub const fn is_crushed(&self) -> bool {
        self.mover.crushed
    }

    /// [`set_corner_slide`](Self::set_corner_slide), while building.
    #[must_use]
    pub fn with_corner_slide(mut self, pixels: i32) -> Self {
        self.set_corner_slide(pixels);
        self
    }

    /// When it is stopped by a corner that it overlaps by up to `pixels`, from 0 to 64, it slips round: into
    /// a doorway, or along a slanting wall. A [walker](Self::walking) does so only with its head.
    pub fn set_corner_slide(&mut self, pixels: i32) {
        self.footwork_mut().corner_slide = pixels.clamp(0, MAX_CORNER_SLIDE);
    }
}

impl Stage {
    /// Whether a [walker](Sprite::walking) stands where the ground ends: to its left if `way` is negative,
    /// and otherwise to its right.
    pub fn is_at_ledge(&self, id: SpriteId, way: i32) -> bool {
        self.get(id).is_some_and(|sprite| sprite.footing().ledges[usize::from(way >= 0)])
    }

    /// Whether the middle of a [walker](Sprite::walking) ended the last step in front of a ladder.
    pub fn is_on_ladder(&self, id: SpriteId) -> bool {
        self.get(id).is_some_and(|sprite| sprite.footing().on_ladder)
    }
}
