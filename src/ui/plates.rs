//! The metalwork of the menus: brushed panels in a brass frame, sunken wells and bevelled keys.

use std::sync::LazyLock;

use vblank::{Canvas, Frame, Point, Rect, Remap};

use crate::cast::ramps::{BLUE, GOLD, GREEN, INK, LASSO, LIME, NIGHT, ORANGE, RED, STEEL};
use crate::cast::{Facing, Figure, Pose, clip, palette};
use crate::pictures::Picture;
use crate::pictures::grain::{dither, hash};
use crate::rules::World;
use crate::stampede::{Coat, Medal};
use crate::view::{runner_frame, wash};

/// A rectangle of metal or glass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plate {
    /// A framed panel.
    Panel,
    /// A recess, for figures.
    Well,
    /// Smoked glass over a picture.
    Glass,
    /// One lamp of a meter, lit or not.
    Lamp(bool),
    /// A big star, won or not, in the middle of the area.
    Star(bool),
    /// A stampede's medal on its ribbon, or the empty place for one.
    Medal(Option<Medal>),
    /// A creature, in the middle of the area.
    Figure(Figure),
    /// One of a stampede's herd, likewise.
    Runner(World, Coat),
    /// The strip behind good news.
    GoodNews,
    /// An ordinary button.
    Key,
    /// The button that starts or continues play.
    RedKey,
    /// A button that shows only while it has the focus.
    HiddenKey,
    /// No plate at all, for a button that is part of the picture.
    Bare,
    /// A button that does nothing yet.
    DeadKey,
}

static SMOKE: LazyLock<Remap> = LazyLock::new(|| {
    // Without the cycling ranges, which would shimmer.
    let mut steady = palette().clone();
    steady.reserve(LASSO.first()..);
    steady.tint(steady[NIGHT.at(2)], 150)
});

/// Text lies on it, so what is behind keeps its shapes and loses its hues.
static GLASS: LazyLock<Remap> = LazyLock::new(|| wash(NIGHT, 0, 11));

/// Darkens an area towards the night sky.
pub fn dim(canvas: &mut Canvas, area: Rect) {
    canvas.fill_rect(area, &*SMOKE);
}

fn draw_centred(canvas: &mut Canvas, frame: &Frame, area: Rect) {
    canvas.draw_frame(frame, area.centre() - frame.solid_bounds().centre());
}

fn draw_medal(canvas: &mut Canvas, centre: Point, medal: Option<Medal>) {
    let (metal, shade) = match medal {
        Some(Medal::Bronze) => (ORANGE, 56),
        Some(Medal::Silver) => (STEEL, 88),
        Some(Medal::Gold) => (GOLD, 84),
        None => (NIGHT, 52),
    };
    let centre = centre + Point::new(0, 4);
    for (side, ribbon) in [(-1, RED), (1, BLUE)] {
        let tail = [(2, -20), (11, -20), (4, -8), (-4, -8)].map(|(x, y)| centre + Point::new(x * side, y));
        canvas.fill_polygon(&tail, if medal.is_some() { ribbon.at(4) } else { NIGHT.at(3) });
        canvas.polygon(&tail, INK);
    }
    canvas.for_each_row(Rect::at(centre, (1, 1)).grown(12), |start, row| {
        for (pixel, x) in row.iter_mut().zip(start.x - centre.x..) {
            let y = start.y - centre.y;
            let horseshoe = (x.abs() == 3 || x.abs() == 4) && (-4..2).contains(&y)
                || x.abs() < 4 && (2..5).contains(&(y + x.abs() / 3));
            let lit = |light: i32| dither(metal, shade + light, x, y);
            *pixel = match (x * x + y * y).isqrt() {
                12.. => *pixel,
                11 => INK,
                9 | 10 => lit(-(x + y) * 2),
                8 => lit((x + y) * 2 - 12),
                _ if horseshoe => lit(-30),
                _ => lit(-(x + y)),
            };
        }
    });
}

impl Plate {
    /// Draws it. A key can be `lit` by the focus and `sunk` by a finger.
    pub fn draw(self, canvas: &mut Canvas, area: Rect, lit: bool, sunk: bool) {
        match self {
            Self::Bare => return,
            Self::HiddenKey if !lit => return,
            Self::Glass => return canvas.fill_rect(area, &*GLASS),
            Self::Star(won) => {
                return if won { Picture::Star } else { Picture::NoStar }.place(canvas, area.centre());
            }
            Self::Medal(medal) => return draw_medal(canvas, area.centre(), medal),
            Self::Figure(figure) => {
                return draw_centred(canvas, &clip(figure, Pose::Idle, Facing::Right).frames()[0], area);
            }
            Self::Runner(world, coat) => return draw_centred(canvas, runner_frame(world, coat, 0), area),
            Self::Panel => dim(canvas, area.moved((3, 4))),
            _ => {}
        }
        canvas.for_each_row(area, |start, row| {
            for (pixel, x) in row.iter_mut().zip(start.x - area.x..) {
                *pixel = self.colour(x, start.y - area.y, area, lit, sunk).unwrap_or(*pixel);
            }
        });
    }

    fn colour(self, x: i32, y: i32, area: Rect, lit: bool, sunk: bool) -> Option<u8> {
        let (right, below) = (area.width - 1 - x, area.height - 1 - y);
        let (across, down) = (x.min(right), y.min(below));
        let corner = match self {
            Self::Panel => 4,
            Self::Lamp(_) => 0,
            _ => 2,
        };
        // How far in from the edge, with the corners cut off, and whether that edge faces the light.
        let inset = across.min(down).min(across + down - corner);
        let light = if (x.min(y) < right.min(below)) != sunk { 1 } else { -1 };
        let fall = y * 32 / area.height;
        let brushed = || hash((x + hash(y, 0)) / 24, y) / 40;
        let ramp = match self {
            Self::RedKey => RED,
            Self::GoodNews => GREEN,
            Self::Key | Self::HiddenKey if lit => BLUE,
            _ => STEEL,
        };
        Some(match (self, inset) {
            (_, ..0) => return None,
            (Self::Lamp(true), _) => dither(LIME, 104 - fall * 2, x, y),
            (Self::Lamp(false), _) => NIGHT.at(5),
            (Self::Well, 0) => NIGHT.at(4 - light * 4),
            (Self::Well, _) => dither(NIGHT, 20 + fall / 2 + y % 2 * 8, x, y),
            (_, 0) | (Self::Panel, 4) => INK,
            (Self::Panel, 1) => GOLD.at(4 + light * 2),
            (Self::Panel, 2) => dither(GOLD, 44 + ((x + y) % 96 - 48).abs(), x, y),
            (Self::Panel, 3) => ORANGE.at(2 - light),
            (Self::Panel, _) if (8..10).contains(&across) && (8..10).contains(&down) => {
                STEEL.at(5 - x % 2 - y % 2)
            }
            (Self::Panel, _) => dither(NIGHT, 92 - fall * 3 / 2 + brushed() * 2, x, y),
            (_, 1) if lit => LASSO.at((x + y) / 3 % 8),
            (Self::DeadKey, _) => dither(NIGHT, 48 - fall + (x + y) / 3 % 2 * 14, x, y),
            (_, 1) => ramp.at(2 + light * 2),
            (_, 2) if lit => ramp.at(3 + light * 2),
            _ => {
                let gloss = if (fall < 15) != sunk { 8 } else { 0 };
                let base = 30 + 14 * (i32::from(lit) + i32::from(self == Self::RedKey));
                dither(ramp, base + gloss - fall * 3 / 4 + brushed(), x, y)
            }
        })
    }
}
