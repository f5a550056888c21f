//! A map's kinds of tile, with their pictures and shapes ready in each way round that the map uses.
//!
//! A tile is turned once, when it is first laid, so drawing and collision treat all tiles alike.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::{MapTile, TileFlags, TileKind, TileMap, WITHIN_REACH};
use crate::{Error, Frame, Mask, Pixmap, Point, Rect, Sheet, Size};

/// Something that follows from the rest of a map, and so has no say in whether two maps are equal.
#[derive(Clone, Debug, Default)]
pub(super) struct Cached<T>(pub T);

impl<T> PartialEq for Cached<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> Eq for Cached<T> {}

impl<T> Hash for Cached<T> {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Tileset {
    pub sheet: Sheet,
    entries: Vec<Arc<Entry>>,
    /// The shape of a tile that has no other.
    whole_cell: Arc<Mask>,
    /// Every flag that a kind has or once had.
    flags: Cached<TileFlags>,
    /// For each orientation, the sheet's frames that have been turned that way.
    turned_frames: Cached<[Vec<Option<Arc<Frame>>>; MapTile::ORIENTATIONS]>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Entry {
    kind: TileKind,
    /// When each frame ends.
    ends: Vec<u64>,
    /// The least size that holds its frames and its shape.
    extent: Size,
    is_turned: Cached<[bool; MapTile::ORIENTATIONS]>,
    turned_shapes: Cached<[Option<Arc<Mask>>; MapTile::ORIENTATIONS]>,
}

impl Tileset {
    pub fn new(sheet: &Sheet, tile_size: Size) -> Result<Self, Error> {
        Ok(Self {
            sheet: sheet.clone(),
            entries: Vec::new(),
            whole_cell: Arc::new(Mask::filled(tile_size)?),
            flags: Cached::default(),
            turned_frames: Cached::default(),
        })
    }

    pub fn count(&self) -> u32 {
        self.entries.len() as u32
    }

    pub fn kind(&self, number: u32) -> Option<&TileKind> {
        self.entries.get(number as usize).map(|entry| &entry.kind)
    }

    pub fn kinds(&self) -> impl Iterator<Item = &TileKind> {
        self.entries.iter().map(|entry| &entry.kind)
    }

    /// The kind of a tile that has been [checked](Self::check).
    #[inline]
    pub fn kind_of(&self, tile: MapTile) -> &TileKind {
        &self.entry(tile).kind
    }

    #[inline]
    fn entry(&self, tile: MapTile) -> &Entry {
        &self.entries[tile.number() as usize]
    }

    pub fn has_flags(&self, flags: TileFlags) -> bool {
        self.flags.0.meets(flags)
    }

    pub fn check(&self, number: u32) -> Result<(), Error> {
        match self.count() {
            count if number < count => Ok(()),
            count => Err(Error::new(format!("there is no tile {number}: the map has {count} kinds"))),
        }
    }

    /// Replaces a kind, or adds one if `number` is the next. It is left unturned.
    pub fn define(&mut self, number: u32, kind: TileKind) -> Result<(), Error> {
        if number >= TileMap::MAX_KINDS {
            return Err(Error::new(format!("a map has at most {} kinds of tile", TileMap::MAX_KINDS)));
        }
        let frames = self.sheet.frames();
        let mut extent = Rect::from(kind.shape.as_ref().map_or(Size::default(), Mask::size));
        if kind.frames.is_empty() && kind.shape.is_none() {
            extent = self.whole_cell.size().into();
        }
        let mut ends = Vec::new();
        for &(frame, millis) in &kind.frames {
            let Some(frame) = frames.get(frame as usize) else {
                return Err(no_such_frame(frame, &self.sheet));
            };
            extent = extent.union(frame.pixmap().size().into());
            ends.push(ends.last().unwrap_or(&0) + u64::from(millis));
        }
        self.flags.0 |= kind.flags;
        let (is_turned, turned_shapes) = Default::default();
        let entry = Arc::new(Entry { kind, ends, extent: extent.size(), is_turned, turned_shapes });
        match self.entries.get_mut(number as usize) {
            Some(old) => *old = entry,
            None => self.entries.push(entry),
        }
        Ok(())
    }

    pub fn set_flags(&mut self, number: u32, flags: TileFlags) {
        self.flags.0 |= flags;
        Arc::make_mut(&mut self.entries[number as usize]).kind.flags = flags;
    }

    pub fn needs_turning(&self, tile: MapTile) -> bool {
        tile.orientation() != 0 && !self.entry(tile).is_turned.0[tile.orientation()]
    }

    pub fn turn(&mut self, tile: MapTile) {
        let orientation = tile.orientation();
        let entry = Arc::make_mut(&mut self.entries[tile.number() as usize]);
        entry.is_turned.0[orientation] = true;
        entry.turned_shapes.0[orientation] =
            entry.kind.shape.as_ref().map(|shape| Arc::new(turned_mask(shape, tile)));
        let turned = &mut self.turned_frames.0[orientation];
        turned.resize(self.sheet.frames().len(), None);
        for &(frame, _) in &entry.kind.frames {
            let pixmap = self.sheet.frames()[frame as usize].pixmap();
            turned[frame as usize]
                .get_or_insert_with(|| Arc::new(Frame::new(turned_pixmap(pixmap, tile), Point::ZERO)));
        }
    }

    /// Holds all that a tile draws or blocks, counted from the bottom left corner of its cell.
    pub fn reach(&self, tile: MapTile) -> Rect {
        let Entry { kind, extent, .. } = self.entry(tile);
        let size =
            if kind.frames.is_empty() && kind.shape.is_none() { *extent } else { tile.turned_size(*extent) };
        Rect::at(kind.offset - Point::new(0, size.height), size).intersection(WITHIN_REACH)
    }

    /// What a tile shows `millis` after the game began.
    #[inline]
    pub fn picture(&self, tile: MapTile, millis: u64) -> Option<&Pixmap> {
        let Entry { kind, ends, .. } = self.entry(tile);
        let step = match ends.as_slice() {
            [] | [_] | [.., 0] => 0,
            [.., duration] => {
                let time = millis % duration;
                ends.partition_point(|&end| end <= time)
            }
        };
        self.frame(kind.frames.get(step)?.0, tile).map(Frame::pixmap)
    }

    /// The pixels to which a tile's flags apply.
    #[inline]
    pub fn shape(&self, tile: MapTile) -> Option<&Mask> {
        let Entry { kind, turned_shapes, .. } = self.entry(tile);
        match (&kind.shape, kind.frames.first()) {
            (Some(shape), _) if tile.orientation() == 0 => Some(shape),
            (Some(_), _) => turned_shapes.0[tile.orientation()].as_deref(),
            (None, Some(&(frame, _))) => self.frame(frame, tile).map(Frame::mask),
            (None, None) => Some(&self.whole_cell),
        }
    }

    #[inline]
    fn frame(&self, frame: u32, tile: MapTile) -> Option<&Frame> {
        match tile.orientation() {
            0 => self.sheet.frames().get(frame as usize),
            orientation => self.turned_frames.0[orientation].get(frame as usize)?.as_deref(),
        }
    }
}

pub(super) fn no_such_frame(frame: u32, sheet: &Sheet) -> Error {
    Error::new(format!("there is no frame {frame}: the sheet has 0 to {}", sheet.frames().len() - 1))
}

pub(super) fn turned_pixmap(pixmap: &Pixmap, tile: MapTile) -> Pixmap {
    let size = tile.turned_size(pixmap.size());
    let mut turned = Pixmap::blank(size);
    for y in 0..size.height {
        for (pixel, x) in turned.row_mut(y).iter_mut().zip(0..) {
            *pixel = pixmap.get(tile.source_of(x, y, size)).unwrap_or(0);
        }
    }
    if pixmap.is_opaque() { turned.opaque() } else { turned }
}

fn turned_mask(mask: &Mask, tile: MapTile) -> Mask {
    let size = tile.turned_size(mask.size());
    let mut turned = Mask::blank(size);
    for y in 0..size.height {
        (0..size.width).for_each(|x| turned.set((x, y), mask.get(tile.source_of(x, y, size))));
    }
    turned
}
