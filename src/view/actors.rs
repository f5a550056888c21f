//! The creatures and props, in order of depth, with their shadows and the rims that say what they are:
//! red for whatever costs a life, orange for a lesser menace, white for a threat to be looped just now.

use vblank::{Canvas, Fixed, Flip, Frame, Ink, Point};

use super::ground::is_flat;
use super::light::LIGHTS;
use super::marks;
use super::terrain::wave;
use crate::cast::ramps::{BEAM, GOLD, ORANGE, RED, TEAL};
use crate::cast::{Facing, Figure, Pose, Prop, clip};
use crate::rules::{Actor, Role, Round, Shape, Status, species};

#[derive(Clone, Copy)]
enum Piece {
    Prop(Prop, Point),
    Actor(Actor),
}

/// How the actors are to be shown in one frame.
pub struct Look {
    /// How far the frame is from the last tick to this one.
    pub blend: Fixed,
    /// Milliseconds, for whatever bobs or pulses.
    pub time: i32,
    pub status: Status,
}

/// What stands on the field, from the back to the front.
#[derive(Default)]
pub struct Lineup(Vec<(i32, Piece)>);

impl Lineup {
    pub fn arrange(&mut self, round: &Round) {
        self.0.clear();
        let props = round.level().props.iter().map(|&(prop, at)| {
            (if is_flat(prop) { i32::MIN } else { at.y + foot(prop_frame(prop)) }, Piece::Prop(prop, at))
        });
        let actors =
            round.actors().filter(|actor| actor.role != Role::Saucer).map(|actor| aimed(actor, round));
        let actors =
            actors.map(|actor| (actor.position.round().y + foot(frame(&actor)), Piece::Actor(actor)));
        for piece in props.chain(actors) {
            self.0.insert(self.0.partition_point(|other| other.0 <= piece.0), piece);
        }
    }

    fn actors(&self) -> impl Iterator<Item = &Actor> {
        self.0
            .iter()
            .filter_map(|(_, piece)| if let Piece::Actor(actor) = piece { Some(actor) } else { None })
    }

    /// Draws what lies flat on the ground: ponds, holes and shadows.
    pub fn draw_floor(&self, canvas: &mut Canvas, round: &Round, look: &Look) {
        for &(depth, piece) in &self.0 {
            match piece {
                Piece::Prop(prop, at) if depth == i32::MIN => canvas.draw_frame(prop_frame(prop), at),
                Piece::Prop(..) => {}
                Piece::Actor(actor) => draw_shadow(canvas, &actor, look),
            }
        }
        for saucer in round.saucers() {
            marks::pool(canvas, place(&saucer, look.blend) + Point::new(0, 12), (26, 14), 6, &LIGHTS.lift);
            marks::pool(canvas, place(&saucer, look.blend) + Point::new(0, 12), (17, 9), 4, &LIGHTS.lift);
            draw_shadow(canvas, &saucer, look);
        }
    }

    /// Draws the props and whatever walks among them.
    pub fn draw_standing(&self, canvas: &mut Canvas, look: &Look) {
        for &(depth, piece) in &self.0 {
            match piece {
                Piece::Prop(prop, at) if depth > i32::MIN => canvas.draw_frame(prop_frame(prop), at),
                Piece::Actor(actor) if !is_on_top(&actor) => draw_actor(canvas, &actor, look),
                _ => {}
            }
        }
    }

    /// Draws what must never be hidden by scenery: whatever flies, and whatever can hurt.
    pub fn draw_on_top(&self, canvas: &mut Canvas, look: &Look) {
        self.actors().filter(|actor| is_on_top(actor)).for_each(|actor| draw_actor(canvas, actor, look));
        for actor in self.actors().filter(|actor| is_prize(actor)) {
            let above = frame(actor).solid_bounds().y - 4 - wave(look.time / 2, 2).abs();
            marks::pointer(canvas, place(actor, look.blend) + Point::new(0, above), TEAL);
        }
    }
}

/// Turns a searchlight towards its pool.
fn aimed(actor: Actor, round: &Round) -> Actor {
    if actor.figure != Figure::Searchlight {
        return actor;
    }
    let lamp = |from| actor.position.distance(from).round() < 16;
    let facing = round.telegraphs().find_map(|telegraph| match telegraph.shape {
        Shape::Light { from, centre, .. } if lamp(from) => {
            Some(if centre.x < from.x { Facing::Left } else { Facing::Right })
        }
        _ => None,
    });
    Actor { facing: facing.unwrap_or(actor.facing), ..actor }
}

pub fn frame(actor: &Actor) -> &'static Frame {
    let frames = clip(actor.figure, actor.pose, actor.facing).frames();
    &frames[usize::from(actor.frame) % frames.len()]
}

fn prop_frame(prop: Prop) -> &'static Frame {
    &prop.sheet().frames()[0]
}

/// How far below its hotspot a picture meets the ground.
fn foot(frame: &Frame) -> i32 {
    frame.solid_bounds().bottom()
}

/// Where an actor is, part of the way through a tick.
pub fn place(actor: &Actor, blend: Fixed) -> Point {
    actor.previous.lerp(actor.position, blend).round()
}

fn flies(actor: &Actor) -> bool {
    species(actor.figure).is_airborne() && !matches!(actor.role, Role::Bait | Role::Decoy)
}

fn is_on_top(actor: &Actor) -> bool {
    actor.dangerous || flies(actor) || actor.height > 0
}

/// Whether the player needs telling that this can be had just now.
fn is_prize(actor: &Actor) -> bool {
    actor.role == Role::Bait || actor.straying || (actor.catchable && actor.pose == Pose::Dazed)
}

fn draw_shadow(canvas: &mut Canvas, actor: &Actor, look: &Look) {
    if matches!(actor.pose, Pose::Submerged | Pose::Dive | Pose::Phased) {
        return;
    }
    // The first frame of the pose keeps the shadow from twitching as the legs move.
    let body = frame(&Actor { frame: 0, ..*actor }).solid_bounds();
    let (drop, across) = if flies(actor) { (6, body.width * 3 / 8) } else { (-1, body.width / 2) };
    let at = place(actor, look.blend) + Point::new(body.centre().x + 1 + drop / 3, body.bottom() + drop);
    let across = (across - actor.height / 4).max(2);
    marks::pool(canvas, at, (across, across / 4 + 1), 1, &LIGHTS.shadow);
}

fn draw_actor(canvas: &mut Canvas, actor: &Actor, look: &Look) {
    let mut at = place(actor, look.blend) - Point::new(0, actor.height);
    let gift = matches!(actor.role, Role::PickUp | Role::Decoy);
    if gift {
        at.y += wave(look.time / 4, 2);
        marks::pool(canvas, at, (11, 11), 0, &LIGHTS.shadow);
        canvas.circle(at, 11, GOLD.at(5));
        for n in 0..3 {
            marks::sparkle(
                canvas,
                marks::orbit(at, look.time / 7 + n * 85, 11),
                (look.time / 130 + n) % 3,
                GOLD.at(6),
            );
        }
    }
    let ink = match actor.pose {
        _ if actor.blinking && look.time % 260 < 110 => Ink::Shade(LIGHTS.lift.clone()),
        _ if is_prize(actor) => Ink::Outline(BEAM.at(0)),
        Pose::Warn => Ink::Outline(RED.at(5 + wave(look.time, 1))),
        _ if actor.dangerous => Ink::Outline(RED.at(4)),
        _ if actor.role == Role::Threat => Ink::Outline(ORANGE.at(4)),
        _ => Ink::Plain,
    };
    canvas.draw_frame_with(frame(actor), at, Flip::None, &ink);
    // The frost flickers off just before a freeze ends.
    let frozen = look.status.freeze > 40 || look.status.freeze & 8 != 0;
    if frozen && matches!(actor.role, Role::Herd | Role::Threat) {
        canvas.draw_frame_with(frame(actor), at, Flip::None, &Ink::Tint(LIGHTS.frost.clone()));
    }
}
