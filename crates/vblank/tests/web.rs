//! The `web` layer on a real canvas: `wasm-pack test --headless --chrome --firefox crates/vblank`.
#![cfg(target_arch = "wasm32")]

use js_sys::{Function, Promise};
use vblank::{Config, Game, Key, Machine, Moment, Pixmap, Point, Screen, Tick, web};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

/// Runs JavaScript with `canvas` in scope.
fn script(body: &str) -> JsValue {
    let body = format!("const canvas = document.querySelector('#test canvas'); {body}");
    Function::new_no_args(&body).call0(&JsValue::NULL).unwrap()
}

async fn frames(count: u32) {
    for _ in 0..count {
        Promise::<JsValue>::resolve(&script("return new Promise(requestAnimationFrame)")).await.unwrap();
    }
}

/// Lets frames pass until a whole tick has.
async fn next_tick(game: &web::Handle<Marker>) {
    let ticks = || game.with(|machine| machine.now().ticks());
    let before = ticks();
    while ticks() < before + 2 {
        frames(1).await;
    }
}

fn colour_at(x: i32, y: i32) -> String {
    script(&format!("return canvas.getContext('2d').getImageData({x}, {y}, 1, 1).data.join()"))
        .as_string()
        .unwrap()
}

#[derive(Default)]
struct Marker {
    at: Point,
    typed: String,
    held: bool,
}

impl Game for Marker {
    fn update(&mut self, tick: &mut Tick) {
        let input = tick.input();
        self.at = input.click().unwrap_or(self.at);
        self.typed.extend(input.typed());
        self.held = input.held(Key::W);
        if let Some(file) = tick.file().cloned() {
            tick.storage().set("vblank.test", &format!("{} {:?}", file.name(), file.bytes())).unwrap();
        }
    }

    fn draw(&self, screen: &mut Screen, _: Moment) {
        screen.fill_rect((0, 0, 64, 40), 1);
        screen.fill_rect((self.at.x, self.at.y, 1, 1), 14);
    }
}

const BLUE: &str = "0,0,170,255";
const YELLOW: &str = "255,255,85,255";

/// A 64x40 game in a new frame with room for three times that.
fn start() -> web::Handle<Marker> {
    script(
        "document.querySelector('#test')?.remove();
         document.body.insertAdjacentHTML('afterbegin', '<div id=test style=width:200px;height:130px><canvas></div>')",
    );
    let config = Config::new().with_size((64, 40)).unwrap();
    web::run("#test canvas", Machine::with_config(Marker::default(), config)).unwrap()
}

#[wasm_bindgen_test]
async fn a_click_reaches_the_game_and_its_frame_reaches_the_canvas() {
    let game = start();
    script(
        "const { x, y, width } = canvas.getBoundingClientRect();
         const at = { clientX: x + 50.5 * width / 64, clientY: y + 7.5 * width / 64 };
         for (const type of ['pointerdown', 'pointerup']) canvas.dispatchEvent(new PointerEvent(type, at));",
    );
    next_tick(&game).await;
    assert_eq!(script("return Math.round(canvas.getBoundingClientRect().width)"), 192);
    assert_eq!([colour_at(49, 7), colour_at(50, 7), colour_at(63, 39)], [BLUE, YELLOW, BLUE]);
}

#[wasm_bindgen_test]
async fn a_key_is_held_by_its_code_typed_by_its_key_and_let_go_with_the_focus() {
    let game = start();
    script("canvas.focus(); canvas.dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyW', key: 'z' }))");
    next_tick(&game).await;
    assert!(game.with(|machine| machine.game().held && machine.game().typed == "z"));
    script("canvas.dispatchEvent(new FocusEvent('blur'))");
    next_tick(&game).await;
    assert!(!game.with(|machine| machine.game().held));
}

#[wasm_bindgen_test]
async fn a_dropped_file_reaches_the_game_and_its_storage_is_the_browsers() {
    let game = start();
    // Files are read only for a game that has asked for one.
    next_tick(&game).await;
    script(
        "localStorage.clear();
         const dataTransfer = new DataTransfer();
         dataTransfer.items.add(new File(['hi'], 'a.txt'));
         const drop = new Event('drop', { bubbles: true });
         canvas.dispatchEvent(Object.assign(drop, { dataTransfer }));",
    );
    while script("return localStorage.length") == 0 {
        frames(1).await;
    }
    assert_eq!(script("return localStorage['vblank.test']"), "a.txt [104, 105]");
}

#[wasm_bindgen_test]
async fn frames_survive_memory_growth_and_end_with_the_handle() {
    let game = start();
    frames(2).await;
    std::arch::wasm32::memory_grow::<0>(16);
    game.with(|machine| machine.game_mut().at = Point::new(3, 4));
    frames(2).await;
    assert_eq!(colour_at(3, 4), YELLOW);

    game.with(|machine| machine.game_mut().at = Point::new(9, 9));
    drop(game);
    frames(3).await;
    assert_eq!(colour_at(9, 9), BLUE);
    assert_eq!(script("return canvas.dataset.state"), "stopped");
}

/// The native property tests cannot reach wasm's own SIMD instructions.
#[wasm_bindgen_test]
fn the_simd_blit_matches_a_plain_loop_at_every_width_and_edge() {
    for width in 1..=50 {
        let index = |x: i32, y: i32| ((x * 7 + y * 3) % 5 * 60) as u8;
        let sprite = Pixmap::from_fn((width, 3), index).unwrap();
        for left in -width..40 {
            let mut screen = Screen::new((37, 3)).unwrap();
            screen.fill_rect((0, 0, 37, 3), 9);
            screen.blit(&sprite, (left, 1));
            for (x, y) in (0..3).flat_map(|y| (0..37).map(move |x| (x, y))) {
                let covering = (y >= 1 && (left..left + width).contains(&x)).then(|| index(x - left, y - 1));
                let expected = covering.filter(|&index| index != 0).unwrap_or(9);
                assert_eq!(screen.get((x, y)), Some(expected), "{width} wide at {left}");
            }
        }
    }
}
