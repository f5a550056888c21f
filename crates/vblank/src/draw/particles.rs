//! Sparks, smoke and dust.
//!
//! Nothing is stepped. A burst keeps only its time, its place and a seed, and each particle's position is a
//! formula in its age. Particles therefore move smoothly at any frame rate, and cost nothing undrawn.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use super::Canvas;
use crate::{Angle, Fixed, Moment, Point, Rect, Rng, Size, Vec2};

/// A recipe for a handful of particles. It can be a `const`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Burst {
    ramp: [u8; Self::MAX_COLOURS],
    colours: u8,
    count: u16,
    speed: (i32, i32),
    life: (u16, u16),
    heading: Angle,
    spread: u16,
    acceleration: (i32, i32),
    slowing: bool,
    area: Size,
    size: (u8, u8),
}

impl Burst {
    /// The most colours in a ramp. Further ones are ignored.
    pub const MAX_COLOURS: usize = 16;

    /// Particles that pass through the colours of `ramp` as they age. Until told otherwise there are 16
    /// of one pixel each, flying every way at 20 to 60 pixels a second for 300 to 600 ms.
    pub const fn new(ramp: &[u8]) -> Self {
        let mut kept = [0; Self::MAX_COLOURS];
        let mut colours = 0;
        while colours < ramp.len() && colours < Self::MAX_COLOURS {
            kept[colours] = ramp[colours];
            colours += 1;
        }
        Self {
            ramp: kept,
            colours: colours as u8,
            count: 16,
            speed: (20, 60),
            life: (300, 600),
            heading: Angle::ZERO,
            spread: 360,
            acceleration: (0, 0),
            slowing: false,
            area: Size::new(1, 1),
            size: (1, 1),
        }
    }

    /// Sets how many particles there are.
    pub const fn count(self, count: u16) -> Self {
        Self { count, ..self }
    }

    /// Sets the range of starting speeds, in pixels a second.
    pub const fn speed(self, speed: RangeInclusive<i32>) -> Self {
        Self { speed: (*speed.start(), *speed.end()), ..self }
    }

    /// Sets the range of lifetimes, in milliseconds.
    pub const fn life(self, millis: RangeInclusive<u16>) -> Self {
        Self { life: (*millis.start(), *millis.end()), ..self }
    }

    /// Sends the particles out in a fan, `spread_degrees` wide in all, about `heading`.
    pub const fn direction(self, heading: Angle, spread_degrees: u16) -> Self {
        Self { heading, spread: spread_degrees, ..self }
    }

    /// Pulls the particles down by so many pixels a second, each second; up if it is negative.
    pub const fn gravity(self, down: i32) -> Self {
        Self { acceleration: (self.acceleration.0, down), ..self }
    }

    /// Pushes the particles right by so many pixels a second, each second; left if it is negative.
    pub const fn wind(self, right: i32) -> Self {
        Self { acceleration: (right, self.acceleration.1), ..self }
    }

    /// Makes each particle lose its starting speed over its life, as a puff of smoke does.
    pub const fn slowing(self) -> Self {
        Self { slowing: true, ..self }
    }

    /// Starts the particles anywhere in a box of this size, centred on where they are emitted.
    pub const fn area(self, width: i32, height: i32) -> Self {
        Self { area: Size::new(width, height), ..self }
    }

    /// Sets how many pixels across a particle is at birth and at death. From 4 up it is round.
    pub const fn size(self, at_birth: u8, at_death: u8) -> Self {
        Self { size: (at_birth, at_death), ..self }
    }

    /// Draws those of the particles that `rng` describes which live to be `age` milliseconds old.
    fn draw(&self, canvas: &mut Canvas, source: Point, age: i32, mut rng: Rng) {
        let area = Rect::at((-(self.area.width / 2), -(self.area.height / 2)), self.area);
        let slowest = Fixed::new(self.speed.0);
        let fastest = Fixed::new(self.speed.1);
        let half_fan = i32::from(self.spread.min(360)) * 32768 / 360;
        let seconds = Fixed::ratio(age, 1000);
        let pull = Vec2::new(self.acceleration.0, self.acceleration.1) * (seconds * seconds / 2);
        for _ in 0..self.count {
            let start = rng.point_in(area);
            let life = rng.range(self.life.0.into()..i32::from(self.life.1) + 1);
            let haste = rng.fraction();
            let heading = self.heading + Angle::from_bits(rng.range(-half_fan..half_fan) as u16);
            if age >= life {
                continue;
            }
            let coasting =
                if self.slowing { seconds * Fixed::ratio(2 * life - age, 2 * life) } else { seconds };
            let at = source
                + start
                + (Vec2::polar(heading, slowest.lerp(fastest, haste)) * coasting + pull).round();
            let colour = self.ramp[(age * i32::from(self.colours) / life) as usize];
            let size = self.size_at(age, life);
            let square = Rect::at(at - Point::new(size / 2, size / 2), (size, size));
            match size {
                1 => canvas.point(at, colour),
                ..4 => canvas.fill_rect(square, colour),
                4.. => canvas.fill_ellipse(square, colour),
            }
        }
    }

    #[inline(always)]
    fn size_at(&self, age: i32, life: i32) -> i32 {
        let at_birth = i32::from(self.size.0);
        let at_death = i32::from(self.size.1);
        if at_birth == at_death {
            return at_birth;
        }
        Fixed::new(at_birth).lerp(Fixed::new(at_death), Fixed::ratio(age, life)).round()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Emission {
    burst: Burst,
    source: Point,
    born: u64,
    seed: u32,
}

impl Emission {
    /// Its age in milliseconds, while any of its particles may be alive.
    fn age(&self, now: Moment) -> Option<i32> {
        let age = now.millis().checked_sub(self.born)?;
        (age < self.burst.life.0.max(self.burst.life.1).into()).then_some(age as i32)
    }
}

/// The particles in the air. They have a generator of their own, and so never disturb a game's.
///
/// [`emit`](Self::emit) in `update` and [`draw`](Self::draw) in `draw`; there is nothing to step.
/// For a fountain or a trail, emit a small burst every tick.
///
/// ```
/// use vblank::{Burst, Canvas, Moment, Particles, TickRate};
/// const SPARKS: Burst = Burst::new(&[15, 14, 12, 4]).count(40).speed(30..=90).gravity(120);
/// let mut particles = Particles::new(1);
/// particles.emit(&SPARKS, (160, 100), Moment::at(0, TickRate::VGA));
/// particles.draw(&mut Canvas::new((320, 200))?, Moment::at(10, TickRate::VGA));
/// assert!(particles.is_finished(Moment::at(70, TickRate::VGA)));
/// # Ok::<(), vblank::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Particles {
    rng: Rng,
    /// Oldest first.
    emissions: VecDeque<Emission>,
    /// How many particles they have between them.
    load: u32,
}

impl Particles {
    /// The most particles at once. Past it the oldest bursts make way.
    pub const MAX: u32 = 1 << 16;

    /// No particles yet. The same seed and the same bursts give the same pictures.
    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::new(seed), emissions: VecDeque::new(), load: 0 }
    }

    /// Sets off `burst` at a place, and forgets the bursts that are over.
    pub fn emit(&mut self, burst: &Burst, at: impl Into<Point>, now: Moment) {
        self.add(*burst, at.into(), now);
    }

    /// Draws the particles as they are at `moment`, the newest on top.
    pub fn draw(&self, canvas: &mut Canvas, moment: Moment) {
        for emission in &self.emissions {
            if let Some(age) = emission.age(moment) {
                emission.burst.draw(canvas, emission.source, age, Rng::new(emission.seed.into()));
            }
        }
    }

    /// Moves every particle by `offset`, as when the world's origin is shifted.
    pub fn shift(&mut self, offset: impl Into<Point>) {
        let offset = offset.into();
        for emission in &mut self.emissions {
            emission.source += offset;
        }
    }

    /// Whether every burst is over.
    pub fn is_finished(&self, now: Moment) -> bool {
        self.emissions.iter().all(|emission| emission.age(now).is_none())
    }

    /// Removes every particle.
    pub fn clear(&mut self) {
        self.emissions.clear();
        self.load = 0;
    }

    fn add(&mut self, burst: Burst, source: Point, now: Moment) {
        if burst.count == 0 || burst.colours == 0 {
            return;
        }
        // The next frame may stand for any moment within this tick, so go by the tick's start.
        let earliest = now.with_blend(Fixed::ZERO);
        let born = earliest.millis();
        // No more can be over than at the last call, unless time has moved on since.
        if self.emissions.back().is_some_and(|newest| newest.born != born) {
            self.emissions.retain(|old| old.age(earliest).is_some());
            self.load = self.emissions.iter().map(|old| u32::from(old.burst.count)).sum();
        }
        self.load += u32::from(burst.count);
        while self.load > Self::MAX
            && let Some(oldest) = self.emissions.pop_front()
        {
            self.load -= u32::from(oldest.burst.count);
        }
        self.emissions.push_back(Emission { burst, source, born, seed: self.rng.bits() });
    }
}

impl Default for Particles {
    fn default() -> Self {
        Self::new(0)
    }
}
