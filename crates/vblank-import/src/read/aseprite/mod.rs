//! Aseprite files: the visible layers of each frame, flattened as the editor shows them.
//!
//! `document` gathers the chunks, `cel` unpacks an image or a tile map, and `blend` has the blend modes.

mod blend;
mod cel;
mod document;

use aseprite_loader::binary::chunks::tags::{self, AnimationDirection};
use vblank::Error;

use self::document::Document;
use crate::{Direction, MAX_PIXELS, Picture, Tag, reduce};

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
    let (mut colours, mut indices) = (vec![[0; 4]; shape.pixels()], vec![0; shape.pixels()]);
    let frames =
        colours.chunks_exact_mut(shape.frame_pixels()).zip(indices.chunks_exact_mut(shape.frame_pixels()));
    for ((colours, indices), stack) in frames.zip(stacks) {
        for (layer, cel) in stack {
            painter.paint(layer, cel, colours, indices)?;
        }
    }
    let picture = match document.key {
        Some(key) => {
            reduce::from_composed(shape, &colours, indices, (&document.palette, Some(key)), warnings)
        }
        None => reduce::from_rgba(shape, &colours, warnings),
    };
    let durations_ms = Some(document.frames.iter().map(|frame| frame.duration_ms).collect());
    Ok(Picture {
        durations_ms,
        tags: document.tags.iter().map(|each| tag(each, shape.frames)).collect(),
        ..picture
    })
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
    Tag { name: tag.name.to_owned(), frames: first..last + 1, direction }
}
