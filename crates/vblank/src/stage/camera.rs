//! Which part of the stage is on the screen.

use super::SpriteId;
use super::origin::{shifted, shifted_walls};
use crate::{Fixed, Point, Rect, Rng, Size, TickRate, Vec2};

/// Easing ends when it is this near, so that the camera comes to rest.
const NEAR_ENOUGH: Fixed = Fixed::ratio(1, 16);

/// The stage's point of view: the place on the stage that is drawn at the top left of the screen.
#[derive(Clone, Debug)]
pub struct Camera {
    position: Vec2,
    previous: Vec2,
    /// Where it is heading. With no easing it gets there in one step.
    aim: Vec2,
    subjects: Vec<SpriteId>,
    /// Where their middle was after the last step.
    last_seen: Vec2,
    view: Size,
    bounds: Option<Rect>,
    dead_zone: Size,
    easing_millis: u32,
    /// The next step is a cut, and is not drawn as a sweep from the old place.
    cutting: bool,
    shake: Shake,
}

#[derive(Clone, Debug)]
struct Shake {
    pixels: u64,
    micros: u64,
    micros_left: u64,
    jolt: Point,
    /// Its own, so that shaking never changes the play.
    rng: Rng,
}

/// How the middle of the sprites that are followed moved in a step.
#[derive(Clone, Copy)]
pub(super) struct Subject {
    from: Vec2,
    to: Vec2,
}

impl Subject {
    /// The middle of the box round some moves, if there are any.
    pub(super) fn of(moves: impl Iterator<Item = (Vec2, Vec2)>) -> Option<Self> {
        let (mut least, mut most) = ([Fixed::MAX; 4], [Fixed::MIN; 4]);
        for (from, to) in moves {
            for (number, part) in [from.x, from.y, to.x, to.y].into_iter().enumerate() {
                least[number] = least[number].min(part);
                most[number] = most[number].max(part);
            }
        }
        let middle = |number: usize| least[number].lerp(most[number], Fixed::HALF);
        let (from, to) = (Vec2::new(middle(0), middle(1)), Vec2::new(middle(2), middle(3)));
        (least[0] <= most[0]).then_some(Self { from, to })
    }
}

impl Camera {
    pub(super) fn new() -> Self {
        Self {
            position: Vec2::ZERO,
            previous: Vec2::ZERO,
            aim: Vec2::ZERO,
            subjects: Vec::new(),
            last_seen: Vec2::ZERO,
            view: Size::new(320, 200),
            bounds: None,
            dead_zone: Size::default(),
            easing_millis: 0,
            cutting: false,
            shake: Shake { pixels: 0, micros: 1, micros_left: 0, jolt: Point::ZERO, rng: Rng::new(0) },
        }
    }

    /// Where it is. Add this to the pointer's position to get the place on the stage. For drawing, use
    /// [`Stage::view_at`](crate::Stage::view_at).
    pub const fn position(&self) -> Vec2 {
        self.position
    }

    /// Cuts to `position` at once.
    pub fn set_position(&mut self, position: impl Into<Vec2>) {
        self.pan_to(position);
        self.position = self.kept_within(self.aim, self.bounds);
        self.previous = self.position;
    }

    /// Moves to `position` smoothly during the next step, or as slowly as it is [eased](Self::set_easing).
    /// Call it each tick to scroll.
    pub fn pan_to(&mut self, position: impl Into<Vec2>) {
        self.subjects.clear();
        self.aim = position.into();
    }

    /// Keeps a sprite in the middle of a view of `size`, as far as that shows nothing beyond its
    /// [bounds](Self::set_bounds). It cuts to a sprite that it was not following.
    pub fn follow(&mut self, sprite: SpriteId, size: impl Into<Size>) {
        self.follow_all(&[sprite], size);
    }

    /// Like [`follow`](Self::follow), for the middle of the box round several sprites. It leaves out any that
    /// have been removed, and cuts only if it was following none of them.
    pub fn follow_all(&mut self, sprites: &[SpriteId], size: impl Into<Size>) {
        self.cutting |= !sprites.iter().any(|sprite| self.subjects.contains(sprite));
        self.subjects.clear();
        self.subjects.extend(sprites);
        self.view = size.into();
    }

    /// Keeps the view within `area`, however the camera is moved. Until this is called, following keeps
    /// within the stage's walls, and nothing else is limited.
    pub fn set_bounds(&mut self, area: impl Into<Rect>) {
        self.bounds = Some(area.into());
    }

    /// Sets the size of the view that is kept within the bounds. It is 320x200 at first, and
    /// [`follow`](Self::follow) sets it too.
    pub fn set_view_size(&mut self, size: impl Into<Size>) {
        self.view = size.into();
    }

    /// Lets what it follows move within a box of `size`, in the middle of the view, without scrolling.
    pub fn set_dead_zone(&mut self, size: impl Into<Size>) {
        self.dead_zone = size.into();
    }

    /// Makes it lag behind, and make up about 95% of any distance in `millis`. At 0, as at first, it keeps up.
    pub const fn set_easing(&mut self, millis: u32) {
        self.easing_millis = millis;
    }

    /// Shakes the view by up to `pixels`, dying away over `millis`. A backdrop needs that much to spare round
    /// the screen, or to wrap.
    pub fn shake(&mut self, pixels: u8, millis: u32) {
        self.shake.pixels = pixels.into();
        self.shake.micros_left = u64::from(millis) * 1000;
        self.shake.micros = self.shake.micros_left.max(1);
    }

    pub(super) fn subjects(&self) -> &[SpriteId] {
        &self.subjects
    }

    pub(super) fn step(&mut self, subject: Option<Subject>, walls: Rect, rate: TickRate) {
        self.previous = self.position;
        let cutting = std::mem::take(&mut self.cutting) && subject.is_some();
        // A subject that was put somewhere is drawn there for the whole tick, so the camera must not sweep.
        let jumped = subject.filter(|subject| subject.from != self.last_seen);
        let mut cuts = cutting;
        if let Some(Subject { from, .. }) = jumped {
            if self.easing_millis == 0 {
                self.aim = self.aim_at(from, false, walls);
                self.previous = self.aim;
            } else {
                cuts |= from.round() != self.last_seen.round();
            }
        }
        self.aim = match subject {
            Some(subject) => self.aim_at(subject.to, cutting, walls),
            None => self.kept_within(self.aim, self.bounds),
        };
        self.position = if cutting { self.aim } else { self.eased(rate) };
        if cuts {
            self.previous = self.position;
        }
        self.last_seen = subject.map_or(self.last_seen, |subject| subject.to);
        self.shake.step(rate);
    }

    fn aim_at(&self, subject: Vec2, centred: bool, walls: Rect) -> Vec2 {
        let axis = |aim: Fixed, subject: Fixed, view: i32, zone: i32| {
            let slack = Fixed::new(if centred { 0 } else { zone.max(0) / 2 });
            let middle = subject - Fixed::new(view / 2);
            aim.min(middle + slack).max(middle - slack)
        };
        let x = axis(self.aim.x, subject.x, self.view.width, self.dead_zone.width);
        let y = axis(self.aim.y, subject.y, self.view.height, self.dead_zone.height);
        self.kept_within(Vec2 { x, y }, self.bounds.or(Some(walls)))
    }

    fn kept_within(&self, position: Vec2, bounds: Option<Rect>) -> Vec2 {
        let Some(bounds) = bounds else { return position };
        let axis = |at: Fixed, view: i32, first: i32, end: i32| {
            at.min(Fixed::new(end.saturating_sub(view))).max(Fixed::new(first))
        };
        let x = axis(position.x, self.view.width, bounds.x, bounds.right());
        Vec2 { x, y: axis(position.y, self.view.height, bounds.y, bounds.bottom()) }
    }

    fn eased(&self, rate: TickRate) -> Vec2 {
        // The share for one tick is 1 - e^(-3 / ticks), to which this is near.
        let milliticks = i64::from(self.easing_millis) * i64::from(rate.per_second());
        let share = Fixed::quotient(3000 << 16, milliticks + 1500).min(Fixed::ONE);
        let axis = |at: Fixed, aim: Fixed| {
            if (aim - at).abs() <= NEAR_ENOUGH {
                return aim;
            }
            let eased = at.lerp(aim, share);
            // A steady lag settles on whole pixels. With a fraction, the subject would tremble on the screen.
            let whole = aim - Fixed::new((aim - eased).round());
            if (whole - eased).abs() < share { whole } else { eased }
        };
        Vec2::new(axis(self.position.x, self.aim.x), axis(self.position.y, self.aim.y))
    }

    /// Where it is `blend` of the way through the last step, shake included.
    pub(super) fn view(&self, blend: Fixed) -> Vec2 {
        self.previous.lerp(self.position, blend) + self.shake.jolt.into()
    }

    /// Where the first step will cut to.
    pub(super) fn first_view(&self, subject: Subject, walls: Rect) -> Vec2 {
        self.aim_at(subject.to, true, walls)
    }

    pub(super) fn shift(&mut self, offset: Point) {
        for position in [&mut self.position, &mut self.previous, &mut self.aim, &mut self.last_seen] {
            *position = shifted(*position, offset);
        }
        self.bounds = self.bounds.map(|bounds| shifted_walls(bounds, offset));
    }
}

impl Shake {
    fn step(&mut self, rate: TickRate) {
        self.jolt = Point::ZERO;
        if self.micros_left > 0 {
            let reach = (self.pixels * self.micros_left).div_ceil(self.micros) as i32;
            self.jolt = Point::new(self.rng.range(-reach..reach + 1), self.rng.range(-reach..reach + 1));
            self.micros_left = self.micros_left.saturating_sub((1_000_000 / rate.per_second()).into());
        }
    }
}
