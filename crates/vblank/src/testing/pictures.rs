//! Frames as PNG and animated GIF files.

use std::borrow::Cow;
use std::collections::HashMap;

use crate::{Error, Screen};

const MAX_SCALE: u32 = 16;

/// The colours that a screen shows, which can be more than 256 when the palette changes between rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Picture {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<[u8; 3]>,
}

impl Picture {
    pub(super) fn of(screen: &Screen) -> Self {
        let mut rgba = Vec::new();
        screen.write_rgba(&mut rgba);
        let pixels = rgba.as_chunks().0.iter().map(|&[r, g, b, _]| [r, g, b]).collect();
        Self { width: screen.width() as usize, height: screen.height() as usize, pixels }
    }

    fn enlarged(self, scale: u32) -> Result<Self, Error> {
        let side = self.width.max(self.height) * scale.min(MAX_SCALE) as usize;
        if !(1..=MAX_SCALE).contains(&scale) || side > 8192 {
            let cause =
                format!("a scale of {scale} is out of range: 1 to {MAX_SCALE}, and up to 8192 pixels a side");
            return Err(Error::new(cause));
        }
        let scale = scale as usize;
        let source = &self;
        let (width, height) = (self.width * scale, self.height * scale);
        let row = |y: usize| (0..width).map(move |x| source.pixels[y / scale * source.width + x / scale]);
        Ok(Self { width, height, pixels: (0..height).flat_map(row).collect() })
    }

    pub(super) fn to_png(&self) -> Result<Vec<u8>, Error> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, self.height as u32);
        let data = match index(self.pixels.iter().copied().map(Some)) {
            Some((palette, indices, _)) => {
                encoder.set_color(png::ColorType::Indexed);
                encoder.set_filter(png::Filter::NoFilter);
                encoder.set_palette(palette);
                indices
            }
            None => {
                encoder.set_color(png::ColorType::Rgb);
                self.pixels.concat()
            }
        };
        let mut writer = encoder.write_header().map_err(failure)?;
        writer.write_image_data(&data).and_then(|()| writer.finish()).map_err(failure)?;
        Ok(file)
    }

    pub(super) fn from_png(file: &[u8]) -> Result<Self, Error> {
        let mut decoder = png::Decoder::new(std::io::Cursor::new(file));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().map_err(failure)?;
        let size = reader.output_buffer_size().filter(|&size| size <= 4 * (Screen::MAX_SIDE as usize).pow(2));
        let mut data = vec![0; size.ok_or_else(|| Error::new("it is larger than any screen"))?];
        let info = reader.next_frame(&mut data).map_err(failure)?;
        let colour = |pixel: &[u8]| pixel.first_chunk().copied().unwrap_or([pixel[0]; 3]);
        let pixels = data[..info.buffer_size()].chunks(info.color_type.samples()).map(colour).collect();
        Ok(Self { width: info.width as usize, height: info.height as usize, pixels })
    }
}

/// A palette, indices into it, and the index of `None`; unless there are more than 256 colours.
fn index(pixels: impl Iterator<Item = Option<[u8; 3]>>) -> Option<(Vec<u8>, Vec<u8>, Option<u8>)> {
    let mut known = HashMap::new();
    let mut palette = Vec::new();
    let mut indices = Vec::new();
    let mut last = None;
    for pixel in pixels {
        let index = match last {
            Some((colour, index)) if colour == pixel => index,
            _ => *known.entry(pixel).or_insert_with(|| {
                palette.extend(pixel.unwrap_or_default());
                palette.len() / 3 - 1
            }),
        };
        last = Some((pixel, index));
        indices.push(u8::try_from(index).ok()?);
    }
    Some((palette, indices, known.get(&None).map(|&index| index as u8)))
}

fn failure(error: impl ToString) -> Error {
    Error::new(error.to_string())
}

/// The frame as a PNG file, each pixel `scale` (1 to 16) times as wide and high.
pub fn png(screen: &Screen, scale: u32) -> Result<Vec<u8>, Error> {
    Picture::of(screen).enlarged(scale)?.to_png()
}

/// An animated GIF that loops, built a frame at a time. Each frame stores only what has changed.
///
/// ```
/// # use vblank::{Screen, testing::Gif};
/// # let screen = Screen::new((32, 20))?;
/// let mut gif = Gif::new(2);
/// gif.add(&screen, 40)?;
/// assert!(gif.finish()?.starts_with(b"GIF89a"));
/// # Ok::<(), vblank::Error>(())
/// ```
pub struct Gif {
    scale: u32,
    /// The file so far, and the picture that it ends on.
    begun: Option<(gif::Encoder<Vec<u8>>, Picture)>,
    millis: u64,
}

impl Gif {
    /// An empty animation, each pixel `scale` (1 to 16) times as wide and high.
    pub const fn new(scale: u32) -> Self {
        Self { scale, begun: None, millis: 0 }
    }

    /// Adds a frame that shows for `millis`; browsers slow down one of under 20. Refuses a screen of another
    /// size than the first.
    pub fn add(&mut self, screen: &Screen, millis: u32) -> Result<(), Error> {
        let picture = Picture::of(screen).enlarged(self.scale)?;
        let (width, height) = (picture.width as u16, picture.height as u16);
        let (encoder, shown) = match &mut self.begun {
            Some((_, shown)) if (shown.width, shown.height) != (picture.width, picture.height) => {
                return Err(Error::new("every frame of a GIF must be the size of the first"));
            }
            Some(begun) => begun,
            none => {
                let mut encoder = gif::Encoder::new(Vec::new(), width, height, &[]).map_err(failure)?;
                encoder.set_repeat(gif::Repeat::Infinite).map_err(failure)?;
                none.insert((encoder, Picture { pixels: Vec::new(), ..picture }))
            }
        };
        let changes = picture
            .pixels
            .iter()
            .enumerate()
            .map(|(at, pixel)| (shown.pixels.get(at) != Some(pixel)).then_some(*pixel));
        let mut frame = match index(changes).or_else(|| index(picture.pixels.iter().copied().map(Some))) {
            Some((palette, indices, transparent)) => {
                let palette = Some(palette);
                let buffer = Cow::Owned(indices);
                gif::Frame { width, height, palette, buffer, transparent, ..gif::Frame::default() }
            }
            None => gif::Frame::from_rgb_speed(width, height, &picture.pixels.concat(), 10),
        };
        // A GIF counts hundredths, so the rounding is carried from frame to frame.
        let end = self.millis + u64::from(millis);
        frame.delay = (end / 10 - self.millis / 10).min(u16::MAX.into()) as u16;
        frame.dispose = gif::DisposalMethod::Keep;
        encoder.write_frame(&frame).map_err(failure)?;
        *shown = picture;
        self.millis = end;
        Ok(())
    }

    /// The file. Refuses an animation with no frames.
    pub fn finish(self) -> Result<Vec<u8>, Error> {
        let (encoder, _) = self.begun.ok_or_else(|| Error::new("a GIF needs at least one frame"))?;
        encoder.into_inner().map_err(failure)
    }
}
