//! The work, its history and the tools in hand. Every change goes through `edit` or a stroke, which keep the
//! work as it was before, so that one which fails leaves nothing behind.

use std::collections::BTreeMap;
use std::mem::{replace, take};

use vblank::{Error, Point, Rect};

use crate::history::History;
use crate::map::{MapStroke, MapTools};
use crate::sprite::{SpriteStroke, SpriteTools};
use crate::{Command, Content, Document, DocumentId, Kind, Work};

/// What a stroke does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pen {
    /// Whatever the tool in hand does.
    Tool,
    /// The tool's shape, with nothing in place of the colour or the tile.
    Erase,
    /// Takes up what is under it.
    Pick,
}

enum Stroke {
    Sprite(SpriteStroke),
    Map(MapStroke),
}

pub struct Lab {
    pub(crate) work: Work,
    pub(crate) sprite_tools: SpriteTools,
    pub(crate) map_tools: MapTools,
    pub(crate) last_open: BTreeMap<Kind, DocumentId>,
    history: History,
    /// The stroke under way, and the work before it.
    stroke: Option<(Stroke, Work)>,
    /// Whether the latest step came from the commands that `run_again` would continue.
    is_step_open: bool,
    last_id: DocumentId,
    notices: Vec<String>,
}

impl Lab {
    pub fn new(work: Work) -> Self {
        let mut lab = Self {
            work,
            sprite_tools: SpriteTools::default(),
            map_tools: MapTools::default(),
            last_open: BTreeMap::new(),
            history: History::default(),
            stroke: None,
            is_step_open: false,
            last_id: DocumentId(0),
            notices: Vec::new(),
        };
        lab.follow_work();
        lab
    }

    pub fn work(&self) -> &Work {
        &self.work
    }

    pub fn sprite_tools(&self) -> &SpriteTools {
        &self.sprite_tools
    }

    pub fn map_tools(&self) -> &MapTools {
        &self.map_tools
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub fn is_painting(&self) -> bool {
        self.stroke.is_some()
    }

    /// While a map is being painted, the cells outside which the stroke has changed no tile.
    pub fn touched_cells(&self) -> Option<Rect> {
        match &self.stroke.as_ref()?.0 {
            Stroke::Map(stroke) => Some(stroke.touched),
            Stroke::Sprite(_) => None,
        }
    }

    /// What the latest edits did beyond what was asked: cropping, say.
    pub fn take_notices(&mut self) -> Vec<String> {
        take(&mut self.notices)
    }

    pub(crate) fn say(&mut self, notice: impl Into<String>) {
        self.notices.push(notice.into());
    }

    /// Adds a document at the end, and opens it.
    pub(crate) fn add(&mut self, name: &str, content: Content) -> DocumentId {
        self.last_id.0 += 1;
        self.work.documents.push(Document { id: self.last_id, name: name.to_owned(), content });
        self.work.open = self.last_id;
        self.work.frame_number = 0;
        self.last_id
    }

    /// Like [`run`](Self::run), but undone together with the command before: for typing and sliders.
    pub fn run_again(&mut self, command: impl Into<Command>) -> Result<(), Error> {
        if !self.is_step_open {
            return self.run(command);
        }
        let history = take(&mut self.history);
        let outcome = self.run(command);
        self.history = history;
        self.history.extend(self.work.clone());
        self.is_step_open = true;
        outcome
    }

    pub(crate) fn edit<T>(&mut self, change: impl FnOnce(&mut Self) -> Result<T, Error>) -> Result<T, Error> {
        self.pen_up();
        let before = self.work.clone();
        let notices = self.notices.len();
        let outcome = change(self).and_then(|value| self.work.settle().map(|()| value));
        if outcome.is_ok() {
            self.finish_step(before);
        } else {
            self.work = before;
            self.is_step_open = false;
            self.notices.truncate(notices);
            self.follow_work();
        }
        outcome
    }

    fn finish_step(&mut self, before: Work) {
        self.is_step_open = before.documents != self.work.documents;
        if self.is_step_open {
            self.history.remember(before, self.work.clone());
        }
        self.follow_work();
    }

    /// Keeps everything that points into the work within it.
    fn follow_work(&mut self) {
        self.last_id = self.work.documents.iter().map(|document| document.id).fold(self.last_id, Ord::max);
        self.last_open.insert(self.work.kind(), self.work.open);
        self.sprite_tools.follow(&self.work);
        self.map_tools.follow(&self.work);
    }

    pub(crate) fn undo(&mut self) {
        self.step_through(History::undo);
    }

    pub(crate) fn redo(&mut self) {
        self.step_through(History::redo);
    }

    fn step_through(&mut self, step: fn(&mut History) -> Option<Work>) {
        self.pen_up();
        self.is_step_open = false;
        if let Some(work) = step(&mut self.history) {
            self.work = work;
            self.follow_work();
        }
    }

    /// Takes other work, such as another tab's, as a step that can be undone.
    pub fn replace_work(&mut self, work: Work) {
        self.pen_up();
        let before = replace(&mut self.work, work);
        self.finish_step(before);
        self.is_step_open = false;
    }

    /// Begins a stroke at a pixel of a sprite, or a cell of a map.
    pub fn pen_down(&mut self, at: Point, pen: Pen) -> Result<(), Error> {
        self.pen_up();
        let before = self.work.clone();
        let stroke = match self.work.kind() {
            Kind::Sprite => SpriteStroke::begin(self, at, pen).map(Stroke::Sprite),
            Kind::Map => MapStroke::begin(self, at, pen).map(Stroke::Map),
            Kind::Tune => return Ok(()),
        };
        self.stroke = Some((stroke.inspect_err(|_| self.work = before.clone())?, before));
        self.pen_move(at)
    }

    pub fn pen_move(&mut self, to: Point) -> Result<(), Error> {
        let Some((mut stroke, before)) = self.stroke.take() else { return Ok(()) };
        let outcome = match &mut stroke {
            Stroke::Sprite(stroke) => stroke.reach(self, to),
            Stroke::Map(stroke) => stroke.reach(self, to),
        };
        self.stroke = Some((stroke, before));
        outcome.inspect_err(|_| self.pen_cancel())
    }

    pub fn pen_up(&mut self) {
        let Some((stroke, before)) = self.stroke.take() else { return };
        match stroke {
            Stroke::Sprite(stroke) => stroke.end(self),
            Stroke::Map(stroke) => stroke.end(self),
        }
        self.finish_step(before);
        self.is_step_open = false;
    }

    /// Takes back the stroke under way, as when a second finger shows that the first began a pinch.
    pub fn pen_cancel(&mut self) {
        let Some((stroke, before)) = self.stroke.take() else { return };
        self.work = before;
        match stroke {
            Stroke::Sprite(stroke) => stroke.cancel(self),
            Stroke::Map(stroke) => stroke.cancel(self),
        }
        self.follow_work();
    }
}
