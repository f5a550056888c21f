//! What the Lab says and asks. Both float over the page, so that no control moves under a click.

use js_sys::Date;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement};

use super::{Page, Shared, dom};

const MOST_MESSAGES: u32 = 50;
const KEPT_UNTIL: &str = "keptUntil";

pub struct Answer {
    caption: &'static str,
    action: Box<dyn FnOnce(&mut Page)>,
}

impl Answer {
    pub(super) fn new(caption: &'static str, action: impl FnOnce(&mut Page) + 'static) -> Self {
        Self { caption, action: Box::new(action) }
    }
}

pub fn listen(shared: &Shared) {
    shared.on_click("dismiss", |_, _| {});
    shared.on_click("answer", |page, value| {
        dialog().close();
        let chosen =
            value.parse().ok().and_then(|number| std::mem::take(&mut page.answers).into_iter().nth(number));
        if let Some(answer) = chosen {
            (answer.action)(page);
        }
    });
}

pub fn dismiss() {
    let list = dom::find("#messages");
    let items: Vec<_> =
        std::iter::successors(list.first_element_child(), Element::next_element_sibling).collect();
    items.iter().filter(|item| dom::number_of(item, KEPT_UNTIL) < Date::now()).for_each(Element::remove);
}

pub fn say(message: &str) {
    add(message, "");
}

pub fn fault(message: &str) {
    add(message, "fault");
}

/// A fault found as the focus leaves a field. It outlasts the click that took the focus.
pub fn parting_fault(message: &str) {
    fault(message);
    if let Some(item) = dom::find("#messages").last_element_child() {
        dom::set(&item, KEPT_UNTIL, Date::now() + 1000.0);
    }
}

fn add(message: &str, class: &str) {
    let list = dom::find("#messages");
    let is_repeat =
        list.last_element_child().and_then(|last| last.text_content()).as_deref() == Some(message);
    if list.child_element_count() < MOST_MESSAGES && !is_repeat {
        let item = dom::append(&list, "li");
        dom::set_text(&item, message);
        item.set_class_name(class);
    }
}

fn dialog() -> HtmlDialogElement {
    dom::find("#question").unchecked_into()
}

pub fn is_asking() -> bool {
    dialog().open()
}

impl Page {
    /// The first answer is the likeliest, and Cancel is added. Gives an element for any fields.
    pub(super) fn ask(&mut self, question: &str, mut answers: Vec<Answer>) -> Element {
        answers.push(Answer::new(if answers.is_empty() { "Close" } else { "Cancel" }, |_| {}));
        dom::set_text(&dom::find("#question p"), question);
        let buttons =
            dom::children(&dom::find("#answers"), answers.len(), |row| _ = dom::append(row, "button"));
        for (number, (button, answer)) in (0..).zip(buttons.iter().zip(&answers)) {
            dom::set(button, "name", "answer");
            dom::set(button, "value", number);
            dom::set_text(button, answer.caption);
        }
        self.answers = answers;
        let fields = dom::find("#question-fields");
        fields.replace_children_with_node_0();
        _ = dialog().show_modal();
        fields
    }
}
