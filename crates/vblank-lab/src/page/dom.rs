//! The little of the DOM that the Lab needs. Text goes in as text: nothing here sets HTML.

use js_sys::{Function, Object, Promise, Reflect};
use vblank::Point;
use vblank_lab::Image;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    CanvasRenderingContext2d, Document, Element, Event, EventTarget, HtmlCanvasElement, ImageData, Window,
};

/// A property that keeps [`show_value`] from writing to a field.
pub const IS_BEING_TYPED_IN: &str = "isBeingTypedIn";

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

pub fn number_of(object: &JsValue, property: &str) -> f64 {
    get(object, property).as_f64().unwrap_or_default()
}

/// A check box's value is `true` or `false`.
pub fn value_of(control: &Element) -> String {
    if text_of(control, "type") == "checkbox" {
        get(control, "checked").is_truthy().to_string()
    } else {
        text_of(control, "value")
    }
}

pub fn field(name: &str) -> String {
    value_of(&control(name))
}

/// Shows a value in a field when that value changes, and otherwise leaves what is being typed there.
pub fn show_value(field: &Element, value: &str) {
    if field.get_attribute("data-shown").as_deref() != Some(value) {
        _ = field.set_attribute("data-shown", value);
        if get(field, IS_BEING_TYPED_IN).is_falsy() {
            set(field, "value", value);
        }
    }
}

/// Has the next [`show_value`] write, whatever it is given.
pub fn forget_value(field: &Element) {
    _ = field.remove_attribute("data-shown");
}

pub fn enable(name: &str, is_possible: bool) {
    set(&control(name), "disabled", !is_possible);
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
    if element.get_attribute("style").as_deref() != Some(style) {
        _ = element.set_attribute("style", style);
    }
}

/// Gives a list this many children, keeping those that it has so that the focus stays.
pub fn children(list: &Element, count: usize, add: impl Fn(&Element)) -> Vec<Element> {
    let present = list.child_element_count() as usize;
    (present..count).for_each(|_| add(list));
    (count..present).filter_map(|_| list.last_element_child()).for_each(|child| child.remove());
    std::iter::successors(list.first_element_child(), Element::next_element_sibling).collect()
}

pub fn context(canvas: &Element) -> Option<CanvasRenderingContext2d> {
    Some(canvas.unchecked_ref::<HtmlCanvasElement>().get_context("2d").ok()??.unchecked_into())
}

/// Gives a canvas the image's size and pixels.
pub fn paint(canvas: &Element, image: &Image) {
    set(canvas, "width", image.size.width);
    set(canvas, "height", image.size.height);
    paint_at(canvas, image, Point::ZERO);
}

pub fn paint_at(canvas: &Element, image: &Image, at: Point) {
    let data =
        ImageData::new_with_u8_clamped_array(Clamped(image.rgba.as_flattened()), image.size.width as u32);
    if let (Some(context), Ok(data)) = (context(canvas), data) {
        _ = context.put_image_data(&data, at.x.into(), at.y.into());
    }
}

/// The event's target, or its nearest ancestor, that matches.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

pub fn prefers_reduced_motion() -> bool {
    window().match_media("(prefers-reduced-motion)").ok().flatten().is_some_and(|query| query.matches())
}

pub fn has_focus(element: &Element) -> bool {
    document().active_element().as_ref() == Some(element)
}

/// Calls a method that web-sys lacks, or that the browser may lack.
pub fn call(object: &JsValue, method: &str, arguments: &[JsValue]) -> Result<JsValue, JsValue> {
    get(object, method).dyn_into::<Function>()?.apply(object, &arguments.iter().collect())
}

pub async fn call_async(object: &JsValue, method: &str, arguments: &[JsValue]) -> Result<JsValue, JsValue> {
    JsFuture::from(Promise::resolve(&call(object, method, arguments)?)).await
}

/// An object with one property.
pub fn options(property: &str, value: impl Into<JsValue>) -> JsValue {
    let object = Object::new();
    _ = Reflect::set(&object, &property.into(), &value.into());
    object.into()
}

/// Listens for as long as the page is open.
pub fn listen(target: &EventTarget, kinds: &[&str], listener: impl Fn(Event) + 'static) {
    let listener = Closure::<dyn Fn(Event)>::new(listener).into_js_value();
    for kind in kinds {
        _ = target.add_event_listener_with_callback(kind, listener.unchecked_ref());
    }
}
