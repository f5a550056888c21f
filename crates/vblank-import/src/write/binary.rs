//! PNG, GIF and PCX, each through its crate, with the picture's own indices and palette.

use crate::Picture;

fn palette(picture: &Picture) -> Vec<u8> {
    picture.colours.iter().flat_map(|colour| [colour.r, colour.g, colour.b]).collect()
}

#[cfg(feature = "png")]
pub(super) fn png(picture: &Picture) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, picture.shape.width as u32, picture.shape.height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_filter(png::Filter::NoFilter);
    encoder.set_palette(palette(picture));
    if let Some(key) = picture.key {
        encoder.set_trns((0..=key).map(|index| if index == key { 0 } else { 255 }).collect::<Vec<u8>>());
    }
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&picture.pixels)?;
    writer.finish()?;
    Ok(file)
}

/// In hundredths of a second. Browsers show anything shorter for a tenth.
#[cfg(feature = "gif")]
const LEAST_GIF_DELAY: u32 = 2;

#[cfg(feature = "gif")]
pub(super) fn gif(picture: &Picture) -> Result<Vec<u8>, gif::EncodingError> {
    let (width, height) = (picture.shape.width as u16, picture.shape.height as u16);
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &palette(picture))?;
    if picture.shape.frames > 1 {
        encoder.set_repeat(gif::Repeat::Infinite)?;
    }
    for (number, pixels) in picture.frames().enumerate() {
        encoder.write_frame(&gif::Frame {
            width,
            height,
            buffer: pixels.into(),
            transparent: picture.key,
            dispose: gif::DisposalMethod::Background,
            delay: (picture.duration_ms(number).saturating_add(5) / 10)
                .clamp(LEAST_GIF_DELAY, u16::MAX.into()) as u16,
            ..gif::Frame::default()
        })?;
    }
    encoder.into_inner()
}

#[cfg(feature = "pcx")]
pub(super) fn pcx(picture: &Picture) -> std::io::Result<Vec<u8>> {
    const DOTS_PER_INCH: (u16, u16) = (72, 72);
    let mut file = Vec::new();
    let size = (picture.shape.width as u16, picture.shape.height as u16);
    let mut writer = pcx::WriterPaletted::new(&mut file, size, DOTS_PER_INCH)?;
    for row in picture.pixels.chunks_exact(picture.shape.width) {
        writer.write_row(row)?;
    }
    writer.write_palette(&palette(picture))?;
    Ok(file)
}
