//! GIF, through the `gif` crate, with frames composed as a browser does: the canvas starts transparent,
//! and "restore to background" clears to transparent.

use gif::{DecodeOptions, Decoder, DisposalMethod, Frame, MemoryLimit};
use vblank::Error;

use super::{Format, damaged};
use crate::limits::Shape;
use crate::picture::{DEFAULT_DURATION_MS, Rgba};
use crate::{MAX_PIXELS, Picture, reduce};

pub(super) fn read(file: &[u8], warnings: &mut Vec<Error>) -> Result<Picture, Error> {
    let (mut shape, has_trailer) = measure(file)?;
    let mut decoder = open(file, false)?;
    let global = decoder.global_palette().map(entries);
    let mut first_palette = None;
    let mut canvas = vec![([0; 4], 0); shape.frame_pixels()];
    let mut colours = Vec::new();
    let mut indices = Vec::new();
    let mut durations = Vec::new();
    while durations.len() < shape.frames {
        let frame = match decoder.read_next_frame() {
            Ok(Some(frame)) => frame,
            Err(error) if durations.is_empty() => return Err(damaged(Format::Gif, error)),
            Ok(None) | Err(_) => {
                let cause = format!("only the first {} frames are read", durations.len());
                warnings.push(damaged(Format::Gif, cause));
                shape = Shape::new(shape.width, shape.height, durations.len())?;
                break;
            }
        };
        let local = frame.palette.as_deref().map(entries);
        let palette = local.as_deref().or(global.as_deref()).unwrap_or(&[]);
        first_palette.get_or_insert_with(|| (palette.to_vec(), frame.transparent));
        let before = (frame.dispose == DisposalMethod::Previous).then(|| canvas.clone());
        for (place, index) in covered(frame, shape).filter(|&(_, index)| Some(index) != frame.transparent) {
            canvas[place] = (palette.get(usize::from(index)).copied().unwrap_or([0, 0, 0, 255]), index);
        }
        colours.extend(canvas.iter().map(|&(colour, _)| colour));
        indices.extend(canvas.iter().map(|&(_, index)| index));
        durations.push(if frame.delay == 0 { DEFAULT_DURATION_MS } else { u32::from(frame.delay) * 10 });
        if frame.dispose == DisposalMethod::Background {
            covered(frame, shape).for_each(|(place, _)| canvas[place] = ([0; 4], 0));
        }
        canvas = before.unwrap_or(canvas);
    }
    if !has_trailer && warnings.is_empty() {
        let cause = format!("it has no end mark, so frames after the first {} may be missing", shape.frames);
        warnings.push(damaged(Format::Gif, cause));
    }
    let (palette, key) = first_palette.unwrap_or_default();
    let picture = reduce::from_composed(shape, &colours, indices, (&palette, key), warnings);
    Ok(Picture { durations_ms: (shape.frames > 1).then_some(durations), ..picture })
}

fn open(file: &[u8], skip_pixels: bool) -> Result<Decoder<&[u8]>, Error> {
    let mut options = DecodeOptions::new();
    // `measure` applies our own limits.
    options.set_memory_limit(MemoryLimit::Unlimited);
    options.skip_frame_decoding(skip_pixels);
    options.allow_unknown_blocks(true);
    options.read_info(file).map_err(|error| damaged(Format::Gif, error))
}

/// Counts the frames without decoding them, and tells whether the file is whole.
/// A frame may be larger than the canvas, and costs all its pixels.
fn measure(file: &[u8]) -> Result<(Shape, bool), Error> {
    let mut decoder = open(file, true)?;
    let (mut width, mut height) = (usize::from(decoder.width()), usize::from(decoder.height()));
    let mut frames = 0;
    let mut coded_pixels = 0;
    loop {
        let frame = match decoder.next_frame_info() {
            Ok(Some(frame)) => frame,
            Ok(None) => return Ok((Shape::new(width, height, frames)?, true)),
            Err(error) if frames == 0 => return Err(damaged(Format::Gif, error)),
            // Damage within a frame is met again when it is decoded.
            Err(_) => {
                return Ok((
                    Shape::new(width, height, frames + usize::from(file.last() != Some(&0)))?,
                    false,
                ));
            }
        };
        let (across, down) = (usize::from(frame.width), usize::from(frame.height));
        if width == 0 || height == 0 {
            width = usize::from(frame.left) + across;
            height = usize::from(frame.top) + down;
        }
        frames += 1;
        coded_pixels += Shape::new(across.max(1), down.max(1), 1)?.pixels();
        if coded_pixels > MAX_PIXELS {
            return Err(Error::new("the frames are past the limit of 64 million pixels"));
        }
    }
}

fn entries(palette: &[u8]) -> Vec<Rgba> {
    palette.as_chunks().0.iter().map(|&[red, green, blue]| [red, green, blue, 255]).collect()
}

/// The place on the canvas and the index of each of a frame's pixels that falls on it.
fn covered<'a>(frame: &'a Frame, shape: Shape) -> impl Iterator<Item = (usize, u8)> + 'a {
    let rows = frame.buffer.chunks_exact(usize::from(frame.width).max(1));
    (usize::from(frame.top)..shape.height).zip(rows).flat_map(move |(y, row)| {
        (usize::from(frame.left)..shape.width).zip(row).map(move |(x, &index)| (y * shape.width + x, index))
    })
}
