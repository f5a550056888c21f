//! Star Rustler's page.

#[cfg(target_arch = "wasm32")]
fn main() -> Result<(), wasm_bindgen::JsValue> {
    star_rustler::page::open()
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    eprintln!("Star Rustler runs in a browser: use scripts/play.");
}
