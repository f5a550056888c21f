//! A [`Layout`], and the choice that each of its buttons stands for.

use std::ops::{Deref, DerefMut};

use vblank::{MenuChoice, Rect};

use super::{Layout, Plate};

/// Buttons are added here, and everything else through its layout.
pub struct Page<A> {
    layout: Layout,
    /// One for each button.
    actions: Vec<A>,
    /// What Esc and the gamepad's B do.
    pub back: Option<A>,
}

impl<A> Page<A> {
    pub fn new() -> Self {
        Self { layout: Layout::default(), actions: Vec::new(), back: None }
    }

    /// A button with nothing on it yet.
    pub fn blank(&mut self, plate: Plate, name: &str, action: A, face: [i32; 4]) {
        self.layout.add_blank(plate, name, face);
        self.actions.push(action);
    }

    /// A button that is part of the picture, exactly as large as given.
    pub fn hotspot(&mut self, name: &str, action: A, area: Rect) {
        self.layout.add_hotspot(name, area);
        self.actions.push(action);
    }

    /// An ordinary button.
    pub fn key(&mut self, caption: &str, action: A, face: [i32; 4]) {
        self.layout.add_key(caption, face);
        self.actions.push(action);
    }

    /// The button that the player most likely wants.
    pub fn red_key(&mut self, caption: &str, action: A, face: [i32; 4]) {
        self.layout.add_red_key(caption, face);
        self.actions.push(action);
    }

    /// A button with a caption over its present value. It is called `name`.
    pub fn switch(&mut self, name: &str, caption_and_value: [&str; 2], action: A, face: [i32; 4]) {
        self.layout.add_switch(name, caption_and_value, face);
        self.actions.push(action);
    }

    /// What the player means by a press.
    pub fn action(&self, pressed: MenuChoice) -> Option<&A> {
        match pressed {
            MenuChoice::Item(index) => self.actions.get(index),
            MenuChoice::Back => self.back.as_ref(),
        }
    }

    pub fn into_layout(self) -> Layout {
        self.layout
    }
}

impl<A> Deref for Page<A> {
    type Target = Layout;

    fn deref(&self) -> &Layout {
        &self.layout
    }
}

impl<A> DerefMut for Page<A> {
    fn deref_mut(&mut self) -> &mut Layout {
        &mut self.layout
    }
}
