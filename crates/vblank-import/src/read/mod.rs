//! Tells a file's format by its content, and hands it to that format's reader.

#[cfg(feature = "aseprite")]
mod aseprite;
#[cfg(feature = "bdf")]
mod bdf;
#[cfg(feature = "bmp")]
mod bmp;
mod detect;
#[cfg(feature = "gif")]
mod gif;
#[cfg(feature = "lbm")]
mod lbm;
mod open;
mod palette;
#[cfg(feature = "pcx")]
mod pcx;
#[cfg(feature = "png")]
mod png;
mod text;
#[cfg(feature = "tga")]
mod tga;
mod xpm;
mod xpm_colour;

use std::fmt;

use vblank::{Error, Rgb, text_steps};

pub(crate) use self::detect::linked_format;
pub use self::open::read_plain_file;
#[cfg(any(feature = "ldtk", feature = "tiled"))]
pub(crate) use self::png::as_rgba as png_as_rgba;
use crate::Picture;
use crate::picture::KeySource;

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
    /// A JASC, GIMP, Paint.NET, RIFF, hexadecimal or raw VGA palette.
    Palette,
    /// Deluxe Paint's own file: PBM or ILBM.
    Lbm,
    /// Truevision's Targa.
    Tga,
    /// A bitmap font, with a frame for each glyph.
    Bdf,
    /// The JSON that Aseprite exports beside a sheet.
    AsepriteSheet,
    /// A map from Tiled, as XML or JSON.
    Tiled,
    /// An LDtk project.
    Ldtk,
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
            Self::Lbm => "LBM",
            Self::Tga => "TGA",
            Self::Bdf => "BDF",
            Self::AsepriteSheet => "Aseprite sheet",
            Self::Tiled => "Tiled",
            Self::Ldtk => "LDtk",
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
    /// Reads a file that names no others. If it gives neither a picture nor a palette, there is an error.
    pub fn read(file: &[u8]) -> Self {
        let mut import = Self::default();
        if let Err(error) = text_steps::check_file_size(file.len()).and_then(|()| import.fill(file)) {
            import.errors.push(error);
        }
        import
    }

    fn fill(&mut self, file: &[u8]) -> Result<(), Error> {
        if let Some(format) = detect::binary_format(file) {
            return self.add_picture(format, file);
        }
        if let Some(colours) = palette::from_riff(file) {
            return self.set_palette(colours?);
        }
        if let Some(refusal) = detect::foreign_binary(file) {
            return Err(refusal);
        }
        if detect::may_be_tga(file) {
            // Neither has a signature, so a raw palette can begin like a TGA file.
            return match (self.add_picture(Format::Tga, file), palette::from_raw(file)) {
                (Err(_), Some(colours)) if !detect::is_usual_tga(file) => self.set_palette(colours),
                (result, _) => result,
            };
        }
        let text = text_steps::decode(file);
        if text.trim_start().starts_with("STARTFONT") {
            return self.add_picture(Format::Bdf, file);
        }
        if let Some(colours) = palette::from_text(&text, &mut self.warnings) {
            return self.set_palette(colours?);
        }
        if let Some(refusal) = detect::foreign_text(&text) {
            return Err(refusal);
        }
        text::read(&text, self);
        match self.format {
            Some(_) => Ok(()),
            None => self.set_palette(palette::from_raw(file).ok_or_else(|| nothing_found(&text))?),
        }
    }

    fn add_picture(&mut self, format: Format, file: &[u8]) -> Result<(), Error> {
        self.format = Some(format);
        #[cfg(feature = "lbm")]
        if let Some(colours) = lbm::palette_alone(file).filter(|_| format == Format::Lbm) {
            return self.set_palette(colours);
        }
        self.pictures.push(read_picture(format, file, &mut self.warnings)?);
        Ok(())
    }

    fn set_palette(&mut self, colours: Vec<Rgb>) -> Result<(), Error> {
        self.format = Some(Format::Palette);
        self.palette = colours;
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

    /// The colours of a palette file, or of the first picture in any other. A true-colour picture with nothing
    /// transparent, such as a strip of swatches, gives only its own, in the order that they come.
    pub fn colours(&self) -> &[Rgb] {
        let Some(picture) = self.pictures.first() else { return &self.palette };
        let is_added = matches!(picture.key_source, KeySource::Added) && picture.key == Some(0);
        &picture.colours[usize::from(is_added && !picture.pixels.contains(&0))..]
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

#[allow(unused_variables, clippy::ptr_arg, reason = "every binary format may be turned off")]
fn read_picture(format: Format, file: &[u8], warnings: &mut Vec<Error>) -> Result<Picture, Error> {
    match format {
        #[cfg(feature = "aseprite")]
        Format::Aseprite => aseprite::read(file, warnings),
        #[cfg(feature = "bmp")]
        Format::Bmp => bmp::read(file, warnings),
        #[cfg(feature = "gif")]
        Format::Gif => gif::read(file, warnings),
        #[cfg(feature = "bdf")]
        Format::Bdf => bdf::read(&text_steps::decode(file), warnings),
        #[cfg(feature = "lbm")]
        Format::Lbm => lbm::read(file, warnings),
        #[cfg(feature = "tga")]
        Format::Tga => tga::read(file, warnings),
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
pub(crate) fn damaged(format: Format, cause: impl fmt::Display) -> Error {
    Error::new(format!("this {format} file is damaged or cut short: {cause}"))
}

fn nothing_found(text: &str) -> Error {
    if let Some(fault) = palette::hex_list_fault(text) {
        return fault;
    }
    let is_binary = text.contains(|character: char| character < ' ' && !character.is_whitespace());
    match (1..).zip(text.lines()).find(|(_, line)| !line.trim().is_empty()) {
        None => Error::new("the file is empty"),
        Some(_) if is_binary => {
            Error::new("this is not text, PCX, BMP, PNG, GIF, Aseprite, LBM, TGA or a palette")
        }
        Some((number, line)) => {
            let found = text_steps::excerpt(line);
            let cause = format!(
                "no sprite found: expected `width height colours`, bare or in a C array, not {found}"
            );
            Error::new(cause).at(number, 1)
        }
    }
}
