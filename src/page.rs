//! Puts the game on its page: its address on the way in, and `window.starRustler.state()` on the way out.

use js_sys::{Array, Object, Reflect, global};
use vblank::{Machine, Point, web};
use wasm_bindgen::prelude::*;

use crate::{GhostSighting, PageRequest, Sighting, Site, Snapshot, StarRustler};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_namespace = location, js_name = href)]
    static ADDRESS: String;

    /// `www/game.js` has the page's side of these.
    #[wasm_bindgen(thread_local_v2, js_namespace = rustlerPage, js_name = hasTools)]
    static HAS_TOOLS: bool;
    #[wasm_bindgen(js_namespace = rustlerPage, js_name = showText)]
    fn show_text(text: &str);
    #[wasm_bindgen(js_namespace = rustlerPage, js_name = saveGif)]
    fn save_gif(link: &str);
}

/// Starts the game that the page's address asks for, and leaves it running.
pub fn open() -> Result<(), JsValue> {
    web::log_panics();
    let address = ADDRESS.with(String::clone);
    let home = address.split(['?', '#']).next().unwrap_or_default().into();
    let site = Site { home, has_tools: HAS_TOOLS.with(bool::clone), ask: Box::new(ask) };
    let game = StarRustler::at_address(&address, web::random_seed() as u32).with_site(site);
    let handle = web::run_page(Machine::new(game)).map_err(|error| JsValue::from(error.cause()))?;
    publish_state(move || handle.with(|machine| machine.game().snapshot()))
}

/// Gives the page `window.starRustler.state()`.
pub fn publish_state(snapshot: impl Fn() -> Snapshot + 'static) -> Result<(), JsValue> {
    let state = Closure::<dyn Fn() -> JsValue>::new(move || describe(&snapshot())).into_js_value();
    Reflect::set(&global(), &"starRustler".into(), &record(&[("state", state)]))?;
    Ok(())
}

fn ask(request: PageRequest) {
    match request {
        PageRequest::ShowText(text) => show_text(&text),
        PageRequest::SaveGif(link) => save_gif(&link),
        PageRequest::KeepProof(_) | PageRequest::BackToEditor => {}
    }
}

fn describe(snapshot: &Snapshot) -> JsValue {
    let point = |Point { x, y }| record(&[("x", x.into()), ("y", y.into())]);
    let sightings = |sightings: &[Sighting]| {
        list(&mut sightings.iter().map(|&Sighting { x, y, kind, .. }| {
            record(&[("x", x.into()), ("y", y.into()), ("kind", kind.into())])
        }))
    };
    let ghost = |GhostSighting { at, score, .. }| {
        record(&[("x", at.x.into()), ("y", at.y.into()), ("score", score.into())])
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
        ("saucers", list(&mut snapshot.saucers.iter().copied().map(point))),
        ("ghost", snapshot.ghost.map_or(JsValue::NULL, ghost)),
        ("link", snapshot.link.as_ref().map_or(JsValue::NULL, Into::into)),
    ])
}

/// A frozen object with these members.
pub fn record(members: &[(&str, JsValue)]) -> JsValue {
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
