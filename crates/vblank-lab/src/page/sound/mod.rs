//! The Sound editor: a tune's text and its piano roll, played by the engine's mixer.

mod effects;
mod instrument;
mod output;
mod roll;
mod roll_input;
mod transport;

use std::rc::Rc;

use vblank::{Error, Tune, sound_tools};
use vblank_lab::sound::{Song, TuneCommand};
use vblank_lab::{DocumentId, Lab};
use web_sys::KeyboardEvent;

use super::text_box::TextBox;
use super::{Page, Shared, dom, lists, notices, shell};

const CHANNELS: usize = 9;
const TICK_MILLIS: i32 = 25;

pub struct SoundEditor {
    text: TextBox,
    roll: roll::Roll,
    instruments: instrument::Instruments,
    effects: effects::Effects,
    transport: transport::Transport,
    /// The document and the text that were last read.
    read: Option<(DocumentId, Rc<str>)>,
    /// The document's latest text that had no mistake. It plays on while a note is half typed.
    song: Option<Song>,
    mistake: Option<Error>,
    /// Which of the song's tunes is on show.
    tune: usize,
    /// From 1.
    channel: usize,
    muted: [bool; CHANNELS],
    is_ticking: bool,
}

pub fn listen(shared: &Shared) {
    shared.on_input("tune", |page, text| page.run_typed("tune", TuneCommand::SetText(text.to_owned())));
    shared.on_click("tune-play", |page, _| page.sound.play_or_stop());
    shared.on_click("tune-play-here", |page, _| page.sound.play_from_caret());
    shared.on_change("tune-loop", |_, _| {});
    shared.on_change("tune-choice", |page, value| {
        page.sound.transport.stop();
        page.sound.choose_tune(value.parse().unwrap_or(0));
    });
    shared.on_change("tune-channel", |page, value| {
        page.sound.channel = value.parse().unwrap_or(1);
        page.sound.roll.reveal_channel();
    });
    for channel in 0..CHANNELS {
        let name = format!("tune-mute-{}", channel + 1);
        shared.on_change(&name, move |page, value| page.sound.muted[channel] = value == "true");
    }
    // A hidden page's timers are too slow to keep sound coming.
    shared.on(&dom::document(), &["visibilitychange"], |page, _| page.sound.transport.stop());
    roll_input::listen(shared);
    instrument::listen(shared);
    effects::listen(shared);
}

/// Adds an element with these attributes.
fn add(parent: &web_sys::Element, tag: &str, attributes: &[(&str, &str)]) -> web_sys::Element {
    let element = dom::append(parent, tag);
    attributes.iter().for_each(|(name, value)| _ = element.set_attribute(name, value));
    element
}

fn add_channel_controls() {
    for channel in (1..=CHANNELS).map(|channel| channel.to_string()) {
        let colour = format!("--colour:var(--channel-{channel})");
        let label = add(&dom::find("#tune-channels"), "label", &[("style", &colour)]);
        dom::set_text(&label, &channel);
        let name = format!("Channel {channel}");
        add(
            &label,
            "input",
            &[("type", "radio"), ("name", "tune-channel"), ("value", &channel), ("aria-label", &name)],
        );
        let control = format!("tune-mute-{channel}");
        let name = format!("Mute channel {channel}");
        let label = add(&dom::find("#tune-mutes"), "label", &[("title", &name)]);
        dom::set_text(&label, "M");
        add(&label, "input", &[("type", "checkbox"), ("name", &control), ("aria-label", &name)]);
    }
}

impl SoundEditor {
    pub fn new() -> Self {
        add_channel_controls();
        Self {
            text: TextBox::new("#tune-text", "tune", "Tune text"),
            roll: roll::Roll::new(),
            instruments: instrument::Instruments::new(),
            effects: effects::Effects::new(),
            transport: transport::Transport::default(),
            read: None,
            song: None,
            mistake: None,
            tune: 0,
            channel: 1,
            muted: [false; CHANNELS],
            is_ticking: false,
        }
    }

    /// Which of the text's tunes is on show.
    pub fn tune(&self) -> usize {
        self.tune
    }

    pub fn show(&mut self, lab: &Lab, shared: &Shared) {
        let Some(text) = lab.work().tune() else { return };
        self.read(lab.work().current().id, text);
        self.text.show(text);
        let warnings = self.song.as_ref().map_or(&[][..], Song::warnings);
        self.text.show_problems(if self.mistake.is_some() { self.mistake.as_slice() } else { warnings });
        if let Some(tune) = self.transport.is_playing().then(|| self.audible()).flatten() {
            self.transport.follow(tune);
        }
        self.show_tunes();
        lists::choose("tune-channel", self.channel);
        for (channel, is_muted) in (1..).zip(self.muted) {
            dom::set(&dom::control(&format!("tune-mute-{channel}")), "checked", is_muted);
        }
        dom::find("#tune-roll").set_class_name(if self.mistake.is_some() { "stale" } else { "" });
        if let Some(name) = self.song.as_ref().and_then(|song| song.instrument(self.tune, self.channel)) {
            self.instruments.follow(name);
        }
        self.instruments.show(text, self.channel);
        self.effects.show();
        if !self.is_ticking {
            self.tick(shared);
        }
        self.show_position();
    }

    pub fn hide(&mut self) {
        self.transport.stop();
    }

    fn read(&mut self, document: DocumentId, text: &Rc<str>) {
        let before = self.read.replace((document, text.clone()));
        if before == self.read {
            return;
        }
        if before.is_none_or(|(before, _)| before != document) {
            self.transport.stop();
            self.song = None;
            self.channel = 1;
            self.muted = [false; CHANNELS];
            self.choose_tune(0);
        }
        self.mistake = Song::read(text).map(|song| self.song = Some(song)).err();
        self.tune = self.tune.min(self.song.as_ref().map_or(0, |song| song.tunes().len() - 1));
    }

    fn choose_tune(&mut self, tune: usize) {
        self.tune = tune;
        self.roll.start_again();
    }

    fn show_tunes(&self) {
        let tunes = self.song.as_ref().map_or(&[][..], Song::tunes);
        let options: Vec<_> =
            tunes.iter().enumerate().map(|(number, tune)| (number.to_string(), tune.name())).collect();
        lists::show_options("tune-choice", &options);
        let choice = dom::control("tune-choice");
        dom::set(&choice, "value", self.tune.to_string());
        dom::set(&choice, "hidden", tunes.len() < 2);
    }

    /// The tune on show, as the switches have it.
    fn audible(&self) -> Option<Tune> {
        let tune = &self.song.as_ref()?.tunes()[self.tune];
        Some(
            sound_tools::keep_channels(tune, &|channel| !self.muted[channel - 1])
                .looping(dom::is_checked("tune-loop")),
        )
    }

    fn play_from(&mut self, pulse: u32) {
        if let Some(mistake) = &self.mistake {
            return notices::fault(&format!("The tune cannot be played: {mistake}."));
        }
        if let (Some(song), Some(tune)) = (&self.song, self.audible()) {
            let from = if pulse < song.pulses(self.tune) { song.millis_at(self.tune, pulse) } else { 0 };
            self.transport.play(tune, from);
        }
    }

    fn play_or_stop(&mut self) {
        if self.transport.is_playing() { self.transport.stop() } else { self.play_from(0) }
    }

    fn play_from_caret(&mut self) {
        let (tune, pulse) = self.song.as_ref().map_or((0, 0), |song| song.time_of(self.text.caret()));
        if tune != self.tune {
            self.choose_tune(tune);
        }
        self.play_from(pulse);
    }

    fn tick(&mut self, shared: &Shared) {
        self.is_ticking = self.transport.tick();
        if self.is_ticking {
            shared.after(TICK_MILLIS, |page| {
                page.sound.tick(&page.this);
                page.sound.show_position();
            });
        }
    }

    fn show_position(&mut self) {
        let clock =
            |millis: u32| format!("{}:{:02}.{}", millis / 60_000, millis / 1000 % 60, millis / 100 % 10);
        let position = self.transport.position();
        let duration = self.song.as_ref().map_or(0, |song| song.tunes()[self.tune].duration());
        dom::set_text(
            &dom::find("#tune-time"),
            &format!("{} / {}", clock(position.unwrap_or(0)), clock(duration)),
        );
        dom::set_text(&dom::control("tune-play"), if self.transport.is_playing() { "Stop" } else { "Play" });

        let pulse = self.song.as_ref().zip(position).map(|(song, millis)| song.pulse_at(self.tune, millis));
        let mut lights = Vec::new();
        if let (Some(song), Some(pulse), None) = (&self.song, pulse, &self.mistake) {
            let heard = (1..=CHANNELS).filter(|channel| !self.muted[channel - 1]);
            lights.extend(heard.filter_map(|channel| song.sounding(self.tune, channel, pulse)));
        }
        self.text.light(&lights);
        let view = roll::View {
            song: self.song.as_ref(),
            tune: self.tune,
            channel: self.channel,
            muted: self.muted,
            pulse,
        };
        self.roll.show(&view);
    }
}

impl Page {
    /// Whether the key was the editor's.
    pub(super) fn on_sound_key(&mut self, key: &KeyboardEvent) -> bool {
        if shell::is_shortcut(key) && key.key() == "Enter" {
            self.sound.play_from_caret();
            return true;
        }
        if key.key() == "Escape" {
            self.sound.transport.stop();
            return true;
        }
        if shell::is_taken(key) || key.ctrl_key() || key.meta_key() || key.alt_key() {
            return false;
        }
        if key.key() == " " && dom::closest(key, "button, summary, [type=checkbox], [type=file]").is_none() {
            self.sound.play_or_stop();
            return true;
        }
        self.on_roll_key(key) || self.sound.on_piano_key(key)
    }
}
