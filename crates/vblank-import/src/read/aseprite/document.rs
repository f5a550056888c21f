//! The chunks of an Aseprite file that decide its pixels. `aseprite-loader` parses each; the others, such as
//! user data, are stepped over unread. Nothing is decompressed yet.

use std::collections::BTreeMap;
use std::rc::Rc;

use aseprite_loader::binary::blend_mode::BlendMode;
use aseprite_loader::binary::chunks::cel::{CelChunk, CelContent, parse_cel_chunk};
use aseprite_loader::binary::chunks::layer::{LayerChunk, LayerType, parse_layer_chunk};
use aseprite_loader::binary::chunks::old_palette::{OldPaletteChunk, parse_old_palette_chunk};
use aseprite_loader::binary::chunks::slice::{SliceChunk, parse_slice_chunk};
use aseprite_loader::binary::chunks::tags::{Tag, parse_tags_chunk};
use aseprite_loader::binary::chunks::tileset::{TilesetChunk, parse_tileset_chunk};
use aseprite_loader::binary::header::parse_header;
use vblank::Error;

use super::blend::{Version, multiply};
use crate::limits::Shape;
use crate::picture::Rgba;
use crate::read::{Format, damaged};

const LAYER_VISIBLE: u16 = 1;
const LAYER_BACKGROUND: u16 = 8;
const LAYER_REFERENCE: u16 = 64;
const LAYERS_HAVE_OPACITY: u32 = 1;
const GROUPS_HAVE_OPACITY: u32 = 2;

pub(super) struct Document<'a> {
    pub shape: Shape,
    pub pixel_bytes: usize,
    pub version: Version,
    /// The transparent index, in an indexed file.
    pub key: Option<u8>,
    pub frames: Vec<Frame<'a>>,
    pub tags: Vec<Tag<'a>>,
    pub slices: Vec<SliceChunk<'a>>,
    pub tilesets: BTreeMap<u32, TilesetChunk<'a>>,
    flags: u32,
    /// As the frames so far have left it.
    palette: Rc<Vec<Rgba>>,
    layers: Vec<Layer>,
    /// The latest layer at each depth of nesting.
    ancestors: Vec<usize>,
    has_blended_group: bool,
}

pub(super) struct Frame<'a> {
    pub duration_ms: u32,
    pub palette: Rc<Vec<Rgba>>,
    cels: BTreeMap<u16, CelChunk<'a>>,
}

/// A layer, with what it inherits from its groups.
pub(super) struct Layer {
    is_visible: bool,
    pub is_background: bool,
    pub opacity: u8,
    pub mode: BlendMode,
    pub tileset: Option<u32>,
}

/// A record that begins with its own length, without that length.
fn record<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = u32::from_le_bytes(*rest.first_chunk()?) as usize;
    rest.split_off(..length)?.get(4..)
}

impl<'a> Document<'a> {
    pub fn read(file: &'a [u8], warnings: &mut Vec<Error>) -> Result<Self, Error> {
        let (mut rest, header) =
            parse_header(file).map_err(|_| damaged(Format::Aseprite, "its header is bad"))?;
        let pixel_bytes = header.color_depth.pixel_size().unwrap_or(4);
        let mut document = Self {
            shape: Shape::new(header.width.into(), header.height.into(), header.frames.into())?,
            pixel_bytes,
            version: Version::Current,
            key: (pixel_bytes == 1).then_some(header.transparent_index),
            palette: Rc::default(),
            frames: Vec::new(),
            tags: Vec::new(),
            tilesets: BTreeMap::new(),
            flags: header.flags,
            slices: Vec::new(),
            layers: Vec::new(),
            ancestors: Vec::new(),
            has_blended_group: false,
        };
        for number in 1..=header.frames {
            let added = record(&mut rest).and_then(|frame| document.add_frame(frame));
            added.ok_or_else(|| damaged(Format::Aseprite, format!("frame {number} cannot be read")))?;
        }
        if document.has_blended_group {
            warnings.push(Error::new(
                "a group's opacity is applied to each of its layers, and its blend mode is not",
            ));
        }
        Ok(document)
    }

    fn add_frame(&mut self, frame: &'a [u8]) -> Option<()> {
        let (&[0xFA, 0xF1, _, _, low, high, ..], mut chunks) = frame.split_first_chunk::<12>()? else {
            return None;
        };
        let mut cels = BTreeMap::new();
        let wants_palette = self.key.is_some();
        let mut has_new_palette = false;
        while !chunks.is_empty() {
            let (kind, data) = record(&mut chunks)?.split_first_chunk()?;
            match u16::from_le_bytes(*kind) {
                0x2004 => self.add_layer(&parse_layer_chunk(data).ok()?.1),
                0x2005 => cels.extend([parse_cel_chunk(data).ok().map(|(_, cel)| (cel.layer_index, cel))?]),
                0x2018 => self.tags.extend(parse_tags_chunk(data).ok()?.1.tags),
                0x2023 => {
                    self.tilesets.extend([parse_tileset_chunk(data).ok().map(|(_, set)| (set.id, set))?])
                }
                // A slice that cannot be read is no reason to refuse the pixels.
                0x2022 => self.slices.extend(parse_slice_chunk(data).ok().map(|(_, slice)| slice)),
                0x2019 => {
                    has_new_palette = true;
                    if wants_palette {
                        self.add_palette(data)?;
                    }
                }
                0x0004 if has_new_palette => self.version = Version::Old,
                kind @ (0x0004 | 0x0011) if wants_palette && !has_new_palette => {
                    self.add_old_palette(&parse_old_palette_chunk(data).ok()?.1, kind == 0x0011);
                }
                _ => {}
            }
        }
        let duration_ms = u16::from_le_bytes([low, high]).into();
        self.frames.push(Frame { duration_ms, palette: self.palette.clone(), cels });
        Some(())
    }

    fn set_colour(&mut self, index: usize, colour: Rgba) {
        if index < 256 {
            let palette = Rc::make_mut(&mut self.palette);
            palette.resize(palette.len().max(index + 1), [0, 0, 0, 255]);
            palette[index] = colour;
        }
    }

    /// The crate's parser refuses more than 256 entries, and a chunk that changes only some.
    fn add_palette(&mut self, chunk: &[u8]) -> Option<()> {
        const HAS_NAME: u8 = 1;
        let (head, mut entries) = chunk.split_first_chunk::<20>()?;
        let [first, last] = [1, 2].map(|field| u32::from_le_bytes(head.as_chunks().0[field]) as usize);
        for index in first..=last.min(255) {
            let &[flags, _, red, green, blue, alpha] = entries.split_off(..6)? else { return None };
            self.set_colour(index, [red, green, blue, alpha]);
            if flags & HAS_NAME != 0 {
                let length = u16::from_le_bytes(*entries.first_chunk()?);
                entries = entries.get(2 + usize::from(length)..)?;
            }
        }
        Some(())
    }

    fn add_old_palette(&mut self, chunk: &OldPaletteChunk, is_six_bit: bool) {
        let widen = |level: u8| if is_six_bit { level << 2 | level >> 4 } else { level };
        let mut index = 0;
        for packet in &chunk.packets {
            index += usize::from(packet.entries_to_skip);
            for colour in &packet.colors {
                self.set_colour(index, [widen(colour.red), widen(colour.green), widen(colour.blue), 255]);
                index += 1;
            }
        }
    }

    fn add_layer(&mut self, chunk: &LayerChunk) {
        self.ancestors.truncate(chunk.child_level.into());
        let group = self.ancestors.last().map(|&number| &self.layers[number]);
        let flags = chunk.flags.bits();
        let is_group = chunk.layer_type == LayerType::Group;
        let has_opacity = self.flags & if is_group { GROUPS_HAVE_OPACITY } else { LAYERS_HAVE_OPACITY } != 0;
        let opacity = if has_opacity { chunk.opacity } else { 255 };
        self.has_blended_group |=
            is_group && has_opacity && (opacity < 255 || chunk.blend_mode != BlendMode::Normal);
        let layer = Layer {
            is_visible: flags & (LAYER_VISIBLE | LAYER_REFERENCE) == LAYER_VISIBLE
                && group.is_none_or(|group| group.is_visible),
            is_background: flags & LAYER_BACKGROUND != 0,
            opacity: multiply(opacity.into(), group.map_or(255, |group| group.opacity.into())) as u8,
            mode: chunk.blend_mode,
            tileset: chunk.tileset_index,
        };
        self.ancestors.push(self.layers.len());
        self.layers.push(layer);
    }

    /// A frame's visible cels from back to front, with links followed.
    pub fn stack(&self, frame: usize) -> Vec<(&Layer, &CelChunk<'a>)> {
        let mut cels: Vec<_> = self.frames[frame].cels.values().collect();
        cels.sort_by_key(|cel| (i32::from(cel.layer_index) + i32::from(cel.z_index), cel.z_index));
        let cels = cels.into_iter().filter_map(|cel| {
            let layer = self.layers.get(usize::from(cel.layer_index)).filter(|layer| layer.is_visible)?;
            let CelContent::LinkedCel { frame_position } = cel.content else { return Some((layer, cel)) };
            Some((layer, self.frames.get(usize::from(frame_position))?.cels.get(&cel.layer_index)?))
        });
        cels.collect()
    }
}
