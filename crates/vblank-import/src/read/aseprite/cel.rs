//! Paints one cel, an image or a map of tiles, over a frame.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::Read;

use aseprite_loader::binary::chunks::cel::{CelChunk, CelContent};
use aseprite_loader::binary::chunks::tileset::TilesetChunk;
use vblank::Error;

use super::blend::{blend, multiply};
use super::document::{Document, Layer};
use crate::limits::Shape;
use crate::picture::Rgba;
use crate::read::{Format, damaged};

pub(super) fn tileset_pixels(set: &TilesetChunk) -> u64 {
    u64::from(set.width) * u64::from(set.height) * u64::from(set.number_of_tiles)
}

/// How many pixels painting this cel will visit.
pub(super) fn pixels(document: &Document, layer: &Layer, cel: &CelChunk) -> Result<u64, Error> {
    let (width, height) = match &cel.content {
        CelContent::Image(image) => (usize::from(image.width), usize::from(image.height)),
        &CelContent::CompressedTilemap { width, height, .. } => {
            let set = tileset(document, layer)?;
            (
                usize::from(width) * usize::from(set.width.max(1)),
                usize::from(height) * usize::from(set.height.max(1)),
            )
        }
        _ => (0, 0),
    };
    Ok(Shape::new(width.max(1), height.max(1), 1)?.pixels() as u64)
}

fn tileset<'a>(document: &'a Document, layer: &Layer) -> Result<&'a TilesetChunk<'a>, Error> {
    let set = layer.tileset.and_then(|id| document.tilesets.get(&id)).filter(|set| set.tiles.is_some());
    set.ok_or_else(|| Error::new("a tile map's tiles are not in this Aseprite file"))
}

/// Never gives more than is asked for, however much the data holds.
fn unpack(data: &[u8], is_compressed: bool, length: usize) -> Result<Cow<'_, [u8]>, Error> {
    let too_short = || damaged(Format::Aseprite, "a cel has too few pixels");
    if !is_compressed {
        return data.get(..length).map(Cow::from).ok_or_else(too_short);
    }
    let mut bytes = Vec::new();
    let mut decoder = flate2::bufread::ZlibDecoder::new(data).take(length as u64);
    decoder.read_to_end(&mut bytes).map_err(|error| damaged(Format::Aseprite, error))?;
    if bytes.len() == length { Ok(bytes.into()) } else { Err(too_short()) }
}

pub(super) struct Painter<'a> {
    document: &'a Document<'a>,
    tiles: BTreeMap<u32, Cow<'a, [u8]>>,
}

impl<'a> Painter<'a> {
    pub fn new(document: &'a Document) -> Result<Self, Error> {
        let mut tiles = BTreeMap::new();
        for set in document.tilesets.values() {
            if let Some(packed) = &set.tiles {
                tiles.insert(
                    set.id,
                    unpack(packed.data, true, tileset_pixels(set) as usize * document.pixel_bytes)?,
                );
            }
        }
        Ok(Self { document, tiles })
    }

    pub fn paint(
        &self,
        layer: &Layer,
        cel: &CelChunk,
        palette: &[Rgba],
        colours: &mut [Rgba],
        indices: &mut [u8],
    ) -> Result<(), Error> {
        let Document { shape, pixel_bytes, .. } = *self.document;
        let opacity = multiply(layer.opacity.into(), cel.opacity.into());
        let mut put = |x: usize, y: usize, sample: &[u8]| {
            let (x, y) = (x.wrapping_add_signed(cel.x.into()), y.wrapping_add_signed(cel.y.into()));
            let colour = self.colour(sample, layer, palette);
            if x < shape.width && y < shape.height && colour[3] > 0 {
                let place = y * shape.width + x;
                colours[place] = blend(colours[place], colour, opacity, layer.mode, self.document.version);
                indices[place] = sample[0];
            }
        };
        match cel.content {
            CelContent::Image(ref image) => {
                let width = usize::from(image.width);
                let samples =
                    unpack(image.data, image.compressed, width * usize::from(image.height) * pixel_bytes)?;
                for (place, sample) in samples.chunks_exact(pixel_bytes).enumerate() {
                    put(place % width, place / width, sample);
                }
            }
            CelContent::CompressedTilemap {
                width,
                height,
                bitmask_tile_id,
                bitmask_x_flip,
                bitmask_y_flip,
                bitmask_diagonal_flip,
                data,
                ..
            } => {
                // The parser has these two the wrong way round. Aseprite gives x the higher bit.
                let (x_flip, y_flip) =
                    (bitmask_x_flip.max(bitmask_y_flip), bitmask_x_flip.min(bitmask_y_flip));
                let set = tileset(self.document, layer)?;
                let columns = usize::from(width);
                let across = usize::from(set.width);
                let down = usize::from(set.height);
                let map = unpack(data, true, columns * usize::from(height) * 4)?;
                for (number, entry) in
                    map.as_chunks().0.iter().map(|&bytes| u32::from_le_bytes(bytes)).enumerate()
                {
                    let mut tiles = self.tiles[&set.id].chunks_exact((across * down * pixel_bytes).max(1));
                    let Some(tile) = tiles.nth((entry & bitmask_tile_id) as usize) else { continue };
                    for (x, y) in (0..down).flat_map(|y| (0..across).map(move |x| (x, y))) {
                        let u = if entry & x_flip == 0 { x } else { across - 1 - x };
                        let v = if entry & y_flip == 0 { y } else { down - 1 - y };
                        let (u, v) = if entry & bitmask_diagonal_flip == 0 { (u, v) } else { (v, u) };
                        if u < across && v < down {
                            let sample = &tile[(v * across + u) * pixel_bytes..][..pixel_bytes];
                            put(number % columns * across + x, number / columns * down + y, sample);
                        }
                    }
                }
            }
            CelContent::LinkedCel { .. } | CelContent::Unknown { .. } => {}
        }
        Ok(())
    }

    fn colour(&self, sample: &[u8], layer: &Layer, palette: &[Rgba]) -> Rgba {
        match *sample {
            [red, green, blue, alpha] => [red, green, blue, alpha],
            [grey, alpha] => [grey, grey, grey, alpha],
            [index] if Some(index) != self.document.key || layer.is_background => {
                palette.get(usize::from(index)).copied().unwrap_or([0; 4])
            }
            _ => [0; 4],
        }
    }
}
