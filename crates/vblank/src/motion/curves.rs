//! The ready-made trajectories. A spline is cut into short straight pieces and measured, which is what
//! keeps the speed along it constant.

use super::Trajectory;
use crate::values::Span;
use crate::{Angle, Fixed, Vec2};

const PIECES_A_SPAN: i32 = 32;

impl Trajectory {
    /// A straight line.
    pub fn line(from: impl Into<Vec2>, to: impl Into<Vec2>, speed: impl Into<Fixed>) -> Self {
        Self::polyline(vec![from.into(), to.into()], speed.into())
    }

    /// Straight lines through `points`. With no points it stays at `(0, 0)`.
    pub fn waypoints(points: impl IntoIterator<Item = impl Into<Vec2>>, speed: impl Into<Fixed>) -> Self {
        Self::polyline(points.into_iter().map(Into::into).collect(), speed.into())
    }

    /// Part of a circle round `centre`, starting at `from`: clockwise for positive `degrees`.
    pub fn arc(
        centre: impl Into<Vec2>,
        from: impl Into<Vec2>,
        degrees: i32,
        speed: impl Into<Fixed>,
    ) -> Self {
        /// Pi / 180, in units of 2^-32.
        const RADIANS_A_DEGREE: u128 = 74_961_321;
        let centre = centre.into();
        let spoke = Span::between(centre, from.into());
        let sweep = u128::from(degrees.unsigned_abs());
        let length = ((spoke.length() as u128 * sweep * RADIANS_A_DEGREE) >> 32) as u64;
        Self::at_speed(length, speed.into(), move |covered| {
            let turned = (u128::from(covered) * (sweep << 16) + 180) / (u128::from(length.max(1)) * 360);
            let turned = Angle::from_bits(turned as u16);
            spoke.rotated(if degrees < 0 { -turned } else { turned }).after(centre)
        })
    }

    /// A smooth curve through `points`. If the last is the first, the join is smooth too.
    pub fn spline(points: impl IntoIterator<Item = impl Into<Vec2>>, speed: impl Into<Fixed>) -> Self {
        Self::polyline(flatten(&points.into_iter().map(Into::into).collect::<Vec<_>>()), speed.into())
    }

    fn polyline(points: Vec<Vec2>, speed: Fixed) -> Self {
        let mut length = 0;
        let mut ends = Vec::with_capacity(points.len());
        for piece in points.windows(2) {
            length += Span::between(piece[0], piece[1]).length() as u64;
            ends.push(length);
        }
        Self::at_speed(length, speed, move |covered| {
            let piece = ends.partition_point(|&end| end <= covered);
            match (points.get(piece), points.get(piece + 1)) {
                (Some(&from), Some(&to)) => {
                    Span::between(to, from).with_length((ends[piece] - covered) as i64).after(to)
                }
                _ => points.last().copied().unwrap_or_default(),
            }
        })
    }
}

fn flatten(points: &[Vec2]) -> Vec<Vec2> {
    let Some(last) = points.len().checked_sub(1) else { return Vec::new() };
    let closed = last >= 2 && points[0] == points[last];
    let tangent = |index: usize| {
        if closed && (index == 0 || index == last) {
            Span::between(points[last - 1], points[1])
        } else {
            Span::between(points[index.saturating_sub(1)], points[(index + 1).min(last)])
        }
    };
    let mut pieces = Vec::new();
    for span in 0..last {
        let start = points[span];
        let chord = Span::between(points[span], points[span + 1]);
        // Tangents as long as the span keep a short span beside a long one from looping.
        let [leaving, arriving] = [span, span + 1].map(|end| tangent(end).with_length(chord.length()));
        let cube = leaving + arriving - chord - chord;
        let square = chord - leaving - cube;
        pieces.extend((0..PIECES_A_SPAN).map(|piece| {
            let t = Fixed::ratio(piece, PIECES_A_SPAN);
            ((leaving + (square + cube * t) * t) * t).after(start)
        }));
    }
    pieces.push(points[last]);
    pieces
}
