//! One layer of a map: its settings, and its stacks of tiles.

use std::sync::Arc;

use super::cells::Cells;
use super::tileset::Cached;
use super::{MapProperties, MapTile, TileMap};
use crate::{Error, Flip, Pixmap, Point, Rect, Size, Vec2};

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

    /// Offers `found` the tiles that may reach into `area`, in drawing order, until it says true. Each comes
    /// with the bottom left corner of its cell. Pixels count from the layer's own corner.
    #[inline]
    pub fn any_tile(&self, area: Rect, mut found: impl FnMut(MapTile, Point) -> bool) -> bool {
        let reach = self.reach.0;
        let Size { width, height } = self.tile_size;
        // The grid lines from which a tile can reach the area, as far as the layer has them.
        let lines = |start: i32, end: i32, reach_start: i32, reach_end: i32, step: i32| {
            let first = start.saturating_sub(reach_end).div_euclid(step).saturating_add(1);
            let last = end.saturating_sub(reach_start).saturating_sub(1).div_euclid(step);
            (first, last.saturating_add(1))
        };
        let (left, right) = lines(area.x, area.right(), reach.x, reach.right(), width);
        let (top, bottom) = lines(area.y, area.bottom(), reach.y, reach.bottom(), height);
        let columns = left.max(0)..right;
        let (leftwards, upwards) = self.settings.draw_order.axes();
        for level in &self.levels {
            // A row's tiles stand on the line below it.
            let mut rows = top.max(1) - 1..bottom.saturating_sub(1).min(level.row_count());
            while let Some(y) = if upwards { rows.next_back() } else { rows.next() } {
                let mut row = level.row(y, columns.clone());
                while let Some((x, tile)) = if leftwards { row.next_back() } else { row.next() } {
                    if found(tile, Point::new(x * width, (y + 1) * height)) {
                        return true;
                    }
                }
            }
        }
        false
    }
}

pub(super) fn check_grid(size: Size, tile_size: Size) -> Result<(), Error> {
    tile_size.within(Pixmap::MAX_SIDE, "a tile")?;
    size.within(TileMap::MAX_CELLS_A_SIDE, "a map's grid").map(drop)
}
