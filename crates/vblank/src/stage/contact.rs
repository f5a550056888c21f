//! What a step reports.

use std::hash::{Hash, Hasher};

use super::SpriteId;
use super::sprite_list::place_in;
use crate::Point;

const END: u32 = u32::MAX;

/// One sprite's side of a meeting in the last step. When two sprites meet, each gets one.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Contact {
    pub(super) sprite: SpriteId,
    pub(super) other: Option<SpriteId>,
    pub(super) direction: Point,
    pub(super) overlap: bool,
    /// From the corner of its mask to that of the other's, as they met.
    pub(super) offset: Point,
}

impl Contact {
    /// All that it tells. A contact that goes on from tick to tick stays equal, wherever the two have got to.
    fn key(&self) -> (SpriteId, Option<SpriteId>, Point, bool) {
        (self.sprite, self.other, self.direction, self.overlap)
    }

    /// The sprite whose contact this is.
    pub const fn sprite(&self) -> SpriteId {
        self.sprite
    }

    /// The sprite that it met, or `None` for a wall.
    pub const fn other(&self) -> Option<SpriteId> {
        self.other
    }

    /// Which way the other lies, as a step of one pixel: `(0, 1)` is a floor, `(-1, 0)` something to the left.
    pub const fn direction(&self) -> Point {
        self.direction
    }

    /// Whether the two shared pixels, as when one senses the other or was put on top of it. If not, one of
    /// them was stopped by the other.
    pub const fn is_overlap(&self) -> bool {
        self.overlap
    }
}

impl PartialEq for Contact {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Hash for Contact {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}

/// The contacts of the last step, with each sprite's linked so that finding them takes no search.
#[derive(Clone, Debug, Default)]
pub(super) struct ContactList {
    pub(super) all: Vec<Contact>,
    links: Vec<Link>,
    /// The sprites as they were in that step, and the first contact of each.
    ids: Vec<SpriteId>,
    firsts: Vec<u32>,
}

#[derive(Clone, Copy, Debug)]
struct Link {
    place: u32,
    next: u32,
    /// It is the sprite's first contact with that other.
    is_new: bool,
}

impl ContactList {
    /// Empties it, and makes room for `count`, so that the first busy tick does not allocate.
    pub(super) fn clear(&mut self, count: usize) {
        self.all.clear();
        self.all.reserve(count);
        self.links.clear();
        self.links.reserve(count);
        self.ids.clear();
    }

    #[inline]
    pub(super) fn push(&mut self, contact: Contact, place: usize, is_new: bool) {
        self.all.push(contact);
        self.links.push(Link { place: place as u32, next: END, is_new });
    }

    /// Makes what has been pushed ready to look up.
    pub(super) fn link(&mut self, ids: &[SpriteId]) {
        self.ids.clear();
        self.firsts.clear();
        self.ids.extend_from_slice(ids);
        self.firsts.resize(ids.len(), END);
        for (number, link) in self.links.iter_mut().enumerate().rev() {
            link.next = std::mem::replace(&mut self.firsts[link.place as usize], number as u32);
        }
    }

    fn numbers_of(&self, id: SpriteId) -> impl Iterator<Item = usize> {
        let number = |link: u32| (link != END).then_some(link as usize);
        let first = place_in(&self.ids, id).and_then(|place| number(self.firsts[place]));
        std::iter::successors(first, move |&last| number(self.links[last].next))
    }

    pub(super) fn of(&self, id: SpriteId) -> impl Iterator<Item = &Contact> {
        self.numbers_of(id).map(|number| &self.all[number])
    }

    /// The sprites that one met, each once.
    pub(super) fn met_by(&self, id: SpriteId) -> impl Iterator<Item = SpriteId> {
        self.numbers_of(id)
            .filter(|&number| self.links[number].is_new)
            .filter_map(|number| self.all[number].other)
    }
}
