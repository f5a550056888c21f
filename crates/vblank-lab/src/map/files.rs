//! Maps from files: the engine's own text, Tiled's and LDtk's.

use std::path::Path;

use vblank::{Error, Sheet, Size, TileLayer, TileMap, text_steps};
use vblank_import::{MapImport, Picture};

use super::regrid::regrid;
use super::{Map, rebuilt};
use crate::companions::Companions;
use crate::sprite::Sprite;
use crate::{Content, DocumentId, FileFormat, InputFile, Kind, Lab, Opened, Refusal};

impl Map {
    pub(super) fn from_text(text: &str, tile_set: DocumentId, sprite: &Sprite) -> Result<Self, Error> {
        let read = TileMap::from_text(text, &sprite.to_sheet()?)?;
        let tiles = rebuilt(&read, read.tile_size(), 0..read.layer_count(), |kind| Some(kind.clone()))?;
        let mut map = Self { tile_set, tiles };
        if map.tiles.layer_count() == 0 {
            map.tiles.add_layer(TileLayer::new("ground"))?;
        }
        map.complete_kinds(sprite)?;
        Ok(map)
    }
}

impl Sprite {
    pub(super) fn to_sheet(&self) -> Result<Sheet, Error> {
        self.to_picture()?.to_sheet()
    }
}

impl InputFile {
    pub(crate) fn is_map(&self) -> bool {
        self.is_map_text() || MapImport::is_map(&self.bytes)
    }

    fn is_map_text(&self) -> bool {
        self.has_extension("map") || self.bytes.starts_with(b"vblank map ")
    }

    /// What precedes the first dot, as in an assets folder.
    fn asset_name(&self) -> &str {
        self.name.split('.').next().unwrap_or_default()
    }

    /// The frames' size in a name such as `tiles.16x16.png`.
    fn grid(&self) -> Option<Size> {
        self.name.split('.').skip(1).find_map(|part| {
            let (width, height) = part.split_once('x')?;
            Some(Size::new(width.parse().ok()?, height.parse().ok()?))
        })
    }
}

impl Lab {
    pub(crate) fn open_map(&mut self, file: &InputFile, others: &[InputFile]) -> Result<Opened, Refusal> {
        if file.is_map_text() {
            return Ok(self.edit(|lab| lab.add_map_text(file, others))?);
        }
        let mut companions = Companions::new(file, others);
        let import = MapImport::open_with(Path::new(&file.name), |path: &Path| companions.load(path));
        let import = import.map_err(|error| companions.refusal(vec![error]))?;
        let problems = [&companions.warnings, import.warnings()].concat();
        let mut opened = Opened { companions: companions.used, problems, ..Opened::default() };
        self.edit(|lab| lab.add_levels(&import, file.stem(), &mut opened))?;
        Ok(opened)
    }

    fn add_levels(&mut self, import: &MapImport, stem: &str, opened: &mut Opened) -> Result<(), Error> {
        let palette = import.to_palette();
        let first_new = self.work.documents.len();
        for level in import.levels() {
            let (sprite, tiles, mut problems) = regrid(&level.to_tile_map(&palette)?, palette.colours())?;
            let lost = level.colours_lost_in(&palette).len();
            problems.extend(
                (lost > 0).then(|| {
                    Error::new("it has more colours than a palette holds, so some became the nearest")
                }),
            );
            for problem in problems {
                if !opened.problems.contains(&problem) {
                    opened.problems.push(problem);
                }
            }
            let content = Content::Sprite(sprite.clone().into());
            let shared = self.work.documents[first_new..]
                .iter()
                .find(|document| document.content == content)
                .map(|each| each.id);
            let tile_set =
                shared.unwrap_or_else(|| self.add(&self.work.unused_name(&format!("{stem}_tiles")), content));
            let mut map = Map { tile_set, tiles };
            map.complete_kinds(&sprite)?;
            let name =
                if import.levels().len() == 1 || level.name().is_empty() { stem } else { level.name() };
            opened.documents.push(self.add(name, Content::Map(map.into())));
            self.work.settle()?;
        }
        self.select(*opened.documents.first().ok_or_else(|| Error::new("it has no levels"))?)
    }

    /// Its tile set is the one that an assets folder would give it, from the files that came with it or from
    /// the work, or else the sprite or the tile set that is open.
    fn add_map_text(&mut self, file: &InputFile, others: &[InputFile]) -> Result<Opened, Error> {
        let mut opened = Opened { format: Some(FileFormat::Map), ..Opened::default() };
        let names = [file.asset_name(), "tiles"];
        let pictures =
            |name| others.iter().filter(move |other| other.asset_name() == name && !other.is_map());
        let beside = names
            .into_iter()
            .flat_map(pictures)
            .find_map(|other| Some((other, Picture::read(&other.bytes).ok()?)));
        let tile_set = if let Some((other, picture)) = beside {
            let picture = other.grid().map(|cell| picture.slice(cell)).transpose()?.unwrap_or(picture);
            let content = Content::Sprite(Sprite::from_picture(&picture)?.into());
            opened.companions.push(other.name.clone());
            let twin = self
                .work
                .documents
                .iter()
                .find(|each| each.name == other.asset_name() && each.content == content);
            twin.map(|twin| twin.id).unwrap_or_else(|| self.add(other.asset_name(), content))
        } else {
            let named = names
                .iter()
                .find_map(|name| self.work.of_kind(Kind::Sprite).rfind(|each| each.name == *name));
            let open = self.work.map().map(|map| map.tile_set).or(self.work.sprite().map(|_| self.work.open));
            let id = named
                .map(|document| document.id)
                .or(open)
                .ok_or_else(|| Error::new("open its tile set first"))?;
            let name = self.work.get(id).map_or("", |document| &document.name);
            self.say(format!("{} came without a tile set, so it has the sprite `{name}`.", file.name));
            id
        };
        let sprite = self.work.sprite_with(tile_set).ok_or_else(|| Error::new("a tile set is a sprite"))?;
        let map = Map::from_text(&text_steps::decode(&file.bytes), tile_set, sprite)?;
        opened.documents.push(self.add(file.stem(), Content::Map(map.into())));
        Ok(opened)
    }
}
