//! Filling a small polygon that has one span in each row, as any triangle or convex shape has.
//!
//! The span reaches from the first pixel of the outline in that row to the last. Along an edge, both are a
//! straight line in the row's number, rounded, so four rows are worked out at once in floats. The pixels
//! are exactly those of [`Line`](super::line::Line): each value is put at least 1/2048 from a tie, and up to
//! [`LONGEST_SIDE`] the floats err by less.

use std::hint::select_unpredictable as choose;
use std::ops::Range;

use wide::{bytemuck, f32x4};

use super::span::Spans;
use super::{Canvas, Paint};
use crate::{Point, Rect};

/// The most pixels between two corners, across or down.
pub(super) const LONGEST_SIDE: u32 = 1024;

/// Adding this to a float rounds it, and leaves the whole number in its low bits.
const ROUNDER: f32 = 12_582_912.0;

/// An edge, counted from the top left corner of the box round the polygon.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    /// The row of the end that it is drawn from, and its first and last pixels there before clamping.
    start_row: f32,
    first: f32,
    last: f32,
    /// What both gain with each row down.
    slope: f32,
    /// The box round it, both ends included.
    left: f32,
    right: f32,
    top: f32,
    bottom: f32,
}

impl Edge {
    /// It lies in no row. Not all zeros, which in wasm would take a call into the browser to lay out.
    pub const NONE: Self = Self {
        start_row: 0.0,
        first: 0.0,
        last: 0.0,
        slope: 0.0,
        left: 0.0,
        right: 0.0,
        top: 1.0,
        bottom: 0.0,
    };

    /// Which way an edge leans is anyone's guess, so this chooses between values and does not branch.
    #[inline(always)]
    pub fn new(from: Point, to: Point) -> Self {
        let (left, right, top, bottom) =
            (from.x.min(to.x), from.x.max(to.x), from.y.min(to.y), from.y.max(to.y));
        let (across, down) = (right - left, bottom - top);
        let steep = down > across;
        let leans_right = (from.x < to.x) == (from.y < to.y);
        let sign = choose(leans_right, 1, -1);
        // A steep edge is drawn from its top, and a shallow one from its left. These count half pixels, times `down`.
        let steep_first = 2 * down * choose(leans_right, left, right) + sign * ((down | 1) - down);
        let shallow_first = 2 * down * left + down - (across | 1);
        let first = choose(steep, steep_first, shallow_first);
        let last = first + 2 * (across - down).max(0);
        let (first, last) = choose(down == 0, (2 * left, 2 * right), (first, last));
        let scale = 0.5 / down.max(1) as f32;
        Self {
            start_row: choose(steep | leans_right, top, bottom) as f32,
            first: first as f32 * scale,
            last: last as f32 * scale,
            slope: (2 * sign * across) as f32 * scale,
            left: left as f32,
            right: right as f32,
            top: top as f32,
            bottom: bottom as f32,
        }
    }
}

impl Canvas {
    /// `corner` is what the edges are counted from, and `area` is the visible part of their box.
    pub(super) fn fill_between(&mut self, edges: &[Edge], corner: Point, area: Rect, paint: Paint) {
        let visible = self.visible();
        let corner = Point::new(corner.x - visible.x, corner.y - visible.y);
        let rows = area.y - visible.y..area.y + area.height - visible.y;
        self.with_spans(
            &paint,
            #[inline(always)]
            |spans| fill_rows(spans, edges, corner, rows),
        );
    }
}

#[inline(always)]
fn fill_rows(mut spans: Spans, edges: &[Edge], corner: Point, rows: Range<i32>) {
    let mut four_rows = splat((rows.start - corner.y) as f32) + f32x4::from_array([0.0, 1.0, 2.0, 3.0]);
    let shift = i64::from(corner.x) - i64::from(ROUNDER.to_bits());
    let mut y = i64::from(rows.start);
    while y < rows.end.into() {
        // A row past the last has no edge, and so an empty span.
        let mut firsts = splat(2.0 * LONGEST_SIDE as f32);
        let mut lasts = splat(0.0);
        for edge in edges {
            let outside = four_rows.simd_lt(splat(edge.top)) | four_rows.simd_gt(splat(edge.bottom));
            let gain = (four_rows - splat(edge.start_row)) * splat(edge.slope);
            let first = (gain + splat(edge.first)).fast_max(splat(edge.left));
            let last = (gain + splat(edge.last)).fast_min(splat(edge.right));
            firsts = outside.select(firsts, firsts.fast_min(first));
            lasts = lasts.fast_max(last & !outside);
        }
        let [firsts, lasts]: [[i32; 4]; 2] =
            bytemuck::cast([firsts + splat(ROUNDER), lasts + splat(ROUNDER)]);
        let mut paint = {
            #[inline(always)]
            |row: usize| {
                spans.paint(y + row as i64, i64::from(firsts[row]) + shift, i64::from(lasts[row]) + shift + 1)
            }
        };
        paint(0);
        paint(1);
        paint(2);
        paint(3);
        four_rows += splat(4.0);
        y += 4;
    }
}

#[inline(always)]
fn splat(value: f32) -> f32x4 {
    f32x4::from_array([value, value, value, value])
}
