//! A ghost's track as bytes. Most corners are where the last one was, or where the last click was, and say only that.

use vblank::Point;

use super::Unreadable;
use super::numbers::{Reader, Writer};
use crate::flight::{MOST_TICKS, Order, Track};

/// Wide enough for any place on the screen, and narrow enough for any sum of places.
const MOST_PIXELS: i32 = 1000;
/// A command's code is taken to count the pixels of a screen this wide, from 1. That is only a guess, and part of the format:
/// where the rules mean something else by a code, the corner is written out.
const CODE_WIDTH: i32 = 320;

/// Where a corner is.
#[derive(Clone, Copy)]
enum Place {
    Unchanged,
    Clicked,
    Written,
}

/// Finds the place that the latest command names, for ticks that are asked for in order.
struct Clicks<'a> {
    orders: &'a [Order],
    /// The ticks that the commands already passed cover.
    covered: u32,
    latest: Point,
}

impl<'a> Clicks<'a> {
    fn new(orders: &'a [Order]) -> Self {
        Self { orders, covered: 0, latest: Point::ZERO }
    }

    fn at(&mut self, tick: u32) -> Point {
        while let [order, later @ ..] = self.orders
            && self.covered.saturating_add(order.pause) < tick
        {
            self.covered = self.covered.saturating_add(order.pause).saturating_add(order.ticks);
            let pixel = i32::from(order.code) - 1;
            self.latest = Point::new(pixel % CODE_WIDTH, pixel / CODE_WIDTH);
            self.orders = later;
        }
        self.latest
    }
}

/// Writes rising ticks as the gaps between them.
fn write_ticks(out: &mut Writer, ticks: impl ExactSizeIterator<Item = u32>) {
    out.number(ticks.len() as u32);
    let mut last = 0;
    for tick in ticks {
        out.number(tick - std::mem::replace(&mut last, tick));
    }
}

fn read_ticks(from: &mut Reader) -> Result<Vec<u32>, Unreadable> {
    let count = read_count(from)?;
    let mut ticks = from.column(count, Reader::number)?;
    for index in 1..ticks.len() {
        ticks[index] = ticks[index].saturating_add(ticks[index - 1]);
    }
    if ticks.last().is_some_and(|&last| last > MOST_TICKS) { Err(Unreadable::TooLarge) } else { Ok(ticks) }
}

/// The length of a list, which has at most one item for each tick.
pub fn read_count(from: &mut Reader) -> Result<u32, Unreadable> {
    Some(from.number()?).filter(|&count| count <= MOST_TICKS + 1).ok_or(Unreadable::TooLarge)
}

pub fn write_track(out: &mut Writer, track: &Track, orders: &[Order]) {
    out.number(track.start);
    write_ticks(out, track.corners.iter().map(|corner| corner.0));
    let mut clicks = Clicks::new(orders);
    let mut last = Point::ZERO;
    let mut changes = Writer::default();
    for &(tick, at) in &track.corners {
        let place = if at == last {
            Place::Unchanged
        } else if at == clicks.at(tick) {
            Place::Clicked
        } else {
            changes.signed(at.x - last.x);
            changes.signed(at.y - last.y);
            Place::Written
        };
        out.number(place as u32);
        last = at;
    }
    out.bytes(&changes.0);

    write_ticks(out, track.scores.iter().map(|score| score.0));
    let mut last = 0;
    for &(_, points) in &track.scores {
        out.number(points.wrapping_sub(std::mem::replace(&mut last, points)));
    }
}

pub fn read_track(from: &mut Reader, orders: &[Order]) -> Result<Track, Unreadable> {
    let start = from.number()?;
    let ticks = read_ticks(from)?;
    let places = from.column(ticks.len() as u32, |from| {
        from.choice(&[Place::Unchanged, Place::Clicked, Place::Written])
    })?;
    let mut clicks = Clicks::new(orders);
    let mut at = Point::ZERO;
    let mut corners = Vec::new();
    for (tick, place) in ticks.into_iter().zip(places) {
        at = match place {
            Place::Unchanged => at,
            Place::Clicked => clicks.at(tick),
            Place::Written => Point::new(read_moved(from, at.x)?, read_moved(from, at.y)?),
        };
        corners.push((tick, at));
    }

    let mut points = 0u32;
    let mut scores = Vec::new();
    for tick in read_ticks(from)? {
        points = points.wrapping_add(from.number()?);
        scores.push((tick, points));
    }
    let track = Track { start, corners, scores };
    if track.start < track.end() { Ok(track) } else { Err(Unreadable::Damaged) }
}

fn read_moved(from: &mut Reader, along: i32) -> Result<i32, Unreadable> {
    let moved = along.saturating_add(from.signed()?);
    if (-MOST_PIXELS..=MOST_PIXELS).contains(&moved) { Ok(moved) } else { Err(Unreadable::Damaged) }
}
