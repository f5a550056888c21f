//! Draws the stage: every plane in turn, from the back, composed anew each frame so nothing is ever erased.

use std::ops::RangeInclusive;

use super::{Plane, Sprite, SpriteId, Stage};
use crate::values::sort_by_key;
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
        let time = self.time_at(moment);
        let origin = canvas.origin();
        let view = self.view(time);
        let mut order = self.draw_order.take();
        self.sort_for_drawing(&mut order);

        let last_used = order.last().map_or(0, |key| (key >> PLANE_SHIFT) as usize).max(self.planes.len());
        let plain = Plane::PLAIN;
        let mut rest = order.as_slice();
        for number in 0..last_used + 1 {
            let keys;
            (keys, rest) = rest.split_at(rest.partition_point(|key| (key >> PLANE_SHIFT) as usize == number));
            let plane = self.planes.get(number).unwrap_or(&plain);
            if plane.visible && u8::try_from(number).is_ok_and(|number| planes.contains(&number)) {
                canvas.set_origin(origin - plane.scroll(view));
                plane.draw_backdrop(canvas);
                self.draw_sprites(canvas, keys, time);
                plane.draw_particles(canvas, time);
                #[cfg(feature = "dev")]
                self.show_masks(canvas, number, time);
            }
        }
        canvas.set_origin(origin);
        self.draw_order.replace(order);
    }

    /// The stage's own time at `moment`: it counts the steps, and so stands still in a pause. Use it for
    /// effects of your own that should pause with the stage.
    pub fn time_at(&self, moment: Moment) -> Moment {
        // A stage that was not stepped in the last tick is paused, and must not keep replaying its last move.
        if moment.ticks() == self.stepped_at { self.time.with_blend(moment.blend()) } else { self.time }
    }

    /// The place on the stage that [`draw`](Self::draw) puts at the top left at `moment`, shake included.
    /// After `screen.set_origin(-stage.view_at(moment))`, your own drawing lines up with the stage's.
    pub fn view_at(&self, moment: Moment) -> Point {
        self.view(self.time_at(moment)).round()
    }

    /// The place on the stage at which a sprite's hotspot is drawn at `moment`, unless it has been removed.
    pub fn pixel_at(&self, id: SpriteId, moment: Moment) -> Option<Point> {
        Some(self.get(id)?.pixel_during(self.time_at(moment).blend()))
    }

    fn view(&self, time: Moment) -> Vec2 {
        let first =
            self.camera_hooks.filter(|_| time.ticks() == 0).and_then(|hooks| (hooks.first_view)(self));
        first.unwrap_or_else(|| self.camera.view(time.blend()))
    }

    /// Hidden sprites collide too, so their masks are shown.
    #[cfg(feature = "dev")]
    fn show_masks(&self, canvas: &Canvas, plane: usize, time: Moment) {
        crate::web::dev::with_mask_layer(canvas, |layer| {
            for sprite in self.sprites.all.iter().filter(|sprite| usize::from(sprite.look.plane) == plane) {
                let top_left = sprite.pixel_during(time.blend()) - sprite.outline().0;
                if sprite.solidity.collides() || sprite.look.visible {
                    layer.add(sprite.mask(), top_left, sprite.solidity.collides());
                }
            }
        });
    }

    fn sort_for_drawing(&self, order: &mut Vec<u64>) {
        order.clear();
        for (index, sprite) in self.sprites.all.iter().take(1 << INDEX_BITS).enumerate() {
            let look = &sprite.look;
            if look.visible {
                let by_y = self.planes.get(usize::from(look.plane)).is_some_and(|plane| plane.sorted_by_y);
                let depth = if by_y { look.depth.saturating_add(sprite.pixel().y) } else { look.depth };
                let depth = u64::from(depth.cast_unsigned() ^ 1 << 31);
                order.push(u64::from(look.plane) << PLANE_SHIFT | depth << INDEX_BITS | index as u64);
            }
        }
        if !order.is_sorted() {
            sort_by_key(order, |&key| key);
        }
    }

    fn draw_sprites(&self, canvas: &mut Canvas, keys: &[u64], time: Moment) {
        let sprites = keys.iter().map(|&key| &self.sprites.all[key as usize & ((1 << INDEX_BITS) - 1)]);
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
    /// The two ends of the move along which it is drawn.
    #[inline(always)]
    pub(super) fn drawn_move(&self) -> (Vec2, Vec2) {
        let (from, to) = (self.mover.previous, self.mover.position);
        if self.mover.by_whole_pixels { (from.round().into(), to.round().into()) } else { (from, to) }
    }

    #[inline(always)]
    fn pixel_during(&self, blend: Fixed) -> Point {
        // Between its ends a blend cannot overflow, which makes this cheaper than `lerp`.
        let between = |from: Fixed, to: Fixed| {
            let (from, to) = (i64::from(from.to_bits()), i64::from(to.to_bits()));
            (((from << 16) + (to - from) * i64::from(blend.to_bits()) + (1 << 31)) >> 32) as i32
        };
        let (from, to) = self.drawn_move();
        Point::new(between(from.x, to.x), between(from.y, to.y))
    }
}
