//! Tells a file's format by its content, and hands it to that format's reader.

#[cfg(feature = "aseprite")]
mod aseprite;
#[cfg(feature = "bmp")]
mod bmp;
#[cfg(feature = "gif")]
mod gif;
mod palette;
#[cfg(feature = "pcx")]
mod pcx;
#[cfg(feature = "png")]
mod png;
mod text;
mod xpm;
mod xpm_colour;

use std::fmt;

use vblank::{Error, Rgb, text_steps};

use crate::Picture;

/// A kind of file that can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The course dialect, bare or in a C file, perhaps with XPM arrays among the others.
    Text,
    /// XPM 1, 2 or 3.
    Xpm,
    /// PC Paintbrush and Deluxe Paint.
    Pcx,
    /// A Windows or OS/2 bitmap.
    Bmp,
    /// PNG.
    Png,
    /// GIF, still or animated.
    Gif,
    /// Aseprite's own file.
    Aseprite,
    /// A JASC, GIMP, hexadecimal or raw VGA palette.
    Palette,
}

impl fmt::Display for Format {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Text => "text",
            Self::Xpm => "XPM",
            Self::Pcx => "PCX",
            Self::Bmp => "BMP",
            Self::Png => "PNG",
            Self::Gif => "GIF",
            Self::Aseprite => "Aseprite",
            Self::Palette => "palette",
        })
    }
}

/// Everything in a file, with what is wrong in it.
///
/// ```
/// use vblank_import::Import;
///
/// let import = Import::read(b"3 1 1\nx 4\nxx\n");
/// assert_eq!(import.pictures()[0].pixels(), [4, 4, 0]);
/// assert_eq!(import.warnings()[0].line(), Some(3));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Import {
    format: Option<Format>,
    pictures: Vec<Picture>,
    palette: Vec<Rgb>,
    warnings: Vec<Error>,
    errors: Vec<Error>,
}

impl Import {
    /// Reads a file of any [`Format`]. If it gives neither a picture nor a palette, there is an error.
    pub fn read(file: &[u8]) -> Self {
        let mut import = Self::default();
        if let Err(error) = text_steps::check_file_size(file.len()).and_then(|()| import.fill(file)) {
            import.errors.push(error);
        }
        import
    }

    fn fill(&mut self, file: &[u8]) -> Result<(), Error> {
        if let Some(format) = binary_format(file) {
            self.format = Some(format);
            self.pictures.push(read_binary(format, file, &mut self.warnings)?);
            return Ok(());
        }
        if let Some(kind) = foreign_format(file) {
            return Err(Error::new(format!("this is {kind}, which cannot be read: save it as PNG or GIF")));
        }
        let text = text_steps::decode(file);
        let mut palette = palette::from_text(&text, &mut self.warnings);
        if palette.is_none() {
            text::read(&text, self);
        }
        if self.format.is_none() {
            palette = palette.or_else(|| palette::from_raw(file).map(Ok));
            self.palette = palette.ok_or_else(|| nothing_found(&text))??;
            self.format = Some(Format::Palette);
        }
        Ok(())
    }

    /// What kind of file it is, if that could be told.
    pub fn format(&self) -> Option<Format> {
        self.format
    }

    /// The pictures that could be read, in file order. A palette file has none.
    pub fn pictures(&self) -> &[Picture] {
        &self.pictures
    }

    /// Takes the pictures.
    pub fn into_pictures(self) -> Vec<Picture> {
        self.pictures
    }

    /// The colours of a palette file, or of the first picture in any other.
    pub fn colours(&self) -> &[Rgb] {
        self.pictures.first().map_or(&self.palette, Picture::colours)
    }

    /// What was repaired or reduced.
    pub fn warnings(&self) -> &[Error] {
        &self.warnings
    }

    /// Why the file, or each broken sprite in a text file, could not be read.
    pub fn errors(&self) -> &[Error] {
        &self.errors
    }
}

fn binary_format(file: &[u8]) -> Option<Format> {
    Some(match file {
        [0x89, b'P', b'N', b'G', ..] => Format::Png,
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Format::Gif,
        [b'B', b'M', ..] if file.get(15..18) == Some(&[0; 3]) => Format::Bmp,
        [_, _, _, _, 0xE0, 0xA5, _, _, _, _, _, _, 8 | 16 | 32, 0, ..] => Format::Aseprite,
        [0x0A, 0 | 2..=5, 0 | 1, 1 | 2 | 4 | 8, ..] => Format::Pcx,
        _ => return None,
    })
}

fn foreign_format(file: &[u8]) -> Option<&'static str> {
    Some(match file {
        [0xFF, 0xD8, 0xFF, ..] => "a JPEG",
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => "a WebP",
        [b'F', b'O', b'R', b'M', 0, ..] => "an IFF (LBM) file",
        [b'I', b'I', 42, 0, ..] | [b'M', b'M', 0, 42, ..] => "a TIFF",
        [b'8', b'B', b'P', b'S', ..] => "a Photoshop file",
        [b'P', b'K', 3, 4, ..] | [0x1F, 0x8B, 8, ..] => "a compressed archive",
        _ => return None,
    })
}

#[allow(unused_variables, clippy::ptr_arg, reason = "every binary format may be turned off")]
fn read_binary(format: Format, file: &[u8], warnings: &mut Vec<Error>) -> Result<Picture, Error> {
    match format {
        #[cfg(feature = "aseprite")]
        Format::Aseprite => aseprite::read(file, warnings),
        #[cfg(feature = "bmp")]
        Format::Bmp => bmp::read(file, warnings),
        #[cfg(feature = "gif")]
        Format::Gif => gif::read(file, warnings),
        #[cfg(feature = "pcx")]
        Format::Pcx => pcx::read(file, warnings),
        #[cfg(feature = "png")]
        Format::Png => png::read(file, warnings),
        _ => Err(missing_feature(&format.to_string().to_lowercase())),
    }
}

pub(crate) fn missing_feature(feature: &str) -> Error {
    Error::new(format!("this format needs the `{feature}` feature of vblank-import"))
}

/// A decoder's complaint, as ours.
#[allow(dead_code, reason = "every binary format may be turned off")]
fn damaged(format: Format, cause: impl fmt::Display) -> Error {
    Error::new(format!("this {format} file is damaged or cut short: {cause}"))
}

fn nothing_found(text: &str) -> Error {
    let is_binary = text.contains(|character: char| character < ' ' && !character.is_whitespace());
    match (1..).zip(text.lines()).find(|(_, line)| !line.trim().is_empty()) {
        None => Error::new("the file is empty"),
        Some(_) if is_binary => Error::new("this is not text, PCX, BMP, PNG, GIF, Aseprite or a palette"),
        Some((number, line)) => {
            let found = text_steps::excerpt(line);
            let cause = format!(
                "no sprite found: expected `width height colours`, bare or in a C array, not {found}"
            );
            Error::new(cause).at(number, 1)
        }
    }
}
