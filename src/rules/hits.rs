//! What hits a saucer, and what that costs. A posse shares its lives and its shield.

use std::sync::LazyLock;

use vblank::{Frame, Point};

use super::bodies::opaque_pixels;
use super::tuning::{ticks, tuned};
use super::{Event, Field, Player, Players, gap_squared};
use crate::cast::{self, Facing, Figure, Pose};

/// The pixels of a saucer that can be hit: all but its outermost, so that a graze is forgiven.
fn hull(player: Player) -> &'static Frame {
    static HULLS: LazyLock<Vec<Frame>> = LazyLock::new(|| Players::Two.all().iter().map(cut_hull).collect());
    &HULLS[player.index()]
}

fn cut_hull(player: &Player) -> Frame {
    let whole = &cast::clip(player.figure(), Pose::Fly, Facing::Right).frames()[0];
    let mut hull = whole.pixmap().clone();
    let graze = tuned!("saucer.graze");
    let sides = [(graze, 0), (-graze, 0), (0, graze), (0, -graze)];
    let is_deep = |pixel: Point| sides.into_iter().all(|out| whole.mask().get(pixel + out.into()));
    opaque_pixels(whole).filter(|&pixel| !is_deep(pixel)).for_each(|pixel| hull.set(pixel, 0));
    Frame::new(hull, whole.hotspot())
}

impl Field {
    /// Costs the shield or a life, unless the saucer is safe. The partner is safe for a moment too, so that
    /// one blow never takes two lives.
    pub(super) fn hit_saucer(&mut self, player: Player, figure: Figure) {
        if !self.saucers()[player.index()].is_exposed(self.tick) || self.lives == 0 {
            return;
        }
        for saucer in self.posse.saucers_mut() {
            saucer.safe_until = saucer.safe_until.max(self.tick + ticks!("saucer.safe") / 2);
        }
        let saucer = &mut self.posse.saucers_mut()[player.index()];
        if std::mem::take(&mut self.shield) {
            self.events.push(Event::ShieldBroke { at: saucer.at });
            return;
        }
        saucer.down = ticks!("saucer.down");
        saucer.target = None;
        saucer.lasso.clear();
        self.lives -= 1;
        self.was_hurt = true;
        self.events.push(Event::LifeLost { figure, at: saucer.at });
        self.score.break_combo();
    }

    /// Counts down to each fallen saucer's return.
    pub(super) fn respawn_saucers(&mut self) {
        for saucer in self.posse.saucers_mut() {
            if saucer.down == 1 {
                saucer.safe_until = self.tick + ticks!("saucer.safe");
                self.events.push(Event::Respawned { at: saucer.at });
            }
            saucer.down = saucer.down.saturating_sub(1);
        }
    }

    /// Hits each saucer that has a pixel of its hull on one of a threat's.
    pub(super) fn judge_touches(&mut self) {
        for &player in self.players.all() {
            let tick = self.tick;
            let at = self.saucers()[player.index()].at;
            let mut near =
                self.creatures.iter().filter(|other| other.is_within(64, at) && other.is_dangerous(tick));
            if let Some(threat) = near.find(|threat| threat.frame(tick).touches(threat.at, hull(player), at))
            {
                self.hit_saucer(player, threat.figure);
            }
        }
    }

    pub(super) fn blast(&mut self, figure: Figure, at: Point, radius: i32) {
        self.events.push(Event::Exploded { at, radius });
        self.scorch(figure, at, radius);
    }

    /// Cuts the lassos within a circle, and hits a saucer that has a pixel of its hull there.
    pub(super) fn scorch(&mut self, figure: Figure, at: Point, radius: i32) {
        self.cut_lasso(at, radius);
        for &player in self.players.all() {
            let centre = at - self.saucers()[player.index()].at + hull(player).hotspot();
            let is_near = gap_squared(centre, Point::ZERO) < (radius + 40).pow(2);
            if is_near
                && opaque_pixels(hull(player)).any(|pixel| gap_squared(pixel, centre) < radius * radius)
            {
                self.hit_saucer(player, figure);
            }
        }
    }
}
