//! A level as one picture, composed in true colour as its editor shows it.

use vblank::{Error, Flip, MapTile, Point, Rect, Size};

use super::MapLevel;
use super::image::Image;
use super::level::Layer;
use crate::limits::Shape;
use crate::picture::Rgba;
use crate::{MAX_PIXELS, Picture, reduce};

/// One tile where it is drawn.
struct Stamp<'a> {
    image: &'a Image,
    tile: MapTile,
    area: Rect,
    /// In 65,025ths.
    opacity: u32,
}

impl MapLevel {
    /// Its size in pixels.
    pub fn pixel_size(&self) -> Size {
        self.pixel_size
    }

    /// Its visible tile and image layers at their first frame, without objects or a background, and what was
    /// reduced to fit 256 colours. Refuses a level that is larger than a picture can be.
    pub fn to_picture(&self) -> Result<(Picture, Vec<Error>), Error> {
        let size = self.pixel_size();
        let shape = Shape::new(size.width as usize, size.height as usize, 1)?;
        let stamps = || {
            self.layers
                .iter()
                .filter(|layer| layer.settings.visible && !layer.is_background)
                .flat_map(|layer| self.stamps(layer))
        };
        let mut work = 0;
        for area in stamps().map(|stamp| stamp.area.intersection(size.into())) {
            work += 1 + area.width.max(0) as usize * area.height.max(0) as usize;
            if work > 8 * MAX_PIXELS {
                return Err(Error::new("the layers together are past the limit of 512 million pixels"));
            }
        }
        let mut canvas = vec![[0; 4]; shape.pixels()];
        stamps().for_each(|stamp| stamp.draw(&mut canvas, size));
        let mut warnings = Vec::new();
        let picture = reduce::from_rgba(shape, &canvas, &mut warnings).with_name(self.name());
        Ok((picture, warnings))
    }

    /// In the order in which the engine draws them.
    fn stamps<'a>(&'a self, layer: &'a Layer) -> impl Iterator<Item = Stamp<'a>> {
        let settings = &layer.settings;
        let step = layer.tile_size;
        let (leftwards, upwards) = axes(settings.draw_order);
        let mut tiles = layer.tiles.clone();
        let signed = |place: i32, backwards: bool| if backwards { -place } else { place };
        tiles.sort_by_key(|laid| (laid.level, signed(laid.cell.y, upwards), signed(laid.cell.x, leftwards)));
        let corners = |wraps: bool, offset: i32, period: i32, side: i32| -> Vec<i32> {
            if wraps {
                (offset.rem_euclid(period) - period..side).step_by(period as usize).collect()
            } else {
                vec![offset]
            }
        };
        let lefts = corners(
            settings.wrap.0,
            settings.offset.x,
            layer.size.width * step.width,
            self.pixel_size().width,
        );
        let tops = corners(
            settings.wrap.1,
            settings.offset.y,
            layer.size.height * step.height,
            self.pixel_size().height,
        );
        let copies = lefts.len() * tops.len();
        (0..copies * tiles.len()).filter_map(move |number| {
            let copy = number / tiles.len();
            let laid = tiles[number % tiles.len()];
            let kind = &self.kinds[laid.tile.number() as usize];
            let image = &self.images[kind.frames.first()?.0 as usize];
            let Size { width, height } = image.size;
            let (width, height) = if laid.tile.is_transposed() { (height, width) } else { (width, height) };
            let corner = Point::new(lefts[copy % lefts.len()], tops[copy / lefts.len()]) + kind.offset;
            let at = corner + Point::new(laid.cell.x * step.width, (laid.cell.y + 1) * step.height - height);
            let opacity = u32::from(settings.opacity) * u32::from(kind.opacity);
            Some(Stamp { image, tile: laid.tile, area: Rect::at(at, (width, height)), opacity })
        })
    }
}

fn axes(flip: Flip) -> (bool, bool) {
    (matches!(flip, Flip::Horizontal | Flip::Both), matches!(flip, Flip::Vertical | Flip::Both))
}

pub(super) fn flip_of(mirrored: bool, upside_down: bool) -> Flip {
    match (mirrored, upside_down) {
        (false, false) => Flip::None,
        (true, false) => Flip::Horizontal,
        (false, true) => Flip::Vertical,
        (true, true) => Flip::Both,
    }
}

impl Stamp<'_> {
    fn draw(&self, canvas: &mut [Rgba], size: Size) {
        let area = self.area;
        let (mirrored, upside_down) = axes(self.tile.flip());
        let shown = area.intersection(size.into());
        for y in shown.y..shown.bottom() {
            let down = if upside_down { area.bottom() - 1 - y } else { y - area.y };
            for x in shown.x..shown.right() {
                let across = if mirrored { area.right() - 1 - x } else { x - area.x };
                let from = if self.tile.is_transposed() {
                    Point::new(down, across)
                } else {
                    Point::new(across, down)
                };
                let back = &mut canvas[(y * size.width + x) as usize];
                *back = over(*back, self.image.get(from), self.opacity);
            }
        }
    }
}

fn over(back: Rgba, front: Rgba, opacity: u32) -> Rgba {
    let alpha = (u32::from(front[3]) * opacity + 65025 / 2) / 65025;
    match alpha {
        0 => back,
        255 => front,
        _ => {
            let (of_front, of_back) = (alpha * 255, u32::from(back[3]) * (255 - alpha));
            let total = of_front + of_back;
            let level = |c: usize| {
                ((u32::from(front[c]) * of_front + u32::from(back[c]) * of_back + total / 2) / total) as u8
            };
            [level(0), level(1), level(2), ((total + 127) / 255) as u8]
        }
    }
}
