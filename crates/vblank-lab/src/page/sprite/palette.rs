//! The palette, as a radio group of swatches.

use std::rc::Rc;

use vblank::Rgb;
use vblank_lab::sprite::Sprite;

use crate::page::dom::{self, control, find};
use crate::page::lists;

#[derive(Clone, Copy, PartialEq, Eq)]
struct Swatch {
    colour: Rgb,
    is_key: bool,
    is_used: bool,
}

#[derive(Default)]
pub struct Swatches {
    sprite: Option<Rc<Sprite>>,
    shown: Vec<Swatch>,
}

impl Swatch {
    fn hex(self) -> String {
        let Rgb { r, g, b } = self.colour;
        format!("#{r:02x}{g:02x}{b:02x}")
    }

    fn name(self, index: usize) -> String {
        format!("Index {index}, {}", if self.is_key { "transparent".into() } else { self.hex() })
    }
}

impl Swatches {
    pub fn show(&mut self, sprite: &Rc<Sprite>, chosen: u8) {
        if self.sprite.replace(Rc::clone(sprite)).as_ref() != Some(sprite) {
            let used = sprite.used();
            let swatch = |(index, &colour): (u8, &Rgb)| Swatch {
                colour,
                is_key: Some(index) == sprite.key,
                is_used: used[usize::from(index)],
            };
            self.show_swatches((0..=255).zip(&*sprite.colours).map(swatch).collect());
        }
        lists::choose("colour", chosen);
        let swatch = self.shown[usize::from(chosen)];
        dom::show_value(&control("set-colour"), &swatch.hex());
        dom::set_text(&find("#colour-name"), &swatch.name(chosen.into()));
    }

    fn show_swatches(&mut self, swatches: Vec<Swatch>) {
        if swatches == self.shown {
            return;
        }
        let labels =
            dom::children(&find("#palette"), swatches.len(), |list| _ = lists::add_radio(list, "colour"));
        for (index, (label, swatch)) in labels.iter().zip(&swatches).enumerate() {
            let Some(radio) = label.first_element_child().filter(|_| self.shown.get(index) != Some(swatch))
            else {
                continue;
            };
            dom::set_style(label, &format!("background:{}", swatch.hex()));
            label.set_class_name(match (swatch.is_key, swatch.is_used) {
                (true, _) => "key",
                (false, true) => "used",
                (false, false) => "",
            });
            let name = swatch.name(index) + if swatch.is_used { ", in use" } else { "" };
            _ = radio.set_attribute("aria-label", &name);
            dom::set(&radio, "title", name);
        }
        self.shown = swatches;
    }
}
