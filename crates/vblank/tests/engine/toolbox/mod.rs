//! Shapes, text, palettes, tiles and particles, and the promise that every drawing call is clipped.
//!
//! The property tests take their cases from a seeded generator, and name the seed of one that fails.

mod clipping;
mod clips;
mod palette;
mod particles;
mod references;
mod shapes;
mod text;
mod tile_layers;
mod tiles;

use vblank::{Canvas, Moment, Pixmap, Point, Rect, Rng, TickRate};

fn seeds(count: u64) -> impl Iterator<Item = (u64, Rng)> {
    (0..count).map(|seed| (seed, Rng::new(seed)))
}

fn pixels_of(area: impl Into<Rect>) -> impl Iterator<Item = Point> {
    let area = area.into();
    (area.y..area.bottom()).flat_map(move |y| (area.x..area.right()).map(move |x| Point::new(x, y)))
}

/// A pixmap of the colours below `colours`.
fn noise(rng: &mut Rng, width: i32, height: i32, colours: i32) -> Pixmap {
    Pixmap::from_fn((width, height), |_, _| rng.range(0..colours) as u8).unwrap()
}

fn at_millis(millis: u64) -> Moment {
    Moment::at(millis, TickRate::new(1000).unwrap())
}

/// Checks a drawing against rows of hexadecimal digits, with `.` for index 0.
#[track_caller]
fn assert_draws(rows: &[&str], draw: impl FnOnce(&mut Canvas)) {
    let mut canvas = Canvas::new((rows[0].len() as i32, rows.len() as i32)).unwrap();
    draw(&mut canvas);
    let digit =
        |&colour: &u8| if colour == 0 { '.' } else { char::from_digit(colour.into(), 16).unwrap_or('?') };
    let drawn: Vec<String> =
        (0..canvas.height()).map(|y| canvas.pixmap().row(y).iter().map(digit).collect()).collect();
    assert!(drawn == rows, "drew\n{}\nbut expected\n{}", drawn.join("\n"), rows.join("\n"));
}
