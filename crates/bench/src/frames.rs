//! Whole frames of the game, against the cost of only showing one.

use star_rustler::StarRustler;
use star_rustler::bots::herder_clicks;
use star_rustler::rules::{Command, Course, Difficulty, Outcome, Players, Setup, World};
use star_rustler::stampede::Stampede;
use star_rustler::stampede::bots::{Rider, Style};
use star_rustler::view::StampedeView;
use vblank::{Game, Key, Machine, Moment, Screen, Tick};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, ImageData};

/// How many seeds the bot may try on a level.
const TRIES: u32 = 40;

/// The first game of a level that the Herder bot wins: its seed and its score, then the tick, x and y of each click.
#[wasm_bindgen]
pub fn winning_game(level: u8) -> Result<Vec<i32>, JsError> {
    let difficulty = Difficulty::Normal;
    for seed in 1..=TRIES {
        let course = Course::Level(level);
        let lives = difficulty.lives();
        let (clicks, end) =
            herder_clicks(Setup { course, difficulty, seed, lives, score: 0, players: Players::One });
        if matches!(end.outcome(), Some(Outcome::Cleared(_))) {
            let clicks = clicks.into_iter().flat_map(|(tick, at)| [tick as i32, at.x, at.y]);
            return Ok([seed as i32, end.status().score as i32].into_iter().chain(clicks).collect());
        }
    }
    Err(JsError::new(&format!("the Herder lost level {level} {TRIES} times")))
}

struct Display {
    context: CanvasRenderingContext2d,
    rgba: Vec<u8>,
}

impl Display {
    fn show(&mut self, screen: &Screen) -> Result<(), JsValue> {
        screen.write_rgba(&mut self.rgba);
        self.context.put_image_data(
            &ImageData::new_with_u8_clamped_array(Clamped(&self.rgba), 320)?,
            0.0,
            0.0,
        )
    }
}

/// The whole game.
#[wasm_bindgen]
pub struct Frames {
    machine: Machine<StarRustler>,
    display: Display,
}

#[wasm_bindgen]
impl Frames {
    #[wasm_bindgen(constructor)]
    pub fn new(address: &str, context: CanvasRenderingContext2d) -> Self {
        let machine = Machine::new(StarRustler::at_address(address, 1));
        Self { machine, display: Display { context, rgba: Vec::new() } }
    }

    /// One tick, its drawing, and `present`.
    pub fn whole(&mut self) -> Result<(), JsValue> {
        self.machine.step();
        self.machine.draw();
        self.present()
    }

    pub fn present(&mut self) -> Result<(), JsValue> {
        self.display.show(self.machine.screen())
    }

    pub fn click(&mut self, x: i32, y: i32) {
        self.machine.click((x, y));
    }

    pub fn press_enter(&mut self) {
        self.machine.press_once(Key::Enter);
    }

    pub fn scene(&self) -> String {
        self.machine.game().snapshot().scene.into()
    }

    /// The level's own tick, which stands still while a blow sinks in.
    pub fn tick(&self) -> u32 {
        self.machine.game().snapshot().tick
    }

    pub fn score(&self) -> u32 {
        self.machine.game().snapshot().score
    }
}

/// A stampede and its picture, with the commands that the Herder gave it beforehand.
struct Ride {
    stampede: Stampede,
    view: StampedeView,
    commands: Vec<Command>,
}

impl Game for Ride {
    fn update(&mut self, _: &mut Tick) {
        self.stampede.step([self.commands[self.stampede.tick() as usize], Command::Wait]);
        self.view.update(&self.stampede);
    }

    fn draw(&self, screen: &mut Screen, moment: Moment) {
        screen.palette_mut().clone_from(star_rustler::cast::palette());
        self.view.draw(&self.stampede, screen, moment);
    }
}

#[wasm_bindgen]
pub struct StampedeFrames {
    machine: Machine<Ride>,
    display: Display,
}

#[wasm_bindgen]
impl StampedeFrames {
    #[wasm_bindgen(constructor)]
    pub fn new(world: usize, context: CanvasRenderingContext2d) -> Self {
        let start = || Stampede::new(World::ALL[world], 1, Players::One);
        let mut rehearsal = start();
        let mut rider = Rider::new(Style::Herder, 1);
        let mut commands = Vec::new();
        while !rehearsal.is_over() {
            let command = rider.command(&rehearsal);
            rehearsal.step([command, Command::Wait]);
            commands.push(command);
        }
        let stampede = start();
        let ride = Ride { view: StampedeView::new(&stampede, 3, 0), stampede, commands };
        Self { machine: Machine::new(ride), display: Display { context, rgba: Vec::new() } }
    }

    pub fn whole(&mut self) -> Result<(), JsValue> {
        self.machine.step();
        self.machine.draw();
        self.present()
    }

    pub fn present(&mut self) -> Result<(), JsValue> {
        self.display.show(self.machine.screen())
    }

    pub fn is_over(&self) -> bool {
        self.machine.game().stampede.is_over()
    }
}
