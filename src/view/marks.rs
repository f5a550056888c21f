//! Small shapes that several parts of the view draw: rings, sparkles, arrows, gauges and numbers.

use vblank::{Angle, Canvas, Paint, Point, Rect, Remap, Vec2};

use crate::cast::Ramp;
use crate::cast::ramps::{INK, WHITE};
use crate::root::root;

/// The rectangle round an ellipse.
pub fn around(centre: Point, across: i32, down: i32) -> Rect {
    Rect::new(centre.x - across, centre.y - down, 2 * across + 1, 2 * down + 1)
}

/// The point `amount` 256ths of the way from `from` to `to`.
pub fn between(from: Point, to: Point, amount: i32) -> Point {
    let way = (to - from) * amount;
    from + Point::new(way.x / 256, way.y / 256)
}

/// The point at this distance from `centre`, where a whole turn is 256.
pub fn orbit(centre: Point, turn: i32, radius: i32) -> Point {
    centre + Vec2::polar(Angle::from_bits((turn << 8) as u16), radius).round()
}

/// An ellipse of light or shadow with a dithered rim.
pub fn pool(canvas: &mut Canvas, centre: Point, (across, down): (i32, i32), fringe: i32, table: &Remap) {
    let tall = 2 * down + 1;
    for dy in 0..=down {
        let half = root(across * across * (tall * tall - 4 * dy * dy) / (tall * tall));
        let fringe = if down - dy < fringe / 2 { half + 1 } else { fringe };
        soft_run(canvas, centre.x, centre.y + dy, half, fringe, table);
        if dy > 0 {
            soft_run(canvas, centre.x, centre.y - dy, half, fringe, table);
        }
    }
}

/// Passes `density` in 16 of a polygon's pixels through `table`.
pub fn wedge(canvas: &mut Canvas, corners: &[Point], table: &Remap, density: i32) {
    canvas.fill_polygon(corners, thinned(table, density));
}

/// Passes `density` in 16 of the pixels from `left` to `right`, both included, through `table`.
pub fn light_run(canvas: &mut Canvas, left: i32, right: i32, y: i32, table: &Remap, density: i32) {
    canvas.fill_rect((left, y, right - left + 1, 1), thinned(table, density));
}

/// A run that reaches `half` to each side of `x`, and is chequered for `fringe` pixels at each end.
pub fn soft_run(canvas: &mut Canvas, x: i32, y: i32, half: i32, fringe: i32, table: &Remap) {
    let core = half - fringe;
    if core < 0 {
        return light_run(canvas, x - half, x + half, y, table, 8);
    }
    canvas.fill_rect((x - core, y, 2 * core + 1, 1), table);
    let mut aside = core + 1 + ((x + y + core + 1) & 1);
    while aside <= half {
        canvas.point((x - aside, y), table);
        canvas.point((x + aside, y), table);
        aside += 2;
    }
}

fn thinned(table: &Remap, density: i32) -> Paint<'_> {
    Paint::StippledRemap(table, density.clamp(0, 16) as u8)
}

/// The step of this length at right angles to a line.
pub fn sideways(from: Point, to: Point, length: i32) -> Point {
    Vec2::new(from.y - to.y, to.x - from.x).with_length(length).round()
}

/// A circle of dashes that creep round as `turn` grows, each with a dark edge so that it shows on any ground.
pub fn dashed_ring(canvas: &mut Canvas, centre: Point, radius: i32, turn: i32, colour: u8) {
    let dashes = radius / 3 + 2;
    for dash in 0..dashes {
        let [from, to] = [0, 140].map(|part| orbit(centre, turn + (dash * 256 + part) / dashes, radius));
        stroke(canvas, from, to, colour);
    }
}

/// A line with a shadow.
pub fn stroke(canvas: &mut Canvas, from: Point, to: Point, colour: u8) {
    canvas.line(from + Point::new(0, 1), to + Point::new(0, 1), INK);
    canvas.line(from, to, colour);
}

/// A four-pointed star.
pub fn sparkle(canvas: &mut Canvas, at: Point, size: i32, colour: u8) {
    canvas.fill_rect(around(at, size, 0), colour);
    canvas.fill_rect(around(at, 0, size), colour);
    canvas.fill_rect(around(at, size / 3, size / 3), if size > 1 { WHITE } else { colour });
}

/// A `>` whose tip is at `tip` and which points along `heading`.
pub fn chevron(canvas: &mut Canvas, tip: Point, heading: Vec2, size: i32, colour: u8) {
    let back = heading.with_length(-size);
    let aside = Vec2::new(-back.y, back.x);
    let wings = [(back - aside).round(), (back + aside).round()];
    for (shift, colour) in
        [(Point::new(0, 1), INK), (Point::ZERO, colour), (heading.with_length(1).round(), colour)]
    {
        for wing in wings {
            canvas.line(tip + shift, tip + shift + wing, colour);
        }
    }
}

/// A fat arrow that points down at `tip`.
pub fn pointer(canvas: &mut Canvas, tip: Point, ramp: Ramp) {
    for outline in [1, 0] {
        for (up, half) in (0..).zip([0, 1, 2, 3, 4, 1, 1, 1]) {
            let colour = if outline == 1 { INK } else { ramp.at(4 + up / 2) };
            canvas.fill_rect(around(tip - Point::new(0, up), half + outline, outline), colour);
        }
    }
}

/// Fills the left of `area`, `part` out of `whole`, like a lit glass tube.
pub fn gauge(canvas: &mut Canvas, area: Rect, part: u32, whole: u32, ramp: Ramp) {
    let width = (area.width as u32 * part.min(whole)).div_ceil(whole.max(1)) as i32;
    for row in 0..area.height {
        let shade = if row == 0 { 5 } else { 7 - row * 5 / area.height };
        canvas.fill_rect((area.x, area.y + row, width, 1), ramp.at(shade));
    }
}

/// A short line of text that lives on the stack, so that drawing a number allocates nothing.
#[derive(Clone, Copy, Default)]
pub struct Label {
    bytes: [u8; 24],
    length: u8,
}

impl Label {
    /// Appends ASCII text, as far as there is room.
    pub fn text(self, text: &str) -> Self {
        text.bytes().fold(self, Self::push)
    }

    /// Appends a number, padded with zeros to at least `digits`.
    pub fn number(self, number: u32, digits: u32) -> Self {
        let higher =
            if number > 9 || digits > 1 { self.number(number / 10, digits.max(1) - 1) } else { self };
        higher.push(b'0' + (number % 10) as u8)
    }

    fn push(mut self, byte: u8) -> Self {
        if let Some(place) = self.bytes.get_mut(usize::from(self.length)) {
            *place = byte;
            self.length += 1;
        }
        self
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.length.into()]).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::Label;

    #[test]
    fn a_label_pads_numbers_and_stops_when_full() {
        assert_eq!(Label::default().number(0, 1).text(":").number(7, 2).as_str(), "0:07");
        assert_eq!(Label::default().number(u32::MAX, 3).as_str(), "4294967295");
        assert_eq!(Label::default().text(&"x".repeat(40)).number(1, 1).as_str(), "x".repeat(24));
    }
}
