//! Pictures in true colour, so that frames with different palettes can share a sheet or an animation.

use std::collections::BTreeMap;

use vblank::{Rgb, Screen};

use super::Result;

#[derive(Clone)]
pub struct Image {
    width: usize,
    height: usize,
    pixels: Vec<[u8; 3]>,
}

impl From<&Screen> for Image {
    fn from(screen: &Screen) -> Self {
        let mut rgba = Vec::new();
        screen.write_rgba(&mut rgba);
        let pixels = rgba.as_chunks().0.iter().map(|&[r, g, b, _]| [r, g, b]).collect();
        Self { width: screen.width() as usize, height: screen.height() as usize, pixels }
    }
}

impl Image {
    fn from_fn(width: usize, height: usize, colour: impl Fn(usize, usize) -> [u8; 3]) -> Self {
        Self { width, height, pixels: (0..width * height).map(|n| colour(n % width, n / width)).collect() }
    }

    fn at(&self, x: usize, y: usize) -> [u8; 3] {
        self.pixels[y * self.width + x]
    }

    /// Pictures of one size, in rows, with a black line between them.
    pub fn grid(cells: &[Self], columns: usize) -> Self {
        let (width, height) = (cells[0].width + 2, cells[0].height + 2);
        Self::from_fn(columns * width - 2, cells.len().div_ceil(columns) * height - 2, |x, y| {
            let cell = cells.get(y / height * columns + x / width);
            let (x, y) = (x % width, y % height);
            cell.filter(|cell| x < cell.width && y < cell.height).map_or([0; 3], |cell| cell.at(x, y))
        })
    }

    pub fn enlarged(&self, times: usize) -> Self {
        Self::from_fn(self.width * times, self.height * times, |x, y| self.at(x / times, y / times))
    }

    pub fn shrunk(&self, times: usize) -> Self {
        Self::from_fn(self.width / times, self.height / times, |x, y| {
            let square = || (0..times * times).map(|n| self.at(x * times + n % times, y * times + n / times));
            [0, 1, 2].map(|part| {
                (square().map(|pixel| usize::from(pixel[part])).sum::<usize>() / (times * times)) as u8
            })
        })
    }

    pub fn grey(&self) -> Self {
        Self::from_fn(self.width, self.height, |x, y| {
            let [r, g, b] = self.at(x, y);
            [Rgb::new(r, g, b).brightness(); 3]
        })
    }

    /// A PNG file, with a palette if 256 colours will do.
    pub fn png(&self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height as u32);
        let data = if let Some((palette, indices)) = index(self.pixels.iter().copied()) {
            encoder.set_color(png::ColorType::Indexed);
            encoder.set_palette(palette);
            encoder.set_filter(png::Filter::NoFilter);
            indices
        } else {
            encoder.set_color(png::ColorType::Rgb);
            self.pixels.concat()
        };
        encoder.write_header()?.write_image_data(&data)?;
        Ok(bytes)
    }
}

/// A palette, and each pixel's place in it, unless there are too many colours.
fn index(pixels: impl Iterator<Item = [u8; 3]>) -> Option<(Vec<u8>, Vec<u8>)> {
    let (mut places, mut palette) = (BTreeMap::new(), Vec::new());
    let indices = pixels.map(|colour| {
        let next = places.len();
        u8::try_from(*places.entry(colour).or_insert_with(|| {
            palette.extend(colour);
            next
        }))
        .ok()
    });
    let indices = indices.collect::<Option<_>>()?;
    Some((palette, indices))
}

/// A looping GIF. After the first frame only the pixels that change are stored.
pub fn gif(frames: &[Image], hundredths: u16) -> Result<Vec<u8>> {
    /// No entry of a VGA palette has this colour.
    const UNCHANGED: [u8; 3] = [1, 2, 3];
    let (width, height) = (frames[0].width as u16, frames[0].height as u16);
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    for (n, frame) in frames.iter().enumerate() {
        let changes = frame.pixels.iter().enumerate().map(|(place, &colour)| {
            if n > 0 && frames[n - 1].pixels[place] == colour { UNCHANGED } else { colour }
        });
        let (palette, indices) =
            index([UNCHANGED].into_iter().chain(changes)).ok_or("a frame has too many colours")?;
        let frame = gif::Frame::from_palette_pixels(width, height, &indices[1..], palette, Some(0));
        encoder.write_frame(&gif::Frame {
            delay: hundredths,
            dispose: gif::DisposalMethod::Keep,
            ..frame
        })?;
    }
    Ok(encoder.into_inner()?)
}
