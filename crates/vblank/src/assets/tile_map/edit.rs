//! Reading and changing a map by number: its kinds of tile, its layers and their cells.

use std::sync::Arc;

use super::cells::Cells;
use super::layer::{Layer, check_grid};
use super::{MapTile, TileFlags, TileKind, TileLayer, TileMap};
use crate::{Error, Point, Size};

/// # Kinds of tile
impl TileMap {
    /// What a tile number stands for.
    pub fn kind(&self, number: u32) -> Option<&TileKind> {
        self.tileset.kind(number)
    }

    /// How many kinds there are. They are numbered from 0.
    pub fn kind_count(&self) -> u32 {
        self.tileset.count()
    }

    /// Adds a kind, and gives its number. Refuses a frame that the sheet lacks.
    pub fn add_kind(&mut self, kind: TileKind) -> Result<u32, Error> {
        let number = self.kind_count();
        Arc::make_mut(&mut self.tileset).define(number, kind)?;
        Ok(number)
    }

    /// Changes every tile of this number at once. Refuses a number that the map lacks, or a frame that the
    /// sheet does.
    pub fn set_kind(&mut self, number: u32, kind: TileKind) -> Result<(), Error> {
        self.tileset.check(number)?;
        Arc::make_mut(&mut self.tileset).define(number, kind)?;
        for layer in 0..self.layers.len() {
            let levels = self.layers[layer].levels.clone();
            for (_, tile) in levels.iter().flat_map(Cells::iter).filter(|(_, tile)| tile.number() == number) {
                self.prepare(layer, tile);
            }
        }
        Ok(())
    }

    /// Sets what the tiles of this number do. Refuses a number that the map lacks.
    pub fn set_flags(&mut self, number: u32, flags: TileFlags) -> Result<(), Error> {
        self.tileset.check(number)?;
        Arc::make_mut(&mut self.tileset).set_flags(number, flags);
        Ok(())
    }
}

/// # Cells
///
/// The methods that change a cell refuse a layer, a cell or a tile number that the map lacks.
impl TileMap {
    /// The tile in a cell of a layer; of a stack, the top one.
    pub fn tile(&self, layer: usize, cell: impl Into<Point>) -> Option<MapTile> {
        self.layers.get(layer)?.stack(cell.into()).next_back()
    }

    /// All the tiles in a cell of a layer, from the back.
    pub fn stack<P: Into<Point>>(&self, layer: usize, cell: P) -> impl Iterator<Item = MapTile> + use<'_, P> {
        let cell = cell.into();
        self.layers.get(layer).into_iter().flat_map(move |layer| layer.stack(cell))
    }

    /// Every tile of a layer with its cell: the lowest of each stack in reading order, then the next.
    pub fn tiles(&self, layer: usize) -> impl Iterator<Item = (Point, MapTile)> {
        self.layers.get(layer).into_iter().flat_map(|layer| &layer.levels).flat_map(Cells::iter)
    }

    /// Makes `tile` the only one in a cell of a layer.
    pub fn set_tile(
        &mut self,
        layer: usize,
        cell: impl Into<Point>,
        tile: impl Into<MapTile>,
    ) -> Result<(), Error> {
        let cell = cell.into();
        self.set_stacked_tile(layer, cell, 0, tile.into())?;
        Arc::make_mut(&mut self.layers)[layer].clear(cell, 1);
        Ok(())
    }

    /// Lays `tile` over those in a cell of a layer. Refuses a stack of more than [`MAX_STACK`](Self::MAX_STACK).
    pub fn push_tile(
        &mut self,
        layer: usize,
        cell: impl Into<Point>,
        tile: impl Into<MapTile>,
    ) -> Result<(), Error> {
        let cell = cell.into();
        let top = self.checked_layer(layer)?.levels.iter().rposition(|level| level.get(cell).is_some());
        self.set_stacked_tile(layer, cell, top.map_or(0, |top| top + 1), tile.into())
    }

    /// Puts `tile` at one level of a cell's stack, counted from 0 at the back, and leaves the others.
    /// A layer is drawn level by level, so this also orders tiles that overhang each other's cells.
    pub fn set_stacked_tile(
        &mut self,
        layer: usize,
        cell: impl Into<Point>,
        level: usize,
        tile: impl Into<MapTile>,
    ) -> Result<(), Error> {
        let cell = cell.into();
        let tile = tile.into();
        self.checked_layer(layer)?.check_cell(cell)?;
        self.tileset.check(tile.number())?;
        if level >= Self::MAX_STACK {
            return Err(Error::new(format!("a cell holds at most {} tiles in a layer", Self::MAX_STACK)));
        }
        self.prepare(layer, tile);
        let levels = &mut Arc::make_mut(&mut self.layers)[layer].levels;
        levels.resize_with(levels.len().max(level + 1), Cells::default);
        levels[level].set(cell, Some(tile));
        Ok(())
    }

    /// Empties a cell of a layer.
    pub fn clear_tile(&mut self, layer: usize, cell: impl Into<Point>) -> Result<(), Error> {
        let cell = cell.into();
        self.checked_layer(layer)?.check_cell(cell)?;
        Arc::make_mut(&mut self.layers)[layer].clear(cell, 0);
        Ok(())
    }

    /// Gives the map another number of columns and rows. Tiles keep their cells, or are lost with them.
    /// Layers with a grid of their own stay as they are.
    pub fn resize(&mut self, size: impl Into<Size>) -> Result<(), Error> {
        let size = size.into();
        check_grid(size, self.tile_size)?;
        for layer in Arc::make_mut(&mut self.layers) {
            if (layer.size, layer.tile_size) == (self.size, self.tile_size) {
                layer.crop(size);
            }
        }
        self.size = size;
        Ok(())
    }

    /// Gets ready to draw `tile` in a layer, and to collide with it.
    fn prepare(&mut self, layer: usize, tile: MapTile) {
        if self.tileset.needs_turning(tile) {
            Arc::make_mut(&mut self.tileset).turn(tile);
        }
        let reach = &mut Arc::make_mut(&mut self.layers)[layer].reach.0;
        *reach = reach.union(self.tileset.reach(tile));
    }

    fn checked_layer(&self, layer: usize) -> Result<&Layer, Error> {
        let missing = || Error::new(format!("there is no layer {layer}: the map has {}", self.layers.len()));
        self.layers.get(layer).ok_or_else(missing)
    }
}

/// # Layers
///
/// They are numbered from 0 at the back.
impl TileMap {
    /// How many layers there are.
    pub fn layer_count(&self) -> usize {
        self.layers.len()
    }

    /// A layer's settings.
    pub fn layer(&self, layer: usize) -> Option<&TileLayer> {
        Some(&self.layers.get(layer)?.settings)
    }

    /// A layer's settings, to change.
    pub fn layer_mut(&mut self, layer: usize) -> Option<&mut TileLayer> {
        (layer < self.layers.len()).then(|| self.settings_mut(layer))
    }

    pub(super) fn settings_mut(&mut self, layer: usize) -> &mut TileLayer {
        Arc::make_mut(&mut Arc::make_mut(&mut self.layers)[layer].settings)
    }

    /// The number of the first layer with this name.
    pub fn layer_named(&self, name: &str) -> Option<usize> {
        self.layers.iter().position(|layer| layer.settings.name == name)
    }

    /// A layer's columns and rows, and the size of its cells in pixels.
    pub fn layer_grid(&self, layer: usize) -> Option<(Size, Size)> {
        self.layers.get(layer).map(|layer| (layer.size, layer.tile_size))
    }

    /// Adds an empty layer in front, and gives its number. Refuses more than [`MAX_LAYERS`](Self::MAX_LAYERS).
    pub fn add_layer(&mut self, layer: TileLayer) -> Result<usize, Error> {
        self.add_layer_with_grid(layer, self.size, self.tile_size)
    }

    /// Like [`add_layer`](Self::add_layer), with other cells than the map's. One large cell makes a backdrop.
    pub fn add_layer_with_grid(
        &mut self,
        layer: TileLayer,
        size: impl Into<Size>,
        tile_size: impl Into<Size>,
    ) -> Result<usize, Error> {
        if self.layers.len() == Self::MAX_LAYERS {
            return Err(Error::new(format!("a map has at most {} layers", Self::MAX_LAYERS)));
        }
        let layer = Layer::new(layer, size.into(), tile_size.into())?;
        Arc::make_mut(&mut self.layers).push(layer);
        Ok(self.layers.len() - 1)
    }

    /// Takes a layer out, with its tiles. Refuses one that the map lacks.
    pub fn remove_layer(&mut self, layer: usize) -> Result<(), Error> {
        self.checked_layer(layer)?;
        Arc::make_mut(&mut self.layers).remove(layer);
        Ok(())
    }

    /// Moves the layers from `first` on into a map of their own, to be drawn in front of the sprites.
    /// The objects stay here.
    #[must_use]
    pub fn split_off(&mut self, first: usize) -> Self {
        let layers = Arc::make_mut(&mut self.layers);
        let front = layers.split_off(first.min(layers.len()));
        Self { layers: Arc::new(front), objects: Arc::default(), ..self.clone() }
    }
}
