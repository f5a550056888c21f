//! A map's kinds of tile, and how they follow the sprite that is its tile set.

use std::collections::BTreeSet;
use std::rc::Rc;

use vblank::{Error, Point, Size, TileFlags, TileKind};

use super::markers::move_object;
use super::{Map, kinds, no_map, rebuilt, tile_count};
use crate::sprite::Sprite;
use crate::work::counted;
use crate::{Content, DocumentId, Lab, Work};

fn first_frame(kind: &TileKind) -> Option<u32> {
    kind.frames.first().map(|&(frame, _)| frame)
}

impl Map {
    /// The numbers of its kinds, in the order of their pictures in the tile set.
    pub fn choices(&self) -> Vec<u32> {
        let mut numbers: Vec<_> = (0..self.tiles.kind_count()).collect();
        numbers.sort_by_key(|&number| self.tiles.kind(number).and_then(first_frame).unwrap_or(u32::MAX));
        numbers
    }

    /// Adds a kind for each frame that none begins with.
    pub(super) fn complete_kinds(&mut self, sprite: &Sprite) -> Result<(), Error> {
        let present: BTreeSet<_> = kinds(&self.tiles).filter_map(first_frame).collect();
        for frame in (0..sprite.frames.len() as u32).filter(|frame| !present.contains(frame)) {
            self.tiles.add_kind(TileKind::new(frame))?;
        }
        Ok(())
    }

    /// Gives how many tiles were left without a picture, and so were taken out.
    fn renumber_frames(&mut self, new_number: impl Fn(usize) -> Option<usize>) -> Result<usize, Error> {
        let before = tile_count(&self.tiles);
        self.tiles = rebuilt(&self.tiles, self.tiles.tile_size(), 0..self.tiles.layer_count(), |old| {
            let mut kind = old.clone();
            kind.frames = old
                .frames
                .iter()
                .filter_map(|&(frame, millis)| Some((new_number(frame as usize)? as u32, millis)))
                .collect();
            (kind.frames.is_empty() == old.frames.is_empty()).then_some(kind)
        })?;
        Ok(before - tile_count(&self.tiles))
    }

    /// Markers keep their cells. Shapes that were drawn for the old size give way to the pictures' own.
    fn set_tile_size(&mut self, new: Size) -> Result<(), Error> {
        let old = self.tiles.tile_size();
        if old == new {
            return Ok(());
        }
        self.tiles = rebuilt(&self.tiles, new, 0..self.tiles.layer_count(), |kind| {
            let mut kind = kind.clone();
            kind.shape = None;
            Some(kind)
        })?;
        let scaled =
            |place: i32, new: i32, old: i32| (i64::from(place) * i64::from(new) / i64::from(old)) as i32;
        for object in self.tiles.objects_mut() {
            move_object(object, |Point { x, y }| {
                Point::new(scaled(x, new.width, old.width), scaled(y, new.height, old.height))
            });
        }
        Ok(())
    }
}

impl Work {
    /// The maps that have this tile set, each with its name.
    pub(crate) fn maps_on(&mut self, tile_set: DocumentId) -> impl Iterator<Item = (&str, &mut Rc<Map>)> {
        self.documents.iter_mut().filter_map(move |document| match &mut document.content {
            Content::Map(map) if map.tile_set == tile_set => Some((&*document.name, map)),
            Content::Map(_) | Content::Sprite(_) | Content::Tune(_) => None,
        })
    }
}

impl Lab {
    /// Keeps the tiles of every map on the open sprite showing the same pictures.
    pub(crate) fn renumber_tiles(
        &mut self,
        new_number: impl Fn(usize) -> Option<usize>,
    ) -> Result<(), Error> {
        let mut notices = Vec::new();
        for (name, map) in self.work.maps_on(self.work.open) {
            let lost = Rc::make_mut(map).renumber_frames(&new_number)?;
            notices.extend((lost > 0).then(|| {
                format!("That frame was {} of the map `{name}`, now empty.", counted(lost, "cell"))
            }));
        }
        notices.into_iter().for_each(|notice| self.say(notice));
        Ok(())
    }

    /// Has the maps on the open sprite take its new size and frames, if it is not as `before`.
    pub(crate) fn refit_maps(&mut self, before: &Sprite) -> Result<(), Error> {
        let Some(sprite) = self.work.sprite().cloned() else { return Ok(()) };
        if (sprite.size(), sprite.frames.len()) == (before.size(), before.frames.len()) {
            return Ok(());
        }
        let mut resized = Vec::new();
        for (name, map) in self.work.maps_on(self.work.open) {
            let map = Rc::make_mut(map);
            map.complete_kinds(&sprite)?;
            if sprite.size() != before.size() {
                map.set_tile_size(sprite.size())?;
                resized.push(name.to_owned());
            }
        }
        let Size { width, height } = sprite.size();
        resized.into_iter().for_each(|name| {
            self.say(format!("The cells of the map `{name}` are {width}×{height} now too."))
        });
        Ok(())
    }

    /// Tiles keep the numbers of their frames.
    pub(super) fn use_tile_set(&mut self, id: DocumentId) -> Result<(), Error> {
        let sprite = self.work.sprite_with(id).ok_or_else(|| Error::new("a tile set is a sprite"))?.clone();
        let map = self.work.map_mut()?;
        let lost = map.renumber_frames(|frame| (frame < sprite.frames.len()).then_some(frame))?;
        map.tile_set = id;
        map.set_tile_size(sprite.size())?;
        map.complete_kinds(&sprite)?;
        if lost > 0 {
            let frames = counted(sprite.frames.len(), "frame");
            let cells = counted(lost, "cell");
            self.say(format!(
                "This tile set has only {frames}, which emptied {cells}. Undo brings everything back."
            ));
        }
        if sprite.frames.len() == 1 && sprite.size().width.max(sprite.size().height) > 32 {
            self.say(
                "Each frame of a sprite is one tile. If this is a sheet of tiles, press Edit and slice it.",
            );
        }
        Ok(())
    }

    pub(super) fn edit_tile(&mut self) -> Result<(), Error> {
        let map = self.work.map().ok_or_else(no_map)?;
        let frame = self.map_tools.stamp.numbers().find_map(|number| first_frame(map.tiles.kind(number)?));
        self.select(map.tile_set)?;
        self.work.frame_number = frame.unwrap_or(0) as usize;
        Ok(())
    }

    fn change_stamp_kinds(
        &mut self,
        change: impl Fn(&mut TileKind) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let tiles = self.work.tiles_mut()?;
        for number in self.map_tools.stamp.numbers().collect::<BTreeSet<_>>() {
            let mut kind = tiles.kind(number).cloned().unwrap_or_default();
            change(&mut kind)?;
            tiles.set_kind(number, kind)?;
        }
        Ok(())
    }

    /// A tile is solid or one-way, but not both.
    pub(super) fn set_flag(&mut self, flag: TileFlags, is_set: bool) -> Result<(), Error> {
        let blocking = TileFlags::SOLID | TileFlags::ONE_WAY;
        let dropped = if is_set && blocking.contains(flag) { blocking } else { flag };
        self.change_stamp_kinds(|kind| {
            let all = [TileFlags::SOLID, TileFlags::ONE_WAY, TileFlags::LADDER]
                .into_iter()
                .chain((0..16).map(TileFlags::user));
            let kept = all.filter(|&each| kind.flags.contains(each) && !dropped.contains(each));
            kind.flags = kept.fold(if is_set { flag } else { TileFlags::NONE }, |flags, each| flags | each);
            Ok(())
        })
    }

    /// A tile that has this many frames already keeps them, in whatever order they are.
    pub(super) fn animate(&mut self, count: usize, millis: u32) -> Result<(), Error> {
        let available = self.work.map_with_tiles().ok_or_else(no_map)?.1.frames.len();
        self.change_stamp_kinds(|kind| {
            let first = first_frame(kind).ok_or_else(|| Error::new("this tile has no picture to animate"))?;
            if kind.frames.len() != count {
                let left = available - first as usize;
                if !(1..=left).contains(&count) {
                    return Err(Error::new(format!(
                        "the tile set has {} from this tile on",
                        counted(left, "frame")
                    )));
                }
                kind.frames = (first..).take(count).map(|frame| (frame, 0)).collect();
            }
            kind.frames.iter_mut().for_each(|(_, time)| *time = if count == 1 { 0 } else { millis });
            Ok(())
        })
    }
}
