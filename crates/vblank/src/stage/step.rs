//! One tick of the stage.

use super::camera::Subject;
use super::mover::Glide;
use super::refit::Fitting;
use super::walking::Hooks;
use super::{Sprite, Stage};
use crate::collision::Sweep;
use crate::{Moment, Point, TickRate, Vec2};

/// Working memory, kept so that a steady tick allocates nothing. No step reads what the last one left here.
#[derive(Debug, Default)]
pub(super) struct Workspace {
    pub(super) sweep: Sweep,
    pub(super) fitting: Fitting,
}

/// A snapshot of a stage needs none of it.
impl Clone for Workspace {
    fn clone(&self) -> Self {
        Self::default()
    }
}

/// What the sprites turned out to need, as they proposed their moves.
#[derive(Default)]
pub(super) struct Needs {
    settling: bool,
    refitting: bool,
    edges: bool,
    collide: Option<Collide>,
    hooks: Option<&'static Hooks>,
}

/// Only the setters that make a sprite collide name [`Stage::collide`], so other programs do not download it.
pub(super) type Collide = fn(&mut Stage, &Needs);

/// A camera that was never touched stands still. Only [`Stage::camera_mut`] names what moves one, so other
/// programs do not download it.
#[derive(Debug)]
pub(super) struct CameraHooks {
    step: fn(&mut Stage, TickRate),
    /// Where it looks before the first step, if it follows anything.
    pub(super) first_view: fn(&Stage) -> Option<Vec2>,
}

pub(super) const CAMERA_HOOKS: CameraHooks = CameraHooks {
    step: |stage, rate| stage.camera.step(stage.camera_subject(), stage.walls, rate),
    first_view: |stage| Some(stage.camera.first_view(stage.camera_subject()?, stage.walls)),
};

impl Stage {
    /// Moves the stage on by one tick; pass it `tick.now()`.
    ///
    /// Clips advance first, and a sprite whose mask has changed is moved out of what it has grown into. Then
    /// all sprites move at the same time, a pixel at a time, so that none can pass through another at any
    /// speed; of two steps due at the same instant, that of the sprite added first is taken first. Last, each
    /// contact changes the velocities of the sprites that it blocks.
    ///
    /// Sprites that already overlap may move in any way that does not lead deeper, so they come apart.
    pub fn step(&mut self, now: Moment) {
        let rate = now.rate();
        self.stepped_at = now.ticks();
        self.time = Moment::at(self.time.ticks() + 1, rate);
        self.sprites.close_gaps();

        let needs = self.propose_moves(rate);
        self.contacts.clear(2 * self.workspace.sweep.bodies.len());
        if let Some(collide) = needs.collide {
            collide(self, &needs);
        }
        if needs.edges {
            self.respond_to_edges();
        }
        if needs.settling {
            self.sprites.all.iter_mut().for_each(|sprite| sprite.mover.settle(rate));
        }
        if let Some(hooks) = self.camera_hooks {
            (hooks.step)(self, rate);
        }
    }

    pub(super) fn collide(&mut self, needs: &Needs) {
        if needs.refitting {
            self.workspace.refit(&mut self.sprites.all);
        }
        self.workspace.sweep.run(&self.sprites.all, needs.hooks.map(|hooks| hooks.platforms));
        self.correct_moves();
        self.respond_to_hits();
        if let Some(hooks) = needs.hooks {
            (hooks.finish)(self);
        }
    }

    #[inline(never)]
    fn propose_moves(&mut self, rate: TickRate) -> Needs {
        let mut needs = Needs::default();
        self.workspace.sweep.bodies.clear();
        self.workspace.sweep.gaits.clear();
        for place in 0..self.sprites.all.len() {
            if matches!(self.sprites.all[place].mover.glide, Glide::To { leader: Some(_), .. }) {
                self.aim_follower(place);
            }
            let sprite = self.sprites.at_mut(place);
            sprite.advance_clip(rate);
            let hooks = sprite.footwork.as_ref().map(|footwork| footwork.hooks);
            if let Some(hooks) = hooks {
                (hooks.steer)(sprite, rate);
                needs.hooks = Some(hooks);
            }
            sprite.mover.propose(rate);
            needs.settling |= sprite.mover.placed | !matches!(sprite.mover.glide, Glide::None);
            needs.edges |= sprite.mover.is_at_an_edge();
            if sprite.solidity.collides() {
                let sweep = &mut self.workspace.sweep;
                let body = sprite.body(place as u32, self.walls);
                needs.collide = sprite.solidity.collide;
                needs.refitting |= body.role.cramped;
                sweep.bodies.push(body);
                if let Some(hooks) = hooks {
                    (hooks.describe)(sprite, sweep);
                }
            }
        }
        needs
    }

    /// Aims at where the leader was when the step began, whichever of the two was added first.
    #[inline(never)]
    fn aim_follower(&mut self, place: usize) {
        let Glide::To { target, speed, leader: Some(id) } = self.sprites.all[place].mover.glide else {
            return;
        };
        self.sprites.all[place].mover.glide = match self.sprites.place_of(id) {
            Some(found) => {
                let mover = &self.sprites.all[found].mover;
                Glide::To {
                    target: if found < place { mover.previous } else { mover.position },
                    speed,
                    leader: Some(id),
                }
            }
            None => Glide::To { target, speed, leader: None },
        };
    }

    /// Brings the positions that were proposed to where the sweep left the bodies.
    #[inline(never)]
    fn correct_moves(&mut self) {
        let sweep = &self.workspace.sweep;
        for progress in &sweep.progress {
            let body = &sweep.bodies[progress.body as usize];
            let mover = &mut self.sprites.all[body.owner as usize].mover;
            if body.travel != Point::ZERO {
                mover.fall_short(body.travel);
            }
            if body.role.roams {
                mover.position += Vec2::from(progress.drift);
                mover.crushed |= progress.crushed;
                mover.by_whole_pixels = progress.carried;
            }
        }
    }

    /// The middle of the sprites that the camera follows, as they are drawn.
    fn camera_subject(&self) -> Option<Subject> {
        let sprites = self.camera.subjects().iter().filter_map(|&id| self.sprites.place_of(id));
        Subject::of(sprites.map(|place| Sprite::drawn_move(&self.sprites.all[place])))
    }
}
