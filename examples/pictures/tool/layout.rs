//! Putting screens side by side, shrinking them and draining their colour. Every result is a screen in the
//! master palette, so frames with cycled or faded palettes are matched to it first.

use star_rustler::cast::palette;
use vblank::{Pixmap, Remap, Rgb, Screen};

pub fn blank_screen(size: (i32, i32)) -> Screen {
    let mut screen = Screen::new(size).expect("a sheet is within the engine's limit");
    screen.palette_mut().clone_from(palette());
    screen
}

/// Screens of one size, in rows, with a black line between them.
pub fn grid(cells: &[Screen], columns: i32) -> Screen {
    let (width, height) = (cells[0].width() + 2, cells[0].height() + 2);
    let rows = (cells.len() as i32 + columns - 1) / columns;
    let mut sheet = blank_screen((columns * width - 2, rows * height - 2));
    for (n, cell) in (0..).zip(cells) {
        let matched = Remap::from_fn(|index| palette().nearest(cell.palette()[index]));
        sheet.blit(
            &cell.pixmap().clone().opaque().tinted(&matched),
            (n % columns * width, n / columns * height),
        );
    }
    sheet
}

/// A quarter of the width and height, each pixel the mean of sixteen.
pub fn thumbnail(screen: &Screen) -> Screen {
    let mean = |x: i32, y: i32| {
        let square = (0..16)
            .filter_map(|n| screen.get((x * 4 + n % 4, y * 4 + n / 4)))
            .map(|index| screen.palette()[index]);
        let level = |part: fn(Rgb) -> u8| {
            (square.clone().map(|colour| u32::from(part(colour))).sum::<u32>() / 16) as u8
        };
        palette().nearest(Rgb::new(
            level(|colour| colour.r),
            level(|colour| colour.g),
            level(|colour| colour.b),
        ))
    };
    let size = (screen.width() / 4, screen.height() / 4);
    let mut small = blank_screen(size);
    small.blit(&Pixmap::from_fn(size, mean).expect("this is the size of a screen"), (0, 0));
    small
}

pub fn grey(screen: &Screen) -> Screen {
    let mut grey = screen.clone();
    for colour in grey.palette_mut().colours_mut() {
        *colour = Rgb::new(colour.brightness(), colour.brightness(), colour.brightness());
    }
    grey
}
