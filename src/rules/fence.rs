//! Keeps a mask in step with the lasso, so that walkers can bounce off its pixels.
//!
//! From one tick to the next a lasso gains a knot at one end and loses a few at the other, so only those
//! strands are painted or rubbed out. Rubbing one out may hole another that lies across it, which is mended.

use vblank::{Mask, Point};

use super::gap_squared;

/// The knots that the mask shows.
#[derive(Clone, Debug, Default)]
pub(super) struct Fence {
    painted: Vec<Point>,
}

fn paint(mask: &mut Mask, knots: &[Point], solid: bool) {
    for strand in knots.windows(2) {
        let from = strand[0];
        let across = strand[1].x - strand[0].x;
        let down = strand[1].y - strand[0].y;
        let steps = across.abs().max(down.abs()).max(1);
        (0..=steps)
            .for_each(|step| mask.set((from.x + across * step / steps, from.y + down * step / steps), solid));
    }
}

impl Fence {
    pub fn shows(&self, knots: &[Point]) -> bool {
        self.painted == knots
    }

    /// Makes the mask show these knots.
    pub fn repaint(&mut self, mask: &mut Mask, knots: &[Point]) {
        let dropped =
            (0..self.painted.len().min(4)).find(|&dropped| knots.starts_with(&self.painted[dropped..]));
        let kept = dropped.map_or(0, |dropped| self.painted.len() - dropped);
        match dropped {
            Some(0) => {}
            Some(dropped) => {
                paint(mask, &self.painted[..=dropped], false);
                // No strand is longer than a closing loop's reach, so none further off can have been holed.
                let near = |strand: &&[Point]| {
                    gap_squared(strand[0], self.painted[0]) < (10 + 10 * dropped as i32).pow(2)
                };
                knots.windows(2).filter(near).for_each(|strand| paint(mask, strand, true));
            }
            None => mask.clear(),
        }
        paint(mask, &knots[kept.saturating_sub(1)..], true);
        knots.clone_into(&mut self.painted);
    }
}

#[cfg(test)]
mod tests {
    use vblank::{Rect, Rng, Vec2};

    use super::*;
    use crate::rules::Lasso;
    use crate::rules::terrain::blank_field;

    #[test]
    fn the_mask_is_always_what_painting_afresh_would_give() {
        let mut rng = Rng::new(1);
        let mut lasso = Lasso::default();
        let mut fence = Fence::default();
        let mut mask = blank_field();
        let mut at = Point::new(50, 50);
        let mut goal = Point::new(50, 50);
        for step in 0..5000 {
            if gap_squared(at, goal) < 25 {
                // A narrow strip, so that the lasso often lies across itself without closing.
                goal = rng.point_in(Rect::new(0, 40, 320, 24));
            }
            at += Vec2::from(goal - at).with_length(5).round();
            lasso.lay(at, 400);
            lasso.close(|_| true);
            if step % 200 == 0 {
                lasso.cut(at + Point::new(30, 0), 8);
            }
            fence.repaint(&mut mask, lasso.knots());
            let mut afresh = blank_field();
            paint(&mut afresh, lasso.knots(), true);
            assert!(mask == afresh, "step {step}");
        }
    }
}
