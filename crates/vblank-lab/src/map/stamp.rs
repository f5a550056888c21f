//! A block of tiles in hand. It repeats like wallpaper, so a dragged stamp or a fill keeps its pattern.

use vblank::{MapTile, Point, Size};

use crate::sprite::Flip;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stamp {
    size: Size,
    /// Row after row. Where there is none, the map is left as it is.
    tiles: Vec<Option<MapTile>>,
}

fn axes(tile: MapTile) -> (bool, bool) {
    let is_both = tile.flip() == vblank::Flip::Both;
    (is_both || tile.flip() == vblank::Flip::Horizontal, is_both || tile.flip() == vblank::Flip::Vertical)
}

fn with_axes(tile: MapTile, mirrored: bool, upended: bool) -> MapTile {
    tile.flipped(match (mirrored, upended) {
        (false, false) => vblank::Flip::None,
        (true, false) => vblank::Flip::Horizontal,
        (false, true) => vblank::Flip::Vertical,
        (true, true) => vblank::Flip::Both,
    })
}

/// The size of a tile's picture the way round that it lies.
pub(super) fn turned_size(tile: MapTile, size: Size) -> Size {
    if tile.is_transposed() { Size::new(size.height, size.width) } else { size }
}

/// For a pixel of a tile as it lies, where that is in its picture of this `size`.
pub(super) fn source_of(tile: MapTile, size: Size) -> impl Fn(i32, i32) -> (i32, i32) {
    let (mirrored, upended) = axes(tile);
    let turned = turned_size(tile, size);
    move |x, y| {
        let x = if mirrored { turned.width - 1 - x } else { x };
        let y = if upended { turned.height - 1 - y } else { y };
        if tile.is_transposed() { (y, x) } else { (x, y) }
    }
}

impl Stamp {
    pub fn single(number: u32) -> Self {
        Self::from_fn(Size::new(1, 1), |_| Some(MapTile::new(number)))
    }

    /// The size must not be empty.
    pub fn from_fn(size: Size, tile: impl Fn(Point) -> Option<MapTile>) -> Self {
        let cells = (0..size.height).flat_map(|y| (0..size.width).map(move |x| Point::new(x, y)));
        Self { size, tiles: cells.map(tile).collect() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn at(&self, cell: Point) -> Option<MapTile> {
        self.tiles[(cell.y.rem_euclid(self.size.height) * self.size.width
            + cell.x.rem_euclid(self.size.width)) as usize]
    }

    /// The kinds of its tiles.
    pub fn numbers(&self) -> impl Iterator<Item = u32> {
        self.tiles.iter().flatten().map(|tile| tile.number())
    }

    pub(super) fn flipped(&self, flip: Flip) -> Self {
        let across = flip == Flip::LeftToRight;
        Self::from_fn(self.size, |Point { x, y }| {
            let tile = self.at(if across { Point::new(-1 - x, y) } else { Point::new(x, -1 - y) })?;
            let (mirrored, upended) = axes(tile);
            Some(with_axes(tile, mirrored != across, upended == across))
        })
    }

    /// A quarter turn clockwise.
    pub(super) fn turned(&self) -> Self {
        Self::from_fn(Size::new(self.size.height, self.size.width), |Point { x, y }| {
            let tile = self.at(Point::new(y, -1 - x))?;
            let (mirrored, upended) = axes(tile);
            Some(with_axes(tile, !upended, mirrored).transposed(!tile.is_transposed()))
        })
    }
}
