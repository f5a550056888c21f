//! The game is the same everywhere: natively, and in each browser that `wasm-pack test --headless` starts.
//!
//! After a deliberate change to the rules or the art: `UPDATE_HASHES=1 cargo test --test web`.

use star_rustler::StarRustler;
use vblank::Machine;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::{wasm_bindgen_test as test, wasm_bindgen_test_configure};

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test_configure!(run_in_browser);

/// One click every half second, when a tick and a frame of each display all end together.
const CLICKS: &str = include_str!("fixtures/replay.clicks");
const HASHES: &str = include_str!("fixtures/replay.hashes");
/// 0 is the game from its boot prompt. The rest visit every world.
const LEVELS: [u8; 5] = [0, 1, 11, 18, 22];

/// FNV-1a, because the standard library's hash may change between releases.
fn stir(hash: u64, bytes: &[u8]) -> u64 {
    bytes.iter().fold(hash, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

/// Plays the clicks, and hashes the state and the frame at each half second.
fn replay(level: u8, hertz: u32) -> String {
    let mut machine = Machine::new(StarRustler::practice(level, 1993).unwrap_or_default());
    let (mut state, mut picture, mut rgba) = (0, 0, Vec::new());
    machine.advance(0.0);
    for (click, half_seconds) in CLICKS.lines().zip(0..) {
        let (x, y) = click.split_once(' ').unwrap();
        machine.click((x.parse().unwrap(), y.parse().unwrap()));
        for frame in 1..=hertz / 2 {
            machine.advance(f64::from(half_seconds * 500) + f64::from(frame * 1000) / f64::from(hertz));
        }
        state = stir(state, format!("{:?}", machine.game().snapshot()).as_bytes());
        machine.draw().write_rgba(&mut rgba);
        picture = stir(picture, &rgba);
    }
    let (ticks, end) = (machine.now().ticks(), machine.game().snapshot());
    format!("level {level}: {ticks} ticks, score {}, state {state:016x}, frames {picture:016x}\n", end.score)
}

#[test]
fn one_recording_gives_the_same_state_and_frames_at_30_60_and_144_hz() {
    let [slow, usual, fast] = [30, 60, 144].map(|hertz| LEVELS.map(|level| replay(level, hertz)).concat());
    assert_eq!(slow, usual);
    assert_eq!(fast, usual);
    if std::env::var_os("UPDATE_HASHES").is_some() {
        std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/replay.hashes"), usual).unwrap();
    } else {
        assert_eq!(usual, HASHES, "if the game was meant to change: UPDATE_HASHES=1 cargo test --test web");
    }
}

#[cfg(target_arch = "wasm32")]
#[test]
async fn a_click_on_a_real_canvas_flies_the_saucer_there() {
    use js_sys::{Function, Promise, Uint8Array};
    use wasm_bindgen::JsValue;

    let script = |body: &str| Function::new_no_args(body).call0(&JsValue::NULL).unwrap();
    script(
        "document.body.insertAdjacentHTML('afterbegin', '<p style=width:640px;height:400px><canvas id=game>')",
    );
    let game = vblank::web::run("#game", Machine::new(StarRustler::practice(1, 1).unwrap())).unwrap();
    script(
        "const { x, y, width } = game.getBoundingClientRect();
         const at = { clientX: x + 40.5 * width / 320, clientY: y + 150.5 * width / 320 };
         for (const type of ['pointerdown', 'pointerup']) game.dispatchEvent(new PointerEvent(type, at));",
    );
    while game.with(|machine| machine.now().ticks()) < 70 {
        Promise::<JsValue>::resolve(&script("return new Promise(requestAnimationFrame)")).await.unwrap();
    }
    assert_eq!(game.with(|machine| machine.game().snapshot().saucer), (40, 150).into());

    let shown =
        Uint8Array::new(&script("return game.getContext('2d').getImageData(0, 0, 320, 200).data")).to_vec();
    let mut drawn = Vec::new();
    game.with(|machine| machine.screen().write_rgba(&mut drawn));
    assert!(shown == drawn, "the canvas does not show the machine's frame");
    // The night grass has little red in it, and the hull has much.
    let mut near_click =
        shown.chunks(320 * 4).skip(144).take(12).flat_map(|row| row[32 * 4..48 * 4].chunks(4));
    assert!(near_click.any(|pixel| pixel[0] > 200), "there is no saucer where the click was");
}
