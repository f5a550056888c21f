//! What the artist has made: a list of documents, one of which is open.

use std::rc::Rc;

use vblank::{Error, TileMap};
use vblank_import::MAX_PIXELS;

use crate::map::{Map, no_map};
use crate::sound;
use crate::sprite::{Frame, MAX_CLIPS, MAX_FRAMES, Sprite};

pub(crate) const MAX_OF_A_KIND: usize = 1000;
pub(crate) const MAX_CELLS: usize = 24_000_000;
const MAX_TEXT_BYTES: usize = 32_000_000;

/// Stays with a document through every edit, and is not given to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DocumentId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Sprite,
    Map,
    Tune,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Sprite, Self::Map, Self::Tune];

    pub fn noun(self) -> &'static str {
        match self {
            Self::Sprite => "sprite",
            Self::Map => "map",
            Self::Tune => "tune",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    Sprite(Rc<Sprite>),
    Map(Rc<Map>),
    /// The text of a tune or an effect, right or wrong.
    Tune(Rc<str>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    pub id: DocumentId,
    pub name: String,
    pub content: Content,
}

impl Content {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Sprite(_) => Kind::Sprite,
            Self::Map(_) => Kind::Map,
            Self::Tune(_) => Kind::Tune,
        }
    }

    pub fn as_sprite(&self) -> Option<&Rc<Sprite>> {
        if let Self::Sprite(sprite) = self { Some(sprite) } else { None }
    }

    pub fn as_map(&self) -> Option<&Rc<Map>> {
        if let Self::Map(map) = self { Some(map) } else { None }
    }

    fn text_bytes(&self) -> usize {
        match self {
            Self::Sprite(sprite) => sprite
                .frames
                .iter()
                .filter_map(|frame| frame.typed.as_ref())
                .map(|typed| typed.text.len())
                .sum(),
            Self::Map(_) => 0,
            Self::Tune(text) => text.len(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Work {
    /// Never empty, and in the order of their ids.
    pub(crate) documents: Vec<Document>,
    pub(crate) open: DocumentId,
    pub(crate) frame_number: usize,
}

impl Work {
    /// What a first visit shows.
    pub fn starter() -> Self {
        let id = DocumentId(1);
        let saucer =
            Document { id, name: "saucer".into(), content: Content::Sprite(Sprite::starter().into()) };
        Self { documents: vec![saucer], open: id, frame_number: 0 }
    }

    pub fn documents(&self) -> &[Document] {
        &self.documents
    }

    pub fn of_kind(&self, kind: Kind) -> impl DoubleEndedIterator<Item = &Document> {
        self.documents.iter().filter(move |document| document.content.kind() == kind)
    }

    pub fn get(&self, id: DocumentId) -> Option<&Document> {
        Some(&self.documents[self.place_of(id)?])
    }

    fn place_of(&self, id: DocumentId) -> Option<usize> {
        self.documents.binary_search_by_key(&id, |document| document.id).ok()
    }

    /// The open document.
    pub fn current(&self) -> &Document {
        &self.documents[self.place_of(self.open).unwrap_or(0)]
    }

    pub(crate) fn current_mut(&mut self) -> &mut Document {
        let place = self.place_of(self.open).unwrap_or(0);
        &mut self.documents[place]
    }

    pub fn kind(&self) -> Kind {
        self.current().content.kind()
    }

    /// The open document, if it is a tune.
    pub fn tune(&self) -> Option<&Rc<str>> {
        if let Content::Tune(text) = &self.current().content { Some(text) } else { None }
    }

    /// The open document, if it is a sprite.
    pub fn sprite(&self) -> Option<&Rc<Sprite>> {
        self.current().content.as_sprite()
    }

    pub fn sprite_with(&self, id: DocumentId) -> Option<&Rc<Sprite>> {
        self.get(id)?.content.as_sprite()
    }

    /// The open document, if it is a map.
    pub fn map(&self) -> Option<&Rc<Map>> {
        self.current().content.as_map()
    }

    /// The open map and its tile set.
    pub fn map_with_tiles(&self) -> Option<(&Rc<Map>, &Rc<Sprite>)> {
        let map = self.map()?;
        Some((map, self.sprite_with(map.tile_set)?))
    }

    pub(crate) fn map_mut(&mut self) -> Result<&mut Map, Error> {
        let Content::Map(map) = &mut self.current_mut().content else { return Err(no_map()) };
        Ok(Rc::make_mut(map))
    }

    pub(crate) fn tiles_mut(&mut self) -> Result<&mut TileMap, Error> {
        Ok(&mut self.map_mut()?.tiles)
    }

    pub fn frame_number(&self) -> usize {
        self.frame_number
    }

    pub fn frame(&self) -> Option<&Frame> {
        self.sprite()?.frames.get(self.frame_number)
    }

    pub(crate) fn sprite_mut(&mut self) -> Result<&mut Sprite, Error> {
        let Content::Sprite(sprite) = &mut self.current_mut().content else {
            return Err(Error::new("no sprite is open"));
        };
        Ok(Rc::make_mut(sprite))
    }

    pub(crate) fn frame_mut(&mut self) -> Result<&mut Frame, Error> {
        let number = self.frame_number;
        Ok(&mut self.sprite_mut()?.frames[number])
    }

    /// `stem`, with a number if a document has that name already.
    pub(crate) fn unused_name(&self, stem: &str) -> String {
        let numbered = (2..).map(|number| format!("{stem}_{number}"));
        let is_unused = |name: &String| self.documents.iter().all(|document| document.name != *name);
        [stem.to_owned()].into_iter().chain(numbered).find(is_unused).unwrap_or_default()
    }

    /// Brings the selection within what is left after an edit, and refuses work past the limits.
    pub(crate) fn settle(&mut self) -> Result<(), Error> {
        if self.documents.is_empty() {
            return Err(Error::new("there must be one document left"));
        }
        self.open = self.current().id;
        self.frame_number = self.sprite().map_or(0, |sprite| self.frame_number.min(sprite.frames.len() - 1));
        for kind in Kind::ALL {
            check_limit(self.of_kind(kind).count(), MAX_OF_A_KIND, &format!("{}s", kind.noun()))?;
        }
        let mut pixels = 0usize;
        let mut cells = 0usize;
        let mut text_bytes = 0usize;
        for Document { name, content, .. } in &self.documents {
            text_bytes = text_bytes.saturating_add(content.text_bytes());
            match content {
                Content::Sprite(sprite) => {
                    check_limit(sprite.frames.len(), MAX_FRAMES, "frames in a sprite")?;
                    check_limit(sprite.clips.len(), MAX_CLIPS, "clips in a sprite")?;
                    pixels = pixels.saturating_add(sprite.pixel_count());
                }
                Content::Map(map) => {
                    cells = cells.saturating_add(map.checked_cell_count()?);
                    if !self.sprite_with(map.tile_set).is_some_and(|sprite| map.fits(sprite)) {
                        return Err(Error::new(format!("the map `{name}` needs its tile set")));
                    }
                }
                Content::Tune(text) => check_limit(text.len(), sound::MAX_BYTES, "bytes in a tune")?,
            }
        }
        check_limit(pixels, MAX_PIXELS, "pixels")?;
        check_limit(cells, MAX_CELLS, "cells of maps")?;
        check_limit(text_bytes, MAX_TEXT_BYTES, "bytes of text")
    }

    /// This work's changes since `base`, together with those that another tab has made since then.
    /// Where both changed one document, both versions are kept.
    pub fn merged(&self, base: &Self, theirs: &Self) -> Self {
        let mut ids: Vec<_> = self.documents.iter().chain(&theirs.documents).map(|each| each.id).collect();
        ids.sort();
        ids.dedup();
        let mut spare_ids = (ids.last().map_or(0, |id| id.0) + 1..).map(DocumentId);
        let mut documents = Vec::new();
        for id in ids {
            let old = base.get(id);
            let ours = self.get(id);
            let other = theirs.get(id);
            if other == old || other == ours {
                documents.extend(ours.cloned());
            } else if ours == old {
                documents.extend(other.cloned());
            } else if let (Some(ours), Some(other), Some(id)) = (ours, other, spare_ids.next()) {
                documents.push(ours.clone());
                documents.push(Document { id, name: format!("{}_other_tab", other.name), ..other.clone() });
            } else {
                documents.extend(ours.or(other).cloned());
            }
        }
        documents.sort_by_key(|document| document.id);
        let mut merged = Self { documents, ..*self };
        if merged.settle().is_ok() { merged } else { self.clone() }
    }
}

pub(crate) fn check_limit(count: usize, limit: usize, what: &str) -> Result<(), Error> {
    if count > limit { Err(Error::new(format!("the Lab holds at most {limit} {what}"))) } else { Ok(()) }
}

/// "1 pixel", "2 pixels".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
