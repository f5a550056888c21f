//! An input file and the options that change its pictures, shared by `info`, `show` and `convert`.

use std::path::{Path, PathBuf};

use vblank::{Error, Palette, Rgb};
use vblank_import::{Dither, Format, Import, Picture};

use crate::files;
use crate::report::{Refusal, located, problems, refuse};

#[derive(Default)]
pub struct Source {
    pub path: PathBuf,
    pub image: Option<String>,
    pub colours: Option<PathBuf>,
    pub key: Option<u8>,
    pub palette: Option<PathBuf>,
    pub dither: Dither,
    pub join: bool,
    pub grid: Option<(i32, i32)>,
    pub margin: u16,
    pub spacing: u16,
    pub frame: Option<usize>,
    pub duration_ms: Option<u32>,
    pub strict: bool,
}

pub struct Loaded {
    pub format: Format,
    pub pictures: Vec<Picture>,
    /// The colours of a palette file.
    pub colours: Vec<Rgb>,
}

impl Source {
    pub fn load(&self) -> Result<Loaded, Refusal> {
        let (format, import) = self.import(&self.path)?;
        let colours = import.colours().to_vec();
        let recolouring = self.colours.as_deref().map(|path| self.palette_of(path)).transpose()?;
        let palette = self.palette.as_deref().map(|path| self.palette_of(path)).transpose()?;
        let pictures = self.transform(import.into_pictures(), recolouring.as_deref(), palette.as_deref());
        Ok(Loaded {
            format,
            colours,
            pictures: pictures.map_err(|error| refuse(located(&self.path, &error)))?,
        })
    }

    /// A broken sprite among good ones is only a warning.
    fn import(&self, path: &Path) -> Result<(Format, Import), Refusal> {
        let import = Import::read(&files::read(path)?);
        let is_empty = import.colours().is_empty();
        let outcome = if is_empty || self.strict { "" } else { "; this sprite is skipped" };
        let errors = import.errors().iter().map(|error| located(path, error) + outcome);
        problems(
            errors.chain(import.warnings().iter().map(|warning| located(path, warning))),
            is_empty || self.strict,
        )?;
        Ok((import.format().ok_or(Refusal)?, import))
    }

    fn palette_of(&self, path: &Path) -> Result<Vec<Rgb>, Refusal> {
        Ok(if path == "vga" {
            Palette::vga().colours().to_vec()
        } else {
            self.import(path)?.1.colours().to_vec()
        })
    }

    fn transform(
        &self,
        mut pictures: Vec<Picture>,
        colours: Option<&[Rgb]>,
        palette: Option<&[Rgb]>,
    ) -> Result<Vec<Picture>, Error> {
        if let Some(wanted) = &self.image {
            pictures = vec![pictures.swap_remove(find(&pictures, wanted)?)];
        }
        let recolour = |mut picture: Picture| {
            if let Some(colours) = colours {
                picture = picture.with_colours(colours);
            }
            if let Some(key) = self.key {
                picture = picture.with_key(key);
            }
            palette.map(|palette| picture.map_to(palette, self.dither)).unwrap_or(picture)
        };
        pictures = pictures.into_iter().map(recolour).collect();
        if self.join {
            pictures = vec![Picture::join(&pictures)?];
        }
        pictures.into_iter().map(|picture| self.animate(picture)).collect()
    }

    fn animate(&self, mut picture: Picture) -> Result<Picture, Error> {
        if let Some(cell) = self.grid {
            picture = picture.slice_spaced(cell, self.margin, self.spacing)?;
        }
        if let Some(number) = self.frame {
            let last = picture.frame_count() - 1;
            let missing = || Error::new(format!("there is no frame {number}: the last is {last}"));
            picture = picture.still(number).ok_or_else(missing)?;
        }
        Ok(match self.duration_ms {
            Some(duration) => picture.with_durations(&[duration]),
            None => picture,
        })
    }
}

fn find(pictures: &[Picture], wanted: &str) -> Result<usize, Error> {
    let by_number = wanted.parse().ok().filter(|&number| number < pictures.len());
    by_number.or_else(|| pictures.iter().position(|picture| picture.name() == Some(wanted))).ok_or_else(
        || {
            let count = pictures.len();
            Error::new(format!(
                "there is no image `{wanted}`: the file has {count}, counted from 0 (see `vblank info`)"
            ))
        },
    )
}

impl Loaded {
    /// A palette's colours as a picture, 16 to a row.
    pub fn swatches(&self) -> Result<Picture, Error> {
        let count = self.colours.len();
        let width = if count.is_multiple_of(16) { 16 } else { count };
        let size = (width as i32, (count / width) as i32);
        Picture::new(size, (0..=255).take(count).collect(), &self.colours, None)
    }
}
