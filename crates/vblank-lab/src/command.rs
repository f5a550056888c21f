//! Everything that can be asked of the Lab, and what the commands common to all documents do.

use std::ops::RangeInclusive;

use vblank::{Error, Size};

use crate::map::MapCommand;
use crate::sound::{self, TuneCommand};
use crate::sprite::{Sprite, SpriteCommand};
use crate::{Content, Document, DocumentId, Kind, Lab};

#[derive(Clone, Debug)]
pub enum Command {
    Undo,
    Redo,
    /// Opens the document of this kind that was open last, or a sample if there is none.
    ShowEditor(Kind),
    Open(DocumentId),
    /// A blank document of the open one's kind.
    New,
    Duplicate,
    Delete,
    Rename(String),
    Sprite(SpriteCommand),
    Map(MapCommand),
    Tune(TuneCommand),
}

impl From<SpriteCommand> for Command {
    fn from(command: SpriteCommand) -> Self {
        Self::Sprite(command)
    }
}

impl From<MapCommand> for Command {
    fn from(command: MapCommand) -> Self {
        Self::Map(command)
    }
}

impl From<TuneCommand> for Command {
    fn from(command: TuneCommand) -> Self {
        Self::Tune(command)
    }
}

/// Reads a field. `what` names it in the error.
pub fn whole_number(text: &str, what: &str, range: RangeInclusive<i32>) -> Result<i32, Error> {
    let refusal =
        || Error::new(format!("{what} must be a whole number from {} to {}", range.start(), range.end()));
    text.trim().parse().ok().filter(|number| range.contains(number)).ok_or_else(refusal)
}

impl Lab {
    /// Carries out a command as one step of undo. If it fails, the work is as it was.
    pub fn run(&mut self, command: impl Into<Command>) -> Result<(), Error> {
        match command.into() {
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::ShowEditor(kind) => self.edit(|lab| lab.show_editor(kind))?,
            Command::Open(id) => self.edit(|lab| lab.select(id))?,
            Command::New => self.edit(Self::add_blank)?,
            Command::Duplicate => self.edit(Self::duplicate)?,
            Command::Delete => self.edit(Self::delete)?,
            Command::Rename(name) => self.edit(|lab| {
                lab.work.current_mut().name = name;
                Ok(())
            })?,
            Command::Sprite(command) => self.edit(|lab| command.apply(lab))?,
            Command::Map(command) => self.edit(|lab| command.apply(lab))?,
            Command::Tune(command) => self.edit(|lab| command.apply(lab))?,
        }
        Ok(())
    }

    pub(crate) fn select(&mut self, id: DocumentId) -> Result<(), Error> {
        self.work.get(id).ok_or_else(|| Error::new("that document is gone"))?;
        if self.work.open != id {
            self.work.open = id;
            self.work.frame_number = 0;
        }
        Ok(())
    }

    fn show_editor(&mut self, kind: Kind) -> Result<(), Error> {
        let last_open = self.last_open.get(&kind).and_then(|&id| self.work.get(id));
        if let Some(document) = last_open.or_else(|| self.work.of_kind(kind).next()) {
            return self.select(document.id);
        }
        match kind {
            Kind::Sprite => self.add("saucer", Content::Sprite(Sprite::starter().into())),
            Kind::Map => return self.add_sample_map(),
            Kind::Tune => self.add("theme", Content::Tune(sound::STARTER.into())),
        };
        Ok(())
    }

    fn add_blank(&mut self) -> Result<(), Error> {
        let kind = self.work.kind();
        let content = match kind {
            Kind::Sprite => Content::Sprite(Sprite::blank(Size::new(16, 16))?.into()),
            Kind::Map => Content::Map(self.blank_map()?.into()),
            Kind::Tune => Content::Tune(sound::BLANK.into()),
        };
        self.add(&self.work.unused_name(kind.noun()), content);
        Ok(())
    }

    fn duplicate(&mut self) -> Result<(), Error> {
        let Document { name, content, .. } = self.work.current().clone();
        self.add(&self.work.unused_name(&format!("{name}_copy")), content);
        Ok(())
    }

    fn delete(&mut self) -> Result<(), Error> {
        let id = self.work.open;
        let kind = self.work.kind();
        if let Some((name, _)) = self.work.maps_on(id).next() {
            return Err(Error::new(format!(
                "this is the tile set of the map `{name}`: give that another first"
            )));
        }
        let next = self.work.of_kind(kind).find(|other| other.id > id);
        let neighbour = next.or_else(|| self.work.of_kind(kind).rfind(|other| other.id < id));
        let neighbour =
            neighbour.ok_or_else(|| Error::new(format!("there must be one {} left", kind.noun())))?;
        self.select(neighbour.id)?;
        self.work.documents.retain(|document| document.id != id);
        Ok(())
    }
}
