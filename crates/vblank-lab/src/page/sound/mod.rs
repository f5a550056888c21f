//! The Sound editor.

use vblank::Tune;
use vblank_lab::Lab;
use vblank_lab::sound::TuneCommand;
use web_sys::KeyboardEvent;

use super::text_box::TextBox;
use super::{Page, Shared};

pub struct SoundEditor {
    text: TextBox,
}

pub fn listen(shared: &Shared) {
    shared.on_input("tune", |page, text| page.run_typed("tune", TuneCommand::SetText(text.to_owned())));
}

impl SoundEditor {
    pub fn new() -> Self {
        Self { text: TextBox::new("#tune-text", "tune", "Tune text") }
    }

    pub fn show(&mut self, lab: &Lab, _: &Shared) {
        let Some(text) = lab.work().tune() else { return };
        self.text.show(text);
        self.text.show_problems(Tune::all_from_text(text).err().as_slice());
    }

    pub fn hide(&mut self) {}
}

impl Page {
    /// Whether the key was the editor's.
    pub(super) fn on_sound_key(&mut self, _: &KeyboardEvent) -> bool {
        false
    }
}
