//! A tile map whose tile set is one of the work's sprites.
//!
//! The engine's [`TileMap`] holds it, but on a sheet of placeholders: the pictures stay in the sprite, so that
//! painting a tile changes every map at once and stores none of them again.

mod command;
mod files;
mod layers;
mod markers;
mod paint;
mod regrid;
mod render;
mod stamp;
mod tile_set;
mod walk;

use std::sync::LazyLock;

use vblank::{Error, Flip, MapObject, MapTile, Pixmap, Point, Sheet, Size, TileKind, TileLayer, TileMap};

pub use command::{MapCommand, MapTool, MapTools};
pub use markers::marker_name;
pub(crate) use paint::MapStroke;
pub use render::MapView;
pub use stamp::Stamp;
pub use walk::{Mover, Walk};

use crate::sprite::{MAX_FRAMES, Sprite};
use crate::work::check_limit;
use crate::{Content, DocumentId, Lab};

const MAX_CELLS_A_LAYER: usize = 4_000_000;
/// Keeps every pixel's place well within the engine's fixed point and an `i32`.
const MAX_PIXELS_A_SIDE: usize = 1 << 20;

static PLACEHOLDERS: LazyLock<Result<Sheet, Error>> =
    LazyLock::new(|| Sheet::grid(&Pixmap::new((MAX_FRAMES as i32, 1))?, (1, 1)));

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    /// A sprite of the work, which has every frame that the map shows.
    pub tile_set: DocumentId,
    /// It has a layer or more.
    pub tiles: TileMap,
}

fn empty_grid(size: Size, tile_size: Size) -> Result<TileMap, Error> {
    TileMap::with_grid(PLACEHOLDERS.as_ref().map_err(Error::clone)?, size, tile_size)
}

/// The same way round, with another number.
fn renumbered(tile: MapTile, number: u32) -> MapTile {
    MapTile::new(number).flipped(tile.flip()).transposed(tile.is_transposed())
}

/// A copy on the placeholders, with cells of this size, these layers, and the kinds that `new_kind` keeps.
fn rebuilt(
    old: &TileMap,
    tile_size: Size,
    layers: impl IntoIterator<Item = usize>,
    mut new_kind: impl FnMut(&TileKind) -> Option<TileKind>,
) -> Result<TileMap, Error> {
    let mut new = empty_grid(old.size(), tile_size)?;
    let mut numbers = Vec::new();
    for kind in kinds(old) {
        numbers.push(new_kind(kind).map(|kind| new.add_kind(kind)).transpose()?);
    }
    let carried = |tile: MapTile| Some(renumbered(tile, numbers[tile.number() as usize]?));
    for layer in layers {
        let (Some(settings), Some((size, cell))) = (old.layer(layer), old.layer_grid(layer)) else {
            continue;
        };
        let number = new.add_layer_with_grid(
            settings.clone(),
            size,
            if cell == old.tile_size() { tile_size } else { cell },
        )?;
        for (level, cell, tile) in in_drawing_order(old, layer) {
            if let Some(tile) = carried(tile) {
                new.set_stacked_tile(number, cell, level, tile)?;
            }
        }
    }
    new.properties_mut().clone_from(old.properties());
    new.objects_mut().extend_from_slice(old.objects());
    new.objects_mut().iter_mut().for_each(|object| object.tile = object.tile.and_then(carried));
    Ok(new)
}

/// A layer's tiles, each with its level in its cell's stack. Levels also order tiles that overhang each other.
fn in_drawing_order(map: &TileMap, layer: usize) -> Vec<(usize, Point, MapTile)> {
    let order = map.layer(layer).map(|layer| layer.draw_order).unwrap_or_default();
    let way = |flip| if order == flip || order == Flip::Both { -1 } else { 1 };
    let (across, down) = (way(Flip::Horizontal), way(Flip::Vertical));
    let tiles: Vec<_> = map.tiles(layer).collect();
    let levels = tiles.chunk_by(|(one, _), (next, _)| (one.y, one.x) < (next.y, next.x)).enumerate();
    let mut tiles: Vec<_> = levels
        .flat_map(|(level, tiles)| tiles.iter().map(move |&(cell, tile)| (level, cell, tile)))
        .collect();
    tiles.sort_by_key(|&(level, cell, _)| (level, down * cell.y, across * cell.x));
    tiles
}

fn kinds(tiles: &TileMap) -> impl Iterator<Item = &TileKind> {
    (0..tiles.kind_count()).filter_map(|number| tiles.kind(number))
}

fn tile_count(tiles: &TileMap) -> usize {
    (0..tiles.layer_count()).map(|layer| tiles.tiles(layer).count()).sum()
}

impl Map {
    pub(crate) fn from_stored(tile_set: DocumentId, text: &str) -> Result<Self, Error> {
        Ok(Self { tile_set, tiles: TileMap::from_text(text, PLACEHOLDERS.as_ref().map_err(Error::clone)?)? })
    }

    /// Over all its layers. Refuses a map that is too large to edit.
    pub(crate) fn checked_cell_count(&self) -> Result<usize, Error> {
        let layers = (0..self.tiles.layer_count()).filter_map(|layer| self.tiles.layer_grid(layer));
        let mut total = 0;
        for (size, cell) in layers.chain([(self.tiles.size(), self.tiles.tile_size())]) {
            let cells = size.width as usize * size.height as usize;
            check_limit(cells, MAX_CELLS_A_LAYER, "cells in a layer")?;
            let side = (size.width * cell.width).max(size.height * cell.height);
            check_limit(side as usize, MAX_PIXELS_A_SIDE, "pixels along a map's side")?;
            total += cells;
        }
        Ok(total)
    }

    pub(crate) fn fits(&self, sprite: &Sprite) -> bool {
        let mut frames = kinds(&self.tiles).flat_map(|kind| &kind.frames);
        self.tiles.layer_count() > 0 && frames.all(|&(frame, _)| (frame as usize) < sprite.frames.len())
    }
}

impl Lab {
    /// A small level to try the editor on, with its tile set and a hero.
    pub(crate) fn add_sample_map(&mut self) -> Result<(), Error> {
        let hero = Sprite::from_text(include_str!("hero.txt"), 140);
        let hero = self.add(&self.work.unused_name("hero"), Content::Sprite(hero.into()));
        self.map_tools.hero = Some(hero);
        let sprite = Sprite::from_text(include_str!("tiles.txt"), 100);
        let tile_set = self.add(&self.work.unused_name("tiles"), Content::Sprite(sprite.clone().into()));
        let mut map = Map::from_text(include_str!("meadow.map"), tile_set, &sprite)?;
        if let Some(layer) = map.tiles.layer_mut(0) {
            layer.name = "ground".into();
        }
        let start = map.tiles.cell_rect(Point::new(3, 9)).centre();
        map.tiles.objects_mut().push(MapObject::new("start", start));
        self.add(&self.work.unused_name("meadow"), Content::Map(map.into()));
        Ok(())
    }

    /// An empty map with the open one's tile set, and what its tiles do.
    pub(crate) fn blank_map(&self) -> Result<Map, Error> {
        let open = self.work.map().ok_or_else(no_map)?;
        let mut tiles = empty_grid(Size::new(40, 13), open.tiles.tile_size())?;
        for kind in kinds(&open.tiles) {
            tiles.add_kind(kind.clone())?;
        }
        tiles.add_layer(TileLayer::new("ground"))?;
        Ok(Map { tile_set: open.tile_set, tiles })
    }
}

pub(crate) fn no_map() -> Error {
    Error::new("no map is open")
}
