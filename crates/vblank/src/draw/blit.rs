//! Drawing pixmaps and frames. Clipping and flipping are worked out once, before the pixel loop.

use super::keyed::{Block, Place};
use super::{Canvas, Ink};
use crate::assets::Sampler;
use crate::{Flip, Frame, Pixmap, Point, Rect, Transform};

const AROUND: [Point; 4] = [Point::new(-1, 0), Point::new(1, 0), Point::new(0, -1), Point::new(0, 1)];

impl Canvas {
    /// Draws the opaque pixels of `pixmap` with its top left corner at `top_left`.
    #[inline]
    pub fn blit(&mut self, pixmap: &Pixmap, top_left: impl Into<Point>) {
        self.blit_plain(pixmap, pixmap.size().into(), top_left.into());
    }

    /// Draws only `part` of `pixmap`, with that part's top left corner at `top_left`.
    pub fn blit_part(&mut self, pixmap: &Pixmap, part: impl Into<Rect>, top_left: impl Into<Point>) {
        let part = part.into();
        let inside = part.intersection(pixmap.size().into());
        self.blit_plain(pixmap, inside, top_left.into() + (inside.top_left() - part.top_left()));
    }

    /// Draws `pixmap` flipped within its rectangle, in an ink.
    pub fn blit_with(&mut self, pixmap: &Pixmap, top_left: impl Into<Point>, flip: Flip, ink: &Ink) {
        self.blit_inked(pixmap, top_left.into(), flip, ink);
    }

    /// Draws `frame` with its hotspot at `at`.
    #[inline]
    pub fn draw_frame(&mut self, frame: &Frame, at: impl Into<Point>) {
        self.blit(frame.pixmap(), at.into() - frame.hotspot());
    }

    /// Draws `frame` flipped, scaled and turned about its hotspot, which is at `at`, in an ink.
    pub fn draw_frame_with(
        &mut self,
        frame: &Frame,
        at: impl Into<Point>,
        transform: impl Into<Transform>,
        ink: &Ink,
    ) {
        self.blit_transformed(frame, at.into(), transform.into(), ink);
    }

    fn blit_plain(&mut self, pixmap: &Pixmap, part: Rect, top_left: Point) {
        let Some(block) = self.block(pixmap, part, top_left, Flip::None) else { return };
        if pixmap.is_opaque() {
            block.copy_opaque(pixmap.with_slack(), self.pixmap.with_slack_mut());
        } else {
            block.copy_keyed(pixmap.with_slack(), self.pixmap.with_slack_mut());
        }
    }

    fn blit_inked(&mut self, pixmap: &Pixmap, top_left: Point, flip: Flip, ink: &Ink) {
        if flip == Flip::None && matches!(ink, Ink::Plain) {
            return self.blit(pixmap, top_left);
        }
        if let Ink::Outline(colour) = *ink {
            for side in AROUND {
                self.blit_inked(pixmap, top_left + side, flip, &Ink::Solid(colour));
            }
        }
        let Some(block) = self.block(pixmap, pixmap.size().into(), top_left, flip) else { return };
        let (mirrored, upended) = flip.axes();
        // Upside down, each row is a block of its own.
        let (blocks, height) = if upended { (block.height, 1) } else { (1, block.height) };
        for row in 0..blocks {
            let (from, to) = (block.from.moved(0, blocks - 1 - row), block.to.moved(0, row));
            let part = Block { height, from, to, ..block };
            part.mix(pixmap.with_slack(), self.pixmap.with_slack_mut(), pixmap.is_opaque(), mirrored, ink);
        }
    }

    fn blit_transformed(&mut self, frame: &Frame, at: Point, transform: Transform, ink: &Ink) {
        if let Some(flip) = transform.as_flip() {
            return self.blit_inked(frame.pixmap(), at - frame.flipped_hotspot(flip), flip, ink);
        }
        if let Ink::Outline(colour) = *ink {
            for side in AROUND {
                self.blit_transformed(frame, at + side, transform, &Ink::Solid(colour));
            }
        }
        let sampler = Sampler::new(frame.pixmap(), frame.hotspot(), transform);
        self.for_each_row(sampler.bounds.moved(at), |first, row| {
            let first = first - at;
            for (under, x) in row.iter_mut().zip(first.x..) {
                if let Some(over) = sampler.colour(Point::new(x, first.y)) {
                    *under = ink.mix(over, *under);
                }
            }
        });
    }

    /// The visible piece of `part`, which is inside `pixmap`, when drawn at `top_left`.
    #[inline(always)]
    fn block(&self, pixmap: &Pixmap, part: Rect, top_left: Point, flip: Flip) -> Option<Block> {
        // 64 bits cannot overflow here, and cost less than saturating.
        let axis = |at: i32, origin: i32, length: i32, clip_start: i32, clip_length: i32| {
            let start = i64::from(at) + i64::from(origin);
            let first = start.max(clip_start.into());
            let end = (start + i64::from(length)).min((clip_start + clip_length).into());
            (first < end).then_some((first as usize, (first - start) as usize, (end - first) as usize))
        };
        let (x, cut_left, width) = axis(top_left.x, self.origin.x, part.width, self.clip.x, self.clip.width)?;
        let (y, cut_top, height) =
            axis(top_left.y, self.origin.y, part.height, self.clip.y, self.clip.height)?;
        let (mirrored, upended) = flip.axes();
        let column =
            part.x as usize + if mirrored { part.width as usize - cut_left - width } else { cut_left };
        let row = part.y as usize + if upended { part.height as usize - cut_top - height } else { cut_top };
        let place = |column: usize, row: usize, stride: i32| Place {
            offset: row * stride as usize + column,
            stride: stride as u16,
        };
        let (from, to) = (place(column, row, pixmap.width()), place(x, y, self.width()));
        Some(Block { width: width as u16, height: height as u16, from, to })
    }
}
