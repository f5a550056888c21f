//! All that a game has been told since it started. Its bytes pass from one build to the next and are kept no longer,
//! so any that cannot be read just start the game afresh.

use super::facts::Facts;
use crate::testing::Recording;
use crate::testing::entries::{Reader, write};
use crate::testing::recording::Cursor;
use crate::{DroppedFile, Effect, Game, Host, Input, Machine, SoundRequest, Sounds};

const MAGIC: &[u8] = b"vblank session 1\n";

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Journal {
    pub(super) recording: Recording,
    pub(super) last_input: Input,
    /// What each key that the game has used held when the session began.
    pub(super) stored: Vec<(String, Option<String>)>,
    /// These two lists are in order, each item with the number of ticks that came before it.
    facts: Vec<(u32, Facts)>,
    files: Vec<(u32, DroppedFile)>,
    pub(super) switches: Switches,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Switches {
    pub(super) paused: bool,
    pub(super) masks: bool,
    pub(super) frame_time: bool,
}

impl Journal {
    pub(super) fn new(seed: u64) -> Self {
        Self {
            recording: Recording::new(seed),
            last_input: Input::default(),
            stored: Vec::new(),
            facts: Vec::new(),
            files: Vec::new(),
            switches: Switches::default(),
        }
    }

    pub(super) fn add_tick(&mut self, input: &Input, file: Option<&DroppedFile>, host: &Host) {
        let ticks = self.recording.ticks();
        let facts = Facts::of(host);
        if self.facts.last().is_none_or(|(_, last)| *last != facts) {
            self.facts.push((ticks, facts));
        }
        self.files.extend(file.map(|file| (ticks, file.clone())));
        self.recording.push(&self.last_input, input);
        self.last_input = *input;
    }

    /// Runs every tick again. Gives the sound that should be playing by the end, and the last tick's input.
    pub(super) fn replay<G: Game>(self, machine: &mut Machine<G>) -> (Sounds, Input) {
        let mut present = Facts::of(&machine.host);
        let mut facts = self.facts.into_iter().peekable();
        let mut files = self.files.into_iter().peekable();
        let mut cursor = Cursor::default();
        let mut last_input = Input::default();
        for (ticks, input) in (0..).zip(std::iter::from_fn(|| cursor.next(&self.recording))) {
            if let Some((_, facts)) = facts.next_if(|&(at, _)| at == ticks) {
                facts.tell(&mut machine.host);
            }
            machine.run_tick(input, files.next_if(|&(at, _)| at == ticks).map(|(_, file)| file));
            last_input = input;
        }
        // Downloads and pickers happened the first time.
        machine.host.take_requests();
        if cfg!(not(target_arch = "wasm32")) {
            // A window has no address bar to keep the fragment that the game has set.
            present.address = machine.host.address().into();
        }
        present.tell(&mut machine.host);
        machine.resume_from(last_input);
        (still_playing(&machine.sounds), last_input)
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = MAGIC.to_vec();
        let Switches { paused, masks, frame_time } = self.switches;
        write(&mut bytes, &[paused, masks, frame_time].map(u64::from));
        write_bytes(&mut bytes, &self.recording.to_bytes());
        write(&mut bytes, &[self.stored.len(), self.facts.len(), self.files.len()].map(|count| count as u64));
        for (key, value) in &self.stored {
            write_bytes(&mut bytes, key.as_bytes());
            write(&mut bytes, &[value.is_some().into()]);
            write_bytes(&mut bytes, value.as_deref().unwrap_or_default().as_bytes());
        }
        for (ticks, facts) in &self.facts {
            write(&mut bytes, &[u64::from(*ticks)]);
            write_bytes(&mut bytes, facts.address.as_bytes());
            write(&mut bytes, &facts.numbers.map(u64::from));
        }
        for (ticks, file) in &self.files {
            write(&mut bytes, &[u64::from(*ticks)]);
            write_bytes(&mut bytes, file.name().as_bytes());
            write_bytes(&mut bytes, file.bytes());
        }
        bytes
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let reader = &mut Reader { bytes: bytes.strip_prefix(MAGIC)?, offset: 0 };
        let [paused, masks, frame_time] = read_numbers(reader)?.map(|switch| switch != 0);
        let recording = Recording::from_bytes(read_bytes(reader)?).ok()?;
        let mut journal =
            Self { recording, switches: Switches { paused, masks, frame_time }, ..Self::new(0) };
        let [stored, facts, files] = read_numbers(reader)?;
        for _ in 0..stored {
            let key = read_text(reader)?;
            let [exists] = read_numbers(reader)?;
            journal.stored.push((key, Some(read_text(reader)?).filter(|_| exists != 0)));
        }
        for _ in 0..facts {
            let [ticks] = read_numbers(reader)?;
            journal
                .facts
                .push((ticks, Facts { address: read_text(reader)?, numbers: read_numbers(reader)? }));
        }
        for _ in 0..files {
            let [ticks] = read_numbers(reader)?;
            journal.files.push((ticks, DroppedFile::new(read_text(reader)?, read_bytes(reader)?)));
        }
        Some(journal)
    }
}

/// Of all the sound that was asked for, the last settings, and the music and effects that loop and were not stopped.
fn still_playing(asked: &Sounds) -> Sounds {
    let mut settings = None;
    let mut music = None;
    let mut effects: Vec<&Effect> = Vec::new();
    for request in asked.requests() {
        match request {
            SoundRequest::Configure(new) => settings = Some(*new),
            SoundRequest::Music { tune, .. } => music = tune.loop_start().map(|_| tune),
            SoundRequest::StopMusic { .. } => music = None,
            SoundRequest::Effect(effect) => {
                effects.retain(|playing| !effect.continues(playing));
                effects.extend(effect.is_looping().then_some(effect));
            }
            SoundRequest::StopEffect(effect) => effects.retain(|playing| !effect.stops(playing)),
            SoundRequest::StopEffects => effects.clear(),
        }
    }
    let mut sounds = Sounds::default();
    settings.into_iter().for_each(|settings| sounds.configure(settings));
    music.into_iter().for_each(|tune| sounds.play_music(tune));
    effects.into_iter().for_each(|effect| sounds.play(effect.clone()));
    sounds
}

fn write_bytes(bytes: &mut Vec<u8>, content: &[u8]) {
    write(bytes, &[content.len() as u64]);
    bytes.extend(content);
}

fn read_numbers<const N: usize>(reader: &mut Reader) -> Option<[u32; N]> {
    let mut numbers = [0; N];
    for number in &mut numbers {
        *number = reader.number(u32::MAX.into()).ok()? as u32;
    }
    Some(numbers)
}

fn read_bytes<'a>(reader: &mut Reader<'a>) -> Option<&'a [u8]> {
    let [length] = read_numbers(reader)?;
    let bytes = reader.bytes[reader.offset..].get(..length as usize)?;
    reader.offset += bytes.len();
    Some(bytes)
}

fn read_text(reader: &mut Reader) -> Option<String> {
    String::from_utf8(read_bytes(reader)?.to_vec()).ok()
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;
    use std::rc::Rc;

    use super::super::stored::JournalStorage;
    use super::*;
    use crate::{CalendarDate, Event, Key, MemoryStorage, Moment, Screen, ShareOutcome, Storage, Tick, Tune};

    /// Writes down all that it is told, and counts its ticks in storage.
    #[derive(Default)]
    struct Diary(Vec<String>);

    impl Game for Diary {
        fn update(&mut self, tick: &mut Tick) {
            let count: u32 = tick.storage().load("count").unwrap();
            tick.storage().set("count", &(count + 1).to_string()).unwrap();
            let seen = format!("{count} {:?} {:?}", tick.input(), tick.file());
            let host = tick.host();
            host.save_file("again", []);
            let outcome = host.take_share_outcome();
            self.0.push(format!(
                "{seen} {} {} {} {outcome:?}",
                host.address(),
                host.address_changed(),
                host.date()
            ));
        }

        fn draw(&self, _: &mut Screen, _: Moment) {}
    }

    fn resumed(past: Journal, real: &MemoryStorage) -> (Machine<Diary>, Rc<RefCell<Journal>>) {
        let journal = Rc::new(RefCell::new(past.clone()));
        let storage = JournalStorage::new(Box::new(real.clone()), journal.clone());
        let mut machine = Machine::new(Diary::default()).with_storage(storage.clone());
        let (_, last_input) = past.replay(&mut machine);
        journal.borrow_mut().last_input = last_input;
        storage.end_replay();
        let kept = journal.clone();
        machine.watcher =
            Some(Box::new(move |input, file, host| kept.borrow_mut().add_tick(input, file, host)));
        (machine, journal)
    }

    #[test]
    fn an_effect_that_loops_outlasts_a_build_unless_it_was_stopped() {
        let [rain, hum] = ["1 c", "1 d"].map(|text| Tune::from_text(text).unwrap());
        let mut asked = Sounds::default();
        asked.play(Effect::new(&hum).looping().id(1));
        asked.stop_effects();
        asked.play(Effect::new(&rain).looping());
        asked.play(Effect::new(&rain).looping().pan(50));
        asked.play(Effect::new(&hum).looping().id(2));
        asked.stop(Effect::new(&hum).id(2));
        asked.play(&rain);
        let playing = SoundRequest::Effect(Effect::new(&rain).looping().pan(50));
        assert_eq!(still_playing(&asked).requests(), [playing]);
    }

    #[test]
    fn a_window_keeps_the_fragment_that_the_game_set() {
        let storage = MemoryStorage::new();
        let (mut machine, journal) = resumed(Journal::new(0), &storage);
        machine.step();
        machine.host.set_fragment("level=3");
        machine.step();
        let (mut machine, _) = resumed(journal.borrow().clone(), &storage);
        machine.step();
        assert_eq!((machine.host.fragment(), machine.host.address_changed()), ("level=3", false));
    }

    #[test]
    fn each_build_sees_what_the_ones_before_saw() {
        let mut real = MemoryStorage::new();
        real.set("count", "100").unwrap();
        let mut bytes = Journal::new(7).to_bytes();
        let mut diary = Vec::new();
        for build in 1..=3 {
            let (mut machine, journal) = resumed(Journal::from_bytes(&bytes).unwrap(), &real);
            assert_eq!(machine.game().0, diary);
            assert_eq!(machine.host.take_requests(), []);
            machine.step();
            let input = journal.borrow().last_input;
            assert!(!input.held(Key::Left) && input.released(Key::Left) == (build > 1));
            machine.press(Key::Left);
            machine.touch(4, (build, 9));
            machine.send(Event::File(DroppedFile::new("é", [0, 255])));
            machine.host.set_address(&format!("#{build}"));
            machine.host.set_date(CalendarDate::from_days(-build));
            machine.host.set_share_outcome(ShareOutcome::Copied);
            machine.run(3);
            assert_eq!(real.get("count").unwrap(), Some((100 + 4 * build).to_string()));
            diary = machine.game().0.clone();
            bytes = journal.borrow().to_bytes();
        }
        assert!((0..bytes.len()).all(|length| Journal::from_bytes(&bytes[..length]).is_none()));
    }
}
