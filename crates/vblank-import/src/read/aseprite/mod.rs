//! Aseprite files: the visible layers of each frame, flattened as the editor shows them.
//!
//! `document` gathers the chunks, `cel` unpacks an image or a tile map, and `blend` has the blend modes.

mod blend;
mod cel;
mod document;

use aseprite_loader::binary::chunks::slice::SliceChunk;
use aseprite_loader::binary::chunks::tags::{self, AnimationDirection};
use vblank::{Error, Point, Rect};

use self::document::Document;
use crate::marks::SliceKey;
use crate::{Direction, MAX_PIXELS, Picture, Slice, Tag, reduce};

pub(super) fn read(file: &[u8], warnings: &mut Vec<Error>) -> Result<Picture, Error> {
    let document = Document::read(file, warnings)?;
    let shape = document.shape;
    let stacks: Vec<_> = (0..shape.frames).map(|frame| document.stack(frame)).collect();
    // Layers and linked cels can ask for far more work than the frames' size shows.
    let mut work = document.tilesets.values().map(cel::tileset_pixels).fold(0, u64::saturating_add);
    for (layer, cel) in stacks.iter().flatten() {
        work = work.saturating_add(cel::pixels(&document, layer, cel)?);
    }
    if work > 4 * MAX_PIXELS as u64 {
        return Err(Error::new("the layers together are past the limit of 256 million pixels"));
    }

    let painter = cel::Painter::new(&document)?;
    let mut colours = vec![[0; 4]; shape.pixels()];
    let mut indices = vec![0; shape.pixels()];
    let frames =
        colours.chunks_exact_mut(shape.frame_pixels()).zip(indices.chunks_exact_mut(shape.frame_pixels()));
    for (((colours, indices), stack), frame) in frames.zip(stacks).zip(&document.frames) {
        for (layer, cel) in stack {
            painter.paint(layer, cel, &frame.palette, colours, indices)?;
        }
    }
    let mut picture = match document.key {
        Some(key) => reduce::from_composed(
            shape,
            &colours,
            indices,
            (&document.frames[0].palette, Some(key)),
            warnings,
        ),
        None => reduce::from_rgba(shape, &colours, warnings),
    };
    picture.durations_ms = Some(document.frames.iter().map(|frame| frame.duration_ms).collect());
    picture.marks.tags = document.tags.iter().map(|each| tag(each, shape.frames)).collect();
    picture.with_slices(document.slices.iter().map(slice).collect())
}

fn slice(chunk: &SliceChunk) -> Slice {
    let side = |length: u32| i32::try_from(length).unwrap_or(0);
    let keys = chunk.slice_keys.iter().map(|key| SliceKey {
        frame: key.frame_number as usize,
        area: Rect::new(key.x, key.y, side(key.width), side(key.height)),
        pivot: key.pivot.map(|pivot| Point::new(pivot.x, pivot.y)),
    });
    Slice { name: chunk.name.to_owned(), keys: keys.collect() }
}

fn tag(tag: &tags::Tag, frame_count: usize) -> Tag {
    let [first, last] =
        [tag.frames.start(), tag.frames.end()].map(|&frame| usize::from(frame).min(frame_count - 1));
    let direction = match tag.animation_direction {
        AnimationDirection::Reverse => Direction::Reverse,
        AnimationDirection::PingPong => Direction::PingPong,
        AnimationDirection::PingPongReverse => Direction::PingPongReverse,
        AnimationDirection::Forward | AnimationDirection::Unknown(_) => Direction::Forward,
    };
    Tag { name: tag.name.to_owned(), frames: first..last + 1, direction, repeats: tag.animation_repeat }
}
