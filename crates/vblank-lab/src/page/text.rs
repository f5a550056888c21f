//! The text box, with its line numbers and a mark on each line that has a problem.

use std::rc::Rc;

use vblank::Error;
use vblank_lab::{Lab, Verdict, Work};
use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;

use super::dom::{self, control, find, set};

/// Keys closer together than this are undone as one.
const PAUSE_MS: f64 = 1500.0;
const MOST_PROBLEMS: usize = 30;

#[derive(Default)]
pub struct TextView {
    last_typed_at: Option<f64>,
    shown: Option<Rc<str>>,
}

impl TextView {
    pub fn typed(&mut self, lab: &mut Lab, now: f64) -> Result<(), Error> {
        let continues = self.last_typed_at.replace(now).is_some_and(|last| now - last < PAUSE_MS);
        lab.type_text(&dom::text_of(&control("text"), "value"), continues)
    }

    pub fn end_typing(&mut self) {
        self.last_typed_at = None;
    }

    pub fn show(&mut self, work: &Work) {
        let (text, area) = (work.text(), control("text"));
        let hint = format!("Frame {}. Index {} is transparent.", work.frame_number + 1, work.sprite().key);
        dom::set_text(&find("#text-hint"), if text.is_some() { &hint } else { "Too large to edit as text." });
        set(&area, "disabled", text.is_none());
        if self.shown == text {
            return;
        }
        self.shown.clone_from(&text);
        let text = text.as_deref().unwrap_or("");
        set(&area, "value", text);
        let lines = text.split('\n');
        let (count, widest) =
            (lines.clone().count(), lines.map(|line| line.chars().count()).max().unwrap_or(0));
        set(&area, "rows", count as u32);
        dom::set_style(&area, &format!("width:{}ch", widest + 5));
        dom::set_text(
            &find("#gutter"),
            &(1..=count).map(|number| number.to_string() + "\n").collect::<String>(),
        );
        show_verdict(work.frame().typed.as_deref().map(Verdict::of));
    }
}

fn show_verdict(verdict: Option<Verdict>) {
    let problems = verdict.as_ref().map_or(&[][..], Verdict::problems);
    let problems = &problems[..problems.len().min(MOST_PROBLEMS)];
    let marks = dom::children(&find("#marks"), problems.len(), |list| _ = dom::append(list, "div"));
    let add_link = |list: &_| set(&dom::append(list, "button"), "name", "go-to-line");
    for ((mark, link), problem) in
        marks.into_iter().zip(dom::children(&find("#problems"), problems.len(), add_link)).zip(problems)
    {
        let line = problem.line().unwrap_or(1);
        dom::set_style(&mark, &format!("--line:{line}"));
        set(&link, "value", line.to_string());
        dom::set_text(&link, &format!("Line {line}: {}", problem.cause()));
    }
    _ = control("text").set_attribute("aria-invalid", if problems.is_empty() { "false" } else { "true" });
    set(&control("repair-frame"), "hidden", !matches!(verdict, Some(Verdict::Repairable(..))));
    set(&control("open-text"), "hidden", !matches!(verdict, Some(Verdict::Other(_))));
    set(&control("revert-frame"), "hidden", matches!(verdict, None | Some(Verdict::Clean(_))));
}

pub fn select_line(number: usize) {
    let area: HtmlTextAreaElement = control("text").unchecked_into();
    let text = area.value();
    let mut lengths = text.split('\n').map(|line| line.encode_utf16().count() as u32);
    let start: u32 = lengths.by_ref().take(number.saturating_sub(1)).map(|length| length + 1).sum();
    _ = area.set_selection_range(start, start + lengths.next().unwrap_or(0));
    _ = area.focus();
}
