//! Drawing pixmaps and frames. Clipping and flipping are worked out once, before the pixel loop.

use super::keyed::Block;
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
            block.rows(pixmap.pixels(), self.pixmap.pixels_mut(), |from, to| to.copy_from_slice(from));
        } else {
            block.copy_keyed::<false>(pixmap.pixels(), self.pixmap.pixels_mut());
        }
    }

    fn blit_inked(&mut self, pixmap: &Pixmap, top_left: Point, flip: Flip, ink: &Ink) {
        if let Ink::Outline(colour) = *ink {
            for side in AROUND {
                self.blit_inked(pixmap, top_left + side, flip, &Ink::Solid(colour));
            }
        }
        let Some(block) = self.block(pixmap, pixmap.size().into(), top_left, flip) else { return };
        let (mirrored, target) = (flip.axes().0, self.pixmap.pixels_mut());
        match ink {
            Ink::Plain | Ink::Outline(_) if !pixmap.is_opaque() => match mirrored {
                true => block.copy_keyed::<true>(pixmap.pixels(), target),
                false => block.copy_keyed::<false>(pixmap.pixels(), target),
            },
            Ink::Tint(tint) => {
                let table = tint.table();
                mix_block(block, pixmap, target, mirrored, |over, _| table[usize::from(over)]);
            }
            Ink::Shade(shade) => {
                let table = shade.table();
                mix_block(block, pixmap, target, mirrored, |_, under| table[usize::from(under)]);
            }
            _ => mix_block(block, pixmap, target, mirrored, |over, under| ink.mix(over, under)),
        }
    }

    fn blit_transformed(&mut self, frame: &Frame, at: Point, transform: Transform, ink: &Ink) {
        if let Some(flip) = transform.as_flip() {
            let area = Rect::at(-frame.hotspot(), frame.pixmap().size());
            let (mirrored, upended) = flip.axes();
            let left = if mirrored { -area.right() } else { area.x };
            let top = if upended { -area.bottom() } else { area.y };
            return self.blit_inked(frame.pixmap(), at + Point::new(left, top), flip, ink);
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
        let row = part.y as usize + if upended { part.height as usize - 1 - cut_top } else { cut_top };
        let (stride, to_stride) = (pixmap.width() as usize, self.width() as usize);
        let from_stride = if upended { stride.wrapping_neg() } else { stride };
        Some(Block {
            width,
            height,
            from: row * stride + column,
            from_stride,
            to: y * to_stride + x,
            to_stride,
        })
    }
}

#[inline(always)]
fn mix_block(block: Block, pixmap: &Pixmap, target: &mut [u8], mirrored: bool, mix: impl Fn(u8, u8) -> u8) {
    let opaque = pixmap.is_opaque();
    let paint = |(&over, under): (&u8, &mut u8)| {
        if over != 0 || opaque {
            *under = mix(over, *under);
        }
    };
    block.rows(pixmap.pixels(), target, |from, to| match mirrored {
        true => from.iter().rev().zip(to).for_each(paint),
        false => from.iter().zip(to).for_each(paint),
    });
}
