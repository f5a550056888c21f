//! An instrument's sliders, and a keyboard on which to try it.

use std::rc::Rc;

use vblank_lab::sound::{Knob, NoteEdit, Operator, Patch, Pitch, TuneCommand};
use web_sys::{Element, KeyboardEvent};

use super::{SoundEditor, add};
use crate::page::{Page, Shared, dom, lists, notices};

/// The computer's keys that play the keyboard's, by their places rather than their letters.
const COMPUTER_KEYS: [&str; 13] =
    ["KeyA", "KeyW", "KeyS", "KeyE", "KeyD", "KeyF", "KeyT", "KeyG", "KeyY", "KeyH", "KeyU", "KeyJ", "KeyK"];

pub struct Instruments {
    /// The text that `patches` are from.
    text: Rc<str>,
    patches: Vec<Patch>,
    name: String,
    followed: String,
    octave: u8,
    /// Semitones above the octave's C. It is played again when a slider is let go.
    last_key: u8,
}

fn control_name(knob: Knob) -> String {
    format!("tune-knob-{}", knob.number())
}

fn add_slider(parent: &Element, knob: Knob, label: &str) {
    let (cell, last) =
        (add(parent, "div", &[("title", knob.words().1)]), (knob.stops().len() - 1).to_string());
    add(
        &cell,
        "input",
        &[("type", "range"), ("max", &last), ("name", &control_name(knob)), ("aria-label", label)],
    );
    add(&cell, "span", &[("aria-hidden", "true")]);
}

fn add_controls() {
    let caption = |parent: &Element, knob: Knob| {
        dom::set_text(&add(parent, "span", &[("title", knob.words().1)]), knob.words().0);
    };
    let operators = dom::find("#tune-operators");
    for (modulator, carrier) in Knob::of(Operator::Modulator).into_iter().zip(Knob::of(Operator::Carrier)) {
        let name = modulator.words().0.to_lowercase();
        caption(&operators, modulator);
        add_slider(&operators, modulator, &format!("Modulator {name}"));
        add_slider(&operators, carrier, &format!("Carrier {name}"));
    }
    let shared = dom::find("#tune-knobs");
    for knob in Knob::SHARED {
        caption(&shared, knob);
        add_slider(&shared, knob, knob.words().0);
    }
    for knob in Knob::SWITCHES {
        let label =
            add(&dom::find("#tune-switches"), "label", &[("class", "toggle"), ("title", knob.words().1)]);
        dom::set_text(&label, knob.words().0);
        add(&label, "input", &[("type", "checkbox"), ("name", &control_name(knob))]);
    }
    for semitone in 0..COMPUTER_KEYS.len() as u8 {
        let class = if Pitch::Key(60 + semitone).is_black() { "black" } else { "white" };
        let value = semitone.to_string();
        add(
            &dom::find("#tune-piano"),
            "button",
            &[("name", "tune-key"), ("value", &value), ("class", class)],
        );
    }
}

pub fn listen(shared: &Shared) {
    // Not through `on_input`, which would dismiss the notice of a copy at the slider's next step.
    for knob in Knob::all() {
        let control = dom::control(&control_name(knob));
        shared.on(&control, &["input"], move |page, _| {
            let value = dom::field(&control_name(knob));
            page.turn(knob, knob.stops()[value.parse().unwrap_or(usize::from(value == "true"))]);
            page.show();
        });
        shared.on(&control, &["change"], |page, _| {
            page.end_typing();
            if !page.sound.transport.is_playing() {
                page.sound.press_key(page.sound.instruments.last_key);
                page.show();
            }
        });
    }
    shared.on_change("tune-instrument", |page, name| {
        name.clone_into(&mut page.sound.instruments.name);
        page.sound.press_key(page.sound.instruments.last_key);
    });
    shared.on_click("tune-use", |page, _| {
        let channel = page.sound.channel;
        let instrument = page.sound.instruments.chosen().name.clone();
        page.run(TuneCommand::Edit {
            tune: page.sound.tune,
            edit: NoteEdit::SetInstrument { channel, instrument },
        });
    });
    shared.on_click("tune-octave", |page, steps| {
        let octave = &mut page.sound.instruments.octave;
        *octave = octave.saturating_add_signed(steps.parse().unwrap_or(0)).min(7);
    });
    // A key sounds as it goes down. A click that no pointer made is the keyboard's.
    shared.on(&dom::find("#tune-piano"), &["pointerdown", "click"], |page, event| {
        let is_press = event.type_() == "pointerdown" || dom::number_of(event, "detail") == 0.0;
        if let Some(key) = dom::closest(event, "button").filter(|_| is_press) {
            page.sound.press_key(dom::value_of(&key).parse().unwrap_or(0));
        }
        // A finger may start a browser's sound only as it lifts.
        page.sound.transport.wake();
        page.show();
    });
}

impl Instruments {
    pub fn new() -> Self {
        add_controls();
        Self {
            text: "".into(),
            patches: Patch::all_in(""),
            name: String::new(),
            followed: String::new(),
            octave: 4,
            last_key: 0,
        }
    }

    /// Chooses the instrument of the channel in hand, whenever that becomes another.
    pub fn follow(&mut self, name: &str) {
        if self.followed != name {
            name.clone_into(&mut self.followed);
            name.clone_into(&mut self.name);
        }
    }

    /// After undo, a copy's original.
    pub fn chosen(&self) -> &Patch {
        let named = |name: &str| self.patches.iter().find(|patch| patch.name == name);
        let original =
            || named(self.name.strip_prefix("my_")?.trim_end_matches(|digit: char| digit.is_ascii_digit()));
        named(&self.name).or_else(original).or_else(|| named("piano")).unwrap_or(&self.patches[0])
    }

    pub fn show(&mut self, text: &Rc<str>, channel: usize) {
        if self.text != *text {
            self.text = text.clone();
            self.patches = Patch::all_in(text);
        }
        let options: Vec<_> = self.patches.iter().map(|patch| (patch.name.clone(), &*patch.name)).collect();
        lists::show_options("tune-instrument", &options);
        let patch = self.chosen();
        dom::set(&dom::control("tune-instrument"), "value", &patch.name);
        dom::set_text(&dom::control("tune-use"), &format!("Use on channel {channel}"));
        for knob in Knob::all() {
            let control = dom::control(&control_name(knob));
            let value = patch[knob];
            if let Some(number) = control.next_element_sibling() {
                let nearest = (0..).zip(knob.stops()).min_by_key(|(_, stop)| stop.abs_diff(value));
                dom::set(&control, "value", nearest.map_or(0_u32, |(place, _)| place).to_string());
                _ = control.set_attribute("aria-valuetext", &value.to_string());
                dom::set_text(&number, &value.to_string());
            } else {
                dom::set(&control, "checked", value != 0);
            }
        }
        dom::enable(&control_name(Knob::VibratoSpeed), patch[Knob::Vibrato] != 0);
        for (semitone, key) in
            (0..).zip(dom::children(&dom::find("#tune-piano"), COMPUTER_KEYS.len(), |_| {}))
        {
            dom::set_text(&key, &self.pitch(semitone).name());
        }
    }

    fn pitch(&self, semitone: u8) -> Pitch {
        Pitch::Key(12 * (self.octave + 1) + semitone)
    }
}

impl SoundEditor {
    /// Plays one note of the chosen instrument.
    pub(super) fn audition(&mut self, pitch: Pitch) {
        match self.instruments.chosen().audition(pitch) {
            Ok(tune) => self.transport.audition(&tune),
            Err(error) => notices::fault(&format!("The instrument cannot be played: {}.", error.cause())),
        }
    }

    fn press_key(&mut self, semitone: u8) {
        self.instruments.last_key = semitone;
        self.audition(self.instruments.pitch(semitone));
    }

    /// Whether the key is one of the keyboard's.
    pub(super) fn on_piano_key(&mut self, key: &KeyboardEvent) -> bool {
        let semitone = COMPUTER_KEYS.iter().position(|code| *code == key.code());
        if let Some(semitone) = semitone.filter(|_| !key.repeat()) {
            self.press_key(semitone as u8);
        }
        semitone.is_some()
    }
}

impl Page {
    fn turn(&mut self, knob: Knob, value: i32) {
        let instruments = &mut self.sound.instruments;
        let mut patch = instruments.chosen().clone();
        patch[knob] = value;
        let command = if patch.line.is_some() {
            TuneCommand::SetPatch(patch)
        } else {
            instruments.name = patch.name_for_copy(&instruments.text);
            let original = std::mem::replace(&mut patch.name, instruments.name.clone());
            TuneCommand::ReplaceInstrument { original, copy: patch }
        };
        self.run_typed("tune-knob", command);
    }
}
