//! A map's layers and its size.

use vblank::{Error, Rect, Size, TileLayer};

use super::{no_map, rebuilt, tile_count};
use crate::Lab;
use crate::sprite::Step;
use crate::work::counted;

impl Lab {
    pub(super) fn layer_mut(&mut self) -> Result<&mut TileLayer, Error> {
        self.work.tiles_mut()?.layer_mut(self.map_tools.layer).ok_or_else(no_map)
    }

    /// In front of the others.
    pub(super) fn add_layer(&mut self) -> Result<(), Error> {
        let tiles = self.work.tiles_mut()?;
        let mut names = (tiles.layer_count() + 1..).map(|number| format!("layer_{number}"));
        let name = names.find(|name| tiles.layer_named(name).is_none()).unwrap_or_default();
        self.map_tools.layer = tiles.add_layer(TileLayer::new(name))?;
        Ok(())
    }

    pub(super) fn delete_layer(&mut self) -> Result<(), Error> {
        let tiles = self.work.tiles_mut()?;
        if tiles.layer_count() == 1 {
            return Err(Error::new("there must be one layer left"));
        }
        tiles.remove_layer(self.map_tools.layer)
    }

    pub(super) fn move_layer(&mut self, step: Step) -> Result<(), Error> {
        let tiles = self.work.tiles_mut()?;
        let here = self.map_tools.layer;
        let there = match step {
            Step::Back => here.saturating_sub(1),
            Step::Forward => (here + 1).min(tiles.layer_count() - 1),
        };
        let mut order: Vec<_> = (0..tiles.layer_count()).collect();
        order.swap(here, there);
        *tiles = rebuilt(tiles, tiles.tile_size(), order, |kind| Some(kind.clone()))?;
        self.map_tools.layer = there;
        Ok(())
    }

    pub(super) fn resize_map(&mut self, size: Size) -> Result<(), Error> {
        let tiles = self.work.tiles_mut()?;
        let outside = |tiles: &vblank::TileMap| {
            let bounds = Rect::from(tiles.pixel_size());
            tiles.objects().iter().filter(|object| !bounds.contains(object.position)).count()
        };
        let tiles_before = tile_count(tiles);
        let outside_before = outside(tiles);
        tiles.resize(size)?;
        let (lost, stranded) =
            (tiles_before - tile_count(tiles), outside(tiles).saturating_sub(outside_before));
        if lost > 0 {
            self.say(format!("That cut off {}. Undo brings everything back.", counted(lost, "tile")));
        }
        if stranded > 0 {
            self.say(format!("That left {} beyond the map's edge.", counted(stranded, "marker")));
        }
        Ok(())
    }
}
