//! Layers of numbered tiles, with the objects that go with them.

mod cells;
mod edit;
mod layer;
mod legend;
mod object;
mod pictures;
mod read;
mod shapes;
mod tile;
mod tileset;
mod words;
mod write;

use std::sync::Arc;

pub use layer::TileLayer;
pub use object::{MapObject, MapProperties, MapShape};
pub use tile::{MapTile, TileFlags, TileKind};

use self::layer::{Layer, check_grid};
use self::tileset::Tileset;
use crate::{Blend, Error, Mask, Point, Rect, Sheet, Size};

/// An offset can be any number. Boxes round tiles are cut to this, so that sums of them cannot overflow.
const WITHIN_REACH: Rect = Rect::new(0, 0, 0, 0).grown(1 << 28);

/// A level or a picture made of tiles from a [`Sheet`], in layers. Clones share all that has not changed.
///
/// A *cell* is a place in the grid, counted in tiles from the top left. It holds [`MapTile`]s, whose numbers
/// stand for [`TileKind`]s. [`Canvas::tile_map`](crate::Canvas::tile_map) draws a map.
///
/// ```
/// use vblank::{Flip, MapTile, Pixmap, Sheet, TileFlags, TileMap};
/// let tiles = Sheet::grid(&Pixmap::from_fn((24, 8), |x, _| 1 + x as u8 / 8)?, (8, 8))?;
/// let mut map = TileMap::new(&tiles, (1000, 250))?;
/// map.set_flags(2, TileFlags::SOLID)?;
/// map.set_tile(0, (999, 249), MapTile::new(2).flipped(Flip::Horizontal))?;
/// assert!(map.is_solid((999, 249)));
/// assert_eq!(TileMap::from_text(&map.to_text(), &tiles)?, map);
/// # Ok::<(), vblank::Error>(())
/// ```
///
/// A small map is easily [typed](Self::from_text), with a symbol for each kind:
///
/// ```
/// use vblank::{Pixmap, Sheet, TileMap};
/// let tiles = Sheet::grid(&Pixmap::from_fn((24, 8), |x, _| 1 + x as u8 / 8)?, (8, 8))?;
/// let text = "
///     = 0 solid
///     o 1 2 every 150
///     P empty
///
///     P..o
///     ====";
/// let mut map = TileMap::from_text(text, &tiles)?;
/// let coin = map.cell_at((27, 3));
/// assert_eq!(map.get(coin), Some('o'));
/// map.set(coin, '.')?;
/// assert_eq!(map.find('P').count(), 1);
/// assert!(map.to_mask().get((0, 8)));
/// # Ok::<(), vblank::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TileMap {
    size: Size,
    tile_size: Size,
    tileset: Arc<Tileset>,
    layers: Arc<Vec<Layer>>,
    objects: Arc<Vec<MapObject>>,
    properties: Arc<MapProperties>,
    /// A table for each opacity that is to be mixed.
    blends: Arc<Vec<(u8, Blend)>>,
}

impl TileMap {
    /// The most pixels along a side of a map with a legend, and of [`to_mask`](Self::to_mask).
    pub const MAX_SIDE: i32 = Mask::MAX_SIDE;
    /// The most symbols in a legend, counting `.`.
    pub const MAX_SYMBOLS: usize = 256;
    /// The most columns, and the most rows.
    pub const MAX_CELLS_A_SIDE: i32 = 32768;
    /// The most kinds of tile.
    pub const MAX_KINDS: u32 = 1 << 18;
    /// The most layers.
    pub const MAX_LAYERS: usize = 256;
    /// The most tiles in one cell of one layer.
    pub const MAX_STACK: usize = 64;

    /// A map of this many columns and rows, with one empty layer. Tile `n` shows frame `n` of the sheet, and
    /// a cell is the size of frame 0. Refuses a side outside 1 to [`MAX_CELLS_A_SIDE`](Self::MAX_CELLS_A_SIDE).
    pub fn new(sheet: &Sheet, size: impl Into<Size>) -> Result<Self, Error> {
        let mut map = Self::with_grid(sheet, size, sheet.frames()[0].pixmap().size())?;
        for frame in 0..sheet.frames().len() as u32 {
            map.add_kind(TileKind::new(frame))?;
        }
        map.add_layer(TileLayer::new(""))?;
        Ok(map)
    }

    /// A map with cells of any size, and as yet no kinds of tile and no layers.
    pub fn with_grid(
        sheet: &Sheet,
        size: impl Into<Size>,
        tile_size: impl Into<Size>,
    ) -> Result<Self, Error> {
        let size = size.into();
        let tile_size = tile_size.into();
        check_grid(size, tile_size)?;
        Ok(Self {
            size,
            tile_size,
            tileset: Arc::new(Tileset::new(sheet, tile_size)?),
            layers: Arc::default(),
            objects: Arc::default(),
            properties: Arc::default(),
            blends: Arc::default(),
        })
    }

    /// The pictures of its tiles.
    pub fn sheet(&self) -> &Sheet {
        &self.tileset.sheet
    }

    /// The things that its author placed, to spawn sprites from.
    pub fn objects(&self) -> &[MapObject] {
        &self.objects
    }

    /// The objects, to change.
    pub fn objects_mut(&mut self) -> &mut Vec<MapObject> {
        Arc::make_mut(&mut self.objects)
    }

    /// What its author says about the whole map.
    pub fn properties(&self) -> &MapProperties {
        &self.properties
    }

    /// The properties, to change.
    pub fn properties_mut(&mut self) -> &mut MapProperties {
        Arc::make_mut(&mut self.properties)
    }

    /// Columns and rows.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The size of one cell in pixels.
    pub fn tile_size(&self) -> Size {
        self.tile_size
    }

    /// The size of the whole map in pixels.
    pub fn pixel_size(&self) -> Size {
        let tile = self.tile_size();
        Size::new(self.size.width * tile.width, self.size.height * tile.height)
    }

    /// The cell that a pixel lies in, which may be off the map.
    pub fn cell_at(&self, pixel: impl Into<Point>) -> Point {
        let pixel = pixel.into();
        let tile = self.tile_size();
        Point::new(pixel.x.div_euclid(tile.width), pixel.y.div_euclid(tile.height))
    }

    /// The pixels that a cell covers.
    pub fn cell_rect(&self, cell: impl Into<Point>) -> Rect {
        let cell = cell.into();
        let tile = self.tile_size();
        Rect::at((cell.x.saturating_mul(tile.width), cell.y.saturating_mul(tile.height)), tile)
    }

    /// The cells of the map that have a pixel in `area`, in reading order.
    pub fn cells_in<A: Into<Rect>>(&self, area: A) -> impl Iterator<Item = Point> + use<A> {
        self.cells_touching(area.into())
    }

    fn cells_touching(&self, area: Rect) -> impl Iterator<Item = Point> + use<> {
        let area = area.intersection(self.pixel_size().into());
        let first = self.cell_at(area.top_left());
        let last = self.cell_at(Point::new(area.right(), area.bottom()) - Point::new(1, 1));
        let rows = if area.is_empty() { 0..0 } else { first.y..last.y + 1 };
        rows.flat_map(move |y| (first.x..last.x + 1).map(move |x| Point::new(x, y)))
    }
}

/// # Symbols
///
/// These work on layer 0, where an empty cell is `.`.
impl TileMap {
    /// The symbol in a cell, if that is on the map and its tile has one.
    pub fn get(&self, cell: impl Into<Point>) -> Option<char> {
        let cell = cell.into();
        match self.tile(0, cell) {
            Some(tile) => self.tileset.kind_of(tile).symbol,
            None => Rect::from(self.size).contains(cell).then_some('.'),
        }
    }

    /// Puts a symbol in a cell. Refuses a cell that is off the map, or a symbol that the legend lacks.
    pub fn set(&mut self, cell: impl Into<Point>, symbol: char) -> Result<(), Error> {
        let cell = cell.into();
        self.layers.first().map_or(Ok(()), |layer| layer.check_cell(cell))?;
        match self.number_of(symbol) {
            Some(number) => self.set_tile(0, cell, number),
            None if symbol == '.' => self.clear_tile(0, cell),
            None => Err(Error::new(format!("the symbol '{symbol}' is not in the legend"))),
        }
    }

    /// The cells that hold `symbol`, in reading order: for coins to count, or where things start.
    pub fn find(&self, symbol: char) -> impl Iterator<Item = Point> {
        self.cells_in(self.pixel_size()).filter(move |&cell| self.get(cell) == Some(symbol))
    }

    /// The number of the kind that has this symbol. A legend numbers its lines from 0.
    pub fn number_of(&self, symbol: char) -> Option<u32> {
        self.tileset.kinds().position(|kind| kind.symbol == Some(symbol)).map(|number| number as u32)
    }
}
