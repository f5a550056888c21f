//! Drawing pixmaps and frames.

use super::halo::Reach;
use super::{Canvas, Ink};
use crate::assets::Sampler;
use crate::lanes::merge;
use crate::{Flip, Frame, Pixmap, Point, Rect, Transform};

const AROUND: [Point; 4] = [Point::new(-1, 0), Point::new(1, 0), Point::new(0, -1), Point::new(0, 1)];

impl Canvas {
    /// Draws the opaque pixels of `pixmap` with its top left corner at `top_left`.
    #[inline]
    pub fn blit(&mut self, pixmap: &Pixmap, top_left: impl Into<Point>) {
        self.blit_whole(pixmap, top_left.into());
    }

    /// Draws only `part` of `pixmap`, with that part's top left corner at `top_left`.
    pub fn blit_part(&mut self, pixmap: &Pixmap, part: impl Into<Rect>, top_left: impl Into<Point>) {
        let part = part.into();
        let inside = part.intersection(pixmap.size().into());
        self.blit_within(pixmap, inside, top_left.into() + (inside.top_left() - part.top_left()));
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

    fn blit_whole(&mut self, pixmap: &Pixmap, top_left: Point) {
        self.blit_plain(pixmap, pixmap.size().into(), top_left);
    }

    fn blit_within(&mut self, pixmap: &Pixmap, part: Rect, top_left: Point) {
        self.blit_plain(pixmap, part, top_left);
    }

    #[inline(always)]
    pub(super) fn blit_plain(&mut self, pixmap: &Pixmap, part: Rect, top_left: Point) {
        if let Some(block) = self.block(pixmap.width(), part, top_left, Flip::None) {
            block.copy(pixmap.into(), self.pixmap.with_slack_mut());
        }
    }

    fn blit_inked(&mut self, pixmap: &Pixmap, top_left: Point, flip: Flip, ink: &Ink) {
        if let Ink::Outline(colour) = *ink {
            self.halo(pixmap.into(), top_left, flip, Reach::Sides, colour);
        }
        let Some(block) = self.block(pixmap.width(), pixmap.size().into(), top_left, flip) else { return };
        let source = pixmap.into();
        let target = self.pixmap.with_slack_mut();
        match ink {
            Ink::Plain | Ink::Outline(_) => block.plain(source, target),
            Ink::Solid(colour) => block.silhouette(source, target, *colour),
            Ink::Tint(table) => block.tint(source, target, table),
            Ink::Shade(table) => block.shade(source, target, table),
            Ink::Blend(table) => block.blend(source, target, table),
        }
    }

    fn blit_transformed(&mut self, frame: &Frame, at: Point, transform: Transform, ink: &Ink) {
        if let Some(flip) = transform.as_flip() {
            return self.blit_inked(frame.pixmap(), at - frame.flipped_hotspot(flip), flip, ink);
        }
        let sampler = Sampler::new(frame.pixmap(), frame.hotspot(), transform);
        if let Ink::Outline(colour) = *ink {
            for side in AROUND {
                self.blit_sampled(&sampler, at + side, &Ink::Solid(colour));
            }
        }
        self.blit_sampled(&sampler, at, ink);
    }

    fn blit_sampled(&mut self, sampler: &Sampler, at: Point, ink: &Ink) {
        let area = sampler.bounds.moved(at).intersection(self.visible());
        if area.is_empty() {
            return;
        }
        let corner = self.offset_of(area.top_left());
        let stride = self.width() as usize;
        let target = &mut self.pixmap.with_slack_mut()[corner..];
        let area = Rect::new(area.x.wrapping_sub(at.x), area.y.wrapping_sub(at.y), area.width, area.height);
        // A loop with a call in it keeps little in registers, so the plain ink has one of its own.
        if matches!(ink, Ink::Plain | Ink::Outline(_)) {
            sampler.draw(area, target, stride, merge);
        } else {
            sampler.draw(area, target, stride, |under, colours, shown| ink.mix(colours, shown, under));
        }
    }
}
