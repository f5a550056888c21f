//! The little of the DOM that the Lab needs. Text goes in as text: nothing here sets HTML.

use js_sys::Reflect;
use vblank_lab::Image;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{
    CanvasRenderingContext2d, Document, Element, Event, EventTarget, HtmlCanvasElement, ImageData, Window,
};

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

/// An element that `index.html` has.
pub fn find(selector: &str) -> Element {
    document().query_selector(selector).ok().flatten().expect_throw(selector)
}

pub fn control(name: &str) -> Element {
    find(&format!("[name={name}]"))
}

pub fn append(parent: &Element, tag: &str) -> Element {
    let child = document().create_element(tag).unwrap_throw();
    parent.append_child(&child).unwrap_throw();
    child
}

pub fn get(object: &JsValue, property: &str) -> JsValue {
    Reflect::get(object, &property.into()).unwrap_or_default()
}

pub fn text_of(object: &JsValue, property: &str) -> String {
    get(object, property).as_string().unwrap_or_default()
}

pub fn is_checked(name: &str) -> bool {
    get(&control(name), "checked").is_truthy()
}

/// Leaves a property alone if it is right already, which keeps the caret and spares a screen reader.
pub fn set(element: &Element, property: &str, value: impl Into<JsValue>) {
    let value = value.into();
    if get(element, property) != value {
        _ = Reflect::set(element, &property.into(), &value);
    }
}

pub fn set_text(element: &Element, text: &str) {
    set(element, "textContent", text);
}

pub fn set_style(element: &Element, style: &str) {
    _ = element.set_attribute("style", style);
}

/// Gives a list this many children, keeping those that it has so that the focus stays.
pub fn children(list: &Element, count: usize, add: impl Fn(&Element)) -> Vec<Element> {
    let present = list.child_element_count() as usize;
    (present..count).for_each(|_| add(list));
    (count..present).filter_map(|_| list.last_element_child()).for_each(|child| child.remove());
    std::iter::successors(list.first_element_child(), Element::next_element_sibling).collect()
}

pub fn paint(canvas: &Element, image: &Image) {
    set(canvas, "width", image.width);
    set(canvas, "height", image.height);
    let context = canvas.unchecked_ref::<HtmlCanvasElement>().get_context("2d").ok().flatten();
    if let (Some(context), Ok(data)) =
        (context, ImageData::new_with_u8_clamped_array(Clamped(&image.rgba), image.width as u32))
    {
        _ = context.unchecked_into::<CanvasRenderingContext2d>().put_image_data(&data, 0.0, 0.0);
    }
}

/// Listens for as long as the page is open.
pub fn listen(target: &EventTarget, kinds: &[&str], listener: impl Fn(Event) + 'static) {
    let listener = Closure::<dyn Fn(Event)>::new(listener).into_js_value();
    for kind in kinds {
        _ = target.add_event_listener_with_callback(kind, listener.unchecked_ref());
    }
}
