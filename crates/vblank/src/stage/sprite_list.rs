//! The sprites of a stage, in the order added and found by their ids.

use std::cell::OnceCell;

use super::{Sprite, SpriteId};

#[derive(Clone, Debug, Default)]
pub(super) struct SpriteList {
    /// A removed sprite leaves one that is not seen and meets nothing, until the gaps are closed.
    pub(super) all: Vec<Sprite>,
    /// The id of each place. It is kept here because `stage[id] = sprite` overwrites the sprite's own.
    pub(super) ids: Vec<SpriteId>,
    entries: Vec<Entry>,
    gaps: usize,
    last_id: u64,
}

#[derive(Clone, Debug, Default)]
struct Entry {
    removed: bool,
    /// A copy of an assigned sprite, with the right id, to lend out until the sprite itself can be changed.
    corrected: OnceCell<Box<Sprite>>,
}

/// Where `id` is among `ids`, which ascend. With no gaps among them this is no search at all.
pub(super) fn place_in(ids: &[SpriteId], id: SpriteId) -> Option<usize> {
    let after_first = id.0.checked_sub(ids.first()?.0)?;
    let before_last = ids.last()?.0.checked_sub(id.0)?;
    let last_place = ids.len() as u64 - 1;
    let (least, most) =
        (last_place.saturating_sub(before_last) as usize, last_place.min(after_first) as usize);
    Some(least + ids[least..=most].binary_search(&id).ok()?)
}

impl SpriteList {
    pub(super) fn add(&mut self, mut sprite: Sprite) -> SpriteId {
        if self.gaps > self.all.len() / 2 {
            self.close_gaps();
        }
        self.last_id += 1;
        let id = SpriteId(self.last_id);
        sprite.enter_as(id);
        self.all.push(sprite);
        self.ids.push(id);
        self.entries.push(Entry::default());
        id
    }

    pub(super) fn place_of(&self, id: SpriteId) -> Option<usize> {
        place_in(&self.ids, id).filter(|&place| !self.entries[place].removed)
    }

    pub(super) fn at(&self, place: usize) -> &Sprite {
        let sprite = &self.all[place];
        let id = self.ids[place];
        if sprite.id == id {
            return sprite;
        }
        self.entries[place].corrected.get_or_init(|| {
            let mut copy = Box::new(sprite.clone());
            copy.enter_as(id);
            copy
        })
    }

    #[inline(always)]
    pub(super) fn at_mut(&mut self, place: usize) -> &mut Sprite {
        corrected(&mut self.all[place], self.ids[place], &mut self.entries[place])
    }

    pub(super) fn remove_at(&mut self, place: usize) -> Sprite {
        let sprite = self.at_mut(place);
        let mut gap = Sprite::new(sprite.clip());
        gap.id = sprite.id;
        gap.set_visible(false);
        let sprite = std::mem::replace(sprite, gap);
        self.entries[place].removed = true;
        self.gaps += 1;
        sprite
    }

    pub(super) fn retain(&mut self, mut keep: impl FnMut(&Sprite) -> bool) {
        for place in 0..self.all.len() {
            if !self.entries[place].removed && !keep(self.at_mut(place)) {
                self.remove_at(place);
            }
        }
        self.close_gaps();
    }

    pub(super) fn close_gaps(&mut self) {
        if std::mem::take(&mut self.gaps) == 0 {
            return;
        }
        let mut entries = self.entries.iter();
        self.all.retain(|_| entries.next().is_some_and(|entry| !entry.removed));
        let mut entries = self.entries.iter();
        self.ids.retain(|_| entries.next().is_some_and(|entry| !entry.removed));
        self.entries.retain(|entry| !entry.removed);
    }

    pub(super) fn iter(&self) -> impl DoubleEndedIterator<Item = &Sprite> + ExactSizeIterator + Clone {
        let places = (0..self.all.len()).filter(|&place| !self.entries[place].removed);
        Counted { items: places.map(|place| self.at(place)), left: self.all.len() - self.gaps }
    }

    pub(super) fn iter_mut(&mut self) -> impl DoubleEndedIterator<Item = &mut Sprite> + ExactSizeIterator {
        self.close_gaps();
        let places = self.all.iter_mut().zip(&self.ids).zip(&mut self.entries);
        places.map(|((sprite, &id), entry)| corrected(sprite, id, entry))
    }
}

#[inline(always)]
fn corrected<'a>(sprite: &'a mut Sprite, id: SpriteId, entry: &mut Entry) -> &'a mut Sprite {
    if sprite.id != id {
        sprite.enter_as(id);
        entry.corrected.take();
    }
    sprite
}

/// An iterator whose length is known, though it skips.
#[derive(Clone)]
struct Counted<I> {
    items: I,
    left: usize,
}

impl<I: Iterator> Iterator for Counted<I> {
    type Item = I::Item;

    fn next(&mut self) -> Option<I::Item> {
        self.left = self.left.checked_sub(1)?;
        self.items.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }
}

impl<I: DoubleEndedIterator> DoubleEndedIterator for Counted<I> {
    fn next_back(&mut self) -> Option<I::Item> {
        self.left = self.left.checked_sub(1)?;
        self.items.next_back()
    }
}

impl<I: Iterator> ExactSizeIterator for Counted<I> {}
