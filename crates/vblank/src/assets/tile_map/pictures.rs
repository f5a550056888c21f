//! What a map shows: which pictures lie where, and how they mix with what is behind them.

use std::sync::Arc;

use super::{MapTile, TileMap};
use crate::{Blend, Clip, Error, Palette, Pixmap, Point, Rect, Sheet};

/// # Pictures
impl TileMap {
    /// Builds the tables through which translucent layers and tiles mix with what is behind them. An opacity
    /// that has no table is drawn as a stipple, so call this again after you change one.
    pub fn build_blend_tables(&mut self, palette: &Palette) {
        let mut of_kinds = [false; 256];
        self.tileset.kinds().for_each(|kind| of_kinds[usize::from(kind.opacity)] = true);
        let mut blends: Vec<(u8, Blend)> = Vec::new();
        for layer in self.layers.iter() {
            for of_kind in (0..=u8::MAX).filter(|&opacity| of_kinds[usize::from(opacity)]) {
                let opacity = combined(layer.settings.opacity, of_kind);
                if (1..u8::MAX).contains(&opacity) && blends.iter().all(|(known, _)| *known != opacity) {
                    blends.push((opacity, palette.translucent(opacity)));
                }
            }
        }
        self.blends = Arc::new(blends);
    }

    /// A tile's frames and their times, the way round that it lies: for a sprite that stands for an
    /// [object](crate::MapObject::tile). Refuses a tile that the map lacks, or that shows nothing.
    pub fn clip_of(&self, tile: impl Into<MapTile>) -> Result<Clip, Error> {
        let tile = tile.into();
        self.tileset.check(tile.number())?;
        let frames = &self.tileset.kind_of(tile).frames;
        let pixmap = |&(frame, _): &(u32, u32)| {
            super::tileset::turned_pixmap(self.sheet().frames()[frame as usize].pixmap(), tile)
        };
        let times: Vec<u32> = frames.iter().map(|&(_, millis)| millis).collect();
        Clip::from(Sheet::from_pixmaps(frames.iter().map(pixmap))?).with_durations(&times)
    }

    pub(crate) fn blend(&self, opacity: u8) -> Option<&Blend> {
        self.blends.iter().find(|(known, _)| *known == opacity).map(|(_, blend)| blend)
    }

    /// Hands `show` each picture of a layer that may be in `area`, with its top left pixel and its opacity,
    /// in drawing order. Pixels count from the layer's own corner.
    #[inline]
    pub(crate) fn for_each_picture(
        &self,
        layer: usize,
        area: Rect,
        millis: u64,
        mut show: impl FnMut(&Pixmap, Point, u8),
    ) {
        let Some(layer) = self.layers.get(layer) else { return };
        layer.for_each_drawn(area, |tile, foot| {
            if let Some(picture) = self.tileset.picture(tile, millis) {
                let kind = self.tileset.kind_of(tile);
                // The tile is near the area, so these need not saturate, which costs as much as its pixels do.
                let x = foot.x.wrapping_add(kind.offset.x);
                let y = foot.y.wrapping_add(kind.offset.y).wrapping_sub(picture.height());
                show(picture, Point::new(x, y), combined(layer.settings.opacity, kind.opacity));
            }
        });
    }
}

#[inline]
fn combined(opacity: u8, other: u8) -> u8 {
    if opacity == u8::MAX {
        return other;
    }
    ((u32::from(opacity) * u32::from(other) + 127) / 255) as u8
}
