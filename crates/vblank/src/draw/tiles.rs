//! Drawing tile maps.

use super::Canvas;
use super::paint::dither_rank;
use crate::{Blend, Fixed, Moment, Pixmap, Point, Rect, TileLayer, TileMap};

impl Canvas {
    /// Draws the visible tiles of `map` as they are at `moment`, with its top left corner at `top_left`.
    pub fn tile_map(&mut self, map: &TileMap, top_left: impl Into<Point>, moment: Moment) {
        let top_left = top_left.into();
        (0..map.layer_count()).for_each(|layer| self.draw_tile_layer(map, layer, top_left, moment.millis()));
    }

    /// Like [`tile_map`](Self::tile_map) for one layer, so that you can draw between them.
    pub fn tile_layer(&mut self, map: &TileMap, layer: usize, top_left: impl Into<Point>, moment: Moment) {
        self.draw_tile_layer(map, layer, top_left.into(), moment.millis());
    }

    fn draw_tile_layer(&mut self, map: &TileMap, layer: usize, top_left: Point, millis: u64) {
        let Some(settings) = map.layer(layer).filter(|settings| settings.visible) else { return };
        let corner = top_left + settings.offset + self.parallax_lag(settings, top_left);
        map.for_each_picture(layer, self.visible().moved(-corner), millis, |picture, at, opacity| {
            match opacity {
                0 => {}
                u8::MAX => {
                    let top_left = Point::new(corner.x.wrapping_add(at.x), corner.y.wrapping_add(at.y));
                    // Inlined, since a call costs a small tile a tenth of its time.
                    self.blit_plain(picture, picture.size().into(), top_left);
                }
                _ => self.blit_translucent(picture, corner, at, opacity, map.blend(opacity)),
            }
        });
    }

    /// How far a layer has fallen behind the map as that scrolled.
    fn parallax_lag(&self, layer: &TileLayer, top_left: Point) -> Point {
        let at_rest = layer.anchor.map_or(Point::ZERO, |anchor| Rect::from(self.size()).centre() - anchor);
        let scrolled = at_rest - (self.origin() + top_left);
        let lag = |scrolled: i32, factor: Fixed| {
            let moved = (i64::from(scrolled) * i64::from(factor.to_bits()) + (1 << 15)) >> 16;
            (i64::from(scrolled) - moved).clamp(i32::MIN.into(), i32::MAX.into()) as i32
        };
        Point::new(lag(scrolled.x, layer.parallax.x), lag(scrolled.y, layer.parallax.y))
    }

    /// Mixes a picture at `at` in a layer through a table, or else stipples it in a pattern fixed to the layer.
    fn blit_translucent(
        &mut self,
        picture: &Pixmap,
        layer: Point,
        at: Point,
        opacity: u8,
        table: Option<&Blend>,
    ) {
        let pixels_in_16 = ((u32::from(opacity) * 16 + 127) / 255) as u8;
        self.for_each_row(Rect::at(layer + at, picture.size()), |first, row| {
            let from = first - (layer + at);
            let source = picture.row(from.y).iter().zip(0..).skip(from.x as usize);
            for (under, (&over, x)) in row.iter_mut().zip(source) {
                if over == 0 && !picture.is_opaque() {
                    continue;
                }
                if let Some(table) = table {
                    *under = table.get(over, *under);
                } else if dither_rank(at.x.wrapping_add(x), at.y.wrapping_add(from.y)) < pixels_in_16 {
                    *under = over;
                }
            }
        });
    }
}
