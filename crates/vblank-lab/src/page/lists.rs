//! The palette, the frames, the sprites and the fields that describe them. Each list is a radio group.

use std::rc::Rc;

use vblank::Rgb;
use vblank_lab::{Lab, Sprite, Tool, Work};
use web_sys::Element;

use super::dom::{self, control, find, set};

const THUMBNAIL_SIDE: i32 = 96;

/// What is on show, so that only what has changed is drawn again.
#[derive(Default)]
pub struct Lists {
    work: Option<Work>,
}

impl Lists {
    pub fn show(&mut self, lab: &Lab) {
        let work = lab.work();
        let before = self.work.replace(work.clone());
        let (sprite, earlier) = (work.sprite(), before.as_ref().map(Work::sprite));
        if earlier.is_none_or(|earlier| !Rc::ptr_eq(earlier, sprite)) {
            show_palette(sprite);
            let frames = (0..sprite.frames.len()).map(|frame| {
                let is_drawn = earlier.is_some_and(|earlier| looks_same(earlier, sprite, frame));
                ((frame + 1).to_string(), (!is_drawn).then_some((&**sprite, frame)))
            });
            show_thumbnails("frame", frames);
            set(&control("rename"), "value", &sprite.name);
            set(&control("width"), "value", sprite.size().width.to_string());
            set(&control("height"), "value", sprite.size().height.to_string());
        }
        let sprites = work.sprites.iter().enumerate().map(|(number, sprite)| {
            let earlier = before.as_ref().and_then(|before| before.sprites.get(number));
            let is_drawn = earlier.is_some_and(|earlier| looks_same(earlier, sprite, 0));
            (sprite.name.clone(), (!is_drawn).then_some((&**sprite, 0)))
        });
        show_thumbnails("sprite", sprites);
        choose("sprite", &work.sprite_number.to_string());
        choose("frame", &work.frame_number.to_string());
        choose("colour", &lab.colour().to_string());
        Tool::NAMED.iter().filter(|(_, tool)| *tool == lab.tool).for_each(|(name, _)| choose("tool", name));

        set(&control("time-frame"), "value", work.frame().duration_ms.to_string());
        set(&control("set-colour"), "value", hex(sprite.colours[usize::from(lab.colour())]));
        dom::set_text(&find("#colour-name"), &colour_name(sprite, lab.colour()));
        for (name, is_possible) in [
            ("undo", lab.can_undo()),
            ("redo", lab.can_redo()),
            ("delete-frame", sprite.frames.len() > 1),
            ("delete-sprite", work.sprites.len() > 1),
            ("add-colour", sprite.colours.len() < 256),
        ] {
            set(&control(name), "disabled", !is_possible);
        }
    }
}

fn looks_same(earlier: &Sprite, sprite: &Sprite, frame: usize) -> bool {
    (earlier.key, &earlier.colours) == (sprite.key, &sprite.colours)
        && earlier.frames.get(frame).is_some_and(|old| Rc::ptr_eq(&old.pixmap, &sprite.frames[frame].pixmap))
}

fn hex(Rgb { r, g, b }: Rgb) -> String {
    format!("#{r:02x}{g:02x}{b:02x}")
}

fn colour_name(sprite: &Sprite, index: u8) -> String {
    let colour = if index == sprite.key { "transparent" } else { &hex(sprite.colours[usize::from(index)]) };
    format!("Index {index}, {colour}")
}

fn add_radio(list: &Element, name: &str) -> Element {
    let number = list.child_element_count();
    let label = dom::append(list, "label");
    let radio = dom::append(&label, "input");
    set(&radio, "type", "radio");
    set(&radio, "name", name);
    set(&radio, "value", number.to_string());
    label
}

/// Checks a radio button, and scrolls its list to it.
fn choose(name: &str, value: &str) {
    let radio = find(&format!("[name={name}][value='{value}']"));
    if let Some(list) =
        radio.closest("[role=radiogroup]").ok().flatten().filter(|_| dom::get(&radio, "checked").is_falsy())
    {
        set(&radio, "checked", true);
        let (item, view) = (radio.get_bounding_client_rect(), list.get_bounding_client_rect());
        let beyond = |start: f64, end: f64| start.min(0.0) + end.max(0.0);
        let across = beyond(item.left() - view.left(), item.right() - view.right());
        list.scroll_by_with_x_and_y(across, beyond(item.top() - view.top(), item.bottom() - view.bottom()));
    }
}

fn show_palette(sprite: &Sprite) {
    let used = sprite.used();
    let swatches =
        dom::children(&find("#palette"), sprite.colours.len(), |list| _ = add_radio(list, "colour"));
    for ((index, swatch), &colour) in (0..=255).zip(swatches).zip(&*sprite.colours) {
        dom::set_style(&swatch, &format!("background:{}", hex(colour)));
        let is_used = used[usize::from(index)];
        swatch.set_class_name(if index == sprite.key {
            "key"
        } else if is_used {
            "used"
        } else {
            ""
        });
        if let Some(radio) = swatch.first_element_child() {
            let name = colour_name(sprite, index) + if is_used { ", in use" } else { "" };
            _ = radio.set_attribute("aria-label", &name);
            set(&radio, "title", name);
        }
    }
}

/// Each item is a caption, and the frame to draw if it has changed.
fn show_thumbnails<'a>(
    name: &str,
    items: impl ExactSizeIterator<Item = (String, Option<(&'a Sprite, usize)>)>,
) {
    let add = |list: &Element| {
        let label = add_radio(list, name);
        dom::append(&label, "canvas");
        dom::append(&label, "span");
    };
    for (label, (caption, picture)) in
        dom::children(&find(&format!("#{name}s")), items.len(), add).into_iter().zip(items)
    {
        let Some(span) = label.last_element_child() else { continue };
        dom::set_text(&span, &caption);
        if let (Some(canvas), Some((sprite, frame))) = (span.previous_element_sibling(), picture) {
            dom::paint(&canvas, &sprite.thumbnail(frame, THUMBNAIL_SIDE));
        }
    }
}
