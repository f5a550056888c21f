//! Documents as the files of a game's assets folder, in a zip.

use std::collections::BTreeSet;
use std::io::{Cursor, Write};

use vblank::{Error, Tune};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::{Content, Document, Exported, FileFormat, TextColours, Work};

/// A map's tile set is the picture beside it of the same name, or else this one.
pub(crate) const SHARED_TILE_SET: &str = "tiles";

#[derive(Default)]
struct Folder {
    files: Vec<(String, Vec<u8>)>,
    /// The names that the files will have in a game's code. Sounds have their own.
    names: BTreeSet<(bool, String)>,
    warnings: Vec<String>,
}

impl Folder {
    /// The document's own name, as far as the folder takes it and no other file has it.
    fn claim(&mut self, document: &Document) -> String {
        let is_sound = matches!(document.content, Content::Tune(_));
        let own = document.file_stem();
        let stem = Some(own.trim_matches(['_', '-']))
            .filter(|stem| !stem.is_empty())
            .unwrap_or(document.content.kind().noun());
        let in_code = |name: &str| name.to_lowercase().replace(['_', '-'], "");
        let mut names = [stem.to_owned()].into_iter().chain((2..).map(|number| format!("{stem}_{number}")));
        // A picture called `palette` would be taken for the game's.
        let name = names
            .find(|name| in_code(name) != "palette" && self.names.insert((is_sound, in_code(name))))
            .unwrap_or_default();
        if name != own {
            self.warnings.push(format!("`{}` is called `{name}` in it", document.name));
        }
        name
    }

    fn add(&mut self, work: &Work, document: &Document, stem: &str) -> Result<(), Error> {
        let format = document.native_format();
        let name = format!("{stem}.{}", format.extension());
        let file = work.export(&[document.id], format, TextColours::KeepIndices)?;
        if format != FileFormat::Map {
            self.warnings.extend(file.warnings.iter().map(|warning| format!("{name}: {warning}")));
        }
        if let Content::Tune(text) = &document.content
            && let Err(error) = Tune::all_from_text(text)
        {
            self.warnings.push(format!("{name} will stop a game from building: {error}"));
        }
        self.files.push((name, file.bytes));
        Ok(())
    }

    fn into_zip(self, name: String) -> Result<Exported, Error> {
        let pack = || -> zip::result::ZipResult<Vec<u8>> {
            let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
            for (name, bytes) in &self.files {
                zip.start_file(
                    name,
                    SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Stored),
                )?;
                zip.write_all(bytes)?;
            }
            Ok(zip.finish()?.into_inner())
        };
        Ok(Exported {
            name,
            bytes: pack().map_err(|error| Error::new(error.to_string()))?,
            warnings: self.warnings,
        })
    }
}

impl Work {
    /// Every document.
    pub fn export_assets(&self) -> Result<Exported, Error> {
        let mut folder = Folder::default();
        let stems: Vec<_> = self.documents.iter().map(|document| folder.claim(document)).collect();
        let stem_of =
            |id| self.documents.iter().zip(&stems).find(|(each, _)| each.id == id).map(|(_, stem)| &**stem);
        for (document, stem) in self.documents.iter().zip(&stems) {
            folder.add(self, document, stem)?;
            let tile_set = document.content.as_map().and_then(|map| self.get(map.tile_set));
            if let Some(tile_set) = tile_set.filter(|tile_set| stem_of(tile_set.id) != Some(SHARED_TILE_SET))
            {
                folder.add(self, tile_set, stem)?;
            }
        }
        folder.into_zip("assets.zip".into())
    }

    /// A map, and its tile set under the map's name.
    pub(crate) fn export_with_tile_set(
        &self,
        document: &Document,
        tile_set: &Document,
    ) -> Result<Exported, Error> {
        let mut folder = Folder::default();
        let stem = folder.claim(document);
        folder.add(self, document, &stem)?;
        folder.add(self, tile_set, &stem)?;
        folder.into_zip(format!("{stem}.zip"))
    }
}
