//! A map and its tiles as the editor shows them: without parallax, in true colour, and reduced if need be.

use vblank::{MapTile, Point, Rect, Rgb, Size, TileFlags, TileKind};

use super::stamp::{source_of, turned_size};
use super::{Map, Stamp, kinds};
use crate::Image;
use crate::sprite::Sprite;

const FLAG_COLOURS: [(TileFlags, [u8; 4]); 3] = [
    (TileFlags::SOLID, [0xFF, 0x5C, 0x7A, 255]),
    (TileFlags::ONE_WAY, [0xFF, 0xC9, 0x4D, 255]),
    (TileFlags::LADDER, [0x4D, 0xD8, 0xFF, 255]),
];

/// What to show of a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MapView {
    /// In the map's pixels.
    pub area: Rect,
    /// One pixel of the image stands for a square of this side.
    pub step: i32,
    pub millis: u64,
    /// Whether tiles are tinted by what they do.
    pub shows_flags: bool,
}

impl MapView {
    /// A still of an area, reduced by a whole factor until it fits a square.
    pub fn reduced(area: Rect, side: i32) -> Self {
        Self { area, step: (area.width.max(area.height) + side - 1) / side, millis: 0, shows_flags: false }
    }
}

fn flag_colour(kind: &TileKind) -> Option<[u8; 4]> {
    FLAG_COLOURS.iter().find(|(flag, _)| kind.flags.contains(*flag)).map(|&(_, colour)| colour)
}

fn frame_at(kind: &TileKind, millis: u64) -> Option<usize> {
    let duration: u64 = kind.frames.iter().map(|&(_, time)| u64::from(time)).sum();
    let time = millis.checked_rem(duration).unwrap_or(0);
    let mut end = 0;
    let current = kind.frames.iter().find(|&&(_, length)| {
        end += u64::from(length);
        end > time
    });
    current.or(kind.frames.first()).map(|&(frame, _)| frame as usize)
}

fn mix(under: &mut [u8; 4], over: [u8; 4], opacity: u8) {
    if opacity == u8::MAX || under[3] == 0 {
        *under = [over[0], over[1], over[2], opacity];
        return;
    }
    for (under, over) in under.iter_mut().zip(over) {
        *under = ((u32::from(*under) * u32::from(255 - opacity) + u32::from(over) * u32::from(opacity)) / 255)
            as u8;
    }
}

struct Painter<'a> {
    image: Image,
    view: MapView,
    sprite: &'a Sprite,
    colours: [[u8; 4]; 256],
}

impl<'a> Painter<'a> {
    fn new(sprite: &'a Sprite, view: MapView) -> Self {
        let [width, height] =
            [view.area.width, view.area.height].map(|side| ((side + view.step - 1) / view.step).max(1));
        let image = Image { size: Size::new(width, height), rgba: vec![[0; 4]; (width * height) as usize] };
        Self { image, view, sprite, colours: sprite.rgba_table(|Rgb { r, g, b }| [r, g, b, 255]) }
    }

    /// Offers each pixel of the image that falls in an area of the map, with its place in that area.
    fn for_each_pixel(
        image: &mut Image,
        view: MapView,
        area: Rect,
        mut paint: impl FnMut(&mut [u8; 4], i32, i32),
    ) {
        let corner = area.top_left() - view.area.top_left();
        let first =
            |start: i32, limit: i32| (start.max(0).saturating_add(view.step - 1) / view.step).min(limit);
        let Size { width, height } = image.size;
        let columns = first(corner.x, width)..first(corner.x.saturating_add(area.width), width);
        for y in first(corner.y, height)..first(corner.y.saturating_add(area.height), height) {
            let row = &mut image.rgba[(y * width) as usize..][columns.start as usize..columns.end as usize];
            for (pixel, x) in row.iter_mut().zip(columns.clone()) {
                paint(pixel, x * view.step - corner.x, y * view.step - corner.y);
            }
        }
    }

    /// The picture stands on the bottom left corner of its cell.
    fn tile(&mut self, tile: MapTile, kind: &TileKind, cell: Rect, opacity: u8) {
        let Some(frame) = frame_at(kind, self.view.millis).and_then(|frame| self.sprite.frames.get(frame))
        else {
            return;
        };
        let pixels = frame.pixmap.pixels();
        let size = frame.pixmap.size();
        let turned = turned_size(tile, size);
        let source = source_of(tile, size);
        let area = Rect::at(Point::new(cell.x, cell.bottom() - turned.height) + kind.offset, turned);
        let opacity = (u32::from(opacity) * u32::from(kind.opacity) / 255) as u8;
        Self::for_each_pixel(&mut self.image, self.view, area, |pixel, x, y| {
            let (x, y) = source(x, y);
            let colour = self.colours[usize::from(pixels[(y * size.width + x) as usize])];
            if colour[3] != 0 {
                mix(pixel, colour, opacity);
            }
        });
    }

    fn tint(&mut self, cell: Rect, colour: [u8; 4]) {
        Self::for_each_pixel(&mut self.image, self.view, cell, |pixel, _, _| mix(pixel, colour, 140));
    }
}

impl Map {
    pub fn render(&self, sprite: &Sprite, view: MapView) -> Image {
        let mut painter = Painter::new(sprite, view);
        let layers =
            || (0..self.tiles.layer_count()).filter_map(|number| Some((number, self.tiles.layer(number)?)));
        for (number, layer) in layers().filter(|(_, layer)| layer.visible) {
            self.for_each_tile(number, sprite, view, |tile, kind, cell| {
                painter.tile(tile, kind, cell, layer.opacity)
            });
        }
        for (number, _) in layers().filter(|(_, layer)| view.shows_flags && layer.collides) {
            self.for_each_tile(number, sprite, view, |_, kind, cell| {
                flag_colour(kind).into_iter().for_each(|colour| painter.tint(cell, colour));
            });
        }
        painter.image
    }

    /// How far beyond its cell a tile's picture may lie.
    fn reach(&self, sprite: &Sprite) -> i32 {
        let offsets =
            kinds(&self.tiles).map(|kind| kind.offset.x.saturating_abs().max(kind.offset.y.saturating_abs()));
        offsets.max().unwrap_or(0).saturating_add(sprite.size().width.max(sprite.size().height))
    }

    /// The part of a view that a change to these cells may alter, and where that is in the view's image.
    pub fn render_cells(&self, sprite: &Sprite, view: MapView, cells: Rect) -> Option<(Image, Point)> {
        let last = Point::new(cells.right() - 1, cells.bottom() - 1);
        let pixels = self.tiles.cell_rect(cells.top_left()).union(self.tiles.cell_rect(last));
        // A layer's offset moves its cells by up to one of the map's.
        let cell = self.tiles.tile_size();
        let pixels = pixels
            .grown(self.reach(sprite).saturating_add(cell.width.max(cell.height)))
            .intersection(view.area);
        if pixels.is_empty() {
            return None;
        }
        let from_corner = pixels.top_left() - view.area.top_left();
        let place = Point::new(from_corner.x / view.step, from_corner.y / view.step);
        let corner = view.area.top_left() + Point::new(place.x * view.step, place.y * view.step);
        let area = Rect::at(corner, (pixels.right() - corner.x, pixels.bottom() - corner.y));
        Some((self.render(sprite, MapView { area, ..view }), place))
    }

    /// The tiles of a layer that may reach into the view, each with the pixels of its cell.
    fn for_each_tile(
        &self,
        layer: usize,
        sprite: &Sprite,
        view: MapView,
        mut show: impl FnMut(MapTile, &TileKind, Rect),
    ) {
        let (Some(settings), Some((size, cell))) = (self.tiles.layer(layer), self.tiles.layer_grid(layer))
        else {
            return;
        };
        let area = view.area.moved(-settings.offset).grown(self.reach(sprite));
        // Cells that are smaller than a pixel of the image are sampled too.
        let span = |start: i32, end: i32, side: i32, count: i32| {
            let cells = start.div_euclid(side).max(0)..(end.div_euclid(side) + 1).min(count);
            let first_shown = move |&number: &i32| (-(number * side)).rem_euclid(view.step) < side;
            cells.filter(move |number| side >= view.step || first_shown(number)).collect::<Vec<_>>()
        };
        let columns = span(area.x, area.right(), cell.width, size.width);
        for y in span(area.y, area.bottom(), cell.height, size.height) {
            for &x in &columns {
                let pixels = Rect::at(Point::new(x * cell.width, y * cell.height) + settings.offset, cell);
                for tile in self.tiles.stack(layer, (x, y)) {
                    self.tiles.kind(tile.number()).into_iter().for_each(|kind| show(tile, kind, pixels));
                }
            }
        }
    }

    /// The frames that its animated tiles show at a time. While these stay the same, so does the picture.
    pub fn phases(&self, millis: u64) -> Vec<Option<usize>> {
        kinds(&self.tiles).filter(|kind| kind.frames.len() > 1).map(|kind| frame_at(kind, millis)).collect()
    }

    pub fn render_stamp(&self, sprite: &Sprite, stamp: &Stamp) -> Image {
        const LARGEST_SIDE: i32 = 512;
        let cell = self.tiles.tile_size();
        let area = Rect::new(0, 0, stamp.size().width * cell.width, stamp.size().height * cell.height);

        let mut painter = Painter::new(sprite, MapView::reduced(area, LARGEST_SIDE));
        for place in
            (0..stamp.size().height).flat_map(|y| (0..stamp.size().width).map(move |x| Point::new(x, y)))
        {
            if let Some((tile, kind)) =
                stamp.at(place).and_then(|tile| Some((tile, self.tiles.kind(tile.number())?)))
            {
                painter.tile(tile, kind, self.tiles.cell_rect(place), u8::MAX);
            }
        }
        painter.image
    }

    /// Its [`choices`](Self::choices) in a grid of squares, each with a corner coloured by what it does.
    pub fn render_choices(&self, sprite: &Sprite, columns: i32) -> Image {
        const SIDE: i32 = 32;
        const BADGE: i32 = 10;
        let kinds: Vec<_> = self.choices().into_iter().filter_map(|number| self.tiles.kind(number)).collect();
        let colours = sprite.rgba_table(|Rgb { r, g, b }| [r, g, b, 255]);
        let longest = sprite.size().width.max(sprite.size().height);
        let rows = (kinds.len() as i32 + columns - 1) / columns;
        Image::from_fn(Size::new(columns * SIDE, rows.max(1) * SIDE), |x, y| {
            let Some(kind) = kinds.get((y / SIDE * columns + x / SIDE) as usize) else {
                return [0x12, 0x13, 0x1C, 255];
            };
            let (x, y) = (x % SIDE, y % SIDE);
            let from_corner = 2 * SIDE - 2 - x - y;
            match flag_colour(kind) {
                Some(colour) if from_corner < BADGE => colour,
                Some(_) if from_corner < BADGE + 2 => [0, 0, 0, 255],
                Some(_) | None => {
                    let frame = frame_at(kind, 0).and_then(|frame| sprite.frames.get(frame));
                    let index =
                        frame.and_then(|frame| frame.pixmap.get((x * longest / SIDE, y * longest / SIDE)));
                    index.map_or([0; 4], |index| colours[usize::from(index)])
                }
            }
        })
    }
}
