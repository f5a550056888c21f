//! A grid of tiles, each known by the character that stands for it in the map's text.

use super::{Mask, Pixmap, Sheet};
use crate::{Error, Point, Rect, Size};

/// What one symbol of the legend stands for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Tile {
    pub symbol: char,
    /// Frames of the sheet; none for a tile that shows nothing.
    pub frames: Vec<u32>,
    pub period: u32,
    pub solid: bool,
}

/// A picture made of tiles from a [`Sheet`], some of which may be animated or solid.
///
/// A *cell* is a place in the grid, counted in tiles from the top left. [`from_text`](Self::from_text)
/// describes the format, and [`Canvas::tile_map`](crate::Canvas::tile_map) draws a map.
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
    pub(super) sheet: Sheet,
    pub(super) legend: Vec<Tile>,
    pub(super) size: Size,
    /// Places in the legend, row after row.
    pub(super) cells: Vec<u8>,
}

impl TileMap {
    /// The most pixels along a side, so that every map has a [`Mask`].
    pub const MAX_SIDE: i32 = Mask::MAX_SIDE;
    /// The most symbols in a legend, counting `.`.
    pub const MAX_SYMBOLS: usize = 256;

    /// Columns and rows.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The size of one tile in pixels.
    pub fn tile_size(&self) -> Size {
        self.sheet.frames()[0].pixmap().size()
    }

    /// The size of the whole map in pixels.
    pub fn pixel_size(&self) -> Size {
        let tile = self.tile_size();
        Size::new(self.size.width * tile.width, self.size.height * tile.height)
    }

    /// The cell that a pixel lies in, which may be off the map.
    pub fn cell_at(&self, pixel: impl Into<Point>) -> Point {
        let (pixel, tile) = (pixel.into(), self.tile_size());
        Point::new(pixel.x.div_euclid(tile.width), pixel.y.div_euclid(tile.height))
    }

    /// The pixels that a cell covers.
    pub fn cell_rect(&self, cell: impl Into<Point>) -> Rect {
        let (cell, tile) = (cell.into(), self.tile_size());
        Rect::at((cell.x.saturating_mul(tile.width), cell.y.saturating_mul(tile.height)), tile)
    }

    /// The cells of the map that have a pixel in `area`, in reading order.
    pub fn cells_in<A: Into<Rect>>(&self, area: A) -> impl Iterator<Item = Point> + use<A> {
        self.cells_touching(area.into())
    }

    /// The symbol in a cell, if that is on the map.
    pub fn get(&self, cell: impl Into<Point>) -> Option<char> {
        self.tile(cell.into()).map(|tile| tile.symbol)
    }

    /// Puts a symbol in a cell. Refuses a cell that is off the map, or a symbol that the legend lacks.
    pub fn set(&mut self, cell: impl Into<Point>, symbol: char) -> Result<(), Error> {
        let cell @ Point { x, y } = cell.into();
        let Size { width, height } = self.size;
        let off_map = || Error::new(format!("the cell ({x}, {y}) is not within a {width}x{height} map"));
        let place = self.place_of(cell).ok_or_else(off_map)?;
        self.cells[place] = self.code_of(symbol)?;
        Ok(())
    }

    /// Whether the tile in a cell is solid. Cells off the map are not.
    pub fn is_solid(&self, cell: impl Into<Point>) -> bool {
        self.tile(cell.into()).is_some_and(|tile| tile.solid)
    }

    /// The cells that hold `symbol`, in reading order: for coins to count, or where things start.
    pub fn find(&self, symbol: char) -> impl Iterator<Item = Point> {
        self.cells_in(self.pixel_size()).filter(move |&cell| self.get(cell) == Some(symbol))
    }

    /// The map's solid pixels: the opaque pixels in the first frame of each solid tile, so a slope is as
    /// steep as it looks. A solid tile with no frames is solid all over.
    pub fn to_mask(&self) -> Mask {
        let mut mask = Mask::blank(self.pixel_size());
        self.cells_in(self.pixel_size()).for_each(|cell| self.update_mask(&mut mask, cell));
        mask
    }

    /// Brings one cell of a mask from [`to_mask`](Self::to_mask) up to date, after [`set`](Self::set).
    pub fn update_mask(&self, mask: &mut Mask, cell: impl Into<Point>) {
        let cell = cell.into();
        let (area, solid) = (self.cell_rect(cell), self.is_solid(cell));
        mask.fill_rect(area, solid);
        let Some(picture) = self.picture(cell, 0).filter(|picture| solid && !picture.is_opaque()) else {
            return;
        };
        for y in 0..area.height {
            for (_, x) in picture.row(y).iter().zip(area.x..).filter(|(colour, _)| **colour == 0) {
                mask.set((x, area.y + y), false);
            }
        }
    }

    /// What a cell shows `millis` after the game began.
    pub(crate) fn picture(&self, cell: Point, millis: u64) -> Option<&Pixmap> {
        let tile = self.tile(cell)?;
        let step =
            millis.checked_div(tile.period.into()).unwrap_or(0).checked_rem(tile.frames.len() as u64)?;
        Some(self.sheet.frames()[tile.frames[step as usize] as usize].pixmap())
    }

    pub(super) fn code_of(&self, symbol: char) -> Result<u8, Error> {
        let code = self.legend.iter().position(|tile| tile.symbol == symbol);
        code.map(|code| code as u8)
            .ok_or_else(|| Error::new(format!("the symbol '{symbol}' is not in the legend")))
    }

    fn cells_touching(&self, area: Rect) -> impl Iterator<Item = Point> + use<> {
        let area = area.intersection(self.pixel_size().into());
        let first = self.cell_at(area.top_left());
        let last = self.cell_at(Point::new(area.right(), area.bottom()) - Point::new(1, 1));
        let rows = if area.is_empty() { 0..0 } else { first.y..last.y + 1 };
        rows.flat_map(move |y| (first.x..last.x + 1).map(move |x| Point::new(x, y)))
    }

    fn place_of(&self, cell: Point) -> Option<usize> {
        Rect::from(self.size).contains(cell).then(|| (cell.y * self.size.width + cell.x) as usize)
    }

    fn tile(&self, cell: Point) -> Option<&Tile> {
        Some(&self.legend[usize::from(self.cells[self.place_of(cell)?])])
    }
}
