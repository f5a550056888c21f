//! What is left on the screen after an event. Each effect is a pure function of its age, so it is smooth
//! at any frame rate and needs no updating. Shake and large flashes are rationed here and nowhere else.

use vblank::{Burst, Canvas, Flip, Ink, Moment, Paint, Palette, Particles, Point, Rect, Rgb};

use super::actors;
use super::beam::{Riser, Shimmer};
use super::marks::{self, Label, orbit};
use super::pops::Pop;
use crate::cast::Ramp;
use crate::cast::ramps::{GOLD, LASSO, ORANGE, STONE, WHITE};
use crate::pictures::grain::hash;
use crate::rules::Actor;

/// The least time between large flashes, in milliseconds: under three in any second.
const FLASH_GAP: i32 = 520;
const FLASH_LIFE: i32 = 200;

pub enum Effect {
    Shimmer(Shimmer),
    Riser(Riser),
    Pop(Pop),
    /// A ripple that spreads to this radius.
    Ring(Point, i32, Ramp),
    /// A fireball of this radius that turns to smoke.
    Blast(Point, i32),
    /// A small cloud of dust, spray or feathers.
    Puff(Point, Ramp),
    /// A length of lasso that has been cut off.
    Fray(Vec<Point>),
    /// The outline of a loop that failed.
    Miss(Vec<Point>),
    /// A beaten boss, shuddering before it blows up.
    Wreck(Actor),
}

impl Effect {
    /// How long a wreck lasts, in milliseconds.
    pub const WRECK: i32 = 1100;

    fn life(&self) -> i32 {
        match self {
            Self::Shimmer(shimmer) => shimmer.life(),
            Self::Riser(riser) => riser.life(),
            Self::Pop(pop) => pop.life(),
            Self::Ring(..) | Self::Puff(..) => 300,
            Self::Blast(..) | Self::Fray(_) => 520,
            Self::Miss(_) => 900,
            Self::Wreck(_) => Self::WRECK,
        }
    }
}

pub struct Effects {
    /// Whether shake and large flashes are off.
    pub reduced: bool,
    /// What new pops must not cover.
    pub keep_clear: [Rect; 3],
    now: Moment,
    /// Each with the millisecond at which it starts.
    live: Vec<(i32, Effect)>,
    particles: Particles,
    /// When the shaking stops.
    shake_end: i32,
    /// When the last large flash began, and its colour if it fills the screen.
    flash: (i32, Option<Rgb>),
}

/// A moment in milliseconds. It wraps after some hours, so that sums with it cannot overflow.
pub fn millis(moment: Moment) -> i32 {
    (moment.millis() % (1 << 24)) as i32
}

impl Effects {
    pub fn new(now: Moment) -> Self {
        let particles = Particles::new(1993);
        Self {
            reduced: false,
            keep_clear: [Rect::default(); 3],
            now,
            live: Vec::new(),
            particles,
            shake_end: 0,
            flash: (-FLASH_GAP, None),
        }
    }

    /// Moves on to the next tick and forgets what has ended.
    pub fn advance(&mut self, now: Moment) {
        if millis(now) < millis(self.now) {
            *self = Self { reduced: self.reduced, ..Self::new(now) };
        }
        self.now = now;
        // Frames are drawn up to a tick in the past.
        self.live.retain(|(start, effect)| millis(now) - start < effect.life() + 15);
    }

    /// Whether nothing is left that a player would want to see the end of.
    pub fn are_over(&self) -> bool {
        !self
            .live
            .iter()
            .any(|(_, effect)| matches!(effect, Effect::Riser(_) | Effect::Wreck(_) | Effect::Blast(..)))
    }

    pub fn add(&mut self, effect: Effect) {
        self.add_after(0, effect);
    }

    pub fn add_after(&mut self, delay: i32, effect: Effect) {
        self.live.push((millis(self.now) + delay, effect));
    }

    pub fn pop(&mut self, label: Label, ramp: Ramp, large: bool, at: Point) {
        let taken = |room: Rect| {
            self.keep_clear.iter().any(|area| area.overlaps(room))
                || self.live.iter().any(|(start, effect)| match effect {
                    // An older pop has done its rising, so the newcomer needs a clear way up as well.
                    Effect::Pop(pop) if *start < millis(self.now) => {
                        pop.area(0).union(pop.area(999)).overlaps(room.union(room.moved((0, -8))))
                    }
                    Effect::Pop(pop) => pop.area(0).overlaps(room),
                    _ => false,
                })
        };
        if let Some(pop) = Pop::new(label, ramp, large, at, &taken) {
            self.add(Effect::Pop(pop));
        }
    }

    pub fn burst(&mut self, burst: &Burst, at: Point) {
        self.particles.emit(burst, at, self.now);
    }

    pub fn shake(&mut self, length: i32) {
        self.shake_end = self.shake_end.max(millis(self.now) + length);
    }

    /// Asks for a large flash, of the whole screen if it has a colour, and says whether it is allowed.
    pub fn flash(&mut self, colour: Option<Rgb>) -> bool {
        let allowed = !self.reduced && millis(self.now) - self.flash.0 >= FLASH_GAP;
        if allowed {
            self.flash = (millis(self.now), colour);
        }
        allowed
    }

    /// How far the field is thrown at this time.
    pub fn jolt(&self, time: i32) -> Point {
        let size = if self.reduced { 0 } else { ((self.shake_end - time + 89) / 90).clamp(0, 3) };
        orbit(Point::ZERO, time / 33 * 105, size)
    }

    pub fn tint(&self, palette: &mut Palette, time: i32) {
        if let (start, Some(colour)) = self.flash
            && (0..FLASH_LIFE).contains(&(time - start))
            && !self.reduced
        {
            palette.fade_to(colour, ((start + FLASH_LIFE - time) / 2) as u8);
        }
    }

    fn showing(&self, time: i32) -> impl Iterator<Item = (i32, &Effect)> {
        let aged = self.live.iter().map(move |(start, effect)| (time - start, effect));
        aged.filter(|(age, effect)| (-15..effect.life()).contains(age))
            .map(|(age, effect)| (age.max(0), effect))
    }

    /// Draws what lies on the ground.
    pub fn draw_floor(&self, canvas: &mut Canvas, time: i32) {
        for (age, effect) in self.showing(time) {
            match *effect {
                Effect::Shimmer(ref shimmer) => shimmer.draw_floor(canvas, age),
                Effect::Puff(at, ramp) => draw_puff(canvas, at, ramp, age),
                _ => {}
            }
        }
    }

    /// Draws what is in the air, below the saucer and the threats.
    pub fn draw_air(&self, canvas: &mut Canvas, moment: Moment, saucers: [Point; 2]) {
        let time = millis(moment);
        for (age, effect) in self.showing(time) {
            match *effect {
                Effect::Shimmer(ref shimmer) => shimmer.draw(canvas, age),
                Effect::Riser(ref riser) => riser.draw_pillar(canvas, age),
                Effect::Fray(ref piece) => draw_fray(canvas, piece, age),
                Effect::Miss(ref outline) => draw_miss(canvas, outline, age),
                Effect::Wreck(ref boss) => {
                    let at = orbit(boss.position.round(), age / 30 * 105, i32::from(!self.reduced) * 2);
                    canvas.draw_frame_with(actors::frame(boss), at, Flip::None, &Ink::Outline(LASSO.at(0)));
                }
                _ => {}
            }
        }
        for (age, effect) in self.showing(time) {
            match *effect {
                Effect::Riser(ref riser) => riser.draw(canvas, age, saucers[riser.by.index()]),
                Effect::Ring(at, radius, ramp) => {
                    canvas.circle(at, radius * (age * 218).isqrt() / 256, ramp.at(7 - age / 70));
                }
                Effect::Blast(at, radius) => {
                    draw_blast(canvas, at, if self.reduced { radius.min(14) } else { radius }, age)
                }
                _ => {}
            }
        }
        self.particles.draw(canvas, moment);
        for (age, effect) in self.showing(time) {
            if let Effect::Pop(pop) = effect {
                pop.draw(canvas, age);
            }
        }
    }
}

/// Billows that swell outwards, each cooling from white through fire to smoke as it shrinks.
fn draw_blast(canvas: &mut Canvas, at: Point, radius: i32, age: i32) {
    let spread = (age * 126).isqrt();
    for n in (0..9).rev() {
        for layer in 0..3 {
            let luck = hash(n, at.x);
            let centre = orbit(at, n * 98 + luck / 8, radius * spread * (n + 4) / 3200)
                - Point::new(layer, layer + age / 70);
            let size = (radius.min(22) + 4) * (spread + 60).min(520 - age - luck / 3).min(200)
                / (450 + n * 12)
                * (4 - layer)
                / 4;
            let heat = 4 + layer * 2 - (age + luck / 2 + n * 14) / 130;
            let colour = match heat {
                7.. => WHITE,
                6 => GOLD.at(6),
                _ if age + luck / 2 < 430 => ORANGE.at(heat + 1),
                _ => STONE.at(1 + layer),
            };
            if size > 0 {
                canvas.fill_circle(centre, size, Paint::Stipple(colour, 8));
                canvas.fill_circle(centre, size - 1, colour);
            }
        }
    }
}

fn draw_puff(canvas: &mut Canvas, at: Point, ramp: Ramp, age: i32) {
    for n in 0..3 {
        let luck = hash(at.x + n, at.y);
        let centre = at + Point::new((n - 1) * (3 + age / 45), -age * (1 + luck % 4) / 150);
        let size = (300 - age + luck / 3) / 110 - (n & 1 ^ 1);
        if size > 1 {
            canvas.fill_circle(centre, size, ramp.at(5));
        }
        marks::sparkle(canvas, centre - Point::new(size / 2, size / 2), size.clamp(0, 1), ramp.at(6));
    }
}

/// A dashed line, whose dashes creep along and then dwindle.
fn draw_miss(canvas: &mut Canvas, outline: &[Point], age: i32) {
    let dash = if age < 650 { 2 } else { 1 };
    for (n, pair) in (age / 80..).zip(outline.windows(2)) {
        if n % 3 < dash {
            marks::stroke(canvas, pair[0], pair[1], WHITE);
        }
    }
}

/// The rope breaks into embers, which drop and go out.
fn draw_fray(canvas: &mut Canvas, piece: &[Point], age: i32) {
    for pair in piece.windows(2) {
        for at in vblank::line_points(pair[0], pair[1]) {
            let luck = hash(at.x / 3, at.y / 3);
            if luck * 2 > age {
                let fallen = at + Point::new((luck % 5 - 2) * age / 200, age * age / (9000 + luck * 60));
                canvas.fill_rect((fallen.x, fallen.y, 1, 2), ORANGE.at(7 - age / 90));
            }
        }
    }
}
