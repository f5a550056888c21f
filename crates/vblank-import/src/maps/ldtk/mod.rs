//! LDtk projects: their worlds, levels and definitions. Auto-layers are read as the tiles that LDtk stored.

mod entity;
mod layer;

use std::collections::HashMap;

use vblank::{Error, MapProperties, Point, Rect, Size, TileFlags, TileKind, TileLayer, text_steps};

use super::image::Images;
use super::level::{offer_property, set_property};
use super::{MapLevel, flags};
use crate::linked::Links;
use crate::linked::json::{Json, Record, rounded};

struct Project<'a> {
    grid: i32,
    tilesets: HashMap<i32, Tileset>,
    layers: HashMap<i32, Json<'a>>,
    entities: HashMap<i32, Json<'a>>,
    images: Images,
}

struct Tileset {
    name: String,
    path: Option<String>,
    grid: i32,
    spacing: i32,
    padding: i32,
    /// The enum tags and the custom data of each tile that has any.
    properties: HashMap<i32, MapProperties>,
}

/// A level, while it is read.
struct Level {
    level: MapLevel,
    /// The frame of each rectangle of each tileset.
    frames: HashMap<(i32, Rect), u32>,
    /// The kind of each frame at each offset and opacity.
    kinds: HashMap<(u32, Point, u8), u32>,
}

pub(super) fn read(text: &str, links: &mut Links) -> Result<Vec<MapLevel>, Error> {
    let root = Json::parse(text)?;
    let definitions = root.need("defs")?;
    let tilesets = by_uid(&definitions, "tilesets", links)?
        .into_iter()
        .map(|(uid, set)| Ok((uid, Tileset::read(&set)?)));
    let mut project = Project {
        grid: root.int_or("defaultGridSize", 16)?,
        tilesets: tilesets.collect::<Result<_, Error>>()?,
        layers: by_uid(&definitions, "layers", links)?,
        entities: by_uid(&definitions, "entities", links)?,
        images: Images::default(),
    };
    let mut levels = Vec::new();
    for entry in root.list("levels").chain(root.list("worlds").flat_map(|world| world.list("levels"))) {
        links.reserve(4096)?;
        levels.push(project.read_level(&entry, links).map_err(|error| entry.place(error))?);
    }
    if levels.is_empty() { root.refuse("this project has no levels") } else { Ok(levels) }
}

fn by_uid<'a>(
    definitions: &Json<'a>,
    list: &str,
    links: &mut Links,
) -> Result<HashMap<i32, Json<'a>>, Error> {
    definitions
        .list(list)
        .map(|each| links.reserve(8192).and_then(|()| Ok((each.int("uid")?, each))))
        .collect()
}

impl Tileset {
    fn read(definition: &Json) -> Result<Self, Error> {
        let mut properties: HashMap<i32, MapProperties> = HashMap::new();
        let mut set = |id: i32, name: &str, value: String| {
            if properties.len() > vblank::Sheet::MAX_FRAMES {
                return definition
                    .refuse(format!("the tiles are past the limit of {}", vblank::Sheet::MAX_FRAMES));
            }
            set_property(properties.entry(id).or_default(), name, value)
        };
        let mut count = 0;
        for tag in definition.list("enumTags") {
            let name = tag.text("enumValueId").unwrap_or_default();
            for id in tag.list("tileIds").filter_map(|id| id.scalar()?.parse().ok()) {
                count += 1 + name.len() / 64;
                if count > 1 << 20 {
                    return tag.refuse("the tags are past the limit of a million");
                }
                set(id, &name, "true".to_owned())?;
            }
        }
        for data in definition.list("customData") {
            set(data.int("tileId")?, "data", data.text("data").unwrap_or_default())?;
        }
        Ok(Self {
            name: definition.text("identifier").unwrap_or_default(),
            path: definition.text("relPath"),
            grid: definition.int("tileGridSize")?.max(1),
            spacing: definition.int_or("spacing", 0)?.max(0),
            padding: definition.int_or("padding", 0)?,
            properties,
        })
    }

    /// The number of the tile at a pixel of its picture.
    fn id_at(&self, corner: Point, picture: Size) -> i32 {
        let pitch = self.grid + self.spacing;
        let columns = (picture.width - 2 * self.padding + pitch - 1) / pitch;
        ((corner.y - self.padding) / pitch)
            .saturating_mul(columns)
            .saturating_add((corner.x - self.padding) / pitch)
    }
}

impl Project<'_> {
    fn read_level(&mut self, level: &Json, links: &mut Links) -> Result<MapLevel, Error> {
        let (Some(name), None) = (level.text("externalRelPath"), level.get("layerInstances")) else {
            return self.read_layers(level, links);
        };
        // The paths in a level's own file count from the project's folder, so it is read from there.
        let path = links.resolve(&name);
        let text = links.follow("level file", &name, |_, file| Ok(text_steps::decode(file)))?;
        let level = Json::parse(&text).and_then(|level| match level.get("layerInstances") {
            Some(_) => self.read_layers(&level, links).map_err(|error| level.place(error)),
            None => level.refuse("it has no layers: a level file cannot lead on to another, or in a cycle"),
        });
        level.map_err(|error| Error::new(format!("in the level file `{}`: {error}", path.display())))
    }

    fn read_layers(&mut self, node: &Json, links: &mut Links) -> Result<MapLevel, Error> {
        let pixel_size = Size::new(node.int("pxWid")?, node.int("pxHei")?);
        let layers = node.need("layerInstances")?;
        let grid = self.grid_of(&layers)?;
        let size = Size::new((pixel_size.width + grid - 1) / grid, (pixel_size.height + grid - 1) / grid);
        let mut level =
            MapLevel::new(node.text("identifier").unwrap_or_default(), size, Size::new(grid, grid))?;
        level.pixel_size = pixel_size;
        level.properties = entity::fields(node, grid, Point::ZERO)?;
        let world = node.text("worldX").zip(node.text("worldY")).map(|(x, y)| format!("{x},{y}"));
        for (name, value) in
            [("world", world), ("background", node.text("__bgColor")), ("iid", node.text("iid"))]
        {
            offer_property(&mut level.properties, name, value)?;
        }
        if let Err(error) = self.add_background(node, &mut level, links) {
            links.warn(format!("a level is left without its background: {}", error.cause()));
        }
        let mut level = Level { level, frames: HashMap::new(), kinds: HashMap::new() };
        for layer in layers.items().rev() {
            self.read_layer(&layer, &mut level, links).map_err(|error| layer.place(error))?;
        }
        level.level.warn_of_mixed_alpha(links);
        Ok(level.level)
    }

    /// The cell of the IntGrid nearest the front, which is as a rule what collides, or else of the first layer.
    fn grid_of(&self, layers: &Json) -> Result<i32, Error> {
        let ranked = layers.items().min_by_key(|layer| match layer.text("__type").as_deref() {
            Some("IntGrid") => 0,
            Some("Entities") => 2,
            _ => 1,
        });
        Ok(ranked.map_or(Ok(self.grid), |layer| layer.int("__gridSize"))?.max(1))
    }

    fn add_background(&mut self, node: &Json, level: &mut MapLevel, links: &mut Links) -> Result<(), Error> {
        let (Some(name), Some(place)) = (node.text("bgRelPath"), node.get("__bgPos")) else { return Ok(()) };
        let image = self.images.get("background", &name, links)?;
        let [left, top, width, height] = place.numbers("cropRect").unwrap_or([
            0.0,
            0.0,
            image.size.width.into(),
            image.size.height.into(),
        ]);
        let [across, down] = place.numbers("scale").unwrap_or([1.0; 2]);
        let [x, y] = place.numbers("topLeftPx").unwrap_or_default();
        let cropped =
            image.cropped(Rect::new(rounded(left), rounded(top), rounded(width), rounded(height)), links)?;
        let mut settings = TileLayer::new("background");
        settings.offset = Point::new(rounded(x), rounded(y));
        settings.collides = false;
        let is_repeated = node.text("bgPos").as_deref() == Some("Repeat");
        settings.wrap = (is_repeated, is_repeated);
        level.add_backdrop(
            settings,
            cropped.scaled(Size::new(rounded(width * across), rounded(height * down)), links)?,
            links,
        )?;
        level.layers.iter_mut().for_each(|layer| layer.is_background = true);
        Ok(())
    }

    /// The number of the kind that shows `area` of a tileset; `None` for LDtk's own icons, which are in no file.
    fn kind_for(
        &mut self,
        (uid, area): (i32, Rect),
        (offset, opacity): (Point, u8),
        level: &mut Level,
        links: &mut Links,
    ) -> Result<Option<u32>, Error> {
        let known = level.frames.get(&(uid, area)).copied();
        if let Some(&number) = known.and_then(|frame| level.kinds.get(&(frame, offset, opacity))) {
            return Ok(Some(number));
        }
        let tileset =
            self.tilesets.get(&uid).ok_or_else(|| Error::new(format!("the project has no tileset {uid}")))?;
        let Some(path) = &tileset.path else { return Ok(None) };
        let image = self.images.get("tileset picture", path, links)?;
        let frame = match known {
            Some(frame) => frame,
            None => level.level.add_image(image.cropped(area, links)?)?,
        };
        let id = tileset.id_at(area.top_left(), image.size);
        let mut kind = TileKind::new(frame);
        kind.offset = offset;
        kind.opacity = opacity;
        kind.properties = tileset.properties.get(&id).cloned().unwrap_or_default();
        kind.flags = flags::of_properties("", &kind.properties).unwrap_or(TileFlags::NONE);
        offer_property(&mut kind.properties, "id", Some(id.to_string()))?;
        let number = level.level.add_kind(kind, links)?;
        level.frames.insert((uid, area), frame);
        level.kinds.insert((frame, offset, opacity), number);
        Ok(Some(number))
    }
}
