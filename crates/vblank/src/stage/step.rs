//! One tick of the stage.

use super::mover::Glide;
use super::{Contact, Stage};
use crate::collision::Hit;
use crate::{Moment, Point, Response};

impl Stage {
    /// Moves the stage on by one tick; pass it `tick.now()`.
    ///
    /// Clips advance first. Then all sprites move at the same time, a pixel at a time, so that none can pass
    /// through another at any speed; of two steps due at the same instant, that of the sprite added first is
    /// taken first. Last, each contact changes the velocities of the sprites that it blocks.
    ///
    /// Sprites that already overlap may move in any way that does not lead deeper, so they come apart.
    pub fn step(&mut self, now: Moment) {
        let rate = now.rate();
        (self.stepped_at, self.time) = (now.ticks(), Moment::at(self.time.ticks() + 1, rate));
        self.sweep.bodies.clear();
        let mut gliding = false;
        for place in 0..self.sprites.len() {
            if !matches!(self.sprites[place].mover.glide, Glide::None) {
                gliding = true;
                self.aim_follower(place);
            }
            let sprite = &mut self.sprites[place];
            sprite.look.advance(rate);
            sprite.mover.propose(rate);
            if let Some(body) = sprite.body(place as u32, self.walls) {
                self.sweep.bodies.push(body);
            }
        }

        let sprites = &self.sprites;
        self.sweep.run(&|place| sprites[place as usize].mask());
        for body in self.sweep.bodies.iter().filter(|body| body.travel != Point::ZERO) {
            self.sprites[body.owner as usize].mover.fall_short(body.travel);
        }
        self.contacts.clear();
        self.contacts.reserve(2 * self.sweep.bodies.len());
        for index in 0..self.sweep.hits.len() {
            let hit = self.sweep.hits[index];
            self.respond(hit);
            if let Some(other) = hit.other {
                self.respond(Hit { body: other, other: Some(hit.body), direction: -hit.direction, ..hit });
            }
        }
        if gliding {
            self.sprites.iter_mut().for_each(|sprite| sprite.mover.settle(rate));
        }
        let subject = self.camera.subject().and_then(|id| self.get(id)).map(|sprite| sprite.position());
        self.camera.step(subject, self.walls, rate);
    }

    /// Aims at where the leader was when the step began, whichever of the two was added first.
    fn aim_follower(&mut self, place: usize) {
        let Glide::To { target, speed, leader: Some(id) } = self.sprites[place].mover.glide else { return };
        self.sprites[place].mover.glide = match self.place_of(id) {
            Some(found) => {
                let mover = &self.sprites[found].mover;
                Glide::To {
                    target: if found < place { mover.previous } else { mover.position },
                    speed,
                    leader: Some(id),
                }
            }
            None => Glide::To { target, speed, leader: None },
        };
    }

    fn respond(&mut self, hit: Hit) {
        let body = self.sweep.bodies[hit.body as usize];
        let other = hit.other.map(|other| self.sweep.bodies[other as usize]);
        let other_id = other.map(|other| self.sprites[other.owner as usize].id);
        let sprite = &mut self.sprites[body.owner as usize];
        self.contacts.push(Contact {
            sprite: sprite.id,
            other: other_id,
            direction: hit.direction,
            overlap: !hit.blocked,
        });

        if !hit.blocked || other.is_some_and(|other| !body.is_blocked_by(&other)) {
            return;
        }
        let mover = &mut sprite.mover;
        let response = match sprite.solidity.response.unwrap_or(Response::Stop) {
            Response::Perturb if other.is_none() => Response::Bounce,
            response => response,
        };
        if response == Response::Perturb && mover.cruise.is_none() {
            mover.cruise = Some(mover.velocity.length());
        }
        mover.velocity =
            response.deflect(mover.velocity, hit.direction, mover.cruise.unwrap_or_default(), &mut self.rng);
        if matches!(response, Response::Stop | Response::Slide) {
            mover.cruise = None;
        }
    }
}
