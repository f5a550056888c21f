//! Plays each example from a script, and compares the last frame with its gallery picture.
//! `VBLANK_UPDATE=1` rewrites the pictures.
#![allow(dead_code, reason = "each example has a main function")]

#[path = "../../examples/bounce.rs"]
mod bounce;
#[path = "../../examples/breakout.rs"]
mod breakout;
#[path = "../../examples/bunnymark.rs"]
mod bunnymark;
#[path = "../../examples/catch.rs"]
mod catch;
#[path = "../../examples/copper-bars.rs"]
mod copper_bars;
#[path = "../../examples/hello.rs"]
mod hello;
#[path = "../../examples/inks.rs"]
mod inks;
#[path = "../../examples/input.rs"]
mod input;
#[path = "../../examples/jukebox/main.rs"]
mod jukebox;
#[path = "../../examples/palette-cycling.rs"]
mod palette_cycling;
#[path = "../../examples/particles.rs"]
mod particles;
#[path = "../../examples/paths.rs"]
mod paths;
#[path = "../../examples/platformer.rs"]
mod platformer;
#[path = "../../examples/rotation.rs"]
mod rotation;
#[path = "../../examples/shapes.rs"]
mod shapes;
#[path = "../../examples/storage.rs"]
mod storage;
#[path = "../../examples/text.rs"]
mod text;
#[path = "../../examples/three-sprites.rs"]
mod three_sprites;

use vblank::{Error, Event, Game, Key, Machine, MemoryStorage, Mouse, Pad, Rng, Screen, Storage};

fn play<G: Game>(game: Result<G, Error>, script: impl FnOnce(&mut Machine<G>)) -> Screen {
    let mut machine = Machine::new(game.unwrap());
    script(&mut machine);
    machine.draw().clone()
}

#[track_caller]
fn assert_picture(name: &str, screen: &Screen) {
    vblank::testing::assert_matches(
        screen,
        format!("{}/examples/pictures/{name}.png", env!("CARGO_MANIFEST_DIR")),
    );
}

#[test]
fn catch() {
    let screen = play(catch::game(), |machine| {
        // It sweeps from side to side, and so catches some stars and misses others.
        for sweep in 0..9 {
            machine.click((20 + sweep % 2 * 280, 100));
            machine.run(42);
        }
    });
    assert_picture("catch", &screen);
}

#[test]
fn copper_bars() {
    assert_picture("copper-bars", &play(copper_bars::game(), |machine| machine.run(250)));
}

#[test]
fn inks() {
    let screen = play(inks::game(), |machine| {
        machine.click((150, 100));
        machine.run(30);
    });
    assert_picture("inks", &screen);
}

#[test]
fn input() {
    let screen = play(input::game(), |machine| {
        machine.press_once(Key::Space);
        machine.click((170, 84));
        machine.run(3);
        machine.press(Key::Up);
        machine.press(Key::Right);
        machine.press(Pad::A);
        machine.send(Event::Typed('é'));
        machine.run(30);
        assert!(!machine.host().is_cursor_visible());
    });
    assert_picture("input", &screen);
}

#[test]
fn palette_cycling() {
    let night = play(palette_cycling::game(), |machine| machine.run(30));
    let dawn = play(palette_cycling::game(), |machine| {
        machine.press(Mouse::Left);
        machine.run(100);
    });
    assert!(night.pixmap() == dawn.pixmap() && night.palette() != dawn.palette());
    assert_picture("palette-cycling", &dawn);
}

#[test]
fn particles() {
    let screen = play(particles::game(), |machine| {
        machine.run(150);
        machine.click((250, 64));
        machine.run(45);
    });
    assert_picture("particles", &screen);
}

#[test]
fn rotation() {
    let screen = play(rotation::game(), |machine| {
        machine.click((260, 20));
        machine.run(30);
    });
    assert_picture("rotation", &screen);
}

#[test]
fn shapes() {
    let screen = play(shapes::game(), |machine| {
        machine.click((120, 155));
        machine.step();
    });
    assert_picture("shapes", &screen);
}

#[test]
fn storage() {
    let mut store = MemoryStorage::new();
    let visit = |store: &MemoryStorage| Machine::new(storage::game().unwrap()).with_storage(store.clone());
    let (mut first, mut rng) = (visit(&store), Rng::new(1));
    for _ in 0..30 {
        first.click(rng.point_in((8, 112, 304, 70)));
        first.run(2);
    }
    let mut second = visit(&store);
    second.step();
    assert_picture("storage", second.draw());

    store.set("vblank-garden.flowers", "2 from a later release").unwrap();
    second.click((100, 150));
    second.step();
    assert_eq!(store.get("vblank-garden.flowers").unwrap().as_deref(), Some("2 from a later release"));
}

#[test]
fn text() {
    let screen = play(text::game(), |machine| {
        "Grüße, ¿qué tal? ½ € 猫".chars().for_each(|character| machine.send(Event::Typed(character)));
        machine.run(310);
    });
    assert_picture("text", &screen);
}

#[test]
fn paths() {
    let screen = play(paths::game(), |machine| {
        machine.click((250, 100));
        machine.run(105);
    });
    assert_picture("paths", &screen);
}

#[test]
fn platformer() {
    // Over the hill, and part of the way up the ladder.
    let screen = play(platformer::game(), |machine| {
        for (key, ticks) in [(Key::Right, 143), (Key::Up, 60)] {
            machine.press(key);
            machine.run(ticks);
            machine.release(key);
        }
    });
    assert_picture("platformer", &screen);
}

#[test]
fn bunnymark() {
    let mut machine = Machine::with_config(bunnymark::game().unwrap(), bunnymark::config().unwrap());
    machine.press(Mouse::Left);
    machine.run(8);
    machine.release(Mouse::Left);
    machine.run(10);
    assert_picture("bunnymark", machine.draw());
}

#[test]
fn jukebox() {
    let screen = play(jukebox::game(), |machine| {
        machine.click((40, 30));
        machine.run(170);
        machine.click((120, 135));
        machine.run(14);
    });
    assert_picture("jukebox", &screen);
}

#[test]
fn hello() {
    let screen = play(Ok(hello::game()), |machine| {
        machine.click((220, 60));
        machine.run(70);
    });
    assert_picture("hello", &screen);
}

#[test]
fn three_sprites() {
    let screen = play(three_sprites::game(), |machine| {
        machine.click((240, 140));
        machine.run(120);
    });
    assert_picture("three-sprites", &screen);
}

#[test]
fn bounce() {
    let screen = play(bounce::game(), |machine| machine.run(300));
    assert_picture("bounce", &screen);
}

#[test]
fn breakout() {
    let storage = MemoryStorage::new();
    let mut machine = Machine::new(breakout::game().unwrap()).with_storage(storage.clone());
    machine.press_once(Key::Space);
    for tick in 0..2000 {
        let game = machine.game();
        machine.point_at((game.stage[game.ball].pixel().x + tick / 97 % 25 - 12, 150));
        machine.step();
    }
    assert_picture("breakout", machine.draw());

    let mut next_visit = Machine::new(breakout::game().unwrap()).with_storage(storage);
    next_visit.step();
    assert!(next_visit.game().best > 0 && next_visit.game().best == machine.game().best);
}
