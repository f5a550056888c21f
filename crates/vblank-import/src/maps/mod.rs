//! Maps from Tiled and LDtk. Both readers fill a `MapLevel`, whose tiles keep their true colours until it becomes
//! a picture or one of the engine's tile maps.

mod flags;
mod image;
#[cfg(feature = "ldtk")]
mod ldtk;
mod level;
mod render;
#[cfg(feature = "tiled")]
mod tiled;

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use vblank::{Error, Palette, Rgb, text_steps};

pub use self::level::MapLevel;
use crate::limits::Shape;
use crate::linked::Links;
use crate::mapping::palette_of;
use crate::read::{linked_format, missing_feature, read_plain_file};
use crate::{Format, reduce};

/// The levels of a Tiled map or an LDtk project, with the tiles that they name.
///
/// ```no_run
/// use vblank_import::MapImport;
///
/// let import = MapImport::open("levels/cave.tmx")?;
/// let palette = import.to_palette();
/// let map = import.levels()[0].to_tile_map(&palette)?;
/// let start = map.objects().iter().find(|object| object.class == "start");
/// # Ok::<(), vblank::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct MapImport {
    format: Format,
    levels: Vec<MapLevel>,
    warnings: Vec<Error>,
    files: Vec<PathBuf>,
}

impl MapImport {
    /// Whether a file is a Tiled map or an LDtk project, by its content.
    pub fn is_map(file: &[u8]) -> bool {
        matches!(linked_format(&text_steps::decode(file)), Some(Format::Tiled | Format::Ldtk))
    }

    /// Reads a map, and the files that it names, from disk.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::open_with(path, read_plain_file)
    }

    /// Reads a map from anywhere: memory, an archive, or files dropped on a page. `load` is asked for `path`, and
    /// then for each file that is named, with `..` resolved. An error names any that it cannot give.
    pub fn open_with(
        path: impl AsRef<Path>,
        mut load: impl FnMut(&Path) -> io::Result<Vec<u8>>,
    ) -> Result<Self, Error> {
        let path = path.as_ref();
        let file = load(path)
            .map_err(|error| Error::new(format!("the map `{}` cannot be read: {error}", path.display())))?;
        text_steps::check_file_size(file.len())?;
        Self::from_text(&text_steps::decode(&file), Links::new(path, &mut load))
    }

    pub(crate) fn from_text(text: &str, mut links: Links) -> Result<Self, Error> {
        let format = linked_format(text).unwrap_or(Format::Text);
        let levels = match format {
            #[cfg(feature = "tiled")]
            Format::Tiled => vec![tiled::read(text, &mut links)?],
            #[cfg(feature = "ldtk")]
            Format::Ldtk => ldtk::read(text, &mut links)?,
            _ if matches!(format, Format::Tiled | Format::Ldtk) => {
                return Err(missing_feature(&format.to_string().to_lowercase()));
            }
            _ => return Err(Error::new("this is not a Tiled map or an LDtk project")),
        };
        Ok(Self { format, levels, warnings: links.warnings, files: links.files })
    }

    /// [`Format::Tiled`] or [`Format::Ldtk`].
    pub fn format(&self) -> Format {
        self.format
    }

    /// The levels, of which there is at least one. A Tiled map has just one.
    pub fn levels(&self) -> &[MapLevel] {
        &self.levels
    }

    /// What was left out or changed.
    pub fn warnings(&self) -> &[Error] {
        &self.warnings
    }

    /// The map's own path, and then those of the files that it names: what a build must watch.
    pub fn files(&self) -> &[PathBuf] {
        &self.files
    }

    /// A palette for all its levels, from index 1 on. The colours of the tiles that are laid come first, and
    /// are reduced if they pass 255. Those of other tiles follow, and then the mixes that translucent layers
    /// make, as far as there is room.
    pub fn to_palette(&self) -> Palette {
        let mut laid = Vec::new();
        let mut seen = HashSet::new();
        for image in
            self.levels.iter().flat_map(MapLevel::laid_images).filter(|image| seen.insert(image.identity()))
        {
            laid.extend(image.solid_pixels());
        }
        // One transparent pixel keeps index 0 free.
        laid.push([0; 4]);
        let shape = Shape { width: laid.len(), height: 1, frames: 1 };
        let mut colours = reduce::from_rgba(shape, &laid, &mut Vec::new()).colours.to_vec();
        let mut known: HashSet<Rgb> = colours[1..].iter().copied().collect();
        let others =
            self.levels.iter().flat_map(|level| &level.images).filter(|image| seen.insert(image.identity()));
        let pixels = others.flat_map(|image| image.solid_pixels()).filter(|pixel| pixel[3] > 0);
        let new = pixels
            .map(|[red, green, blue, _]| Rgb::new(red, green, blue))
            .filter(|&colour| known.insert(colour));
        colours.extend(new.take(256 - colours.len()));
        let opaque = colours[1..].to_vec();
        let translucent = self.levels.iter().flat_map(MapLevel::translucent_colours).take(256);
        let mixes =
            translucent.flat_map(|(over, opacity)| opaque.iter().map(move |under| under.mix(over, opacity)));
        colours.extend(mixes.filter(|&colour| known.insert(colour)).take(256 - colours.len()));
        palette_of(&colours)
    }
}
