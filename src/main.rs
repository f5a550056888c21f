//! Star Rustler, on its page or in a window.

#[cfg(target_arch = "wasm32")]
fn main() -> Result<(), wasm_bindgen::JsValue> {
    star_rustler::page::open()
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    if cfg!(feature = "desktop") {
        let config = vblank::Config::new().with_title("Star Rustler");
        vblank::web::start_with_config(star_rustler::StarRustler::default(), config);
    } else {
        eprintln!(
            "For a window, run: cargo run --release --features desktop\nFor a browser, run: scripts/play"
        );
    }
}
