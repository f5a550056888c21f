//! A level's layers. An IntGrid's values become unseen tiles at the bottom of the stacks, under its auto tiles.

use std::collections::HashMap;

use vblank::{Error, Fixed, MapTile, Mask, Point, Rect, Size, TileFlags, TileKind, TileLayer, TileMap, Vec2};

use super::{Level, Project};
use crate::linked::Links;
use crate::linked::json::{Json, Record, rounded};
use crate::maps::flags;
use crate::maps::level::{Laid, Layer};
use crate::maps::render::flip_of;

/// An IntGrid value is solid unless a word of its name, its group's or its layer's is one of these.
const PASSABLE: &[&str] = &[
    "air",
    "background",
    "bg",
    "biome",
    "decor",
    "decoration",
    "empty",
    "floor",
    "grass",
    "lava",
    "none",
    "path",
    "road",
    "sky",
    "spawn",
    "spike",
    "trigger",
    "water",
    "zone",
];

fn flags_of_value(names: [&str; 3]) -> TileFlags {
    let said = names.into_iter().find_map(|name| {
        let words = || std::iter::once(name).chain(name.split('_'));
        let is_one_of =
            |list: &[&str], word: &str| list.iter().any(|other| flags::plain(other) == flags::plain(word));
        let flag = words().map(flags::of_name).find(|&flag| flag != TileFlags::NONE);
        let passable = words().any(|word| is_one_of(PASSABLE, word)).then_some(TileFlags::NONE);
        let wall = words().any(|word| is_one_of(&["wall"], word)).then_some(TileFlags::SOLID);
        flag.or(passable).or(wall)
    });
    said.unwrap_or(TileFlags::SOLID)
}

/// Finds for each tile the lowest level at which the engine still draws it over those that came before it.
struct Stacks {
    /// For each cell, the level and the cell, as row and column, of the last tile to cover it.
    tops: HashMap<Point, (usize, i32, i32)>,
    layer: Layer,
}

impl Stacks {
    fn lay(&mut self, tile: MapTile, cell: Point, area: Rect, links: &mut Links) -> Result<(), Error> {
        let grid = self.layer.tile_size.width;
        let span = |start: i32, end: i32| start.div_euclid(grid)..=(end - 1).div_euclid(grid);
        let (columns, rows) = (span(area.x, area.right()), span(area.y, area.bottom()));
        links.reserve((columns.size_hint().0.saturating_mul(rows.size_hint().0)).saturating_mul(64))?;
        let covered = rows.flat_map(|y| columns.clone().map(move |x| Point::new(x, y))).chain([cell]);
        let over = |&(level, y, x): &(usize, i32, i32)| level + usize::from((y, x) >= (cell.y, cell.x));
        let level = covered.clone().filter_map(|other| self.tops.get(&other)).map(over).max().unwrap_or(0);
        if level >= TileMap::MAX_STACK {
            return Err(Error::new(format!("tiles are stacked past the limit of {}", TileMap::MAX_STACK)));
        }
        self.tops.extend(covered.map(|other| (other, (level, cell.y, cell.x))));
        self.layer.tiles.push(Laid { cell, level: level as u8, tile });
        Ok(())
    }
}

impl Project<'_> {
    pub(super) fn read_layer(
        &mut self,
        node: &Json,
        level: &mut Level,
        links: &mut Links,
    ) -> Result<(), Error> {
        let Some(definition) = self.layers.get(&node.int("layerDefUid")?).cloned() else {
            return node.refuse("the project does not define this layer");
        };
        let settings = settings(node, &definition, level.level.pixel_size(), links)?;
        let grid = node.int("__gridSize")?;
        if node.text("__type").as_deref() == Some("Entities") {
            return node.list("entityInstances").try_for_each(|entity| {
                self.read_entity(&entity, &settings, grid, level, links).map_err(|error| entity.place(error))
            });
        }
        let size = Size::new(node.int("__cWid")?, node.int("__cHei")?);
        let tile_size = Size::new(grid, grid);
        let mut stacks = Stacks { tops: HashMap::new(), layer: Layer::new(settings, size, tile_size)? };
        read_int_grid(node, &definition, &mut stacks, level, links)?;
        self.read_tiles(node, &definition, &mut stacks, level, links)?;
        level.level.add_layer(stacks.layer, links)
    }

    fn read_tiles(
        &mut self,
        node: &Json,
        definition: &Json,
        stacks: &mut Stacks,
        level: &mut Level,
        links: &mut Links,
    ) -> Result<(), Error> {
        let names = [
            (node, "__tilesetDefUid"),
            (node, "overrideTilesetUid"),
            (definition, "tilesetDefUid"),
            (definition, "autoTilesetDefUid"),
        ];
        let Some(uid) = names.iter().find_map(|(owner, name)| owner.text(name)?.parse().ok()) else {
            return Ok(());
        };
        let grid = stacks.layer.tile_size.width;
        let side = self.tilesets.get(&uid).map_or(grid, |tileset| tileset.grid);
        let pivot = |name| Ok::<_, Error>(rounded(definition.number_or(name, 0.0)? * f64::from(grid - side)));
        let pivot = Point::new(pivot("tilePivotX")?, pivot("tilePivotY")?);
        // Before version 0.6, auto tiles were grouped by the rule that made them.
        let grouped =
            node.list("autoTiles").rev().flat_map(|rule| rule.list("results").chain(rule.list("tiles")));
        if grouped.count() > 0 {
            return node.refuse("this project is from an LDtk before version 0.5: save it in a later one");
        }
        for tile in node.list("autoLayerTiles").chain(node.list("gridTiles")) {
            let (Some([x, y]), Some([left, top])) = (tile.numbers("px"), tile.numbers("src")) else {
                return tile.refuse("a tile needs `px` and `src`, which LDtk has written since version 0.5");
            };
            let area = Rect::at(Point::new(rounded(x), rounded(y)) + pivot, (side, side));
            let cell = Rect::from(stacks.layer.size)
                .clamp((rounded(x).div_euclid(grid), rounded(y).div_euclid(grid)));
            let offset = Point::new(area.x - cell.x * grid, area.bottom() - (cell.y + 1) * grid);
            let opacity = (tile.number_or("a", 1.0)? * 255.0).round() as u8;
            let source = Rect::new(rounded(left), rounded(top), side, side);
            let Some(number) = self.kind_for((uid, source), (offset, opacity), level, links)? else {
                let name = self.tilesets.get(&uid).map_or("", |tileset| &tileset.name);
                links.warn(format!("the tileset `{name}` has no picture file, so its tiles are left out"));
                return Ok(());
            };
            let flips = tile.int_or("f", 0)?;
            stacks.lay(
                MapTile::new(number).flipped(flip_of(flips & 1 != 0, flips & 2 != 0)),
                cell,
                area,
                links,
            )?;
        }
        Ok(())
    }
}

fn settings(node: &Json, definition: &Json, level: Size, links: &mut Links) -> Result<TileLayer, Error> {
    let mut settings = TileLayer::new(node.text("__identifier").unwrap_or_default());
    let offset = |total, own| node.int_or(total, node.int_or(own, 0)?);
    settings.offset =
        Point::new(offset("__pxTotalOffsetX", "pxOffsetX")?, offset("__pxTotalOffsetY", "pxOffsetY")?);
    settings.opacity =
        (node.number_or("__opacity", definition.number_or("displayOpacity", 1.0)?)? * 255.0).round() as u8;
    settings.visible = node.flag("visible") != Some(false);
    // LDtk's factor is how far a layer lags, where the engine's is how far it follows.
    let follows =
        |name| Ok::<_, Error>(Fixed::from_bits(rounded((1.0 - definition.number_or(name, 0.0)?) * 65536.0)));
    settings.parallax = Vec2::new(follows("parallaxFactorX")?, follows("parallaxFactorY")?);
    if settings.parallax != Vec2::new(1, 1) {
        settings.anchor = Some(Rect::from(level).centre());
        settings.collides = false;
        if definition.flag("parallaxScaling") == Some(true) {
            links.warn(format!(
                "the layer `{}` scrolls by its parallax, but is not scaled by it",
                settings.name
            ));
        }
    }
    Ok(settings)
}

fn read_int_grid(
    node: &Json,
    definition: &Json,
    stacks: &mut Stacks,
    level: &mut Level,
    links: &mut Links,
) -> Result<(), Error> {
    let Size { width, height } = stacks.layer.size;
    let mut kinds = HashMap::new();
    let mut lay = |place: i32, value: i32, links: &mut Links| {
        if value == 0 || !(0..width * height).contains(&place) {
            return Ok(());
        }
        if !kinds.contains_key(&value) {
            if kinds.len() == 1024 {
                return Err(Error::new("an IntGrid's values are past the limit of 1024"));
            }
            let kind = kind_of_value(value, definition, &stacks.layer)?;
            kinds.insert(value, level.level.add_kind(kind, links)?);
        }
        let cell = Point::new(place % width, place / width);
        let size = stacks.layer.tile_size;
        stacks.lay(kinds[&value].into(), cell, Rect::at(cell * size.width, size), links)
    };
    if let Some(values) = node.get("intGridCsv") {
        let words =
            values.inside().unwrap_or_default().split(',').map(str::trim).filter(|word| !word.is_empty());
        return (0..).zip(words).try_for_each(|(place, word)| match word.parse() {
            Ok(value) => lay(place, value, links),
            Err(_) => values.refuse(format!("value {} of this IntGrid is not a whole number", place + 1)),
        });
    }
    // Before version 0.8 only the cells with a value were listed, and values counted from 0.
    node.list("intGrid").try_for_each(|cell| lay(cell.int("coordId")?, cell.int("v")? + 1, links))
}

fn kind_of_value(value: i32, definition: &Json, layer: &Layer) -> Result<TileKind, Error> {
    let mut values = (1..).zip(definition.list("intGridValues"));
    let named = values.find(|(place, each)| each.int_or("value", *place) == Ok(value)).map(|(_, each)| each);
    let group = named.as_ref().and_then(|named| named.text("groupUid"));
    let group =
        definition.list("intGridValuesGroups").find(|each| group.is_some() && each.text("uid") == group);
    let [name, group] =
        [named, group].map(|each| each.and_then(|each| each.text("identifier")).unwrap_or_default());
    let mut kind = TileKind::default();
    kind.flags = flags_of_value([&name, &group, &layer.settings.name]);
    kind.shape = Some(Mask::filled(layer.tile_size)?);
    kind.properties.set("value", value.to_string());
    if !group.is_empty() {
        kind.properties.set("group", group);
    }
    kind.class = name;
    Ok(kind)
}
