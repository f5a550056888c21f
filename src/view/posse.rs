//! The saucers, with their lassos and the marks of where they are going. Each player has colours of their own.

use vblank::{Canvas, Fixed, Flip, Ink, Point};

use super::actors::{frame, place};
use super::lasso::{self, Rope};
use super::light::LIGHTS;
use super::marks::{self, around};
use super::telegraphs;
use crate::cast::Ramp;
use crate::cast::ramps::{CYAN, LIME, WHITE};
use crate::rules::{Actor, Player, Posse};

/// The colours of a player's rim and marks.
pub(super) fn colours(player: Player) -> Ramp {
    match player {
        Player::First => CYAN,
        Player::Second => LIME,
    }
}

/// Draws each player's lasso.
pub fn draw_lassos(canvas: &mut Canvas, posse: &Posse) {
    for saucer in posse.saucers().iter().rev() {
        let rope = match saucer.player {
            Player::First => Rope::Player,
            Player::Second => Rope::Partner,
        };
        lasso::draw(canvas, saucer.lasso.knots(), None, rope);
    }
}

/// Draws the saucers as they are `blend` of the way through a tick, and their targets.
pub fn draw_saucers(canvas: &mut Canvas, posse: &Posse, tick: u32, blend: Fixed, millis: i32) {
    draw_targets(canvas, posse, millis);
    draw_hulls(canvas, posse, tick, blend, millis);
}

pub(super) fn draw_targets(canvas: &mut Canvas, posse: &Posse, millis: i32) {
    for saucer in posse.saucers() {
        if let Some(target) = saucer.target {
            telegraphs::draw_target(canvas, target, colours(saucer.player), millis);
        }
    }
}

/// Each has a rim of light to pick it out of a crowd, and shows that it is safe by a ring, never by vanishing.
pub(super) fn draw_hulls(canvas: &mut Canvas, posse: &Posse, tick: u32, blend: Fixed, millis: i32) {
    for saucer in posse.saucers().iter().rev() {
        let actor = saucer.actor(tick);
        let at = place(&actor, blend);
        if actor.blinking {
            marks::dashed_ring(canvas, at, 17, millis / 3, WHITE);
        }
        canvas.draw_frame_with(frame(&actor), at, Flip::None, &Ink::Outline(colours(saucer.player).at(6)));
    }
}

pub(super) fn draw_shield(canvas: &mut Canvas, saucer: &Actor, blend: Fixed, time: i32) {
    let at = place(saucer, blend);
    marks::pool(canvas, at, (15, 12), 3, &LIGHTS.lift);
    canvas.ellipse(around(at, 16, 13), CYAN.at(5));
    let glint = marks::orbit(Point::ZERO, time / 4, 16);
    marks::sparkle(canvas, at + Point::new(glint.x, glint.y * 13 / 16), 2, CYAN.at(6));
}
