//! Puts the game on its page: `?level=N&seed=S` on the way in, and `window.starRustler.state()` on the way out.

use js_sys::{Array, Object, Reflect, global};
use vblank::{Machine, Point, web};
use wasm_bindgen::prelude::*;

use crate::{Sighting, Snapshot, StarRustler};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_namespace = location, js_name = search)]
    static QUERY: String;
}

/// Starts the game that the page's address asks for, and leaves it running.
pub fn open() -> Result<(), JsValue> {
    web::log_panics();
    let game = QUERY.with(|query| practice(query)).unwrap_or_default();
    let handle = web::run_page(Machine::new(game)).map_err(|error| JsValue::from(error.cause()))?;
    let state = move || describe(&handle.with(|machine| machine.game().snapshot()));
    let state = Closure::<dyn Fn() -> JsValue>::new(state).into_js_value();
    Reflect::set(&global(), &"starRustler".into(), &record(&[("state", state)]))?;
    Ok(())
}

/// The level that a query string asks for, if there is such a level.
fn practice(query: &str) -> Option<StarRustler> {
    let value = |name: &str| {
        let mut pairs = query.as_bytes().split(|byte| b"?&".contains(byte));
        pairs.find_map(|pair| pair.strip_prefix(name.as_bytes())).map(number)
    };
    let seed = value("seed=").unwrap_or_else(|| web::random_seed() as u32);
    StarRustler::practice(value("level=")?.try_into().ok()?, seed)
}

/// Digits give their value, wrapped to 32 bits. Any other text gives some number, so a word can be a seed.
fn number(text: &[u8]) -> u32 {
    let digit = |byte: u8| if byte.is_ascii_digit() { u32::from(byte - b'0') } else { u32::from(byte) << 8 };
    text.iter().fold(0, |number, &byte| number.wrapping_mul(10).wrapping_add(digit(byte)))
}

fn describe(snapshot: &Snapshot) -> JsValue {
    let point = |Point { x, y }| record(&[("x", x.into()), ("y", y.into())]);
    let sightings = |sightings: &[Sighting]| {
        list(&mut sightings.iter().map(|&Sighting { x, y, kind, .. }| {
            record(&[("x", x.into()), ("y", y.into()), ("kind", kind.into())])
        }))
    };
    let buttons = list(&mut snapshot.buttons.iter().map(|(name, area)| {
        record(&[
            ("name", name.into()),
            ("x", area.x.into()),
            ("y", area.y.into()),
            ("width", area.width.into()),
            ("height", area.height.into()),
        ])
    }));
    record(&[
        ("scene", snapshot.scene.into()),
        ("tick", snapshot.tick.into()),
        ("level", snapshot.level.into()),
        ("score", snapshot.score.into()),
        ("lives", snapshot.lives.into()),
        ("saucer", point(snapshot.saucer)),
        ("target", snapshot.target.map_or(JsValue::NULL, point)),
        ("herd", sightings(&snapshot.herd)),
        ("threats", sightings(&snapshot.threats)),
        ("buttons", buttons),
        ("notice", snapshot.notice.as_ref().map_or(JsValue::NULL, Into::into)),
    ])
}

fn record(members: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (name, value) in members {
        Reflect::set(&object, &(*name).into(), value).ok();
    }
    Object::freeze(&object).into()
}

fn list(items: &mut dyn Iterator<Item = JsValue>) -> JsValue {
    let array: Array = items.collect();
    Object::freeze(&Object::from(array)).into()
}
