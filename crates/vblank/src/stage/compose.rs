//! Draws the stage: every plane in turn, from the back, composed anew each frame so nothing is ever erased.

use std::collections::BinaryHeap;
use std::ops::RangeInclusive;

use super::{Plane, Sprite, Stage};
use crate::{Canvas, Fixed, Moment, Point, Vec2};

/// A sprite's place in the drawing order packs its plane, its depth and its index into one sortable number.
const INDEX_BITS: u32 = 24;
const PLANE_SHIFT: u32 = 56;

impl Stage {
    /// Draws every plane, with the sprites and the camera where they are at `moment`.
    pub fn draw(&self, canvas: &mut Canvas, moment: Moment) {
        self.draw_planes(canvas, moment, 0..=u8::MAX);
    }

    /// Draws some of the planes, so that you can draw something of your own between them.
    pub fn draw_planes(&self, canvas: &mut Canvas, moment: Moment, planes: RangeInclusive<u8>) {
        // A stage that was not stepped in the last tick is paused, and must not keep replaying its last move.
        let blend = if moment.ticks() == self.stepped_at { moment.blend() } else { Fixed::ONE };
        let (origin, view) = (canvas.origin(), self.camera.view(blend));
        let mut order = self.draw_order.take();
        self.sort_for_drawing(&mut order);

        let last_used = order.last().map_or(0, |key| (key >> PLANE_SHIFT) as usize).max(self.planes.len());
        let (plain, mut rest) = (Plane::PLAIN, order.as_slice());
        for number in 0..last_used + 1 {
            let keys;
            (keys, rest) = rest.split_at(rest.partition_point(|key| (key >> PLANE_SHIFT) as usize == number));
            let plane = self.planes.get(number).unwrap_or(&plain);
            if plane.visible && u8::try_from(number).is_ok_and(|number| planes.contains(&number)) {
                let scroll = Vec2::new(view.x * plane.parallax.x, view.y * plane.parallax.y);
                canvas.set_origin(origin - scroll.round());
                plane.draw_backdrop(canvas);
                self.draw_sprites(canvas, keys, self.time.with_blend(blend));
            }
        }
        canvas.set_origin(origin);
        self.draw_order.replace(order);
    }

    fn sort_for_drawing(&self, order: &mut Vec<u64>) {
        order.clear();
        for (index, sprite) in self.sprites.iter().take(1 << INDEX_BITS).enumerate() {
            let look = &sprite.look;
            if look.visible {
                let by_y = self.planes.get(usize::from(look.plane)).is_some_and(|plane| plane.sorted_by_y);
                let depth = if by_y { look.depth.saturating_add(sprite.pixel().y) } else { look.depth };
                let depth = u64::from(depth.cast_unsigned() ^ 1 << 31);
                order.push(u64::from(look.plane) << PLANE_SHIFT | depth << INDEX_BITS | index as u64);
            }
        }
        if !order.is_sorted() {
            // A heap sort is in place, and a fraction of the download of the standard one.
            *order = BinaryHeap::from(std::mem::take(order)).into_sorted_vec();
        }
    }

    fn draw_sprites(&self, canvas: &mut Canvas, keys: &[u64], time: Moment) {
        let sprites = keys.iter().map(|&key| &self.sprites[key as usize & ((1 << INDEX_BITS) - 1)]);
        for sprite in sprites.clone() {
            if let Some(style) = &sprite.look.style
                && let Some((offset, ink)) = &style.shadow
            {
                (style.blit)(canvas, sprite.frame(), sprite.pixel_during(time.blend()) + *offset, ink);
            }
        }
        for sprite in sprites {
            let at = sprite.pixel_during(time.blend());
            match sprite.solidity.shape.as_ref().and_then(|shape| shape.tiles.as_ref()) {
                Some(tiles) => (tiles.draw)(canvas, &tiles.map, at, time),
                None => sprite.look.paint(canvas, at),
            }
        }
    }
}

impl Sprite {
    #[inline(always)]
    fn pixel_during(&self, blend: Fixed) -> Point {
        // Between its ends a blend cannot overflow, which makes this cheaper than `lerp`.
        let between = |from: Fixed, to: Fixed| {
            let (from, to) = (i64::from(from.to_bits()), i64::from(to.to_bits()));
            (((from << 16) + (to - from) * i64::from(blend.to_bits()) + (1 << 31)) >> 32) as i32
        };
        let (from, to) = (self.mover.previous, self.mover.position);
        Point::new(between(from.x, to.x), between(from.y, to.y))
    }
}
