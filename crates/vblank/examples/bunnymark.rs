//! How many bouncing sprites can this machine draw at 1024x768? Hold a click or Space for more.

use std::cell::Cell;

use vblank::*;

const BUNNY: &str = "13 18 5
. 0
k 17
w 15
s 28
p 85
..kk.....kk..
.kwwk...kwsk.
.kwpk...kpsk.
.kwpk...kpsk.
.kwpk...kpsk.
.kwwkkkkkwsk.
.kwwwwwwwwsk.
kwwwwwwwwwwsk
kwwkwwwwwkwsk
kwwkwwwwwkwsk
kwpwwwpwwwpsk
.kwwwkwkwwsk.
..kkwwwwskk..
.kwwwwwwwssk.
.kkwwwwwwskk.
..kwwwwwssk..
.kwwwkkksssk.
.kkkk...kkkk.";

const SIZE: Size = Size::new(1024, 768);
const BAR: i32 = 48;
const MOST: usize = 200_000;

pub struct Bunnymark {
    stage: Stage,
    coats: Vec<Sheet>,
    rng: Rng,
    /// `draw` cannot change a game, and should not want to. Counting its calls is the exception.
    frames: Cell<u32>,
    frames_a_second: u32,
}

impl Bunnymark {
    fn add(&mut self, count: usize) {
        let room = MOST - self.stage.sprites().len();
        for _ in 0..count.min(room) {
            let coat = &self.coats[self.rng.range(0..self.coats.len() as i32) as usize];
            let bunny = Sprite::new(coat)
                .at(self.rng.point_in((20, 80, 980, 560)))
                .with_velocity((self.rng.range(-300..300), self.rng.range(-300..300)))
                .with_acceleration((0, 700));
            // They bounce off the walls, and pass through each other.
            self.stage.add(bunny.solid(Response::Bounce).in_groups(Groups::NONE).blocked_by(Groups::WALLS));
        }
    }
}

impl Game for Bunnymark {
    fn update(&mut self, tick: &mut Tick) {
        if tick.input().held(Mouse::Left) || tick.input().held(Key::Space) {
            self.add(50);
        }
        self.stage.step(tick.now());
        if tick.now().ticks().is_multiple_of(70) {
            self.frames_a_second = self.frames.take();
        }
    }

    fn draw(&self, screen: &mut Screen, moment: Moment) {
        self.frames.update(|frames| frames + 1);
        self.stage.draw(screen, moment);
        screen.fill_rect((0, 0, SIZE.width, BAR), 17);
        let style = TextStyle::new(44).scale(4);
        screen.text_with(&format!("{} BUNNIES", self.stage.sprites().len()), (16, 10), style);
        // Under ten frames a second the game's clock slows too, and can no longer time them.
        let rate = match self.frames_a_second {
            0 => String::new(),
            1..=10 => "10 FPS OR LESS".into(),
            frames => format!("{frames} FPS"),
        };
        screen.text_with(&rate, (SIZE.width - 16, 10), style.colour(15).align(Align::Right));
    }
}

pub fn game() -> Result<Bunnymark, Error> {
    let mut field = Canvas::new(SIZE)?;
    field.gradient(SIZE, &[54, 78, 77, 101], Axis::Vertical);
    field.fill_ellipse((-200, 560, 800, 500), 2);
    field.fill_ellipse((300, 620, 1000, 400), 120);
    let mut stage = Stage::new(SIZE);
    stage.set_walls((0, BAR, SIZE.width, SIZE.height - BAR));
    stage.plane_mut(0).set_backdrop(field.into_pixmap().opaque(), (0, 0));

    let bunny = Sheet::new(Pixmap::from_text(BUNNY)?).transformed(Transform::new().scaled(2));
    let coat = |(light, shade)| {
        bunny.tinted(&Remap::from_fn(|colour| match colour {
            15 => light,
            28 => shade,
            _ => colour,
        }))
    };
    let coats = [(15, 28), (92, 67), (66, 6), (84, 60), (27, 23)].map(coat).into();
    let mut game = Bunnymark { stage, coats, rng: Rng::new(1), frames: Cell::new(0), frames_a_second: 0 };
    game.add(100);
    Ok(game)
}

pub fn config() -> Result<Config, Error> {
    Config::new().with_size(SIZE)
}

fn main() -> Result<(), Error> {
    web::start_with_config(game()?, config()?);
    Ok(())
}
