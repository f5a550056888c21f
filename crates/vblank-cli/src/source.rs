//! An input file and the options that change its pictures, shared by `info`, `show` and `convert`.

use std::path::{Path, PathBuf};

use vblank::{Error, Palette, Rgb};
use vblank_import::{Dither, Format, Import, MAX_PIXELS, MapImport, MapLevel, Picture};

use crate::report::{Refusal, located, problems, refuse};
use crate::{files, info, map_info};

#[derive(Default)]
pub struct Source {
    pub path: PathBuf,
    pub image: Option<String>,
    pub colours: Option<PathBuf>,
    pub key: Option<Key>,
    pub palette: Option<PathBuf>,
    pub dither: Dither,
    pub join: bool,
    pub grid: Option<(i32, i32)>,
    pub margin: (u16, u16),
    pub spacing: (u16, u16),
    pub frame: Option<usize>,
    pub duration_ms: Option<u32>,
    pub strict: bool,
}

#[derive(Clone, Copy)]
pub enum Key {
    Index(u8),
    Colour(Rgb),
}

pub struct Loaded {
    pub format: Format,
    pub pictures: Vec<Picture>,
    /// The colours of a palette file.
    pub colours: Vec<Rgb>,
    pub file: Vec<u8>,
    /// The other files that were read for it.
    pub named_files: Vec<PathBuf>,
    /// Where mapping put the palette's first colour, if a picture needed it.
    pub second_index: Option<usize>,
}

impl Source {
    pub fn info(&self, json: bool) -> Result<String, Refusal> {
        let file = files::read(&self.path)?;
        if MapImport::is_map(&file) && !self.changes_pixels() {
            let map = self.import_map(&file)?;
            let levels = self.chosen(map.levels(), |level| Some(level.name()));
            return levels
                .and_then(|levels| map_info::describe(&map, levels, json))
                .map_err(|error| self.refusal(&error));
        }
        let loaded = self.load_from(file)?;
        Ok(if json { info::json(&loaded) } else { info::text(&loaded) })
    }

    pub fn load(&self) -> Result<Loaded, Refusal> {
        self.load_from(files::read(&self.path)?)
    }

    fn changes_pixels(&self) -> bool {
        self.colours.is_some()
            || self.key.is_some()
            || self.palette.is_some()
            || self.join
            || self.grid.is_some()
            || self.frame.is_some()
    }

    fn refusal(&self, error: &Error) -> Refusal {
        refuse(located(&self.path, error))
    }

    fn load_from(&self, file: Vec<u8>) -> Result<Loaded, Refusal> {
        let mut warnings = Vec::new();
        let mut named_files = Vec::new();
        let (format, colours, pictures) = if MapImport::is_map(&file) {
            let map = self.import_map(&file)?;
            named_files = map.files().to_vec();
            let levels = self.chosen(map.levels(), |level| Some(level.name()));
            (map.format(), Vec::new(), levels.and_then(|levels| draw(levels, &mut warnings)))
        } else {
            let (format, import) = self.import(&self.path, &file, &mut named_files)?;
            (
                format,
                import.colours().to_vec(),
                self.chosen(import.pictures(), Picture::name).map(<[_]>::to_vec),
            )
        };
        let recolouring = self.colours.as_deref().map(|path| self.palette_of(path)).transpose()?;
        let palette = self.palette.as_deref().map(|path| self.palette_of(path)).transpose()?;
        let pictures = pictures
            .and_then(|pictures| {
                self.transform(pictures, recolouring.as_deref(), palette.as_deref(), &mut warnings)
            })
            .map_err(|error| self.refusal(&error))?;
        problems(warnings.iter().map(|warning| located(&self.path, warning)), self.strict)?;
        let second_index =
            palette.and_then(|palette| pictures.iter().find_map(|picture| second_index(picture, &palette)));
        Ok(Loaded { format, pictures, colours, file, named_files, second_index })
    }

    fn import_map(&self, file: &[u8]) -> Result<MapImport, Refusal> {
        let map = MapImport::open_with(&self.path, files::loader(&self.path, file))
            .map_err(|error| self.refusal(&error))?;
        problems(map.warnings().iter().map(|warning| located(&self.path, warning)), self.strict)?;
        Ok(map)
    }

    /// A broken sprite among good ones is only a warning.
    fn import(
        &self,
        path: &Path,
        file: &[u8],
        named_files: &mut Vec<PathBuf>,
    ) -> Result<(Format, Import), Refusal> {
        let mut load = files::loader(path, file);
        let import = Import::open_with(path, |named| {
            named_files.push(named.to_owned());
            load(named)
        });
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
            self.import(path, &files::read(path)?, &mut Vec::new())?.1.colours().to_vec()
        })
    }

    /// All of them, or the one that `--image` gives by its number or its name.
    fn chosen<'a, T>(&self, images: &'a [T], name_of: impl Fn(&T) -> Option<&str>) -> Result<&'a [T], Error> {
        let Some(wanted) = &self.image else { return Ok(images) };
        let count = images.len();
        let by_number = wanted.parse().ok().filter(|&number| number < count);
        match by_number.or_else(|| images.iter().position(|image| name_of(image) == Some(wanted))) {
            Some(number) => Ok(&images[number..=number]),
            None => Err(Error::new(format!(
                "there is no image `{wanted}`: the file has {count}, counted from 0 (see `vblank info`)"
            ))),
        }
    }

    fn transform(
        &self,
        mut pictures: Vec<Picture>,
        colours: Option<&[Rgb]>,
        palette: Option<&[Rgb]>,
        warnings: &mut Vec<Error>,
    ) -> Result<Vec<Picture>, Error> {
        if let Some(colours) = colours {
            pictures = pictures.into_iter().map(|picture| picture.with_colours(colours)).collect();
        }
        if let Some(Key::Colour(colour)) = self.key
            && !pictures.iter().any(|picture| picture.colours().contains(&colour))
        {
            warnings.push(Error::new(format!("no pixel is {}, so --key changes nothing", info::hex(colour))));
        }
        let recolour = |picture: Picture| {
            let picture = match self.key {
                Some(Key::Index(index)) => picture.with_key(index),
                Some(Key::Colour(colour)) => picture.with_key_colour(colour),
                None => picture,
            };
            let Some(palette) = palette else { return picture };
            let mapped = picture.map_to(palette, self.dither);
            if picture.colours_lost_in(&mapped).contains(&palette[0]) {
                let colour = info::hex(palette[0]);
                warnings.push(Error::new(format!(
                    "{colour} is lost: index 0 is transparent, and no other is free"
                )));
            }
            mapped
        };
        pictures = pictures.into_iter().map(recolour).collect();
        // One image is an animation already, whose times and tags a join would drop.
        if self.join && pictures.len() != 1 {
            pictures = vec![Picture::join(&pictures)?];
        }
        pictures.into_iter().map(|picture| self.animate(picture, warnings)).collect()
    }

    fn animate(&self, mut picture: Picture, warnings: &mut Vec<Error>) -> Result<Picture, Error> {
        if let Some(cell) = self.grid {
            let (frames, left_out) = picture.slice_loosely(cell, self.margin, self.spacing)?;
            picture = frames;
            warnings.extend(left_out);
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

fn draw(levels: &[MapLevel], warnings: &mut Vec<Error>) -> Result<Vec<Picture>, Error> {
    let pixels = |level: &MapLevel| level.pixel_size().width as u64 * level.pixel_size().height as u64;
    if levels.len() > 1 && levels.iter().map(pixels).fold(0, u64::saturating_add) > MAX_PIXELS as u64 {
        return Err(Error::new("the levels together are past the limit of 64 million pixels: see --image"));
    }
    let mut pictures = Vec::new();
    for level in levels {
        let (picture, reductions) = level.to_picture()?;
        warnings
            .extend(reductions.iter().map(|warning| Error::new(format!("in `{}`, {warning}", level.name()))));
        pictures.push(picture);
    }
    Ok(pictures)
}

/// The index at which a mapped picture has the palette's first colour, where the palette itself does not.
fn second_index(picture: &Picture, palette: &[Rgb]) -> Option<usize> {
    let mut colours = picture.colours().iter().enumerate();
    colours.position(|(index, colour)| *colour == palette[0] && palette.get(index) != Some(colour))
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
