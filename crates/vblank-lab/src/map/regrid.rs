//! Brings a map from Tiled or LDtk into the Lab's form, where every picture is a frame of one sprite.
//!
//! Pictures that are not the size of a cell, and the tiles of layers with another grid, are cut along the map's
//! grid. Each piece is a kind of its own that does what the whole did, so the map looks and collides the same.

use std::collections::HashMap;

use vblank::{Error, MapTile, Mask, Pixmap, Point, Rect, Rgb, Size, TileKind, TileMap};

use super::stamp::{source_of, turned_size};
use super::{empty_grid, in_drawing_order, kinds, renumbered};
use crate::sprite::{Frame, MAX_FRAMES, Sprite};
use crate::work::{check_limit, counted};

/// The most cells that the pictures being cut may cover in all.
const MAX_PIECES: usize = 4_000_000;

struct Cutter<'a> {
    old: &'a TileMap,
    new: TileMap,
    cell: Size,
    frames: Vec<Frame>,
    frame_numbers: HashMap<Pixmap, u32>,
    /// For each old kind, the new one, if it is taken as it is.
    whole: Vec<Option<u32>>,
    /// By the tile and where the piece's corner is from the tile's foot. `None` if there is nothing there.
    pieces: HashMap<(MapTile, Point), Option<u32>>,
    pieces_laid: usize,
    pieces_lost: usize,
}

/// The tile set, the map on the placeholders, and what could not be kept.
pub(super) fn regrid(old: &TileMap, colours: &[Rgb]) -> Result<(Sprite, TileMap, Vec<Error>), Error> {
    let mut cutter = Cutter {
        old,
        new: empty_grid(old.size(), old.tile_size())?,
        cell: old.tile_size(),
        frames: Vec::new(),
        frame_numbers: HashMap::new(),
        whole: Vec::new(),
        pieces: HashMap::new(),
        pieces_laid: 0,
        pieces_lost: 0,
    };
    let mut warnings = Vec::new();
    let left_out = cutter.take_kinds()?;
    (0..old.layer_count()).try_for_each(|layer| cutter.take_layer(layer))?;
    let Cutter { mut new, mut frames, whole, pieces_laid, pieces_lost, cell, .. } = cutter;
    new.properties_mut().clone_from(old.properties());
    let mut without_picture = 0;
    for object in old.objects() {
        let mut kept = object.clone();
        kept.tile = object.tile.and_then(|tile| Some(renumbered(tile, whole[tile.number() as usize]?)));
        without_picture += usize::from(kept.tile.is_none() && object.tile.is_some());
        new.objects_mut().push(kept);
    }
    let size = format!("{}×{}", cell.width, cell.height);
    for (count, warning) in [
        (pieces_laid, format!("its pictures that are not {size} were cut into tiles of that size")),
        (
            pieces_lost,
            format!("{} of those fell off the map or on a full cell", counted(pieces_lost, "piece")),
        ),
        (
            without_picture,
            format!("{} lost a picture that is not {size}", counted(without_picture, "marker")),
        ),
        (left_out, format!("its tile set leaves out {} that it does not use", counted(left_out, "tile"))),
    ] {
        warnings.extend((count > 0).then(|| Error::new(warning)));
    }
    if new.layer_count() == 0 {
        new.add_layer(vblank::TileLayer::new("ground"))?;
    }
    if frames.is_empty() {
        frames.push(Frame::new(Pixmap::new(cell)?));
    }
    Ok((
        Sprite { frames, colours: colours.into(), key: Some(0), clips: Vec::new(), hotspot: None },
        new,
        warnings,
    ))
}

impl<'a> Cutter<'a> {
    fn picture(&self, frame: u32) -> &'a Pixmap {
        self.old.sheet().frames()[frame as usize].pixmap()
    }

    fn frame_number(&mut self, pixmap: Pixmap) -> Result<u32, Error> {
        if let Some(&number) = self.frame_numbers.get(&pixmap) {
            return Ok(number);
        }
        self.add_frame(pixmap)
    }

    fn add_frame(&mut self, pixmap: Pixmap) -> Result<u32, Error> {
        check_limit(self.frames.len() + 1, MAX_FRAMES, "different tiles in a tile set")?;
        self.frame_numbers.insert(pixmap.clone(), self.frames.len() as u32);
        self.frames.push(Frame::new(pixmap));
        Ok(self.frames.len() as u32 - 1)
    }

    /// Takes the kinds whose pictures are the size of a cell: all if there is room, or else those in use.
    /// Gives how many kinds that are not in use were left out.
    fn take_kinds(&mut self) -> Result<usize, Error> {
        let old = self.old;
        let mut is_used = vec![false; old.kind_count() as usize];
        let laid = (0..old.layer_count()).flat_map(|layer| old.tiles(layer)).map(|(_, tile)| tile);
        laid.chain(old.objects().iter().filter_map(|object| object.tile))
            .for_each(|tile| is_used[tile.number() as usize] = true);
        let has_room = is_used.len() <= MAX_FRAMES / 2;
        let mut taken_frames = HashMap::new();
        let mut left_out = 0;
        for (kind, is_used) in kinds(old).zip(is_used) {
            let fits = kind.frames.iter().all(|&(frame, _)| self.picture(frame).size() == self.cell);
            if !fits || !(is_used || has_room) {
                left_out += usize::from(!is_used);
                self.whole.push(None);
                continue;
            }
            let mut kind = kind.clone();
            for (frame, _) in &mut kind.frames {
                *frame = match taken_frames.get(frame) {
                    Some(&number) => number,
                    None => {
                        let number = self.add_frame(Pixmap::from_pixels(
                            self.cell,
                            self.picture(*frame).pixels().to_vec(),
                        )?)?;
                        *taken_frames.entry(*frame).or_insert(number)
                    }
                };
            }
            self.whole.push(Some(self.new.add_kind(kind)?));
        }
        Ok(left_out)
    }

    fn take_layer(&mut self, layer: usize) -> Result<(), Error> {
        let old = self.old;
        let (Some(settings), Some((size, cell))) = (old.layer(layer), old.layer_grid(layer)) else {
            return Ok(());
        };
        let cells = |count: i32, side: i32, new_side: i32| (count * side + new_side - 1) / new_side;
        let size = Size::new(
            cells(size.width, cell.width, self.cell.width),
            cells(size.height, cell.height, self.cell.height),
        );
        self.new.add_layer_with_grid(settings.clone(), size, self.cell)?;
        let is_whole = cell == self.cell
            && old.tiles(layer).all(|(_, tile)| self.whole[tile.number() as usize].is_some());
        for (level, place, tile) in in_drawing_order(old, layer) {
            match self.whole[tile.number() as usize].filter(|_| cell == self.cell) {
                Some(number) if is_whole => {
                    self.new.set_stacked_tile(layer, place, level, renumbered(tile, number))?
                }
                Some(number) => self.push(layer, place, renumbered(tile, number)),
                None => {
                    self.cut(layer, tile, Point::new(place.x * cell.width, (place.y + 1) * cell.height))?
                }
            }
        }
        Ok(())
    }

    fn push(&mut self, layer: usize, cell: Point, tile: MapTile) {
        self.pieces_lost += usize::from(self.new.push_tile(layer, cell, tile).is_err());
    }

    /// Lays the pieces of a tile that stands on this pixel.
    fn cut(&mut self, layer: usize, tile: MapTile, foot: Point) -> Result<(), Error> {
        let Some(kind) = self.old.kind(tile.number()) else { return Ok(()) };
        let foot = foot + kind.offset;
        let sizes = kind
            .frames
            .iter()
            .map(|&(frame, _)| self.picture(frame).size())
            .chain(kind.shape.as_ref().map(Mask::size));
        let extent = sizes
            .map(|size| Rect::from(turned_size(tile, size)))
            .reduce(Rect::union)
            .unwrap_or(self.cell.into());
        let first = self.new.cell_at(foot - Point::new(0, extent.height));
        let last = self.new.cell_at(foot + Point::new(extent.width - 1, -1));
        for cell in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| Point::new(x, y))) {
            self.pieces_laid += 1;
            check_limit(self.pieces_laid, MAX_PIECES, "pieces of large pictures in a map")?;
            let corner = self.new.cell_rect(cell).top_left() - foot;
            let number = match self.pieces.get(&(tile, corner)) {
                Some(&number) => number,
                None => self.add_piece(tile, kind, corner)?,
            };
            self.pieces.insert((tile, corner), number);
            number.into_iter().for_each(|number| self.push(layer, cell, MapTile::new(number)));
        }
        Ok(())
    }

    fn add_piece(&mut self, tile: MapTile, whole: &TileKind, corner: Point) -> Result<Option<u32>, Error> {
        // Where a pixel of the piece is in a picture or a shape of this size.
        let source = |size: Size| {
            let source = source_of(tile, size);
            let height = turned_size(tile, size).height;
            move |x, y| source(corner.x + x, corner.y + y + height)
        };
        let mut kind = whole.clone();
        kind.offset = Point::ZERO;
        kind.symbol = None;
        let whole_cell = whole.frames.is_empty().then(|| Mask::filled(self.cell)).transpose()?;
        if let Some(shape) = whole.shape.as_ref().or(whole_cell.as_ref()) {
            let source = source(shape.size());
            kind.shape = Some(Mask::from_fn(self.cell, |x, y| shape.get(source(x, y)))?);
        }
        let mut pixmaps = Vec::new();
        for &(frame, _) in &whole.frames {
            let picture = self.picture(frame);
            let source = source(self.picture(frame).size());
            pixmaps.push(Pixmap::from_fn(self.cell, |x, y| picture.get(source(x, y)).unwrap_or(0))?);
        }
        let is_blank = pixmaps.iter().flat_map(Pixmap::pixels).all(|&index| index == 0);
        if is_blank && kind.shape.as_ref().is_none_or(|shape| shape.count() == 0) {
            return Ok(None);
        }
        for ((frame, _), pixmap) in kind.frames.iter_mut().zip(pixmaps) {
            *frame = self.frame_number(pixmap)?;
        }
        self.new.add_kind(kind).map(Some)
    }
}
