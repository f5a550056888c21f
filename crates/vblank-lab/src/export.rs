//! Documents as files, with a word about whatever a format cannot hold.

use vblank::{Error, Palette, Size};
use vblank_import::{Dither, Output, Picture};

use crate::assets::SHARED_TILE_SET;
use crate::sprite::Sprite;
use crate::{Content, Document, DocumentId, Kind, Work, sound};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileFormat {
    Picture(Output),
    Aseprite,
    Map,
    /// A map with its tile set.
    Zip,
    Tune,
    /// One of a text's tunes, by its number.
    Wav(usize),
}

/// What the course's text, which holds indices and is read in the VGA's colours, gets of another palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextColours {
    KeepIndices,
    MapToVga,
}

#[derive(Debug)]
pub struct Exported {
    /// Safe in any folder.
    pub name: String,
    pub bytes: Vec<u8>,
    pub warnings: Vec<String>,
}

impl FileFormat {
    /// Those that a kind of document can be written in, the usual one first, each with its caption.
    pub fn offered(kind: Kind) -> &'static [(Self, &'static str)] {
        match kind {
            Kind::Sprite => &[
                (Self::Picture(Output::Png), "PNG sheet"),
                (Self::Aseprite, "Aseprite"),
                (Self::Picture(Output::Gif), "Animated GIF"),
                (Self::Picture(Output::Text), "Text sprite"),
                (Self::Picture(Output::C), "C arrays"),
                (Self::Picture(Output::Xpm), "XPM3"),
                (Self::Picture(Output::Pcx), "PCX"),
                (Self::Picture(Output::Raw), "Raw indices"),
                (Self::Picture(Output::Rgba), "Raw RGBA"),
                (Self::Picture(Output::GimpPalette), "GIMP palette"),
                (Self::Picture(Output::JascPalette), "JASC palette"),
            ],
            Kind::Map => &[(Self::Zip, "Map and tiles"), (Self::Map, "Map text")],
            Kind::Tune => &[(Self::Tune, "Tune text"), (Self::Wav(0), "WAV")],
        }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Picture(output) => output.extension(),
            Self::Aseprite => "aseprite",
            Self::Map => "map",
            Self::Zip => "zip",
            Self::Tune => "tune",
            Self::Wav(_) => "wav",
        }
    }

    fn is_course_text(self) -> bool {
        matches!(self, Self::Picture(Output::Text | Output::C))
    }
}

impl Document {
    pub(crate) fn file_stem(&self) -> String {
        let safe = |each: char| if each.is_alphanumeric() || each == '-' { each } else { '_' };
        let stem: String = self.name.chars().map(safe).take(100).collect();
        if stem.is_empty() { self.content.kind().noun().to_owned() } else { stem }
    }

    pub fn file_name(&self, format: FileFormat) -> String {
        format!("{}.{}", self.file_stem(), format.extension())
    }

    /// The format that holds all of it, and that a game's assets folder takes.
    pub fn native_format(&self) -> FileFormat {
        match &self.content {
            Content::Sprite(sprite) if sprite.is_plain_picture() => FileFormat::Picture(Output::Png),
            Content::Sprite(_) => FileFormat::Aseprite,
            Content::Map(_) => FileFormat::Map,
            Content::Tune(_) => FileFormat::Tune,
        }
    }

    /// Whether it would be read back from this format in other colours, unless it is mapped to the VGA's.
    pub fn loses_colours_as(&self, format: FileFormat) -> bool {
        format.is_course_text() && self.content.as_sprite().is_some_and(|sprite| !sprite.survives_as_text())
    }
}

impl Work {
    /// Documents as one file. Only the course's text holds more than one.
    pub fn export(
        &self,
        ids: &[DocumentId],
        format: FileFormat,
        colours: TextColours,
    ) -> Result<Exported, Error> {
        let documents: Vec<_> = ids.iter().filter_map(|&id| self.get(id)).collect();
        let mut warnings = Vec::new();
        let [document, others @ ..] = &documents[..] else { return Err(Error::new("that document is gone")) };
        let bytes = match (&document.content, format) {
            (Content::Sprite(_), FileFormat::Picture(output)) => {
                write_pictures(&documents, output, colours, &mut warnings)?
            }
            _ if !others.is_empty() => {
                return Err(Error::new(format!("a .{} file holds only one", format.extension())));
            }
            (Content::Sprite(sprite), FileFormat::Aseprite) => {
                warnings.extend(sprite.draft_warning());
                sprite.to_aseprite(&mut warnings)?
            }
            (Content::Map(map), FileFormat::Map | FileFormat::Zip) => {
                let tile_set = self.get(map.tile_set).ok_or_else(|| Error::new("its tile set is gone"))?;
                if format == FileFormat::Zip {
                    return self.export_with_tile_set(document, tile_set);
                }
                if tile_set.name != document.name && tile_set.name != SHARED_TILE_SET {
                    let own = &tile_set.name;
                    let name = document.file_stem();
                    warnings.push(format!(
                        "a game needs the tile set `{own}` beside it, called `{name}` or `tiles`"
                    ));
                }
                map.tiles.to_text().into_bytes()
            }
            (Content::Tune(text), FileFormat::Tune) => text.as_bytes().to_vec(),
            (Content::Tune(text), FileFormat::Wav(tune)) => sound::wav(text, tune)?,
            (content, _) => {
                let noun = content.kind().noun();
                let extension = format.extension();
                return Err(Error::new(format!("a {noun} cannot be written as .{extension}")));
            }
        };
        Ok(Exported { name: document.file_name(format), bytes, warnings })
    }
}

fn write_pictures(
    documents: &[&Document],
    output: Output,
    colours: TextColours,
    warnings: &mut Vec<String>,
) -> Result<Vec<u8>, Error> {
    let mut pictures = Vec::new();
    for (name, sprite) in documents.iter().filter_map(|each| Some((&each.name, each.content.as_sprite()?))) {
        let picture = sprite.to_picture()?.with_name(name);
        let is_mapped = colours == TextColours::MapToVga && !sprite.survives_as_text();
        pictures.push(if is_mapped { picture.fit_to(&Palette::vga(), Dither::None) } else { picture });
        if !matches!(output, Output::GimpPalette | Output::JascPalette) {
            warnings.extend(sprite.draft_warning());
            warnings.extend(left_out(sprite, output));
            if sprite.frames.len() > 1 && matches!(output, Output::Png | Output::Pcx | Output::Xpm) {
                let Size { width, height } = sprite.size();
                warnings
                    .push(format!("the frames lie side by side in it, {width}×{height} each, with no gaps"));
            }
        }
    }
    let export = Picture::write_all(&pictures, output)?;
    warnings.extend(export.warnings().iter().map(Error::to_string));
    Ok(export.bytes().to_vec())
}

fn left_out(sprite: &Sprite, output: Output) -> Option<String> {
    let has_own_times = sprite.frames.iter().any(|frame| frame.duration_ms != sprite.frames[0].duration_ms);
    let extras = [
        ("clips", !sprite.clips.is_empty()),
        ("hotspot", sprite.hotspot.is_some() && output != Output::Xpm),
        ("frame times", has_own_times && output != Output::Gif),
    ];
    let lost: Vec<_> = extras.into_iter().filter(|(_, is_lost)| *is_lost).map(|(what, _)| what).collect();
    (!lost.is_empty())
        .then(|| format!("this format leaves out the {}: Aseprite's does not", lost.join(" and the ")))
}
