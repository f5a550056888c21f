//! Turns the hits of a sweep into contacts, and into changes of velocity.

use super::{Contact, Sprite, Stage};
use crate::collision::{Hit, Placed, Shape, normal};
use crate::{Fixed, Groups, Point, Response, Rng, TileFlags, Vec2};

impl Stage {
    pub(super) fn respond_to_hits(&mut self) {
        for index in 0..self.workspace.sweep.hits.len() {
            let hit = self.workspace.sweep.hits[index];
            self.respond(hit);
            if let Some(other) = hit.other {
                let direction = -hit.direction;
                let offset = -hit.offset;
                self.respond(Hit { body: other, other: Some(hit.body), direction, offset, ..hit });
            }
        }
        self.contacts.link(&self.sprites.ids);
    }

    fn respond(&mut self, hit: Hit) {
        let bodies = &self.workspace.sweep.bodies;
        let body = &bodies[hit.body as usize];
        let other = hit.other.map(|other| &bodies[other as usize]);
        let place = body.owner as usize;
        let sprites = &mut self.sprites.all;
        let contact = Contact {
            sprite: self.sprites.ids[place],
            other: other.map(|other| self.sprites.ids[other.owner as usize]),
            direction: hit.direction,
            overlap: !hit.blocked,
            offset: hit.offset,
        };
        self.contacts.push(contact, place, hit.first);
        match other {
            _ if !hit.blocked => {}
            None => sprites[place].deflect(hit.direction, true, &mut self.rng),
            Some(other) if !body.is_blocked_by(other) => {}
            Some(other) if sprites[place].solidity.response == Some(Response::Reflect) => {
                let normal = sprites[place].normal_against(&sprites[other.owner as usize], &contact);
                sprites[place].reflect(normal, hit.direction, body.travel);
            }
            Some(_) => sprites[place].deflect(hit.direction, false, &mut self.rng),
        }
    }

    /// The ends of the coordinates are walls to every sprite.
    #[cold]
    pub(super) fn respond_to_edges(&mut self) {
        for (place, sprite) in self.sprites.all.iter_mut().enumerate() {
            for direction in sprite.mover.edges().into_iter().filter(|&direction| direction != Point::ZERO) {
                let contact = Contact {
                    sprite: sprite.id,
                    other: None,
                    direction,
                    overlap: false,
                    offset: Point::ZERO,
                };
                if !self.contacts.of(sprite.id).any(|&known| known == contact) {
                    self.contacts.push(contact, place, true);
                }
                if sprite.solidity.blockers() != Groups::NONE {
                    sprite.deflect(direction, true, &mut self.rng);
                }
            }
        }
        self.contacts.link(&self.sprites.ids);
    }

    /// The vector of length 1 that points from the surface that a sprite met, towards the sprite: `(0, -1)`
    /// for a level floor. It follows slopes and curves, to within about five degrees.
    ///
    /// It is measured when asked for, so ask before either mask changes. For a wall, an overlap, or a sprite
    /// that has been removed, it is the opposite of the contact's [direction](Contact::direction).
    pub fn normal_of(&self, contact: &Contact) -> Vec2 {
        match (self.get(contact.sprite), contact.other.and_then(|other| self.get(other))) {
            (Some(sprite), Some(other)) if !contact.overlap => sprite.normal_against(other, contact),
            _ => (-contact.direction).into(),
        }
    }
}

impl Sprite {
    #[inline]
    fn deflect(&mut self, direction: Point, is_wall: bool, rng: &mut Rng) {
        let mover = &mut self.mover;
        let response = match self.solidity.response.unwrap_or(Response::Stop) {
            Response::Perturb if is_wall => Response::Bounce,
            response => response,
        };
        if response == Response::Perturb && mover.cruise.is_none() {
            mover.cruise = Some(mover.velocity.length());
        }
        mover.velocity = response.deflect(mover.velocity, direction, mover.cruise.unwrap_or_default(), rng);
        if matches!(response, Response::Stop | Response::Slide) {
            mover.cruise = None;
        }
    }

    /// `refused` is the part of its move that it could not make.
    #[cold]
    fn reflect(&mut self, normal: Vec2, direction: Point, refused: Point) {
        let velocity = self.mover.velocity;
        let speed = *self.mover.cruise.get_or_insert_with(|| velocity.length());
        let inward = velocity.dot(normal);
        let is_held = |speed: Fixed, refused: i32| speed == Fixed::ZERO || speed.signum() == refused.signum();
        if inward < Fixed::ZERO {
            self.mover.velocity = (velocity - normal * inward - normal * inward).with_length(speed);
        } else if is_held(velocity.x, refused.x) && is_held(velocity.y, refused.y) {
            // It is leaving the surface as a whole, but is caught on one pixel of it.
            self.mover.velocity =
                velocity - Vec2::from(direction) * velocity.dot(direction.into()).max(Fixed::ZERO) * 2;
        }
    }

    fn normal_against(&self, other: &Self, contact: &Contact) -> Vec2 {
        let ours = self.placed();
        let mut theirs = other.placed();
        theirs = theirs.moved(ours.corner + contact.offset - theirs.corner);
        if let Some(map) = other.tiles()
            && !ours.moved(contact.direction).touches(&theirs)
        {
            theirs = Placed { shape: Shape::Tiles(map, TileFlags::ONE_WAY), ..theirs };
        }
        normal(contact.direction, &|offset| ours.moved(offset).touches(&theirs))
    }
}
