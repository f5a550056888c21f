//! A walker that runs, jumps and climbs as it is steered.

use super::Sprite;
use super::mover::{Glide, Mover};
use super::walking::Driver;
use crate::collision::{Footing, Ledges};
use crate::{Fixed, TickRate, Vec2};

pub(super) const GRAVITY: Fixed = Fixed::new(900);

/// How a [platforming](Sprite::platforming) hero moves. Speeds are in pixels a second.
///
/// ```
/// use vblank::{Pixmap, PlatformerMover, Sprite};
/// let moves = PlatformerMover::new().with_run_speed(120).with_jump_height(40);
/// let mut hero = Sprite::new(Pixmap::from_fn((8, 14), |_, _| 15)?).platforming(moves);
/// hero.steer((1, 0), false);
/// # Ok::<(), vblank::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct PlatformerMover {
    run_speed: Fixed,
    run_up_millis: u32,
    gravity: Fixed,
    jump_height: Fixed,
    min_jump_height: Fixed,
    max_fall_speed: Fixed,
    climb_speed: Fixed,
    coyote_millis: u32,
    buffer_millis: u32,
}

fn not_negative(number: impl Into<Fixed>) -> Fixed {
    number.into().max(Fixed::ZERO)
}

impl PlatformerMover {
    /// Numbers that suit tiles of 16 pixels. Each setter gives its own; a negative one counts as 0.
    pub const fn new() -> Self {
        Self {
            run_speed: Fixed::new(100),
            run_up_millis: 80,
            gravity: GRAVITY,
            jump_height: Fixed::new(52),
            min_jump_height: Fixed::new(16),
            max_fall_speed: Fixed::new(360),
            climb_speed: Fixed::new(60),
            coyote_millis: 90,
            buffer_millis: 110,
        }
    }

    /// Sets its full speed across: 100 at first.
    pub fn with_run_speed(self, speed: impl Into<Fixed>) -> Self {
        Self { run_speed: not_negative(speed), ..self }
    }

    /// Sets how long it takes to reach full speed, and to stop: 80 ms at first, and more for ice.
    pub const fn with_run_up(self, millis: u32) -> Self {
        Self { run_up_millis: millis, ..self }
    }

    /// Sets how much faster it falls each second: 900 at first. Jumps stay as high.
    pub fn with_gravity(self, gravity: impl Into<Fixed>) -> Self {
        Self { gravity: not_negative(gravity), ..self }
    }

    /// Sets how many pixels it jumps with the button held: 52 at first.
    pub fn with_jump_height(self, pixels: impl Into<Fixed>) -> Self {
        Self { jump_height: not_negative(pixels), ..self }
    }

    /// Sets how many pixels it jumps at a tap: 16 at first.
    pub fn with_min_jump_height(self, pixels: impl Into<Fixed>) -> Self {
        Self { min_jump_height: not_negative(pixels), ..self }
    }

    /// Sets the fastest that it falls: 360 at first.
    pub fn with_max_fall_speed(self, speed: impl Into<Fixed>) -> Self {
        Self { max_fall_speed: not_negative(speed), ..self }
    }

    /// Sets its speed on ladders: 60 at first. At 0 it does not climb.
    pub fn with_climb_speed(self, speed: impl Into<Fixed>) -> Self {
        Self { climb_speed: not_negative(speed), ..self }
    }

    /// Sets how long it can still jump after running off a ledge: 90 ms at first.
    pub const fn with_coyote_time(self, millis: u32) -> Self {
        Self { coyote_millis: millis, ..self }
    }

    /// Sets how long before it lands a press of the button still counts: 110 ms at first.
    pub const fn with_jump_buffer(self, millis: u32) -> Self {
        Self { buffer_millis: millis, ..self }
    }

    /// The speed that takes it up by `height`. Gravity acts before each move, which costs half a tick of it.
    fn speed_to_rise(self, height: Fixed, rate: TickRate) -> Fixed {
        let squared = 2 * self.gravity.to_bits() as u64 * height.to_bits().max(0) as u64;
        Fixed::saturate(squared.isqrt() as i64) + self.gravity / (2 * rate.per_second() as i32)
    }
}

impl Default for PlatformerMover {
    fn default() -> Self {
        Self::new()
    }
}

/// What a sprite is doing, by which to choose its clip.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stance {
    /// Still, on the ground.
    Standing,
    /// Going across, on the ground.
    Running,
    /// Going up through the air.
    Jumping,
    /// Coming down through the air.
    Falling,
    /// On a ladder, moving or not.
    Climbing,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Platforming {
    moves: PlatformerMover,
    direction: Vec2,
    button: bool,
    button_before: bool,
    /// For how many more ticks it may jump, and wants to.
    coyote_ticks: u32,
    buffer_ticks: u32,
    /// Its velocity up a jump that can still be cut short, as it left that after the last tick.
    jump_velocity: Option<Fixed>,
    jumped: bool,
    /// As of the last step, even if it has been put somewhere since.
    stood: bool,
    landed: bool,
}

impl Platforming {
    pub(super) fn drive(&mut self, mover: &mut Mover, footing: Footing, ledges: &mut Ledges, rate: TickRate) {
        self.jumped = false;
        self.count_down(
            footing.standing && mover.velocity.y >= Fixed::ZERO || *ledges == Ledges::Climb,
            rate,
        );
        if !matches!(mover.glide, Glide::None) {
            return;
        }
        let way = self.way_up_or_down();
        self.update_climbing(way, mover, footing, ledges);
        if self.buffer_ticks > 0 && self.coyote_ticks > 0 {
            self.buffer_ticks = 0;
            self.coyote_ticks = 0;
            if way > 0 && (footing.on_one_way || *ledges == Ledges::Climb) {
                *ledges = Ledges::Drop;
            } else {
                *ledges = Ledges::Land;
                mover.velocity.y = -self.moves.speed_to_rise(self.moves.jump_height, rate);
                self.jump_velocity = Some(mover.velocity.y);
                self.jumped = true;
            }
        }
        if *ledges == Ledges::Climb {
            let across = if way == 0 { self.run() } else { Fixed::HALF * i32::from(footing.ladder_side) };
            mover.velocity = Vec2::new(across, way) * self.moves.climb_speed;
        } else {
            self.run_and_fall(&mut mover.velocity, rate);
        }
    }

    pub(super) fn note_footing(&mut self, footing: Footing) {
        self.landed = footing.standing && !self.stood;
        self.stood = footing.standing;
    }

    fn count_down(&mut self, has_a_hold: bool, rate: TickRate) {
        let ticks = |millis: u32| rate.ticks_in(millis).saturating_add(1);
        let pressed = self.button && !self.button_before;
        self.button_before = self.button;
        self.coyote_ticks =
            if has_a_hold { ticks(self.moves.coyote_millis) } else { self.coyote_ticks.saturating_sub(1) };
        self.buffer_ticks =
            if pressed { ticks(self.moves.buffer_millis) } else { self.buffer_ticks.saturating_sub(1) };
    }

    /// From -1 to 1. A diagonal of length 1 is still full speed.
    fn run(&self) -> Fixed {
        (self.direction.x * Fixed::ratio(10, 7)).clamp(-Fixed::ONE, Fixed::ONE)
    }

    fn way_up_or_down(&self) -> i32 {
        if self.direction.y.abs() > Fixed::HALF { self.direction.y.signum() } else { 0 }
    }

    fn update_climbing(&self, way: i32, mover: &mut Mover, footing: Footing, ledges: &mut Ledges) {
        let leads_on = match way {
            ..0 => footing.on_ladder,
            0 => footing.on_ladder && !footing.standing,
            1.. => footing.over_ladder || footing.on_ladder && !footing.standing,
        };
        // One that has just jumped off, or been thrown, does not catch hold again at once.
        let is_thrown = mover.velocity.y < -self.moves.climb_speed;
        match *ledges {
            Ledges::Land if way != 0 && leads_on && !is_thrown && self.moves.climb_speed > Fixed::ZERO => {
                *ledges = Ledges::Climb;
            }
            Ledges::Climb if is_thrown => *ledges = Ledges::Land,
            Ledges::Climb if !leads_on => {
                *ledges = Ledges::Land;
                mover.velocity.y = mover.velocity.y.max(Fixed::ZERO);
            }
            Ledges::Land | Ledges::Drop | Ledges::Climb => {}
        }
    }

    fn run_and_fall(&mut self, velocity: &mut Vec2, rate: TickRate) {
        let moves = self.moves;
        let run_up = rate.ticks_in(moves.run_up_millis).clamp(1, 1 << 16) as i32;
        let most = moves.run_speed.max(velocity.x.abs()) / run_up;
        let wanted = self.run() * moves.run_speed;
        velocity.x = if run_up == 1 { wanted } else { wanted.clamp(velocity.x - most, velocity.x + most) };

        let per_second = rate.per_second() as i32;
        let pull = moves.gravity / per_second;
        // A rise that the game has changed, with a spring say, is not the button's to cut short.
        let mut in_jump = self.jump_velocity == Some(velocity.y) && velocity.y < Fixed::ZERO;
        if in_jump && !self.button {
            let first_tick = (moves.speed_to_rise(moves.jump_height, rate) - pull) / per_second;
            let left = if self.jumped { moves.min_jump_height } else { moves.min_jump_height - first_tick };
            velocity.y = velocity.y.max(-moves.speed_to_rise(left, rate));
            in_jump = false;
        }
        velocity.y = (velocity.y + pull).min(moves.max_fall_speed.max(velocity.y));
        self.jump_velocity = in_jump.then_some(velocity.y);
    }
}

/// # Running and jumping
impl Sprite {
    /// [`set_platforming`](Self::set_platforming), while building.
    #[must_use]
    pub fn platforming(mut self, moves: PlatformerMover) -> Self {
        self.set_platforming(moves);
        self
    }

    /// Makes it a [walker](Self::walking) with gravity of its own, which runs, jumps and climbs as you
    /// [`steer`](Self::steer) it. Call it again to change the numbers. For springs and blows, use
    /// [`set_velocity`](Self::set_velocity) as ever.
    pub fn set_platforming(&mut self, moves: PlatformerMover) {
        let fresh = Platforming { stood: self.is_standing(), ..Platforming::default() };
        let before = self.platforming_state().copied().unwrap_or(fresh);
        self.drive_by(Driver::Platformer(Platforming { moves, ..before }));
    }

    fn platforming_state(&self) -> Option<&Platforming> {
        match &self.footwork.as_ref()?.driver {
            Driver::Platformer(platforming) => Some(platforming),
            Driver::None | Driver::Patrol(_) => None,
        }
    }

    /// Works the controls of a [platforming](Self::platforming) sprite, which stay so until the next call.
    /// Pass [`input.direction()`](crate::Input::direction), and whether the jump button is held.
    ///
    /// Up and down climb ladders. Down with a jump drops through a one-way platform.
    pub fn steer(&mut self, direction: impl Into<Vec2>, jump: bool) {
        if let Some(footwork) = &mut self.footwork
            && let Driver::Platformer(platforming) = &mut footwork.driver
        {
            platforming.direction = direction.into();
            platforming.button = jump;
        }
    }

    /// What a [walker](Self::walking) was doing at the end of the last step.
    pub fn stance(&self) -> Stance {
        let velocity = self.velocity();
        let is_steered = self.platforming_state().is_some_and(|state| state.run() != Fixed::ZERO);
        if self.footwork.as_ref().is_some_and(|footwork| footwork.ledges == Ledges::Climb) {
            Stance::Climbing
        } else if self.is_standing() {
            if is_steered || velocity.x != Fixed::ZERO { Stance::Running } else { Stance::Standing }
        } else if velocity.y < Fixed::ZERO {
            Stance::Jumping
        } else if self.mover.placed {
            Stance::Standing
        } else {
            Stance::Falling
        }
    }

    /// Whether a [platforming](Self::platforming) sprite jumped in the last step: the time for a sound.
    pub fn just_jumped(&self) -> bool {
        self.platforming_state().is_some_and(|state| state.jumped)
    }

    /// Whether a [platforming](Self::platforming) sprite came down on the ground in the last step.
    pub fn just_landed(&self) -> bool {
        self.platforming_state().is_some_and(|state| state.landed)
    }
}
