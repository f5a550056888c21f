//! Star Rustler's first level, telling what happens in it, for the end-to-end tests of the desktop window and of
//! coming back to the same moment. A window prints its reports, and a page leaves the last in `window.witness`.

use star_rustler::{Sighting, StarRustler};
use vblank::{Config, Game, Moment, Point, Screen, Tick, testing, web};

const TICKS_BETWEEN_HASHES: u64 = 10;

struct Witness {
    game: StarRustler,
    seed: u64,
    /// Of all the frames so far.
    hash: u64,
}

impl Witness {
    /// As JSON, with the names of `starRustler.state()`.
    fn report(&self, ticks: u64) -> String {
        let state = self.game.snapshot();
        let point = |Point { x, y }| format!(r#"{{"x":{x},"y":{y}}}"#);
        let herd: Vec<String> =
            state.herd.iter().map(|&Sighting { x, y, .. }| point(Point { x, y })).collect();
        format!(
            r#"{{"ticks":{ticks},"seed":"{}","frames":"{:x}","scene":{:?},"tick":{},"score":{},"saucer":{},"target":{},"herd":[{}]}}"#,
            self.seed,
            self.hash,
            state.scene,
            state.tick,
            state.score,
            point(state.saucer),
            state.target.map_or("null".into(), point),
            herd.join(","),
        )
    }
}

impl Game for Witness {
    fn start(&mut self, tick: &mut Tick) {
        self.game.start(tick);
    }

    fn update(&mut self, tick: &mut Tick) {
        self.game.update(tick);
        if tick.now().ticks().is_multiple_of(TICKS_BETWEEN_HASHES) {
            let mut screen = Screen::new(Config::new().size()).unwrap();
            self.game.draw(&mut screen, tick.now());
            self.hash = self.hash.rotate_left(1) ^ testing::frame_hash(&screen);
        }
        let report = self.report(tick.now().ticks());
        #[cfg(target_arch = "wasm32")]
        js_sys::Reflect::set(&js_sys::global(), &"witness".into(), &report.into()).unwrap();
        #[cfg(not(target_arch = "wasm32"))]
        println!("{report}");
    }

    fn draw(&self, screen: &mut Screen, moment: Moment) {
        self.game.draw(screen, moment);
    }
}

fn main() {
    let game = StarRustler::practice(1, 1).unwrap();
    web::start(Witness { game, seed: web::random_seed(), hash: 0 });
}
