//! The editor: one level on the field, the shelf of the others, and the game itself while a level is tried.

mod levels;
mod pointer;
mod trial;

use star_rustler::Snapshot;
use star_rustler::flight::Outbox;
use star_rustler::rules::{Level, Problem, Wave};
use vblank::{Game, Moment, Screen, Tick};

use crate::brush::Brush;
use crate::draft::Draft;
use crate::field::{self, Scenery};
use crate::item::Item;
use crate::request::{Ask, Request};
use crate::shelf::Shelf;
use pointer::Drag;
use trial::Trial;

/// The editor, for a [`vblank::Machine`] or a page to run.
pub struct Editor {
    pub(crate) draft: Draft,
    pub(crate) shelf: Shelf,
    /// The draft's place on the shelf.
    pub(crate) slot: usize,
    pub(crate) wave: usize,
    pub(crate) brush: Brush,
    pub(crate) selected: Option<Item>,
    pub(crate) problems: Vec<Problem>,
    /// What the last request came to, if that needs saying.
    pub(crate) news: String,
    /// The campaign's levels up to this one may be started from.
    pub(crate) open_levels: u8,
    /// The game's address, to which links lead.
    pub(crate) home: String,
    pub(crate) trial: Option<Trial>,
    /// Whether the link could not be shared, and waits to be shown for copying.
    pub(crate) shows_link: bool,
    outbox: Outbox,
    drag: Option<Drag>,
    scenery: Scenery,
    requests: Vec<Ask>,
    /// Rises whenever the form may have changed.
    revision: u32,
}

impl Editor {
    /// An editor whose links lead to the game at `home`. It reads its levels on the first tick.
    pub fn new(home: &str) -> Self {
        let draft = Draft::new(levels::blank());
        Self {
            scenery: Scenery::new(draft.level()),
            draft,
            shelf: Shelf::new(),
            slot: 0,
            wave: 0,
            brush: Brush::Creature(star_rustler::cast::Figure::Cow),
            selected: None,
            problems: Vec::new(),
            news: String::new(),
            open_levels: 1,
            home: home.into(),
            trial: None,
            shows_link: false,
            outbox: Outbox::default(),
            drag: None,
            requests: Vec::new(),
            revision: 0,
        }
    }

    /// Has a request carried out in the next tick.
    pub fn ask(&mut self, request: Request) {
        self.requests.push(request.0);
    }

    /// A number that rises whenever the [`form`](Self::form) may have changed.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// The game's state while a level is tried. Otherwise only the scene is given.
    pub fn snapshot(&self) -> Snapshot {
        self.trial.as_ref().map_or_else(|| Snapshot::of_scene("editor"), |trial| trial.game.snapshot())
    }

    pub(crate) fn level(&self) -> &Level {
        self.draft.level()
    }

    /// The selected group's place in the wave on show.
    pub(crate) fn selected_group(&self) -> Option<usize> {
        if let Some(Item::Group(index)) = self.selected { Some(index) } else { None }
    }

    /// Changes the level, or says why not.
    fn change<T>(
        &mut self,
        gesture: Option<&'static str>,
        change: impl FnOnce(&mut Level, usize) -> T,
    ) -> Option<T> {
        let wave = self.wave;
        self.draft.change(gesture, |level| change(level, wave)).map_err(|why| self.news = why).ok()
    }

    fn remove(&mut self, item: Item) {
        if self.change(None, |level, wave| item.remove(level, wave)) == Some(false) {
            self.news = "The start can be moved, but not removed.".into();
        }
        self.selected = None;
    }

    fn show_wave(&mut self, wave: usize) {
        self.wave = wave.min(self.level().waves.len() - 1);
        self.selected = None;
    }

    fn perform(&mut self, ask: Ask, tick: &mut Tick) {
        self.news.clear();
        self.drag = None;
        if !matches!(ask, Ask::Set(_)) {
            self.draft.end_gesture();
        }
        match ask {
            Ask::Set(setting) => {
                let group = self.selected_group();
                self.change(setting.gesture(), |level, wave| setting.apply(level, wave, group));
            }
            Ask::Brush(brush) => self.brush = brush,
            Ask::ShowWave(wave) => self.show_wave(wave),
            Ask::AddWave => {
                if self.change(None, |level, _| level.waves.push(Wave::default())).is_some() {
                    self.show_wave(usize::MAX);
                }
            }
            Ask::RemoveWave => {
                self.change(None, |level, wave| level.waves.remove(wave));
                self.show_wave(self.wave);
            }
            Ask::RemoveItem => self.selected.into_iter().for_each(|item| self.remove(item)),
            Ask::Undo => self.travel(Draft::undo),
            Ask::Redo => self.travel(Draft::redo),
            Ask::Play => self.begin_trial(tick),
            Ask::Edit => self.end_trial(tick),
            Ask::Share => self.share(tick),
            Ask::LinkShown => self.shows_link = false,
            Ask::Open(slot) => self.open(slot, tick),
            Ask::New => self.add(levels::blank(), tick),
            Ask::Copy => self.add(self.level().clone(), tick),
            Ask::FromCampaign(number) => self.start_from_campaign(number, tick),
            Ask::Delete => self.delete(tick),
            Ask::Import(text) => self.import(&text, tick),
        }
        self.settle(tick);
    }

    /// Undoes or redoes, and shows the wave that this changed.
    fn travel(&mut self, step: fn(&mut Draft)) {
        let before = self.level().waves.clone();
        step(&mut self.draft);
        let changed = self.level().waves.iter().zip(&before).position(|(now, before)| now != before);
        self.show_wave(changed.unwrap_or(self.wave));
    }

    /// Brings all that depends on the level up to date, and stores it.
    fn settle(&mut self, tick: &mut Tick) {
        self.scenery.update(self.draft.level());
        self.problems = self.level().problems();
        self.store(tick);
        self.revision += 1;
    }

    fn help(&self) -> String {
        let name = self.brush.name().replace('-', " ");
        match self.brush {
            Brush::Hand => "Drag anything to move it".into(),
            Brush::Eraser => "Press anything to remove it".into(),
            Brush::Creature(_) | Brush::Prop(_) => format!("Press to place: {name}. Drag to move"),
            Brush::Landmark(_) => format!("Drag to lay out: {name}"),
        }
    }
}

impl Game for Editor {
    fn start(&mut self, tick: &mut Tick) {
        self.open_last(tick);
        self.import_address(tick);
        self.settle(tick);
    }

    fn update(&mut self, tick: &mut Tick) {
        if tick.host().address_changed() {
            self.import_address(tick);
            self.settle(tick);
        }
        let dropped = tick.file().filter(|_| self.trial.is_none());
        self.requests.extend(dropped.map(|file| Ask::Import(String::from_utf8_lossy(file.bytes()).into())));
        for ask in std::mem::take(&mut self.requests) {
            self.perform(ask, tick);
        }
        self.follow_sharing(tick);
        if self.trial.is_some() {
            return self.run_trial(tick);
        }
        self.scenery.animate();
        self.follow_pointer(tick);
    }

    fn draw(&self, screen: &mut Screen, moment: Moment) {
        if let Some(trial) = &self.trial {
            return trial.game.draw(screen, moment);
        }
        self.scenery.draw(screen, moment);
        field::draw_items(screen, self.level(), self.wave, self.selected, self.drag.is_some());
        self.problems.iter().filter_map(Problem::place).for_each(|at| field::draw_problem(screen, at));
        field::draw_bar(screen, &self.help(), self.wave, self.level().waves.len());
    }
}
