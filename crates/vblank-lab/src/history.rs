//! Undo and redo, for every kind of document: earlier and later values of the work.

use std::collections::VecDeque;
use std::rc::Rc;

use crate::{Content, Work};

const MOST_STEPS: usize = 500;
/// Steps are forgotten sooner when they hold large pictures.
const MOST_BYTES: usize = 256_000_000;

/// Each side has the document open that the step changed, so that neither undo nor redo goes unseen.
struct Step {
    before: Work,
    after: Work,
    bytes: usize,
}

#[derive(Default)]
pub(crate) struct History {
    past: VecDeque<Step>,
    future: Vec<Step>,
}

impl History {
    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn remember(&mut self, before: Work, after: Work) {
        self.future.clear();
        self.past.push_back(Step { bytes: unshared_bytes(&before, &after), before, after });
        let mut bytes = self.past.iter().map(|step| step.bytes).fold(0, usize::saturating_add);
        while self.past.len() > MOST_STEPS || (bytes > MOST_BYTES && self.past.len() > 1) {
            bytes -= self.past.pop_front().map_or(0, |step| step.bytes);
        }
    }

    /// Makes the latest step end at `after` instead.
    pub fn extend(&mut self, after: Work) {
        if let Some(step) = self.past.pop_back() {
            self.remember(step.before, after);
        }
    }

    pub fn undo(&mut self) -> Option<Work> {
        self.future.push(self.past.pop_back()?);
        self.future.last().map(|step| step.before.clone())
    }

    pub fn redo(&mut self) -> Option<Work> {
        self.past.push_back(self.future.pop()?);
        self.past.back().map(|step| step.after.clone())
    }
}

/// Roughly the memory that only `before` holds.
fn unshared_bytes(before: &Work, after: &Work) -> usize {
    let bytes = |old: &Content, new: Option<&Content>| match old {
        _ if Some(old) == new => 0,
        Content::Sprite(old) => {
            let kept = new.and_then(Content::as_sprite).map_or(&[][..], |new| &new.frames);
            let shared =
                old.frames.iter().zip(kept).filter(|(old, new)| Rc::ptr_eq(&old.pixmap, &new.pixmap));
            (old.frames.len() - shared.count()) * old.frames[0].pixmap.pixels().len()
        }
        // An edit shares nearly all of a map, so this is generous.
        Content::Map(map) => map.checked_cell_count().unwrap_or(0),
        Content::Tune(text) => text.len(),
    };
    before.documents.iter().map(|old| bytes(&old.content, after.get(old.id).map(|new| &new.content))).sum()
}
