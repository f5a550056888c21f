//! A picture clipped to the canvas, and the walk down its rows. Clipping and flipping are worked out here,
//! once, before any pixel loop.

use std::slice;

use super::Canvas;
use crate::{Flip, Pixmap, Point, Rect, Size};

/// Pixels to draw from, followed by a pixmap's slack.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub pixels: &'a [u8],
    pub size: Size,
    pub opaque: bool,
}

impl<'a> From<&'a Pixmap> for Source<'a> {
    #[inline(always)]
    fn from(pixmap: &'a Pixmap) -> Self {
        Self { pixels: pixmap.with_slack(), size: pixmap.size(), opaque: pixmap.is_opaque() }
    }
}

/// Where a block lies in one buffer.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub offset: usize,
    pub stride: u16,
}

impl Place {
    #[inline(always)]
    pub(super) fn moved(self, columns: usize, rows: u16) -> Self {
        Self { offset: self.offset + columns + usize::from(rows) * usize::from(self.stride), ..self }
    }
}

/// A clipped rectangle of one pixel or more, in the source and in the target.
#[derive(Clone, Copy)]
pub(super) struct Block {
    pub width: u16,
    pub height: u16,
    pub from: Place,
    pub to: Place,
    pub flip: Flip,
    /// How many of the picture's rows, as shown, lie above the clip.
    pub cut_top: u16,
}

impl Block {
    /// Hands `copy` `span` pixels from the start of each source row, and the pixels that they land on,
    /// from the top of the target down.
    #[inline(always)]
    #[expect(unsafe_code, reason = "checking bounds once, not in each row; see docs/performance.md")]
    pub(super) fn rows(
        self,
        span: u16,
        source: &[u8],
        target: &mut [u8],
        mut copy: impl FnMut(&[u8], &mut [u8]),
    ) {
        let Self { from, to, height, .. } = self;
        let Some(last_row) = height.checked_sub(1) else { return };
        // Three 16-bit numbers cannot overflow 32 bits here.
        let to_last_row = |place: Place| usize::from(last_row) * usize::from(place.stride);
        let mut over = source[from.offset..][..to_last_row(from) + usize::from(span)].as_ptr();
        let mut under = target[to.offset..][..to_last_row(to) + usize::from(span)].as_mut_ptr();
        let mut step = from.stride as isize;
        if self.flip.axes().1 {
            over = over.wrapping_add(to_last_row(from));
            step = -step;
        }
        for _ in 0..usize::from(height) {
            // SAFETY: the slices above reach to the end of the last row's span, so they hold every row's.
            // They are borrowed for this call, one of them uniquely, and `copy` cannot keep what it is given.
            unsafe {
                copy(slice::from_raw_parts(over, span.into()), slice::from_raw_parts_mut(under, span.into()));
            }
            over = over.wrapping_offset(step);
            under = under.wrapping_add(to.stride.into());
        }
    }

    /// Like [`rows`](Self::rows), for the first `N` pixels of each.
    #[inline(always)]
    pub(super) fn runs<const N: usize>(
        self,
        source: &[u8],
        target: &mut [u8],
        mut copy: impl FnMut(&[u8; N], &mut [u8; N]),
    ) {
        self.rows(
            N as u16,
            source,
            target,
            #[inline(always)]
            |from, to| {
                if let (Some(over), Some(under)) = (from.first_chunk(), to.first_chunk_mut()) {
                    copy(over, under);
                }
            },
        );
    }
}

impl Canvas {
    /// The visible piece of `part` of a picture `stride` pixels wide, when drawn at `top_left`.
    #[inline(always)]
    pub(super) fn block(&self, stride: i32, part: Rect, top_left: Point, flip: Flip) -> Option<Block> {
        let (x, cut_left, width) =
            clip_axis(top_left.x, self.origin.x, part.width, self.clip.x, self.clip.width)?;
        let (y, cut_top, height) =
            clip_axis(top_left.y, self.origin.y, part.height, self.clip.y, self.clip.height)?;
        let (mirrored, upended) = flip.axes();
        let column = part.x + if mirrored { part.width - cut_left - width } else { cut_left };
        let row = part.y + if upended { part.height - cut_top - height } else { cut_top };
        let place = |column: i32, row: i32, stride: i32| Place {
            offset: (row * stride + column) as usize,
            stride: stride as u16,
        };
        let (from, to) = (place(column, row, stride), place(x, y, self.width()));
        Some(Block { width: width as u16, height: height as u16, from, to, flip, cut_top: cut_top as u16 })
    }
}

/// The first visible pixel on the canvas, how many come before it, and how many are visible.
#[inline(always)]
fn clip_axis(
    at: i32,
    origin: i32,
    length: i32,
    clip_start: i32,
    clip_length: i32,
) -> Option<(i32, i32, i32)> {
    // The origin is near and a picture is short, so a sum that wraps is nowhere near the clip.
    let start = at.wrapping_add(origin);
    let first = start.max(clip_start);
    let end = start.wrapping_add(length).min(clip_start + clip_length);
    (first < end).then_some((first, first.wrapping_sub(start), end.wrapping_sub(first)))
}
