//! PNG, through the `png` crate. An indexed file keeps its indices; any other is widened to RGBA first.

use std::io::Cursor;

use png::{ColorType, Decoder, Info, Limits, OutputInfo, Transformations};
use vblank::Error;

use super::{Format, damaged};
use crate::limits::Shape;
use crate::picture::Rgba;
use crate::{MAX_FILE_BYTES, Picture, reduce};

pub(super) fn read(file: &[u8], warnings: &mut Vec<Error>) -> Result<Picture, Error> {
    let damaged = |error| damaged(Format::Png, error);
    let (decoder, shape) = open(file)?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or(0)];
    if reader.info().animation_control.is_some() && reader.info().frame_control.is_none() {
        // The picture for programs that know no animation is not one of the frames.
        reader.next_frame(&mut samples).map_err(damaged)?;
    }
    let layout = reader.next_frame(&mut samples).map_err(damaged)?;
    samples.truncate(layout.buffer_size());
    let info = reader.info();
    if info.animation_control.is_some_and(|animation| animation.num_frames > 1) {
        warnings.push(Error::new(
            "only the first frame of an animated PNG is read: save it as GIF or as a sheet",
        ));
    }
    let frame = to_picture(samples, &layout, info, warnings)?;
    if frame.shape == shape {
        return Ok(frame);
    }
    let (left, top) = info.frame_control.map_or((0, 0), |control| (control.x_offset, control.y_offset));
    let mut canvas = vec![[0; 4]; shape.pixels()];
    let pixels = frame.to_rgba();
    let rows = canvas.chunks_exact_mut(shape.width).skip(top as usize);
    for (row, source) in rows.zip(pixels.as_chunks().0.chunks_exact(frame.shape.width)) {
        row.iter_mut().skip(left as usize).zip(source).for_each(|(pixel, source)| *pixel = *source);
    }
    Ok(reduce::from_rgba(shape, &canvas, warnings))
}

fn to_picture(
    samples: Vec<u8>,
    layout: &OutputInfo,
    info: &Info,
    warnings: &mut Vec<Error>,
) -> Result<Picture, Error> {
    let shape = Shape::new(layout.width as usize, layout.height as usize, 1)?;
    if layout.color_type != ColorType::Indexed {
        let pixels = widened(&samples, layout.color_type);
        drop(samples);
        return Ok(reduce::from_rgba(shape, &pixels, warnings));
    }
    let palette = info.palette.as_deref().ok_or_else(|| damaged(Format::Png, "it has no palette"))?;
    let alphas = info.trns.as_deref().unwrap_or(&[]).iter().copied().chain(std::iter::repeat(255));
    let entries = palette.as_chunks().0.iter().zip(alphas).take(256);
    let entries: Vec<Rgba> = entries.map(|(&[red, green, blue], alpha)| [red, green, blue, alpha]).collect();
    let bits = layout.bit_depth as usize;
    let mut indices = Vec::with_capacity(shape.pixels());
    for row in samples.chunks_exact(layout.line_size) {
        indices.extend((0..shape.width).map(|x| (row[x * bits / 8] << (x * bits % 8)) >> (8 - bits)));
    }
    Ok(reduce::from_entries(shape, indices, &entries, warnings))
}

/// Every colour and alpha as the file has it. `admit` may refuse the size before memory is taken.
#[cfg(any(feature = "ldtk", feature = "tiled"))]
pub(crate) fn as_rgba(
    file: &[u8],
    admit: &mut dyn FnMut(Shape) -> Result<(), Error>,
) -> Result<(Shape, Vec<Rgba>), Error> {
    let damaged = |error| damaged(Format::Png, error);
    let (mut decoder, shape) = open(file)?;
    admit(shape)?;
    decoder.set_transformations(Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let layout = reader.next_frame(&mut samples).map_err(damaged)?;
    samples.truncate(layout.buffer_size());
    Ok((Shape::new(layout.width as usize, layout.height as usize, 1)?, widened(&samples, layout.color_type)))
}

type FileDecoder<'a> = Decoder<Cursor<&'a [u8]>>;

fn open(file: &[u8]) -> Result<(FileDecoder<'_>, Shape), Error> {
    let mut decoder = Decoder::new_with_limits(Cursor::new(file), Limits { bytes: MAX_FILE_BYTES });
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info().map_err(|error| damaged(Format::Png, error))?;
    let shape = Shape::new(header.width as usize, header.height as usize, 1)?;
    if header.color_type != ColorType::Indexed {
        decoder.set_transformations(Transformations::normalize_to_color8());
    }
    Ok((decoder, shape))
}

fn widened(samples: &[u8], colour_type: ColorType) -> Vec<Rgba> {
    let pixel = |sample: &[u8]| match *sample {
        [grey] => [grey, grey, grey, 255],
        [grey, alpha] => [grey, grey, grey, alpha],
        [red, green, blue] => [red, green, blue, 255],
        _ => [sample[0], sample[1], sample[2], sample[3]],
    };
    samples.chunks_exact(colour_type.samples()).map(pixel).collect()
}
