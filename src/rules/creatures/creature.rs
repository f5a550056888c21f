//! The state of one creature, and the small moves that every kind is written in.

use vblank::{Fixed, Frame, Point, Vec2};

use super::species::{Gait, Looped, Species};
use super::{State, species};
use crate::cast::{self, Facing, Figure, Pose};
use crate::rules::tuning::{TICKS_PER_SECOND, ticks};
use crate::rules::{Actor, Body, Event, Field, Role, Shape, Telegraph, gap_squared};

/// What a creature ran into in the last tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bump {
    Nothing,
    Lasso,
    /// An obstacle or the edge of the field.
    Wall,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Creature {
    pub id: u32,
    pub body: Body,
    pub figure: Figure,
    pub pose: Pose,
    pub facing: Facing,
    /// The tick at which the pose began.
    pub posed_at: u32,
    pub position: Vec2,
    pub previous: Vec2,
    /// The position's pixel.
    pub at: Point,
    pub height: i32,
    /// A unit vector.
    pub heading: Vec2,
    /// In pixels a second, on Normal.
    pub speed: i32,
    /// The ticks until the present state is over.
    pub timer: u32,
    /// What the timer was last set to.
    pub span: u32,
    /// The ticks for which an animal is still hurrying away.
    pub fright: u32,
    /// The place that it is making for or aiming at.
    pub aim: Point,
    pub state: State,
    pub warning: Option<Shape>,
    pub bump: Bump,
    /// A push from something that is ploughing through the herd, in pixels a second, for one tick.
    pub shove: Vec2,
    /// Whether the lasso lies across it.
    pub tangled: bool,
    /// The tick before which its touch is harmless, as it has only just come round.
    pub harmless_until: u32,
    /// Whether it leaves the field at the end of this tick.
    pub gone: bool,
}

impl Creature {
    pub fn species(&self) -> &'static Species {
        species(self.figure)
    }

    pub fn role(&self) -> Role {
        match (self.figure, self.pose) {
            (Figure::Shell, Pose::Idle) => Role::Bait,
            (Figure::Decoy, Pose::Attack) => Role::Decoy,
            _ => self.species().role,
        }
    }

    /// Whether its touch costs a life.
    pub fn is_dangerous(&self, tick: u32) -> bool {
        self.species().deadly && !matches!(self.pose, Pose::Dazed | Pose::Hurt) && tick >= self.harmless_until
    }

    /// Whether a loop round it counts.
    pub fn is_catchable(&self) -> bool {
        match self.species().looped {
            Looped::Always => {
                !matches!(self.pose, Pose::Submerged | Pose::Phased) && self.role() != Role::Decoy
            }
            Looped::WhenDazed => self.pose == Pose::Dazed,
            Looped::Never => self.role() == Role::Bait,
        }
    }

    /// Whether it goes over, under or through other creatures for now.
    pub fn slips_through(&self) -> bool {
        matches!(self.pose, Pose::Hop | Pose::Submerged | Pose::Phased | Pose::Charge)
            || self.state == State::Straying
    }

    /// Whether the lasso is solid to it.
    pub fn minds_the_lasso(&self) -> bool {
        match self.species().gait {
            // A lunge goes through the herd, but the lasso still turns it.
            Gait::Walks | Gait::Hovers => self.pose == Pose::Charge || !self.slips_through(),
            Gait::Tramples | Gait::Stands | Gait::Rolls | Gait::Flies => false,
        }
    }

    /// Whether it is announcing an attack or making one, and so takes one of the few turns to.
    pub fn is_attacking(&self) -> bool {
        matches!(self.pose, Pose::Warn | Pose::Charge | Pose::Fire) && self.role() == Role::Threat
    }

    fn frame_index(&self, tick: u32) -> usize {
        let millis = u64::from(tick - self.posed_at) * 1000 / u64::from(TICKS_PER_SECOND);
        cast::clip(self.figure, self.pose, self.facing).index_at(millis)
    }

    /// The picture that it shows, whose pixels judge a touch.
    pub fn frame(&self, tick: u32) -> &'static Frame {
        &cast::clip(self.figure, self.pose, self.facing).frames()[self.frame_index(tick)]
    }

    pub fn actor(&self, tick: u32) -> Actor {
        let fading = self.role() == Role::PickUp && self.timer < ticks!("gift.fade");
        Actor {
            id: self.id,
            figure: self.figure,
            pose: self.pose,
            facing: self.facing,
            frame: self.frame_index(tick) as u16,
            previous: self.previous,
            position: self.position,
            height: self.height,
            role: self.role(),
            dangerous: self.is_dangerous(tick),
            catchable: self.is_catchable(),
            straying: self.state == State::Straying,
            blinking: fading || tick < self.harmless_until,
        }
    }

    pub fn telegraph(&self) -> Option<Telegraph> {
        let under_way = matches!(self.pose, Pose::Charge | Pose::Fire | Pose::Attack);
        self.warning.map(|shape| match shape {
            Shape::Light { .. } if self.pose != Pose::Warn => Telegraph { shape, progress: 0 },
            // What is left of a charge is what lies ahead of it.
            Shape::Line { to, width, .. } => Telegraph {
                shape: Shape::Line { from: self.at, to, width },
                progress: if under_way { 255 } else { self.progress() },
            },
            _ => Telegraph { shape, progress: self.progress() },
        })
    }

    /// How much of the present state has passed, from 0 to 255.
    pub fn progress(&self) -> u8 {
        (255 - self.timer * 255 / self.span.max(1)) as u8
    }

    pub fn is_within(&self, distance: i32, of: Point) -> bool {
        gap_squared(self.at, of) < distance * distance
    }

    pub fn wait(&mut self, ticks: u32) {
        self.timer = ticks;
        self.span = ticks;
    }

    /// Changes the pose, and leaves the timer alone.
    pub fn show(&mut self, pose: Pose, field: &Field) {
        if self.pose != pose {
            self.pose = pose;
            self.posed_at = field.tick;
        }
    }

    /// Begins a state, which ends any warning.
    pub fn begin(&mut self, pose: Pose, speed: i32, ticks: u32, field: &Field) {
        if matches!(self.pose, Pose::Dazed | Pose::Hurt) {
            self.harmless_until = field.tick + ticks!("waking.warn");
        }
        self.show(pose, field);
        self.wait(ticks);
        self.speed = speed;
        self.warning = None;
    }

    /// Stands still and announces an attack.
    pub fn warn(&mut self, shape: Shape, ticks: u32, field: &mut Field) {
        self.begin(Pose::Warn, 0, field.with_leeway(ticks), field);
        self.warning = Some(shape);
        field.events.push(Event::Warned { figure: self.figure, at: self.at });
    }

    /// The last spot on the way through `towards` that can be reached over `open` ground.
    pub fn run_towards(&self, towards: Point, open: impl Fn(Point) -> bool) -> Point {
        let stride = Vec2::from(towards - self.at).with_length(3);
        (1..130)
            .map(|step| self.at + (stride * step).round())
            .take_while(|&spot| open(spot))
            .last()
            .unwrap_or(self.at)
    }

    /// Turns to a spot, and announces an attack that goes that far.
    pub fn take_aim(&mut self, at: Point, width: i32, ticks: u32, field: &mut Field) {
        self.head_for(at);
        self.face(self.heading.x);
        self.aim = at;
        self.warn(Shape::Line { from: self.at, to: self.aim, width }, ticks, field);
    }

    /// Begins the attack that was announced. Its warning stays up until it is over.
    pub fn attack(&mut self, pose: Pose, speed: i32, ticks: u32, field: &mut Field) {
        let warning = self.warning;
        self.begin(pose, speed, ticks, field);
        self.warning = warning;
        // The wind or the lasso may have moved it since it took aim.
        if warning.is_some() {
            self.head_for(self.aim);
        }
        field.events.push(Event::Attacked { figure: self.figure, at: self.at });
    }

    pub fn daze(&mut self, ticks: u32, field: &mut Field) {
        self.begin(Pose::Dazed, 0, field.with_leeway(ticks), field);
        field.events.push(Event::Dazed { figure: self.figure, at: self.at });
    }

    /// Leaves the field by itself.
    pub fn vanish(&mut self, field: &mut Field) {
        self.gone = true;
        field.events.push(Event::Vanished { figure: self.figure, at: self.at });
    }

    /// Looks the way of a sideways speed, unless that is so slight that it would flicker.
    pub fn face(&mut self, sideways: Fixed) {
        if sideways.abs() > Fixed::ratio(1, 4) {
            self.facing = if sideways > Fixed::ZERO { Facing::Right } else { Facing::Left };
        }
    }

    /// Takes this direction, unless it is none.
    pub fn head(&mut self, direction: Vec2) {
        if direction != Vec2::ZERO {
            self.heading = direction.with_length(1);
        }
    }

    pub fn head_for(&mut self, goal: Point) {
        self.head(Vec2::from(goal) - self.position);
    }

    /// Turns part of the way to a direction.
    pub fn steer(&mut self, direction: Vec2, percent: i32) {
        self.head(self.heading + direction.with_length(Fixed::ratio(percent, 100)));
    }

    pub fn steer_for(&mut self, goal: Point, percent: i32) {
        self.steer((goal - self.at).into(), percent);
    }

    /// Whether it has reached or passed its aim.
    pub fn has_arrived(&self) -> bool {
        (Vec2::from(self.aim) - self.position).dot(self.heading) <= Fixed::ZERO
    }

    /// Rises and falls once over the present state.
    pub fn arc(&mut self, top: i32) {
        let progress = i32::from(self.progress());
        self.height = top * 4 * progress * (255 - progress) / (255 * 255);
    }
}
