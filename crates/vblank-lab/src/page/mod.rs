//! The page round the [`Lab`]. Each event changes the Lab, then everything is shown again and stored.

mod dom;
mod easel;
mod events;
mod files;
mod lists;
mod store;
mod text;
mod watch;

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use vblank::Error;
use vblank_lab::Lab;

struct Page {
    lab: Lab,
    store: store::Store,
    easel: easel::Easel,
    lists: lists::Lists,
    text: text::TextView,
    watch: watch::Watch,
    this: Shared,
}

/// The page, as listeners and timers hold it.
#[derive(Clone)]
struct Shared(Weak<RefCell<Page>>);

impl Shared {
    /// Does nothing for an event that the page itself causes while it is busy.
    fn with(&self, action: impl FnOnce(&mut Page)) {
        if let Some(page) = self.0.upgrade()
            && let Ok(mut page) = page.try_borrow_mut()
        {
            action(&mut page);
        }
    }
}

pub fn start() {
    std::panic::set_hook(Box::new(|_| {
        say("The Lab has stopped. Reload the page: stored work is safe.", true)
    }));
    let (store, work) = store::Store::open();
    let page = Rc::new_cyclic(|this| {
        let (easel, lists, text, watch) = Default::default();
        RefCell::new(Page {
            lab: Lab::new(work),
            store,
            easel,
            lists,
            text,
            watch,
            this: Shared(this.clone()),
        })
    });
    let shared = Shared(Rc::downgrade(&page));
    events::listen(&shared);
    shared.with(|page| {
        // A browser may bring back the state of the controls from before a reload.
        for name in ["mirror", "onion", "mask", "mapping"] {
            _ = page.lab.act(name, &events::value_of(&dom::control(name)));
        }
        watch::respect_reduced_motion();
        page.show();
    });
    // It lives as long as the page does.
    std::mem::forget(page);
}

impl Page {
    fn show(&mut self) {
        if !self.lab.is_painting() {
            self.lists.show(&self.lab);
            self.text.show(self.lab.work());
            self.watch.show(self.lab.work(), &self.this);
            self.store.save(self.lab.work());
        }
        // Last, since it fills the room that the others leave.
        self.easel.show(&self.lab);
    }
}

fn dismiss_messages() {
    dom::find("#messages").replace_children_with_node_0();
}

fn say(message: &str, is_fault: bool) {
    const MOST: u32 = 50;
    let list = dom::find("#messages");
    if list.child_element_count() < MOST {
        let item = dom::append(&list, "li");
        dom::set_text(&item, message);
        item.set_class_name(if is_fault { "fault" } else { "" });
    }
}

fn report(outcome: Result<(), Error>) {
    if let Err(error) = outcome {
        say(&format!("Nothing was changed: {error}."), true);
    }
}
