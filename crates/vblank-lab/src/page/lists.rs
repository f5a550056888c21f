//! Radio groups and menus whose items come from the work.

use vblank::Size;
use vblank_lab::DocumentId;
use web_sys::Element;

use super::dom::{self, find, set};

/// Adds a label with a radio button whose value is its place in the list.
pub fn add_radio(list: &Element, name: &str) -> Element {
    let number = list.child_element_count();
    let label = dom::append(list, "label");
    let radio = dom::append(&label, "input");
    set(&radio, "type", "radio");
    set(&radio, "name", name);
    set(&radio, "value", number.to_string());
    label
}

/// Checks a radio button, and scrolls its list to it.
pub fn choose(name: &str, value: impl std::fmt::Display) {
    let Ok(Some(radio)) = dom::document().query_selector(&format!("[name={name}][value='{value}']")) else {
        return;
    };
    if dom::get(&radio, "checked").is_truthy() {
        return;
    }
    set(&radio, "checked", true);
    if let Ok(Some(list)) = radio.closest("[role=radiogroup]") {
        reveal(&radio, &list);
    }
}

/// Scrolls one element, and not the page, until an item in it shows.
pub fn reveal(item: &Element, list: &Element) {
    let item = item.get_bounding_client_rect();
    let view = list.get_bounding_client_rect();
    let beyond = |start: f64, end: f64| start.min(0.0) + end.max(0.0);
    let across = beyond(item.left() - view.left(), item.right() - view.right());
    list.scroll_by_with_x_and_y(across, beyond(item.top() - view.top(), item.bottom() - view.bottom()));
}

/// A radio group in which each item has a picture and a caption. Gives the canvases.
pub fn show_captions(list: &str, name: &str, captions: &[String]) -> Vec<Element> {
    let add = |list: &Element| {
        let label = add_radio(list, name);
        dom::append(&label, "canvas");
        dom::append(&label, "span");
    };
    let labels = dom::children(&find(list), captions.len(), add);
    let canvas = |(label, caption): (Element, &String)| {
        let span = label.last_element_child()?;
        dom::set_text(&span, caption);
        span.previous_element_sibling()
    };
    labels.into_iter().zip(captions).filter_map(canvas).collect()
}

/// Fills a menu with options, each a value and a caption.
pub fn show_options(name: &str, options: &[(String, &str)]) {
    let elements = dom::children(&dom::control(name), options.len(), |menu| _ = dom::append(menu, "option"));
    for (element, (value, caption)) in elements.iter().zip(options) {
        dom::set_text(element, caption);
        if element.get_attribute("value").as_ref() != Some(value) {
            _ = element.set_attribute("value", value);
        }
    }
}

/// Shows a document's size in two fields. What is typed there stays until the size or the document changes.
pub fn show_size([width, height]: [&str; 2], document: DocumentId, size: Size) {
    let field = dom::control(width);
    let shown = format!("{document:?} {size:?}");
    if field.get_attribute("data-size").as_ref() != Some(&shown) {
        _ = field.set_attribute("data-size", &shown);
        set(&field, "value", size.width);
        set(&dom::control(height), "value", size.height);
    }
}
