//! Placing, moving and erasing notes on the piano roll.

use vblank::sound_tools::PULSES_PER_BEAT;
use vblank_lab::sound::{NoteEdit, Pitch, SongNote, TuneCommand};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent};

use crate::page::{Page, Shared, dom, notices};

/// How far from its end, in pixels, a note is stretched rather than moved.
const HANDLE: f64 = 7.0;

pub struct Drag {
    pub from: SongNote,
    pub to: SongNote,
    /// The pulse and the row at which it was taken hold of.
    grip: (f64, f64),
    stretches: bool,
}

/// The pulses of a new note.
fn length() -> u32 {
    dom::field("tune-length").parse().unwrap_or(PULSES_PER_BEAT)
}

/// The pulses between the places where a note can go.
pub fn step() -> u32 {
    length().min(PULSES_PER_BEAT)
}

pub fn listen(shared: &Shared) {
    let field = dom::find("#tune-field");
    let scroller = dom::find("#tune-roll");
    shared.on(&scroller, &["scroll"], |page, _| page.sound.show_position());
    shared.on(&field, &["pointerdown"], |page, event| page.after_roll_event(Page::press_note, event));
    shared.on(&field, &["click"], |page, event| page.after_roll_event(Page::place_note, event));
    shared.on(&field, &["contextmenu"], |_, event| event.prevent_default());
    shared.on(&field, &["pointermove"], Page::drag_note);
    shared.on(&field, &["pointerup", "pointercancel"], |page, event| {
        if page.sound.roll.drag.is_some() {
            page.after_roll_event(Page::drop_note, event);
        }
    });
    shared.on(&dom::find("#tune-ruler"), &["click"], |page, event| {
        let pulse = page.place_on_roll(event).0 as u32;
        page.sound.play_from(pulse - pulse % step());
        page.show();
    });
    shared.on(&dom::find("#tune-keys"), &["click"], |page, event| {
        page.sound.audition(Pitch::in_row(page.place_on_roll(event).1 as usize));
        page.show();
    });
    shared.on_click("tune-zoom", |page, steps| page.sound.roll.zoom_by(steps.parse().unwrap_or(0)));
    shared.on_click("tune-drums", |page, _| page.sound.roll.reveal_row(Pitch::ROWS));
    shared.on_change("tune-length", |_, _| {});
}

fn is_erasing() -> bool {
    dom::get(&dom::find("[name=tune-tool][value=eraser]"), "checked").is_truthy()
}

/// The note moved by whole steps and rows, or made longer by them.
fn shifted(note: &SongNote, steps: i32, rows: i32, stretches: bool) -> SongNote {
    let later = |pulse: u32| pulse.saturating_add_signed(steps * step() as i32);
    let start = note.pulses.start;
    let length = note.pulses.len() as u32;
    if stretches {
        return SongNote { pulses: start..start + later(length).max(step().min(length)), ..note.clone() };
    }
    let pitch = Pitch::in_row(note.pitch.row().saturating_add_signed(rows as isize));
    SongNote { channel: note.channel, pulses: later(start)..later(start) + length, pitch }
}

impl Page {
    fn after_roll_event(&mut self, handle: fn(&mut Self, &Event), event: &Event) {
        handle(self, event);
        self.show();
    }

    /// The pulse and the row under a pointer.
    fn place_on_roll(&self, event: &Event) -> (f64, f64) {
        let roll = &self.sound.roll;
        let corner = self.sound.roll.field.get_bounding_client_rect();
        let x = dom::number_of(event, "clientX") - corner.left();
        let y = dom::number_of(event, "clientY") - corner.top();
        (x / roll.pixels_a_pulse(), y / roll.row_height())
    }

    fn edit_notes(&mut self, edit: NoteEdit) {
        self.run(TuneCommand::Edit { tune: self.sound.tune, edit });
    }

    fn press_note(&mut self, event: &Event) {
        notices::dismiss();
        let element = dom::closest(event, "#tune-notes > div");
        let number = std::iter::successors(element.clone(), Element::previous_element_sibling).count();
        let note = self.sound.roll.shown.get(number.wrapping_sub(1)).cloned();
        self.sound.roll.is_on_note = note.is_some();
        let (Some(element), Some(note)) = (element, note) else { return };
        if is_erasing() || event.unchecked_ref::<MouseEvent>().button() == 2 {
            return self.edit_notes(NoteEdit::Erase(note));
        }
        let bounds = element.get_bounding_client_rect();
        let stretches = bounds.right() - dom::number_of(event, "clientX") < HANDLE.min(bounds.width() / 3.0);
        _ = self.sound.roll.field.set_pointer_capture(dom::number_of(event, "pointerId") as i32);
        self.sound.channel = note.channel;
        self.sound.audition(note.pitch);
        self.sound.roll.selected = Some(note.clone());
        self.sound.roll.drag =
            Some(Drag { from: note.clone(), to: note, grip: self.place_on_roll(event), stretches });
    }

    fn drag_note(&mut self, event: &Event) {
        let (pulse, row) = self.place_on_roll(event);
        let Some(drag) = &mut self.sound.roll.drag else { return };
        let steps = ((pulse - drag.grip.0) / f64::from(step())).round() as i32;
        let to = shifted(&drag.from, steps, (row.floor() - drag.grip.1.floor()) as i32, drag.stretches);
        let before = std::mem::replace(&mut drag.to, to.clone());
        if before.pitch != to.pitch {
            self.sound.audition(to.pitch);
        }
        if before != to {
            self.show();
        }
    }

    fn drop_note(&mut self, event: &Event) {
        let Some(Drag { from, to, .. }) = self.sound.roll.drag.take() else { return };
        if from != to && event.type_() == "pointerup" {
            self.sound.roll.selected = Some(to.clone());
            self.edit_notes(NoteEdit::Move { from, to });
        }
    }

    /// On a click, and not on the press, so that a finger can scroll the roll.
    fn place_note(&mut self, event: &Event) {
        if self.sound.roll.is_on_note || is_erasing() {
            return;
        }
        let (pulse, row) = self.place_on_roll(event);
        let parts = self.sound.song.iter().flat_map(|song| song.parts(self.sound.tune));
        let origin =
            parts.map(|part| part.pulses.start).filter(|&start| start <= pulse as u32).max().unwrap_or(0);
        let start = pulse as u32 - (pulse as u32 - origin) % step();
        let pitch = Pitch::in_row(row as usize);
        let note = SongNote { channel: self.sound.channel, pulses: start..start + length(), pitch };
        self.sound.audition(pitch);
        self.sound.roll.selected = Some(note.clone());
        self.edit_notes(NoteEdit::Place { note, instrument: self.sound.instruments.chosen().name.clone() });
    }

    /// Whether the key changed the selected note.
    pub(super) fn on_roll_key(&mut self, key: &KeyboardEvent) -> bool {
        let exists = |note: &SongNote| {
            self.sound.song.as_ref().is_some_and(|song| song.notes(self.sound.tune).contains(note))
        };
        let selected = self.sound.roll.selected.clone().filter(exists);
        let Some(from) = selected.filter(|_| dom::closest(key, "#tune-roll").is_some()) else { return false };
        let octave_or_row = if key.shift_key() { 12 } else { 1 };
        let to = match &*key.key() {
            "Delete" | "Backspace" => {
                self.edit_notes(NoteEdit::Erase(from));
                return true;
            }
            "ArrowLeft" => shifted(&from, -1, 0, key.shift_key()),
            "ArrowRight" => shifted(&from, 1, 0, key.shift_key()),
            "ArrowUp" => shifted(&from, 0, -octave_or_row, false),
            "ArrowDown" => shifted(&from, 0, octave_or_row, false),
            _ => return false,
        };
        notices::dismiss();
        self.sound.audition(to.pitch);
        self.sound.roll.selected = Some(to.clone());
        self.sound.roll.reveal_selected();
        self.edit_notes(NoteEdit::Move { from, to });
        true
    }
}
