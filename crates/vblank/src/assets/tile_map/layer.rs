//! One layer of a map: its settings, and its stacks of tiles.

use std::ops::Range;
use std::sync::Arc;

use super::cells::Cells;
use super::tileset::Cached;
use super::{MapProperties, MapTile, TileMap};
use crate::{Error, Flip, Pixmap, Point, Rect, Size, Vec2};

/// Bounds the work for a wrapped layer whose tiles are moved very far from their cells.
const MOST_SPARE_COPIES: i32 = 64;

/// How a layer of a [`TileMap`] is drawn, and whether it collides.
///
/// ```
/// use vblank::{Fixed, TileLayer, Vec2};
/// let mut hills = TileLayer::new("hills");
/// hills.parallax = Vec2::new(Fixed::HALF, 1);
/// hills.wrap = (true, false);
/// hills.collides = false;
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct TileLayer {
    /// What [`TileMap::layer_named`] finds it by.
    pub name: String,
    /// How far it is moved, in pixels, both to draw and to collide.
    pub offset: Point,
    /// How far it scrolls for each pixel that the map does. This changes only drawing.
    pub parallax: Vec2,
    /// A layer with parallax lines up with the others when this pixel of the map is in the middle of the
    /// canvas, as in Tiled and LDtk. Without it, they do when the map's top left corner is at the canvas's.
    pub anchor: Option<Point>,
    /// From unseen at 0 to solid at 255. See [`TileMap::build_blend_tables`].
    pub opacity: u8,
    /// Whether it is drawn. A hidden layer still collides.
    pub visible: bool,
    /// Whether the flags of its tiles count.
    pub collides: bool,
    /// Whether it is drawn again without end, across and down. The copies do not collide.
    pub wrap: (bool, bool),
    /// Tiles are drawn rightwards and downwards, but against that along the flipped axes.
    /// It matters only where they overlap.
    pub draw_order: Flip,
    /// Whatever else the map's author says about it.
    pub properties: MapProperties,
}

impl TileLayer {
    /// A plain layer: visible, solid and in place.
    pub fn new(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            offset: Point::ZERO,
            parallax: Vec2::new(1, 1),
            anchor: None,
            opacity: u8::MAX,
            visible: true,
            collides: true,
            wrap: (false, false),
            draw_order: Flip::None,
            properties: MapProperties::default(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Layer {
    pub settings: Arc<TileLayer>,
    pub size: Size,
    pub tile_size: Size,
    /// The lowest tile of every stack, then the next, and so on. The last is never empty.
    pub levels: Vec<Cells>,
    /// Holds any of its tiles, counted from the bottom left corner of the tile's cell.
    pub reach: Cached<Rect>,
}

impl Layer {
    pub fn new(settings: TileLayer, size: Size, tile_size: Size) -> Result<Self, Error> {
        check_grid(size, tile_size)?;
        let reach = Cached(Rect::at((0, -tile_size.height), tile_size));
        Ok(Self { settings: Arc::new(settings), size, tile_size, levels: Vec::new(), reach })
    }

    pub fn pixel_size(&self) -> Size {
        Size::new(self.size.width * self.tile_size.width, self.size.height * self.tile_size.height)
    }

    pub fn check_cell(&self, cell: Point) -> Result<(), Error> {
        let Point { x, y } = cell;
        let Size { width, height } = self.size;
        if Rect::from(self.size).contains(cell) {
            return Ok(());
        }
        Err(Error::new(format!("the cell ({x}, {y}) is not within a {width}x{height} map")))
    }

    pub fn stack(&self, cell: Point) -> impl DoubleEndedIterator<Item = MapTile> {
        self.levels.iter().filter_map(move |level| level.get(cell))
    }

    pub fn clear(&mut self, cell: Point, from_level: usize) {
        self.levels.iter_mut().skip(from_level).for_each(|level| level.set(cell, None));
        while self.levels.pop_if(|level| level.is_empty()).is_some() {}
    }

    pub fn crop(&mut self, size: Size) {
        let outside = |(cell, _)| (!Rect::from(size).contains(cell)).then_some(cell);
        let lost: Vec<Point> = self.levels.iter().flat_map(Cells::iter).filter_map(outside).collect();
        lost.into_iter().for_each(|cell| self.clear(cell, 0));
        self.size = size;
    }

    /// Offers `found` the tiles that may reach into `area`, until it says true. Each comes with the bottom left
    /// corner of its cell. Pixels count from the layer's own corner.
    #[inline]
    pub fn any_tile(&self, area: Rect, mut found: impl FnMut(MapTile, Point) -> bool) -> bool {
        let (columns, rows) = self.cells_reaching(area);
        for level in &self.levels {
            for y in rows.start.max(0)..rows.end.min(level.row_count()) {
                for (x, tile) in level.row(y, columns.start.max(0)..columns.end) {
                    if found(tile, self.foot_of(x, y)) {
                        return true;
                    }
                }
            }
        }
        false
    }

    /// Like [`any_tile`](Self::any_tile), but it hands over all of them in drawing order, with the copies of a
    /// wrapped layer. Each row runs through all its copies, so that tiles overlap at a seam as they do elsewhere.
    #[inline]
    pub fn for_each_drawn(&self, area: Rect, mut show: impl FnMut(MapTile, Point)) {
        let (columns, rows) = self.cells_reaching(area);
        let Size { width, height } = self.size;
        let whole = self.pixel_size();
        let (leftwards, upwards) = self.settings.draw_order.axes();
        let (wraps_across, wraps_down) = self.settings.wrap;
        let across =
            if wraps_across { copies(&columns, width, area.x..area.right(), whole.width) } else { 0..1 };
        let down = if wraps_down { copies(&rows, height, area.y..area.bottom(), whole.height) } else { 0..1 };
        for level in &self.levels {
            for copy_y in directed(down.clone(), upwards) {
                let rows = in_copy(&rows, copy_y, height);
                for y in directed(rows.start..rows.end.min(level.row_count()), upwards) {
                    for copy_x in directed(across.clone(), leftwards) {
                        for (x, tile) in directed(level.row(y, in_copy(&columns, copy_x, width)), leftwards) {
                            let x = x.wrapping_add(copy_x.wrapping_mul(width));
                            let y = y.wrapping_add(copy_y.wrapping_mul(height));
                            show(tile, self.foot_of(x, y));
                        }
                    }
                }
            }
        }
    }

    /// The columns and the rows from which a tile can reach `area`, whether or not the layer has them.
    #[inline]
    fn cells_reaching(&self, area: Rect) -> (Range<i32>, Range<i32>) {
        let reach = self.reach.0;
        let lines = |start: i32, end: i32, reach_start: i32, reach_end: i32, step: i32| {
            let first = start.saturating_sub(reach_end).div_euclid(step).saturating_add(1);
            let last = end.saturating_sub(reach_start).saturating_sub(1).div_euclid(step);
            first..last.saturating_add(1)
        };
        let columns = lines(area.x, area.right(), reach.x, reach.right(), self.tile_size.width);
        let feet = lines(area.y, area.bottom(), reach.y, reach.bottom(), self.tile_size.height);
        // A row's tiles stand on the line below it.
        (columns, feet.start - 1..feet.end - 1)
    }

    /// The bottom left corner of a cell.
    #[inline]
    fn foot_of(&self, x: i32, y: i32) -> Point {
        Point::new(
            x.wrapping_mul(self.tile_size.width),
            y.wrapping_add(1).wrapping_mul(self.tile_size.height),
        )
    }
}

/// Along one axis, the copies of a layer that hold `cells` and are near `pixels`. A copy is `count` cells and
/// `length` pixels long.
fn copies(cells: &Range<i32>, count: i32, pixels: Range<i32>, length: i32) -> Range<i32> {
    let least = pixels.start.div_euclid(length).saturating_sub(MOST_SPARE_COPIES);
    let most = pixels.end.div_euclid(length).saturating_add(MOST_SPARE_COPIES);
    let last = cells.end.saturating_sub(1).div_euclid(count).min(most);
    cells.start.div_euclid(count).max(least)..last + 1
}

/// Those of `cells` that are not before a copy, counted from its start.
#[inline]
fn in_copy(cells: &Range<i32>, copy: i32, count: i32) -> Range<i32> {
    let start = copy.saturating_mul(count);
    cells.start.saturating_sub(start).max(0)..cells.end.saturating_sub(start)
}

#[inline]
fn directed<I: DoubleEndedIterator>(mut items: I, backwards: bool) -> impl Iterator<Item = I::Item> {
    std::iter::from_fn(move || if backwards { items.next_back() } else { items.next() })
}

pub(super) fn check_grid(size: Size, tile_size: Size) -> Result<(), Error> {
    tile_size.within(Pixmap::MAX_SIDE, "a tile")?;
    size.within(TileMap::MAX_CELLS_A_SIDE, "a map's grid").map(drop)
}
