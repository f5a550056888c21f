//! Writes a picture in any [`Output`] format, and says what that format could not hold.

#[cfg(any(feature = "gif", feature = "pcx", feature = "png"))]
mod binary;
mod names;
mod text;

use std::borrow::Cow;

use vblank::{Error, Palette};

use crate::Picture;

/// A kind of file that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Output {
    /// The course dialect as bare lines, one sprite for each frame.
    Text,
    /// The course dialect in C, one array for each frame.
    C,
    /// XPM3, with frames side by side.
    Xpm,
    /// Indexed PNG, with frames side by side.
    Png,
    /// GIF, animated if there are several frames.
    Gif,
    /// 256-colour PCX, with frames side by side.
    Pcx,
    /// One index a pixel, row by row and frame after frame.
    Raw,
    /// Four bytes a pixel, in the same order.
    Rgba,
    /// The colours alone, as a GIMP palette.
    GimpPalette,
    /// The colours alone, as a JASC palette.
    JascPalette,
}

impl Output {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Text,
        Self::C,
        Self::Xpm,
        Self::Png,
        Self::Gif,
        Self::Pcx,
        Self::Raw,
        Self::Rgba,
        Self::GimpPalette,
        Self::JascPalette,
    ];

    /// How such a file's name usually ends, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Text => "txt",
            Self::C => "h",
            Self::Xpm => "xpm",
            Self::Png => "png",
            Self::Gif => "gif",
            Self::Pcx => "pcx",
            Self::Raw => "raw",
            Self::Rgba => "rgba",
            Self::GimpPalette => "gpl",
            Self::JascPalette => "pal",
        }
    }

    /// The format that an extension names, in any case.
    pub fn from_extension(extension: &str) -> Option<Self> {
        match &*extension.to_ascii_lowercase() {
            "text" | "sprite" => Some(Self::Text),
            "c" => Some(Self::C),
            other => Self::ALL.iter().copied().find(|output| output.extension() == other),
        }
    }
}

/// A written file, with what its format could not hold.
#[derive(Clone, Debug)]
pub struct Export {
    bytes: Vec<u8>,
    warnings: Vec<Error>,
}

impl Export {
    /// The file.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// What was lost.
    pub fn warnings(&self) -> &[Error] {
        &self.warnings
    }
}

impl Picture {
    /// Writes it in memory. Indices are kept, except that in the course dialect the key becomes index 0.
    pub fn write(&self, output: Output) -> Result<Export, Error> {
        let bytes = match output {
            Output::Text => text::bare(&self.for_course()).into(),
            Output::C => {
                text::c_arrays(&self.for_course(), &names::of_frames(std::slice::from_ref(self))[0]).into()
            }
            Output::Xpm => text::xpm(&self.to_strip()?).into(),
            #[cfg(feature = "png")]
            Output::Png => binary::png(&self.to_strip()?).map_err(unwritable)?,
            #[cfg(feature = "gif")]
            Output::Gif => binary::gif(self).map_err(unwritable)?,
            #[cfg(feature = "pcx")]
            Output::Pcx => binary::pcx(&self.to_strip()?).map_err(unwritable)?,
            Output::Raw => self.pixels.clone(),
            Output::Rgba => self.to_rgba(),
            Output::GimpPalette => {
                // Krita reads no palette without a name.
                let name = self.name().unwrap_or_default().replace(char::is_control, " ");
                let name = if name.trim().is_empty() { "Palette" } else { name.trim() };
                text::palette(&format!("GIMP Palette\nName: {name}\nColumns: 16\n#\n"), "\n", &self.colours)
                    .into()
            }
            Output::JascPalette => {
                let header = format!("JASC-PAL\r\n0100\r\n{}\r\n", self.colours.len());
                text::palette(&header, "\r\n", &self.colours).into()
            }
            #[allow(unreachable_patterns, reason = "every binary format may be turned off")]
            _ => return Err(crate::read::missing_feature(output.extension())),
        };
        Ok(Export { bytes, warnings: self.losses(output).into_iter().map(Error::new).collect() })
    }

    /// Writes several as one file of [`Text`](Output::Text) or [`C`](Output::C), in which no two arrays have
    /// one name. Refuses any other format, which holds only one picture.
    pub fn write_all(pictures: &[Self], output: Output) -> Result<Export, Error> {
        let parts: Vec<String> = match (output, pictures) {
            (_, [only]) => return only.write(output),
            (Output::Text, _) => pictures.iter().map(|picture| text::bare(&picture.for_course())).collect(),
            (Output::C, _) => {
                let named = pictures.iter().zip(names::of_frames(pictures));
                named.map(|(picture, names)| text::c_arrays(&picture.for_course(), &names)).collect()
            }
            _ => return Err(Error::new(format!("a .{} file holds one picture", output.extension()))),
        };
        let mut warnings = Vec::new();
        for loss in pictures.iter().flat_map(|picture| picture.losses(output)).map(Error::new) {
            if !warnings.contains(&loss) {
                warnings.push(loss);
            }
        }
        Ok(Export { bytes: parts.join("\n").into(), warnings })
    }

    fn for_course(&self) -> Cow<'_, Self> {
        if self.key.is_some_and(|key| key != 0) {
            Cow::Owned(self.clone().keyed_at_zero())
        } else {
            Cow::Borrowed(self)
        }
    }

    fn has_vga_colours(&self) -> bool {
        let vga = Palette::vga();
        let shown = (0..=255).zip(self.used()).filter(|&(index, used)| used && Some(index) != self.key);
        shown.into_iter().all(|(index, _)| vga[index] == self.colours[usize::from(index)])
    }

    fn losses(&self, output: Output) -> Vec<String> {
        let used = self.used();
        let mut losses = Vec::new();
        if matches!(output, Output::Text | Output::C) {
            if !self.for_course().has_vga_colours() {
                let cause = "text holds indices, so these colours are not carried: map to the `vga` palette, \
                    or write the palette too, as .gpl";
                losses.push(cause.into());
            }
            if let Some(key) = self.key.filter(|&key| key != 0) {
                losses.push(format!("index 0 is transparent in text, so it changes places with index {key}"));
            } else if self.key.is_none() && used[0] {
                losses.push(
                    "index 0 is opaque here but transparent in text: map to a palette to keep it".into(),
                );
            }
        }
        if let Some(key) = self.key.filter(|&key| output == Output::Pcx && used[usize::from(key)]) {
            losses.push(format!("PCX has no transparency: transparent pixels are index {key}"));
        }
        let is_inexact = |&duration: &u32| duration < 20 || duration % 10 != 0 || duration > 655_350;
        if output == Output::Gif
            && self.shape.frames > 1
            && self.durations_ms.iter().flatten().any(is_inexact)
        {
            losses.push(
                "GIF counts hundredths of a second, and browsers need two: frame times are rounded".into(),
            );
        }
        losses
    }
}

#[cfg(any(feature = "gif", feature = "pcx", feature = "png"))]
fn unwritable(cause: impl std::fmt::Display) -> Error {
    Error::new(format!("the picture cannot be written: {cause}"))
}
