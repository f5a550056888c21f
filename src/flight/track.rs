//! Where a saucer was and what it had scored, tick by tick, in few numbers.

use vblank::Point;

/// The most pixels, across or down, by which a track misses the saucer.
pub const TOLERANCE: i32 = 1;
/// Places are thinned in pieces of this many ticks, which bounds the work.
const PIECE: usize = 700;
/// A saucer has stopped when it is in one place for this many ticks.
const REST: usize = 3;

/// A ghost's story.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Track {
    /// The ticks before the clock began.
    pub start: u32,
    /// Ticks and places, between which the saucer flies straight. The first is tick 0, and the last the end.
    pub corners: Vec<(u32, Point)>,
    /// Each tick in which the points changed, and what they became.
    pub scores: Vec<(u32, u32)>,
}

fn part_way((from_tick, from): (u32, Point), (to_tick, to): (u32, Point), tick: u32) -> Point {
    let gone = (tick - from_tick) as i32;
    let whole = (to_tick - from_tick).max(1) as i32;
    let mix = |from: i32, to: i32| from + ((to - from) * gone * 2 + whole).div_euclid(whole * 2);
    Point::new(mix(from.x, to.x), mix(from.y, to.y))
}

/// How far apart two places are, across or down.
pub fn miss(a: Point, b: Point) -> i32 {
    (a.x - b.x).abs().max((a.y - b.y).abs())
}

/// Adds the corners after `from` up to `to`: Douglas and Peucker's method, with time as the measure along the line.
fn thin(places: &[Point], from: usize, to: usize, corners: &mut Vec<(u32, Point)>) {
    let corner = |tick: usize| (tick as u32, places[tick]);
    let error = |tick: usize| miss(places[tick], part_way(corner(from), corner(to), tick as u32));
    match (from + 1..to).max_by_key(|&tick| error(tick)).filter(|&tick| error(tick) > TOLERANCE) {
        Some(worst) => {
            thin(places, from, worst, corners);
            thin(places, worst, to, corners);
        }
        None => corners.push(corner(to)),
    }
}

impl Track {
    /// The track of a saucer that was at these places, one for each tick from 0.
    pub fn new(start: u32, places: &[Point], scores: Vec<(u32, u32)>) -> Self {
        let mut corners: Vec<_> = places.first().map(|&first| (0, first)).into_iter().collect();
        let last = places.len().saturating_sub(1);
        // A stop is where the player clicked. With a corner just there, a link need not say the place twice.
        let rests = |ticks: &[Point]| ticks.len() == REST && ticks.iter().all(|&place| place == ticks[0]);
        let is_stop = |tick: usize| {
            rests(&places[tick..(tick + REST).min(last + 1)])
                != rests(&places[(tick + 1).saturating_sub(REST)..=tick])
                && places[tick - 1] != places[(tick + 1).min(last)]
        };
        let mut from = 0;
        for to in (1..=last).filter(|&tick| tick == last || tick % PIECE == 0 || is_stop(tick)) {
            thin(places, std::mem::replace(&mut from, to), to, &mut corners);
        }
        Self { start, corners, scores }
    }

    /// The tick in which it ended.
    pub fn end(&self) -> u32 {
        self.corners.last().map_or(0, |corner| corner.0)
    }

    /// Where the saucer was.
    pub fn place(&self, tick: u32) -> Point {
        match self.corners.split_at(self.corners.partition_point(|corner| corner.0 <= tick)) {
            ([.., from], [to, ..]) => part_way(*from, *to, tick),
            ([.., only], []) | ([], [only, ..]) => only.1,
            ([], []) => Point::ZERO,
        }
    }

    /// The points by the end of a tick.
    pub fn points_at(&self, tick: u32) -> u32 {
        let so_far = &self.scores[..self.scores.partition_point(|score| score.0 <= tick)];
        so_far.last().map_or(0, |score| score.1)
    }

    /// The points in the end.
    pub fn points(&self) -> u32 {
        self.points_at(self.end())
    }
}

#[cfg(test)]
mod tests {
    use vblank::Rng;

    use super::*;

    #[test]
    fn a_track_is_within_a_pixel_of_any_path_and_short_for_straight_ones() {
        let mut rng = Rng::new(3);
        for leg_ticks in [1, 7, 40] {
            let mut places = vec![Point::new(160, 90)];
            for _ in 0..60 {
                let (from, to) = (places[places.len() - 1], rng.point_in((0, 0, 320, 184)));
                places.extend((1..=leg_ticks).map(|tick| part_way((0, from), (leg_ticks, to), tick)));
            }
            let track = Track::new(0, &places, Vec::new());
            assert!(places.iter().zip(0..).all(|(&place, tick)| miss(place, track.place(tick)) <= TOLERANCE));
            assert_eq!(track.end(), 60 * leg_ticks);
            assert!(track.corners.len() < 130, "{} corners", track.corners.len());
        }
    }
}
