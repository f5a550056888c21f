//! The page as listeners and timers hold it, and the ways to bind a control, known by its `name`, to it.

use std::cell::{OnceCell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use vblank::Error;
use vblank_lab::Command;
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget};

use super::{Page, dom, notices};

type Action = Box<dyn FnOnce(&mut Page)>;

/// The page holds one of these itself, so it lives for as long as the tab does.
#[derive(Clone)]
pub struct Shared {
    page: Rc<OnceCell<RefCell<Page>>>,
    waiting: Rc<RefCell<VecDeque<Action>>>,
}

impl Shared {
    pub(super) fn new(page: impl FnOnce(Self) -> Page) -> Self {
        let shared = Self { page: Rc::default(), waiting: Rc::default() };
        shared.page.get_or_init(|| page(shared.clone()).into());
        shared
    }

    /// An event that the page itself causes, by moving the focus say, waits until the page is free.
    pub(super) fn with(&self, action: impl FnOnce(&mut Page) + 'static) {
        self.waiting.borrow_mut().push_back(Box::new(action));
        let Some(mut page) = self.page.get().and_then(|page| page.try_borrow_mut().ok()) else { return };
        let next = || self.waiting.borrow_mut().pop_front();
        while let Some(action) = next() {
            action(&mut page);
        }
    }

    /// Gives the timer, to be cleared.
    pub(super) fn after(&self, millis: i32, action: impl FnOnce(&mut Page) + 'static) -> i32 {
        let shared = self.clone();
        let callback = Closure::once_into_js(move || shared.with(action));
        let timer = dom::window()
            .set_timeout_with_callback_and_timeout_and_arguments_0(callback.unchecked_ref(), millis);
        timer.unwrap_or(0)
    }

    pub(super) fn on(
        &self,
        target: &EventTarget,
        kinds: &[&str],
        handle: impl Fn(&mut Page, &Event) + 'static,
    ) {
        let shared = self.clone();
        let handle = Rc::new(handle);
        dom::listen(target, kinds, move |event| {
            let handle = Rc::clone(&handle);
            shared.with(move |page| handle(page, &event));
        });
    }

    fn on_control(&self, kind: &'static str, name: &str, handle: impl Fn(&mut Page, &str) + 'static) {
        let selector = format!("[name={name}]");
        self.on(&dom::window(), &[kind], move |page, event| {
            let Some(control) = dom::closest(event, &selector) else { return };
            notices::dismiss();
            handle(page, &dom::value_of(&control));
            page.show();
        });
    }

    /// A button.
    pub(super) fn on_click(&self, name: &str, handle: impl Fn(&mut Page, &str) + 'static) {
        self.on_control("click", name, handle);
    }

    /// A menu, a radio button or a check box.
    pub(super) fn on_change(&self, name: &str, handle: impl Fn(&mut Page, &str) + 'static) {
        self.on_control("change", name, handle);
    }

    /// A text field or a slider, at each key or move.
    pub(super) fn on_input(&self, name: &str, handle: impl Fn(&mut Page, &str) + 'static) {
        self.on_control("input", name, handle);
    }

    /// A button that always asks the same.
    pub(super) fn button(&self, name: &str, command: impl Into<Command>) {
        let command = command.into();
        self.on_click(name, move |page, _| page.run(command.clone()));
    }

    /// A check box.
    pub(super) fn toggle<C: Into<Command>>(&self, name: &str, command: impl Fn(bool) -> C + 'static) {
        self.on_change(name, move |page, value| page.run(command(value == "true")));
    }

    /// A menu or a radio group whose values are numbers.
    pub(super) fn choice<C: Into<Command>>(&self, name: &str, command: impl Fn(usize) -> C + 'static) {
        self.on_change(name, move |page, value| {
            if let Ok(number) = value.parse() {
                page.run(command(number));
            }
        });
    }

    /// A field that takes effect as it is typed in, so that nothing waits for the focus to leave. What is
    /// wrong with it is said only then, since half a number is no mistake.
    pub(super) fn field<C: Into<Command> + 'static>(
        &self,
        name: &'static str,
        command: fn(&str) -> Result<C, Error>,
    ) {
        let refusal = Rc::new(RefCell::new(None));
        let latest = Rc::clone(&refusal);
        self.on(&dom::control(name), &["input"], move |page, _| {
            let (field, typed) = (dom::control(name), dom::field(name));
            latest.replace(command(&typed).and_then(|command| page.try_typed(name, command)).err());
            // The field is not rewritten under the caret.
            dom::set(&field, dom::IS_BEING_TYPED_IN, true);
            page.show();
            dom::set(&field, dom::IS_BEING_TYPED_IN, false);
        });
        self.on(&dom::control(name), &["change"], move |page, _| {
            page.end_typing();
            if let Some(error) = refusal.take() {
                notices::parting_fault(&format!("The field is back at its last good value: {error}."));
                dom::forget_value(&dom::control(name));
                page.show();
            }
        });
    }
}
