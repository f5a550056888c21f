//! A tileset's picture, or one tile of it, in true colour. A tileset may have far more than 256 colours though a
//! map uses few of them, so nothing is reduced yet.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use vblank::{Error, Point, Rect, Size};

use crate::limits::Shape;
use crate::linked::Links;
use crate::picture::Rgba;

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Image {
    pub size: Size,
    pixels: Arc<[Rgba]>,
}

impl std::fmt::Debug for Image {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{}x{} pixels", self.size.width, self.size.height)
    }
}

/// The picture files that have been read, since many tiles and levels may name one.
#[derive(Default)]
pub(super) struct Images(HashMap<PathBuf, Image>);

impl Images {
    pub fn get(&mut self, role: &str, name: &str, links: &mut Links) -> Result<Image, Error> {
        let path = links.resolve(name);
        if let Some(image) = self.0.get(&path) {
            return Ok(image.clone());
        }
        let image = links.follow(role, name, Image::read)?;
        self.0.insert(path, image.clone());
        Ok(image)
    }
}

impl Image {
    pub fn read(links: &mut Links, file: &[u8]) -> Result<Self, Error> {
        let (shape, pixels) = if file.starts_with(b"\x89PNG") {
            crate::read::png_as_rgba(file, &mut |shape| links.reserve(8 * shape.pixels()))?
        } else {
            let picture = links.picture(file)?;
            let first = picture.still(0).unwrap_or(picture);
            links.reserve(8 * first.shape.pixels())?;
            (first.shape, first.to_rgba().as_chunks().0.to_vec())
        };
        Ok(Self { size: Size::new(shape.width as i32, shape.height as i32), pixels: pixels.into() })
    }

    pub fn from_fn(size: Size, links: &mut Links, pixel: impl Fn(Point) -> Rgba) -> Result<Self, Error> {
        let shape = Shape::new(size.width.max(0) as usize, size.height.max(0) as usize, 1)?;
        links.reserve(4 * shape.pixels() + 64)?;
        let pixels = (0..size.width * size.height)
            .map(|place| pixel(Point::new(place % size.width, place / size.width)));
        Ok(Self { size, pixels: pixels.collect() })
    }

    /// Clear outside.
    #[inline]
    pub fn get(&self, at: Point) -> Rgba {
        if Rect::from(self.size).contains(at) {
            self.pixels[(at.y * self.size.width + at.x) as usize]
        } else {
            [0; 4]
        }
    }

    pub fn cropped(&self, area: Rect, links: &mut Links) -> Result<Self, Error> {
        if area == self.size.into() {
            return Ok(self.clone());
        }
        Self::from_fn(area.size(), links, |at| self.get(area.top_left() + at))
    }

    /// Each pixel takes the one under its middle.
    pub fn scaled(&self, size: Size, links: &mut Links) -> Result<Self, Error> {
        let along = |at: i32, from: i32, to: i32| (2 * at + 1) * from / (2 * to);
        let Size { width, height } = self.size;
        Self::from_fn(size, links, |at| {
            self.get(Point::new(along(at.x, width, size.width), along(at.y, height, size.height)))
        })
    }

    /// The same for clones, and different for any other image.
    pub fn identity(&self) -> usize {
        self.pixels.as_ptr().addr()
    }

    /// The alpha of its most solid pixel, which the engine takes as that of the whole tile.
    pub fn opacity(&self) -> u8 {
        self.pixels.iter().map(|pixel| pixel[3]).max().unwrap_or(0)
    }

    pub fn has_mixed_alpha(&self) -> bool {
        let opacity = self.opacity();
        self.pixels.iter().any(|pixel| pixel[3] != 0 && pixel[3] != opacity)
    }

    /// Its pixels, each either wholly there or clear.
    pub fn solid_pixels(&self) -> impl Iterator<Item = Rgba> {
        let least = self.opacity().div_ceil(2).max(1);
        self.pixels.iter().map(
            move |&[red, green, blue, alpha]| if alpha >= least { [red, green, blue, 255] } else { [0; 4] },
        )
    }
}
