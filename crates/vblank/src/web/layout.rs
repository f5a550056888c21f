//! How large to show the picture, in device pixels.
//!
//! A whole multiple needs no help: the browser repeats each pixel. At any other size that would make some rows
//! taller than others, so the picture is enlarged to the next whole multiple and then reduced smoothly. Every
//! row then gives off the same light, and only its edges are soft.

use crate::{DisplayMode, Size};

/// Beyond any screen, and small enough for the products below.
const LARGEST_ROOM: i32 = 16_384;
/// In CSS pixels. Tablets start here.
const WIDEST_PHONE: f64 = 600.0;
/// Above this many device pixels to a CSS pixel, the eye cannot find the soft edge of a row.
const DENSE: f64 = 1.5;
/// What a target needs for a finger, in CSS pixels.
const FINGER: f64 = 44.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    pub(super) shown: Size,
    /// The canvas's own pixels to a game pixel, each way.
    pub(super) enlargement: Size,
    pub(super) smooth: bool,
}

impl Layout {
    /// `ratio` is the device pixels to a CSS pixel.
    pub(super) fn new(picture: Size, room: Size, ratio: f64, display: DisplayMode) -> Self {
        let shape = if display == DisplayMode::Sharp { picture } else { Size::new(4, 3) };
        let (width, height) = (room.width.clamp(1, LARGEST_ROOM), room.height.clamp(1, LARGEST_ROOM));
        let fitted = Size::new(
            width.min(height * shape.width / shape.height).max(1),
            height.min(width * shape.height / shape.width).max(1),
        );
        let whole = (width / picture.width).min(height / picture.height);
        let is_upright_phone = height > width && ratio > DENSE && f64::from(width) < WIDEST_PHONE * ratio;
        let least_width = if is_upright_phone { fitted.width } else { (2 * fitted.width + 2) / 3 };
        if display == DisplayMode::Sharp && whole * picture.width >= least_width {
            let shown = Size::new(whole * picture.width, whole * picture.height);
            return Self { shown, enlargement: Size::new(1, 1), smooth: false };
        }
        let next_whole = |shown: i32, side: i32| (shown + side - 1) / side;
        let enlargement =
            Size::new(next_whole(fitted.width, picture.width), next_whole(fitted.height, picture.height));
        Self { shown: fitted, enlargement, smooth: true }
    }

    /// How many of an enlarged row's pixels are its dark scanline.
    pub(super) fn scanline_gap(&self) -> i32 {
        (self.enlargement.height + 1) / 3
    }

    /// The game pixels that a finger covers, the way in which they are smaller.
    pub(super) fn finger_size(&self, picture: Size, ratio: f64) -> i32 {
        let along =
            |side: i32, shown: i32| (FINGER * ratio * f64::from(side) / f64::from(shown)).ceil() as i32;
        along(picture.width, self.shown.width).max(along(picture.height, self.shown.height))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const VGA: Size = Size::new(320, 200);

    #[test]
    fn takes_the_largest_whole_multiple_unless_it_wastes_a_small_window() {
        let shown = |width, height| Layout::new(VGA, Size::new(width, height), 1.0, DisplayMode::Sharp).shown;
        assert_eq!(shown(1920, 1080), Size::new(1600, 1000));
        assert_eq!(shown(360, 640), VGA);
        assert_eq!(shown(640, 360), Size::new(576, 360));
        assert_eq!(shown(160, 400), Size::new(160, 100));
    }

    #[test]
    fn an_upright_phone_is_filled_from_side_to_side() {
        let layout = |width, height| Layout::new(VGA, Size::new(width, height), 3.0, DisplayMode::Sharp);
        assert_eq!((layout(1170, 2532).shown.width, layout(1170, 2532).finger_size(VGA, 3.0)), (1170, 37));
        assert!(!layout(960, 1700).smooth);
        assert_eq!(layout(2304, 3072).shown.width, 2240);
    }

    #[test]
    fn a_monitor_is_four_by_three_and_reduced_from_whole_multiples() {
        let layout = Layout::new(VGA, Size::new(1920, 1080), 1.0, DisplayMode::Monitor);
        assert_eq!((layout.shown, layout.enlargement), (Size::new(1440, 1080), Size::new(5, 6)));
        assert_eq!(layout.scanline_gap(), 2);
    }

    #[test]
    fn always_fits_and_is_never_empty() {
        let sides = [-5, 0, 1, 199, 200, 333, 2048, i32::MAX];
        for picture in [VGA, Size::new(1, 2048), Size::new(2048, 1), Size::new(1, 1)] {
            for room in sides.iter().flat_map(|&width| sides.map(|height| Size::new(width, height))) {
                for display in [DisplayMode::Sharp, DisplayMode::Monitor] {
                    let Layout { shown, enlargement, .. } = Layout::new(picture, room, 3.0, display);
                    assert!((1..=room.width.max(1)).contains(&shown.width), "{picture:?} in {room:?}");
                    assert!((1..=room.height.max(1)).contains(&shown.height), "{picture:?} in {room:?}");
                    assert!(enlargement.width >= 1 && enlargement.height >= 1);
                }
            }
        }
    }
}
