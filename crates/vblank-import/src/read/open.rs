//! Reading by path, for the files that name others.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use vblank::{Error, text_steps};

use super::{Format, Import, linked_format, missing_feature};
use crate::MAX_FILE_BYTES;

/// How [`Import::open`] reads each file, for a loader of your own to fall back on. It refuses more than 64 MB,
/// and a device or a pipe, which a stranger's map could name and which might never end.
pub fn read_plain_file(path: &Path) -> io::Result<Vec<u8>> {
    let facts = fs::metadata(path)?;
    if !facts.is_file() {
        return Err(io::Error::other("it is not a plain file"));
    }
    if facts.len() > MAX_FILE_BYTES as u64 {
        return Err(io::Error::other("it is larger than the limit of 64 MB"));
    }
    let mut file = Vec::new();
    // The system's own files claim to be empty, and some of those never end.
    File::open(path)?.take(facts.len()).read_to_end(&mut file)?;
    Ok(file)
}

impl Import {
    /// Like [`read`](Self::read), from disk, and also for the files that name others: Aseprite's JSON sheets,
    /// and maps, which give a picture for each level.
    pub fn open(path: impl AsRef<Path>) -> Self {
        Self::open_with(path, read_plain_file)
    }

    /// Like [`open`](Self::open), from anywhere. `load` is asked for `path`, and then for each file that is named.
    pub fn open_with(path: impl AsRef<Path>, mut load: impl FnMut(&Path) -> io::Result<Vec<u8>>) -> Self {
        let mut import = Self::default();
        if let Err(error) = import.fill_from(path.as_ref(), &mut load) {
            import.errors.push(error);
        }
        import
    }

    fn fill_from(
        &mut self,
        path: &Path,
        load: &mut dyn FnMut(&Path) -> io::Result<Vec<u8>>,
    ) -> Result<(), Error> {
        let file = load(path)
            .map_err(|error| Error::new(format!("`{}` cannot be read: {error}", path.display())))?;
        text_steps::check_file_size(file.len())?;
        if super::detect::binary_format(&file).is_some() {
            return self.fill(&file);
        }
        let text = text_steps::decode(&file);
        self.format = linked_format(&text);
        match self.format {
            None => self.fill(&file),
            #[cfg(feature = "aseprite-sheet")]
            Some(Format::AsepriteSheet) => {
                let mut links = crate::linked::Links::new(path, load);
                self.pictures.push(crate::linked::sheet::read(&text, &mut links)?);
                self.warnings = links.warnings;
                Ok(())
            }
            #[cfg(any(feature = "ldtk", feature = "tiled"))]
            Some(Format::Tiled | Format::Ldtk) => {
                let map = crate::MapImport::from_text(&text, crate::linked::Links::new(path, load))?;
                self.warnings = map.warnings().to_vec();
                let pixels = |level: &crate::MapLevel| {
                    level.pixel_size().width as u64 * level.pixel_size().height as u64
                };
                if map.levels().iter().map(pixels).fold(0, u64::saturating_add) > crate::MAX_PIXELS as u64 {
                    return Err(Error::new(
                        "the levels are past the limit of 64 million pixels: use `MapImport`",
                    ));
                }
                for level in map.levels() {
                    let (picture, warnings) = level.to_picture()?;
                    self.pictures.push(picture);
                    self.warnings.extend(warnings);
                }
                Ok(())
            }
            Some(format) => {
                Err(missing_feature(&Format::to_string(&format).to_lowercase().replace(' ', "-")))
            }
        }
    }
}
