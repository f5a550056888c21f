//! Pictures that repeat: tile maps, and pixmaps wrapped round like wallpaper.

use super::Canvas;
use super::keyed::copy_keyed_row;
use crate::{Moment, Pixmap, Point, Rect, TileMap};

impl Canvas {
    /// Draws the visible tiles of `map` as they are at `moment`, with its top left corner at `top_left`.
    pub fn tile_map(&mut self, map: &TileMap, top_left: impl Into<Point>, moment: Moment) {
        let (top_left, millis) = (top_left.into(), moment.millis());
        for cell in map.cells_in(self.visible().moved(-top_left)) {
            if let Some(picture) = map.picture(cell, millis) {
                self.blit(picture, top_left + map.cell_rect(cell).top_left());
            }
        }
    }

    /// Fills `area` with copies of `pixmap`, one of which has its top left corner at `top_left`.
    /// Move that point to scroll.
    pub fn blit_wrapped(&mut self, pixmap: &Pixmap, area: impl Into<Rect>, top_left: impl Into<Point>) {
        self.wrap_rows(pixmap, area.into(), top_left.into(), &mut |_| Point::ZERO);
    }

    /// Like [`blit_wrapped`](Self::blit_wrapped), but the picture is moved by a further `offset(y)` for
    /// each row `y`: ripples, heat haze, and floors that scroll faster towards the viewer.
    ///
    /// ```
    /// use vblank::{Angle, Canvas, Pixmap};
    /// let stripes = Pixmap::from_fn((16, 1), |x, _| if x < 8 { 1 } else { 9 })?;
    /// let mut canvas = Canvas::new((320, 200))?;
    /// let ripple = |y| ((Angle::degrees(y * 12).sin() * 4).round(), 0);
    /// canvas.blit_wrapped_with(&stripes, (0, 120, 320, 80), (0, 0), ripple);
    /// # Ok::<(), vblank::Error>(())
    /// ```
    pub fn blit_wrapped_with<P: Into<Point>>(
        &mut self,
        pixmap: &Pixmap,
        area: impl Into<Rect>,
        top_left: impl Into<Point>,
        mut offset: impl FnMut(i32) -> P,
    ) {
        self.wrap_rows(pixmap, area.into(), top_left.into(), &mut |y| offset(y).into());
    }

    fn wrap_rows(
        &mut self,
        pixmap: &Pixmap,
        area: Rect,
        corner: Point,
        offset: &mut dyn FnMut(i32) -> Point,
    ) {
        let wrapped = |at: i32, corner: i32, offset: i32, length: i32| {
            (i64::from(at) - i64::from(corner) - i64::from(offset)).rem_euclid(length.into()) as usize
        };
        self.for_each_row(area, |first, mut rest| {
            let offset = offset(first.y);
            let source = pixmap.row(wrapped(first.y, corner.y, offset.y, pixmap.height()) as i32);
            let mut piece = &source[wrapped(first.x, corner.x, offset.x, pixmap.width())..];
            while !rest.is_empty() {
                let target;
                (target, rest) = rest.split_at_mut(piece.len().min(rest.len()));
                if pixmap.is_opaque() {
                    target.copy_from_slice(&piece[..target.len()]);
                } else {
                    copy_keyed_row(&piece[..target.len()], target);
                }
                piece = source;
            }
        });
    }
}
