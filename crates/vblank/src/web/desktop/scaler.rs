//! Enlarges the picture to the window, by the same layout as in the browser. Each of the window's pixels takes its
//! colour from the one or two game pixels that it covers each way, in proportion, so every row gives the same light.

use winit::dpi::PhysicalPosition;

use crate::web::layout::Layout;
use crate::{DisplayMode, Point, Rect, Size};

/// Shares are counted in 256ths.
const WHOLE: u32 = 256;
/// How much light a scanline takes away.
const SCANLINE_SHADE: f64 = 0.4;

/// The game pixels under one of the window's, along one axis.
#[derive(Clone, Copy, PartialEq)]
struct Tap {
    first: usize,
    second: usize,
    second_share: u32,
    light: u32,
}

pub(super) struct Scaler {
    picture: Size,
    conditions: Option<(Size, f64, DisplayMode)>,
    room: Size,
    shown: Rect,
    columns: Vec<Tap>,
    rows: Vec<Tap>,
    /// One row of the picture, mixed from two.
    line: Vec<u32>,
    pub(super) finger_size: i32,
}

impl Scaler {
    pub(super) fn new(picture: Size) -> Self {
        Self {
            picture,
            conditions: None,
            room: picture,
            shown: picture.into(),
            columns: Vec::new(),
            rows: Vec::new(),
            line: Vec::new(),
            finger_size: 1,
        }
    }

    pub(super) fn arrange(&mut self, room: Size, ratio: f64, display: DisplayMode) {
        if self.conditions.replace((room, ratio, display)) == self.conditions {
            return;
        }
        let layout = Layout::new(self.picture, room, ratio, display);
        let Size { width, height } = layout.shown;
        self.room = room;
        self.shown = Rect::new((room.width - width) / 2, (room.height - height) / 2, width, height);
        self.finger_size = layout.finger_size(self.picture, ratio);
        let gap = if display == DisplayMode::Scanlines { layout.scanline_gap() } else { 0 };
        self.columns = taps(self.picture.width, width, 0.0);
        self.rows = taps(self.picture.height, height, f64::from(gap) / f64::from(layout.enlargement.height));
    }

    pub(super) fn game_pixel(&self, at: PhysicalPosition<f64>) -> Point {
        let along = |at: f64, start: i32, shown: i32, pixels: i32| {
            ((at - f64::from(start)) * f64::from(pixels) / f64::from(shown)) as i32
        };
        Point::new(
            along(at.x, self.shown.x, self.shown.width, self.picture.width),
            along(at.y, self.shown.y, self.shown.height, self.picture.height),
        )
    }

    /// Fills `window`, which must be the size last arranged, with 0RGB pixels.
    pub(super) fn draw(&mut self, rgba: &[u8], window: &mut [u32]) {
        let stride = self.room.width as usize;
        let picture_row = |y: usize| {
            let pixels = rgba.as_chunks().0.iter().skip(y * self.picture.width as usize);
            pixels.take(self.picture.width as usize).map(|&bytes| u32::from_be_bytes(bytes) >> 8)
        };
        window.fill(0);
        let mut start = self.shown.y as usize * stride + self.shown.x as usize;
        let mut above = None;
        for &row in &self.rows {
            if above.replace(row) == Some(row) {
                window.copy_within(start - stride..start - stride + self.columns.len(), start);
            } else {
                self.line.clear();
                self.line.extend(
                    picture_row(row.first)
                        .zip(picture_row(row.second))
                        .map(|(first, second)| mix(0, mix(first, second, row.second_share), row.light)),
                );
                for (pixel, column) in window[start..].iter_mut().zip(&self.columns) {
                    *pixel = mix(self.line[column.first], self.line[column.second], column.second_share);
                }
            }
            start += stride;
        }
    }
}

/// `gap` is the part of each game pixel, at its end, that is a dark line.
fn taps(pixels: i32, shown: i32, gap: f64) -> Vec<Tap> {
    let place = |edge: i32| f64::from(edge) * f64::from(pixels) / f64::from(shown);
    let dark_before = |place: f64| place.floor() * gap + (place.fract() - (1.0 - gap)).max(0.0);
    let share = |part: f64| (part * f64::from(WHOLE)).round() as u32;
    let tap = |index: i32| {
        let (start, end) = (place(index), place(index + 1));
        let first = start as usize;
        // In a window smaller than the picture, it covers more than the two that it mixes.
        let mixed_end = end.min(start.floor() + 2.0);
        let second_share = share((mixed_end - start.floor() - 1.0).max(0.0) / (mixed_end - start));
        let second = if second_share == 0 { first } else { first + 1 };
        let light = share(1.0 - SCANLINE_SHADE * (dark_before(end) - dark_before(start)) / (end - start));
        Tap { first, second, second_share, light }
    };
    (0..shown).map(tap).collect()
}

/// Red and blue are far enough apart to be multiplied at once.
fn mix(first: u32, second: u32, second_share: u32) -> u32 {
    let channels = |mask: u32| {
        (((first & mask) * (WHOLE - second_share) + (second & mask) * second_share) / WHOLE) & mask
    };
    channels(0xff_00ff) | channels(0xff00)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Rows that are green and black in turn.
    fn stripes(picture: Size, room: Size, display: DisplayMode) -> Vec<u32> {
        let pixel = |at: i32| [0, if at / picture.width % 2 == 0 { 255 } else { 0 }, 0, 255];
        let rgba: Vec<u8> = (0..picture.width * picture.height).flat_map(pixel).collect();
        let mut window = vec![1; (room.width * room.height) as usize];
        let mut scaler = Scaler::new(picture);
        scaler.arrange(room, 1.0, display);
        scaler.draw(&rgba, &mut window);
        window.chunks(room.width as usize).map(|row| row[(row.len() - 1) / 2] >> 8).collect()
    }

    #[test]
    fn a_whole_multiple_is_exact_and_centred() {
        let greens = stripes(Size::new(4, 3), Size::new(9, 8), DisplayMode::Sharp);
        assert_eq!(greens, [0, 255, 255, 0, 0, 255, 255, 0]);
    }

    #[test]
    fn every_row_of_a_monitor_gives_the_same_light() {
        for (display, light) in [(DisplayMode::Monitor, 3.45), (DisplayMode::Scanlines, 3.45 * 0.9)] {
            let greens = stripes(Size::new(320, 200), Size::new(1000, 690), display);
            let rows = greens.split(|&green| green == 0).filter(|row| !row.is_empty());
            let sums: Vec<f64> = rows.map(|row| f64::from(row.iter().sum::<u32>()) / 255.0).collect();
            assert_eq!(sums.len(), 100);
            assert!(sums.iter().all(|sum| (sum - light).abs() < 0.12), "{sums:?}");
        }
    }

    #[test]
    fn any_picture_fits_any_window() {
        let sizes = [(1, 1), (1, 300), (300, 1), (37, 91), (320, 200)].map(Size::from);
        for (picture, room) in sizes.iter().flat_map(|&picture| sizes.map(|room| (picture, room))) {
            for display in [DisplayMode::Sharp, DisplayMode::Scanlines] {
                assert!(
                    stripes(picture, room, display).iter().any(|&green| green > 0),
                    "{picture:?} in {room:?}"
                );
            }
        }
    }
}
