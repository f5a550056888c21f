//! The running game's side of `vblank run`.
//!
//! A game's state follows from its seed, its stored data and its input. The journal keeps those three, so a new
//! build comes back to the same moment by playing them again, whatever has changed in its code or its art.

mod facts;
mod film;
mod journal;
mod overlay;
mod seeds;
mod stored;

use std::cell::RefCell;
use std::rc::Rc;

use film::Film;
use journal::{Journal, Switches};
use overlay::Overlay;
pub(crate) use overlay::with_mask_layer;
pub(super) use seeds::random_seed;
use stored::JournalStorage;

use super::platform::dev as platform;
use crate::{DroppedFile, Error, Event, Game, Key, Machine, Screen, testing};

#[derive(Clone, Copy)]
enum Tool {
    Help,
    Masks,
    FrameTime,
    Afresh,
    Pause,
    Step,
    Screenshot,
    Gif,
    Recording,
}

/// F5, F11 and F12 stay the browser's.
const TOOLS: [(Key, Tool, &str); 9] = [
    (Key::F1, Tool::Help, "These keys"),
    (Key::F2, Tool::Masks, "Masks"),
    (Key::F3, Tool::FrameTime, "Frame time"),
    (Key::F4, Tool::Afresh, "Start afresh"),
    (Key::F6, Tool::Pause, "Pause"),
    (Key::F7, Tool::Step, "Step"),
    (Key::F8, Tool::Screenshot, "Screenshot"),
    (Key::F9, Tool::Gif, "GIF of 10 s"),
    (Key::F10, Tool::Recording, "Recording"),
];

/// Runs a machine, with the tools if it is the whole program and not one of several games on a page.
pub(super) struct Runner(Option<Workbench>);

impl Runner {
    pub(super) fn new<G: Game>(machine: &mut Machine<G>, is_whole_program: bool) -> Self {
        Self(is_whole_program.then(|| Workbench::new(machine)))
    }

    /// The keys that it needs from the browser.
    #[cfg(target_arch = "wasm32")]
    pub(super) fn keys(&self) -> Vec<Key> {
        self.0.iter().flat_map(|_| TOOLS.map(|(key, ..)| key)).collect()
    }

    pub(super) fn send<G: Game>(&mut self, machine: &mut Machine<G>, event: Event) {
        let tool = TOOLS.into_iter().find(|&(key, ..)| event == Event::Down(key.into()));
        match (&mut self.0, tool) {
            (Some(bench), Some((_, tool, _))) => bench.wanted.push(tool),
            (Some(bench), None) if !bench.has_resumed => bench.early_events.push(event),
            (Some(_) | None, _) => machine.send(event),
        }
    }

    pub(super) fn advance<G: Game>(&mut self, machine: &mut Machine<G>, timestamp_millis: f64) {
        match &mut self.0 {
            Some(bench) => bench.advance(machine, timestamp_millis),
            None => _ = machine.advance(timestamp_millis),
        }
    }

    #[cfg(target_arch = "wasm32")]
    pub(super) fn step_early<G: Game>(&mut self, machine: &mut Machine<G>) {
        machine.step_early();
    }

    pub(super) fn write_rgba(&mut self, screen: &Screen, rgba: &mut Vec<u8>) {
        screen.write_rgba(rgba);
        if let Some(bench) = &mut self.0 {
            bench.overlay.lay_over(rgba);
        }
    }
}

struct Workbench {
    journal: Rc<RefCell<Journal>>,
    storage: JournalStorage,
    /// `None` once the session is to be forgotten.
    keeper: Option<platform::Keeper>,
    has_resumed: bool,
    early_events: Vec<Event>,
    wanted: Vec<Tool>,
    film: Film,
    overlay: Overlay,
}

impl Workbench {
    fn new<G: Game>(machine: &mut Machine<G>) -> Self {
        let journal = Rc::new(RefCell::new(seeds::take_journal()));
        journal.borrow_mut().recording.rate = machine.config().rate();
        let real = machine.storage.take().unwrap_or_else(|| machine.links.new_storage());
        let storage = JournalStorage::new(real, journal.clone());
        machine.storage = Some(Box::new(storage.clone()));
        let kept = journal.clone();
        Self {
            journal,
            storage,
            keeper: Some(platform::Keeper::new(move || kept.borrow().to_bytes())),
            has_resumed: false,
            early_events: Vec::new(),
            wanted: Vec::new(),
            film: Film::default(),
            overlay: Overlay::new(machine.screen()),
        }
    }

    fn advance<G: Game>(&mut self, machine: &mut Machine<G>, timestamp_millis: f64) {
        if let Some(keeper) = &self.keeper {
            keeper.poll();
        }
        let sounds = (!self.has_resumed).then(|| self.resume(machine));
        let mut steps = 0;
        for tool in std::mem::take(&mut self.wanted) {
            self.apply(tool, machine, &mut steps);
        }
        let switches = self.journal.borrow().switches;
        self.overlay.begin_frame(switches.masks);
        let began = platform::now_millis();
        if switches.paused {
            // A stopped clock also lends no tick to a gesture.
            machine.stop_clock();
            machine.run(steps);
            machine.draw();
        } else {
            machine.advance(timestamp_millis);
        }
        self.overlay.end_frame(switches, machine.now().ticks(), began);
        self.film.add(machine.screen(), machine.now().millis());
        if let Some(sounds) = sounds {
            machine.sounds = sounds;
        }
    }

    /// Plays the journal again, and gives the sound that should be playing by its end.
    fn resume<G: Game>(&mut self, machine: &mut Machine<G>) -> crate::Sounds {
        let began = platform::now_millis();
        let past = self.journal.borrow().clone();
        let (sounds, last_input) = past.replay(machine);
        self.storage.end_replay();
        let journal = self.journal.clone();
        journal.borrow_mut().last_input = last_input;
        machine.watcher =
            Some(Box::new(move |input, file, host| journal.borrow_mut().add_tick(input, file, host)));
        self.early_events.drain(..).for_each(|event| machine.send(event));
        self.has_resumed = true;

        let ticks = machine.now().ticks();
        if ticks > 0 {
            platform::mark_resumed(ticks);
            platform::log(&format!(
                "vblank: back at tick {ticks} in {:.0} ms",
                platform::now_millis() - began
            ));
        }
        sounds
    }

    fn apply<G: Game>(&mut self, tool: Tool, machine: &Machine<G>, steps: &mut u32) {
        let mut journal = self.journal.borrow_mut();
        let Switches { paused, masks, frame_time } = &mut journal.switches;
        let ticks = machine.now().ticks();
        let mut capture = |extension: &str, bytes: Result<Vec<u8>, Error>| {
            let file = bytes.map(|bytes| DroppedFile::new(format!("tick-{ticks}.{extension}"), bytes));
            let outcome = file.and_then(|file| platform::save_capture(&file));
            let notice = outcome.map_or_else(|error| error.to_string(), |name| format!("Saved {name}"));
            platform::log(&format!("vblank: {notice}"));
            self.overlay.show_notice(notice);
        };
        match tool {
            Tool::Help => self.overlay.shows_help ^= true,
            Tool::Masks => *masks ^= true,
            Tool::FrameTime => *frame_time ^= true,
            Tool::Pause => *paused ^= true,
            Tool::Step => *steps += u32::from(std::mem::replace(paused, true)),
            Tool::Screenshot => capture("png", testing::png(machine.screen(), 1)),
            Tool::Gif => capture("gif", self.film.to_gif()),
            Tool::Recording => capture("vbrc", Ok(journal.recording.to_bytes())),
            Tool::Afresh => {
                drop(journal);
                self.keeper = None;
                platform::start_afresh();
            }
        }
    }
}
