//! A text box with line numbers, a mark on each line that has a problem, and a list that leads to them.
//!
//! The `textarea` is as large as its text, and scrolls within `.scroller` together with all that.

use std::ops::Range;

use vblank::Error;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlTextAreaElement};

use super::dom::{self, set};
use super::lists;

const MOST_PROBLEMS: usize = 30;

#[derive(Clone)]
pub struct TextBox {
    area: HtmlTextAreaElement,
    scroller: Element,
    gutter: Element,
    marks: Element,
    lights: Element,
    /// An unseen box, put wherever the view should go.
    target: Element,
    problems: Element,
}

fn utf16_length(text: &str) -> u32 {
    text.encode_utf16().count() as u32
}

/// The line and the column of a byte, both from 0.
fn place_of(text: &str, byte: usize) -> (usize, usize) {
    let before = &text[..text.floor_char_boundary(byte)];
    (before.matches('\n').count(), before.chars().rev().take_while(|&each| each != '\n').count())
}

fn cover(element: &Element, (line, column): (usize, usize), length: usize) {
    dom::set_style(element, &format!("--line:{};--column:{column};--length:{length}", line + 1));
}

impl TextBox {
    /// Fills the element that `selector` finds. `name` and `label` are the `textarea`'s.
    pub fn new(selector: &str, name: &str, label: &str) -> Self {
        let part = |parent: &Element, tag, class| {
            let element = dom::append(parent, tag);
            element.set_class_name(class);
            element
        };
        let root = dom::find(selector);
        root.set_class_name("text-box");
        let scroller = part(&root, "div", "scroller");
        let listing = part(&scroller, "div", "listing");
        let marks = part(&listing, "div", "marks");
        let gutter = part(&listing, "pre", "gutter");
        let paper = part(&listing, "div", "paper");
        let lights = part(&paper, "div", "lights");
        let target = part(&paper, "div", "target");
        let area = dom::append(&paper, "textarea");
        let problems = part(&root, "div", "problems");
        let switches =
            ["wrap", "autocapitalize", "autocomplete", "autocorrect"].map(|switch| (switch, "off"));
        for (attribute, value) in
            [("name", name), ("aria-label", label), ("spellcheck", "false")].into_iter().chain(switches)
        {
            _ = area.set_attribute(attribute, value);
        }
        _ = gutter.set_attribute("aria-hidden", "true");
        _ = problems.set_attribute("aria-live", "polite");

        let text_box =
            Self { area: area.unchecked_into(), scroller, gutter, marks, lights, target, problems };
        let this = text_box.clone();
        dom::listen(&text_box.problems, &["click"], move |event| {
            if let Some(link) = dom::closest(&event, "button") {
                this.select_line(dom::text_of(&link, "value").parse().unwrap_or(1));
            }
        });
        let this = text_box.clone();
        dom::listen(&text_box.area, &["keyup"], move |event| {
            if dom::text_of(&event, "key").starts_with("Arrow") {
                this.reveal_caret();
            }
        });
        text_box
    }

    /// If this is not what has just been typed, the caret keeps its place in the text round it.
    pub fn show(&self, text: &str) {
        let old = self.area.value();
        if old != text {
            let tail = &old[self.caret()..];
            let caret = if text.ends_with(tail) { text.len() - tail.len() } else { old.len() - tail.len() };
            let caret = utf16_length(&text[..text.floor_char_boundary(caret)]);
            self.area.set_value(text);
            // Safari would give it the focus.
            if dom::has_focus(&self.area) {
                _ = self.area.set_selection_range(caret, caret);
            }
        }
        let lines = text.split('\n');
        let (count, widest) =
            (lines.clone().count(), lines.map(|line| line.chars().count()).max().unwrap_or(0));
        set(&self.area, "rows", count as u32);
        dom::set_style(&self.area, &format!("width:{}ch", widest + 5));
        dom::set_text(&self.gutter, &(1..=count).map(|number| number.to_string() + "\n").collect::<String>());
        // The browser may have scrolled the area itself, before it had grown.
        self.area.scroll_to_with_x_and_y(0.0, 0.0);
        if old != text && dom::has_focus(&self.area) {
            self.reveal_caret();
        }
    }

    pub fn show_problems(&self, problems: &[Error]) {
        let problems = &problems[..problems.len().min(MOST_PROBLEMS)];
        let marks = dom::children(&self.marks, problems.len(), |list| _ = dom::append(list, "div"));
        let links = dom::children(&self.problems, problems.len(), |list| _ = dom::append(list, "button"));
        for ((mark, link), problem) in marks.into_iter().zip(links).zip(problems) {
            let line = problem.line().unwrap_or(1);
            dom::set_style(&mark, &format!("--line:{line}"));
            set(&link, "value", line.to_string());
            dom::set_text(&link, &format!("Line {line}: {}", problem.cause()));
        }
        _ = self.area.set_attribute("aria-invalid", if problems.is_empty() { "false" } else { "true" });
    }

    /// Lights up ranges of bytes, each within one line.
    pub fn light(&self, ranges: &[Range<usize>]) {
        let text = self.area.value();
        let lights = dom::children(&self.lights, ranges.len(), |list| _ = dom::append(list, "div"));
        for (light, range) in lights.iter().zip(ranges) {
            cover(
                light,
                place_of(&text, range.start),
                text.get(range.clone()).map_or(0, |lit| lit.chars().count()),
            );
        }
    }

    /// In bytes.
    pub fn caret(&self) -> usize {
        let mut units = self.area.selection_end().ok().flatten().unwrap_or(0) as usize;
        let is_before = |each: &char| units.checked_sub(each.len_utf16()).map(|left| units = left).is_some();
        self.area.value().chars().take_while(is_before).map(char::len_utf8).sum()
    }

    /// Selects a range of bytes, takes the focus and scrolls there.
    pub fn select(&self, range: Range<usize>) {
        let text = self.area.value();
        let [start, end] =
            [range.start, range.end].map(|byte| utf16_length(&text[..text.floor_char_boundary(byte)]));
        _ = dom::call(&self.area, "focus", &[dom::options("preventScroll", true)]);
        _ = self.area.set_selection_range(start, end);
        self.reveal(range.start);
    }

    fn select_line(&self, number: usize) {
        let text = self.area.value();
        let mut lines = text.split('\n');
        let start: usize = lines.by_ref().take(number.saturating_sub(1)).map(|line| line.len() + 1).sum();
        self.select(start..start + lines.next().map_or(0, str::len));
    }

    fn reveal_caret(&self) {
        if self.area.selection_start() == self.area.selection_end() {
            self.reveal(self.caret());
        }
    }

    fn reveal(&self, byte: usize) {
        cover(&self.target, place_of(&self.area.value(), byte), 1);
        lists::reveal(&self.target, &self.scroller);
    }
}
