//! A crowd of bouncing discs, on the engine's stage and by the classic method.

use vblank::{Angle, Canvas, Moment, Pixmap, Point, Response, Rng, Sheet, Sprite, Stage, TickRate, Vec2};
use wasm_bindgen::prelude::*;

const SIDE: usize = 16;

struct Classic {
    at: Point,
    step: Point,
}

#[wasm_bindgen]
pub struct Crowd {
    stage: Stage,
    canvas: Canvas,
    ticks: u64,
    disc: Pixmap,
    classics: Vec<Classic>,
    classic_screen: Canvas,
    rng: Rng,
}

/// One or two pixels a tick each way: the classic method cannot do fractions.
fn random_step(rng: &mut Rng) -> Point {
    Vec2::polar(rng.angle() + Angle::QUARTER, rng.range(1..3)).round()
}

#[wasm_bindgen]
impl Crowd {
    /// Both crowds start in the same places with the same velocities, none touching.
    #[wasm_bindgen(constructor)]
    pub fn new(width: i32, height: i32, count: usize, pixels: Vec<u8>) -> Result<Self, JsError> {
        let disc = Pixmap::from_pixels((SIDE as i32, SIDE as i32), pixels)?;
        let sheet = Sheet::new(disc.clone()).with_hotspot((0, 0));
        let stage = Stage::new((width, height));
        let canvas = Canvas::new((width, height))?;
        let classic_screen = canvas.clone();
        let rng = Rng::new(1);
        let mut crowd = Self { stage, canvas, ticks: 0, disc, classics: Vec::new(), classic_screen, rng };
        while crowd.classics.len() < count {
            let at = crowd.rng.point_in((0, 0, width - SIDE as i32, height - SIDE as i32));
            if !collides(&mut crowd.classic_screen, &crowd.disc, at) {
                let step = random_step(&mut crowd.rng);
                crowd.classic_screen.blit(&crowd.disc, at);
                crowd.classics.push(Classic { at, step });
                crowd.stage.add(Sprite::new(&sheet).at(at).with_velocity(step * 70).solid(Response::Perturb));
            }
        }
        Ok(crowd)
    }

    pub fn step(&mut self) {
        self.ticks += 1;
        self.stage.step(Moment::at(self.ticks, TickRate::VGA));
    }

    pub fn draw(&mut self) {
        self.canvas.clear(0);
        self.stage.draw(&mut self.canvas, Moment::at(self.ticks, TickRate::VGA));
    }

    /// For each sprite: erase it, test its destination against the screen, and draw it there or back.
    pub fn classic(&mut self) {
        let Self { classic_screen: screen, disc, classics, rng, .. } = self;
        let (last_x, last_y) = (screen.width() - SIDE as i32, screen.height() - SIDE as i32);
        for Classic { at, step } in classics {
            paint(screen, disc, *at, |_| 0);
            step.x = if (0..=last_x).contains(&(at.x + step.x)) { step.x } else { -step.x };
            step.y = if (0..=last_y).contains(&(at.y + step.y)) { step.y } else { -step.y };
            let next = Point::new(at.x + step.x, at.y + step.y);
            if collides(screen, disc, next) {
                *step = random_step(rng);
            } else {
                *at = next;
            }
            paint(screen, disc, *at, |colour| colour);
        }
    }

    /// The opaque pixels on each screen. Any overlap, loss or damage would make them differ.
    pub fn coverage(&self) -> Vec<usize> {
        let count = |canvas: &Canvas| canvas.pixmap().pixels().iter().filter(|&&pixel| pixel != 0).count();
        vec![count(&self.canvas), count(&self.classic_screen)]
    }
}

/// Each row of the disc with the screen pixels under it: no clipping, and no bounds check within a row.
fn rows<'a>(
    screen: &'a mut Canvas,
    disc: &'a Pixmap,
    at: Point,
) -> impl Iterator<Item = (&'a [u8; SIDE], &'a mut [u8])> {
    let width = screen.width() as usize;
    let under = screen.pixels_mut()[at.y as usize * width + at.x as usize..].chunks_mut(width);
    disc.pixels().as_chunks().0.iter().zip(under.map(|row| &mut row[..SIDE]))
}

fn collides(screen: &mut Canvas, disc: &Pixmap, at: Point) -> bool {
    rows(screen, disc, at)
        .any(|(over, under)| over.iter().zip(under).any(|(&over, under)| over != 0 && *under != 0))
}

fn paint(screen: &mut Canvas, disc: &Pixmap, at: Point, ink: impl Fn(u8) -> u8) {
    for (over, under) in rows(screen, disc, at) {
        for (&over, under) in over.iter().zip(under) {
            if over != 0 {
                *under = ink(over);
            }
        }
    }
}
