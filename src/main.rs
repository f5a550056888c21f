//! Star Rustler, on its page or in a window.

#[cfg(target_arch = "wasm32")]
fn main() -> Result<(), wasm_bindgen::JsValue> {
    star_rustler::page::open()
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    if cfg!(feature = "desktop") {
        let config = vblank::Config::new().with_title("Star Rustler");
        let address = std::env::args_os().nth(1).unwrap_or_default();
        let seed = vblank::web::random_seed() as u32;
        let game = star_rustler::StarRustler::at_address(&address.to_string_lossy(), seed);
        vblank::web::start_with_config(game, config);
    } else {
        eprintln!(
            "For a window, run: cargo run --release --features desktop\nFor a browser, run: scripts/play"
        );
    }
}
