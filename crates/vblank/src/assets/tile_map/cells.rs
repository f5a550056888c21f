//! A sparse grid of tiles. Clones share it in square chunks, and a change copies only its own chunk.

use std::ops::Range;
use std::sync::Arc;

use super::MapTile;
use crate::Point;

const CHUNK_SIDE: usize = 16;
pub(super) const CHUNK_CELLS: usize = CHUNK_SIDE * CHUNK_SIDE;

type Chunk = [[Option<MapTile>; CHUNK_SIDE]; CHUNK_SIDE];
/// A row of chunks.
type Band = Vec<Option<Arc<Chunk>>>;

/// No chunk is empty, and no list ends in nothing, so equal grids are stored alike.
/// Coordinates are never negative.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Cells {
    bands: Arc<Vec<Arc<Band>>>,
}

impl Cells {
    pub fn is_empty(&self) -> bool {
        self.bands.is_empty()
    }

    /// No tile is in this row or below.
    pub fn row_count(&self) -> i32 {
        (self.bands.len() * CHUNK_SIDE) as i32
    }

    pub fn get(&self, cell: Point) -> Option<MapTile> {
        self.chunk(cell)?[cell.y as usize % CHUNK_SIDE][cell.x as usize % CHUNK_SIDE]
    }

    pub fn has_chunk(&self, cell: Point) -> bool {
        self.chunk(cell).is_some()
    }

    fn chunk(&self, cell: Point) -> Option<&Chunk> {
        self.bands.get(cell.y as usize / CHUNK_SIDE)?.get(cell.x as usize / CHUNK_SIDE)?.as_deref()
    }

    pub fn set(&mut self, cell: Point, tile: Option<MapTile>) {
        if self.get(cell) == tile {
            return;
        }
        let (x, y) = (cell.x as usize, cell.y as usize);
        let bands = Arc::make_mut(&mut self.bands);
        let band = Arc::make_mut(grown_to(bands, y / CHUNK_SIDE));
        let slot = grown_to(band, x / CHUNK_SIDE);
        let chunk = Arc::make_mut(slot.get_or_insert_default());
        chunk[y % CHUNK_SIDE][x % CHUNK_SIDE] = tile;
        if tile.is_none() && chunk.as_flattened().iter().all(Option::is_none) {
            *slot = None;
            while band.pop_if(|last| last.is_none()).is_some() {}
            while bands.pop_if(|last| last.is_empty()).is_some() {}
        }
    }

    /// The tiles in some columns of row `y`, each with its column.
    #[inline]
    pub fn row(&self, y: i32, columns: Range<i32>) -> impl DoubleEndedIterator<Item = (i32, MapTile)> {
        let band = self.bands.get(y as usize / CHUNK_SIDE).map_or(&[][..], |band| band.as_slice());
        let end = columns.end.min((band.len() * CHUNK_SIDE) as i32);
        (columns.start..end).filter_map(move |x| {
            let chunk = band[x as usize / CHUNK_SIDE].as_deref()?;
            Some((x, chunk[y as usize % CHUNK_SIDE][x as usize % CHUNK_SIDE]?))
        })
    }

    /// Every tile, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Point, MapTile)> {
        (0..self.row_count()).flat_map(|y| self.whole_row(y).map(move |(x, tile)| (Point::new(x, y), tile)))
    }

    /// Like [`row`](Self::row), but it steps over missing chunks whole.
    pub fn whole_row(&self, y: i32) -> impl Iterator<Item = (i32, MapTile)> {
        let band = self.bands.get(y as usize / CHUNK_SIDE).map_or(&[][..], |band| band.as_slice());
        let starts = (0..).step_by(CHUNK_SIDE).zip(band).filter(|(_, chunk)| chunk.is_some());
        starts.flat_map(move |(x, _)| self.row(y, x..x + CHUNK_SIDE as i32))
    }
}

fn grown_to<T: Default>(list: &mut Vec<T>, index: usize) -> &mut T {
    if list.len() <= index {
        list.resize_with(index + 1, T::default);
    }
    &mut list[index]
}
