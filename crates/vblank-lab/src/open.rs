//! Files and pasted text, brought into the work.

use std::collections::BTreeMap;
use std::rc::Rc;

use vblank::{Error, text_steps};
use vblank_import::{Format, Import, Output, Picture};

use crate::companions::Companions;
use crate::sprite::{Sprite, SpriteCommand};
use crate::work::{MAX_OF_A_KIND, check_limit};
use crate::{Content, DocumentId, FileFormat, Lab, Work, sound};

pub struct InputFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Opened {
    pub documents: Vec<DocumentId>,
    /// The file's own format, if the Lab can write that.
    pub format: Option<FileFormat>,
    /// What was wrong with it, but not fatal.
    pub problems: Vec<Error>,
    /// The names of the other files that went into it.
    pub companions: Vec<String>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It cannot be read without the file of this name.
    Needs(String),
    Broken(Vec<Error>),
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::Broken(vec![error])
    }
}

impl InputFile {
    pub fn new(name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.to_owned(), bytes: bytes.into() }
    }

    pub(crate) fn stem(&self) -> &str {
        self.name.rsplit_once('.').map(|(stem, _)| stem).filter(|stem| !stem.is_empty()).unwrap_or(&self.name)
    }

    pub(crate) fn has_extension(&self, extension: &str) -> bool {
        self.name.rsplit_once('.').is_some_and(|(_, own)| own.eq_ignore_ascii_case(extension))
    }

    /// Whether it may draw on other files that came with it, as maps and Aseprite's JSON sheets do.
    pub fn names_others(&self) -> bool {
        self.has_extension("json") || self.is_map()
    }

    /// The whole work that it holds, if it is such a file.
    pub fn to_work(&self) -> Option<Result<Work, Error>> {
        let bytes = self.bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&self.bytes);
        bytes.starts_with(b"vblank-lab ").then(|| Work::from_stored(&String::from_utf8_lossy(bytes)))
    }
}

impl Lab {
    /// Adds a file's documents, or gives its palette to the open sprite. A map may draw on `others`.
    pub fn open(&mut self, file: &InputFile, others: &[InputFile]) -> Result<Opened, Refusal> {
        if file.is_map() {
            return self.open_map(file, others);
        }
        if file.has_extension("tune") {
            return Ok(self.open_tune(file)?);
        }
        let mut companions = Companions::new(file, others);
        let import = Import::open_with(&file.name, |path| companions.load(path));
        let problems = [import.errors(), import.warnings(), &left_out(&import)].concat();
        let opened = match (import.pictures(), import.colours()) {
            ([], []) if sound::is_tune(&text_steps::decode(&file.bytes)) => self.open_tune(file),
            ([], []) => return Err(companions.refusal(problems)),
            ([], colours) => self
                .run(SpriteCommand::UsePalette(colours.into()))
                .map(|()| Opened { problems, ..Opened::default() }),
            ([_, ..], _) => {
                let format = writable(&import, file);
                let documents = self.edit(|lab| lab.add_pictures(&import, file.stem()));
                documents.map(|documents| Opened { documents, format, problems, companions: companions.used })
            }
        };
        Ok(opened?)
    }

    fn add_pictures(&mut self, import: &Import, stem: &str) -> Result<Vec<DocumentId>, Error> {
        check_limit(import.pictures().len(), MAX_OF_A_KIND, "sprites")?;
        let mut added = Vec::new();
        for picture in import.pictures() {
            let sprite = Sprite::from_picture(picture)?;
            added.push(self.add(picture.name().unwrap_or(stem), Content::Sprite(sprite.into())));
        }
        self.select(added[0])?;
        Ok(added)
    }

    fn open_tune(&mut self, file: &InputFile) -> Result<Opened, Error> {
        // A text box has no other line ends.
        let text = text_steps::decode(&file.bytes).replace("\r\n", "\n").replace('\r', "\n");
        let id = self.edit(|lab| Ok(lab.add(file.stem(), Content::Tune(text.into()))))?;
        Ok(Opened { documents: vec![id], format: Some(FileFormat::Tune), ..Opened::default() })
    }

    /// Adds the documents of other work, but for those that are here already.
    pub fn add_work(&mut self, other: &Work) -> Result<(), Error> {
        self.edit(|lab| lab.adopt(other))
    }

    /// Puts other work in the place of all that is here.
    pub fn replace_with_work(&mut self, other: &Work) -> Result<(), Error> {
        self.edit(|lab| {
            lab.work.documents.clear();
            lab.adopt(other)
        })
    }

    fn adopt(&mut self, other: &Work) -> Result<(), Error> {
        let present = self.work.documents.len();
        let mut new_ids = BTreeMap::new();
        // Maps come last, since they need the new ids of their tile sets.
        let (maps, rest): (Vec<_>, Vec<_>) =
            other.documents.iter().partition(|each| each.content.as_map().is_some());
        for document in rest.into_iter().chain(maps) {
            let mut content = document.content.clone();
            if let Content::Map(map) = &mut content {
                Rc::make_mut(map).tile_set = new_ids[&map.tile_set];
            }
            let mut here = self.work.documents[..present].iter();
            let twin = here.find(|own| own.name == document.name && own.content == content).map(|own| own.id);
            new_ids.insert(document.id, twin.unwrap_or_else(|| self.add(&document.name, content)));
        }
        self.work.open = new_ids[&other.open];
        self.work.frame_number = other.frame_number;
        Ok(())
    }
}

/// What the file has that a sprite in the Lab does not.
fn left_out(import: &Import) -> Vec<Error> {
    let any = |has: fn(&Picture) -> bool| import.pictures().iter().any(has);
    let extras = [
        ("slices", any(has_more_than_a_hotspot)),
        ("colour cycles", any(|picture| !picture.cycles().is_empty())),
        ("characters", any(|picture| picture.characters().len() > 0)),
    ];
    extras
        .iter()
        .filter(|(_, has)| *has)
        .map(|(what, _)| Error::new(format!("the Lab does not keep its {what}")))
        .collect()
}

/// Whether its slices say more than one pivot for all frames, which is what the Lab writes back.
fn has_more_than_a_hotspot(picture: &Picture) -> bool {
    let [only] = picture.slices() else { return !picture.slices().is_empty() };
    let is_named = ["hotspot", "pivot"].iter().any(|name| only.name().eq_ignore_ascii_case(name));
    let is_still = (0..picture.frame_count()).all(|frame| only.pivot(frame) == picture.hotspot());
    !(is_named && is_still && picture.hotspot().is_some())
}

fn writable(import: &Import, file: &InputFile) -> Option<FileFormat> {
    let is_c = || file.bytes.windows(2).any(|pair| pair == b"[]") && file.bytes.contains(&b'"');
    let output = match import.format()? {
        Format::Aseprite => return Some(FileFormat::Aseprite),
        Format::Text if is_c() => Output::C,
        Format::Text => Output::Text,
        Format::Xpm if import.pictures().len() == 1 => Output::Xpm,
        Format::Png => Output::Png,
        Format::Gif => Output::Gif,
        Format::Pcx => Output::Pcx,
        // The list of formats may grow.
        _ => return None,
    };
    Some(FileFormat::Picture(output))
}
