//! `vblank info` for maps. Nothing is drawn, so a level may be far larger than a picture can be.

use std::fmt::Write;

use vblank::{Error, MapObject, MapProperties, Rect, Size, TileFlags, TileLayer, TileMap};
use vblank_import::{MapImport, MapLevel};

use crate::info::counted;
use crate::json::{list, quoted, record};
use crate::report::printable;

const FLAGS: [(TileFlags, &str); 3] =
    [(TileFlags::SOLID, "solid"), (TileFlags::ONE_WAY, "one-way"), (TileFlags::LADDER, "ladder")];

pub fn describe(import: &MapImport, levels: &[MapLevel], json: bool) -> Result<String, Error> {
    let palette = import.to_palette();
    let mut parts = Vec::new();
    for (number, level) in levels.iter().enumerate() {
        let map = level.to_tile_map(&palette)?;
        parts.push(if json { level_json(level, &map) } else { level_text(number, level, &map) });
    }
    Ok(if json {
        format!("{{\"format\": \"{}\", \"images\": [{}]}}\n", import.format(), parts.join(","))
    } else {
        format!("{}, {}\n{}", import.format(), counted(levels.len(), "level"), parts.concat())
    })
}

fn layers(map: &TileMap) -> impl Iterator<Item = (usize, &TileLayer)> {
    (0..map.layer_count()).filter_map(|number| Some((number, map.layer(number)?)))
}

/// How many of a layer's tiles have a flag that counts.
fn count_with(map: &TileMap, layer: usize, flag: TileFlags) -> usize {
    let collides = map.layer(layer).is_some_and(|layer| layer.collides);
    let kinds = map.tiles(layer).filter_map(|(_, tile)| map.kind(tile.number()));
    kinds.filter(|kind| collides && kind.flags.contains(flag)).count()
}

fn sides(Size { width, height }: Size) -> String {
    format!("{width}x{height}")
}

fn level_text(number: usize, level: &MapLevel, map: &TileMap) -> String {
    let name = printable(level.name());
    let pixels = sides(level.pixel_size());
    let mut text =
        format!("{number}: {name}, {pixels}, {} cells of {}\n", sides(map.size()), sides(map.tile_size()));
    for (number, layer) in layers(map) {
        let mut facts = vec![counted(map.tiles(number).count(), "tile")];
        let flagged = FLAGS.map(|(flag, word)| (count_with(map, number, flag), word));
        facts.extend(
            flagged.iter().filter(|(count, _)| *count > 0).map(|(count, word)| format!("{count} {word}")),
        );
        let settings = [
            (!layer.visible, "hidden".to_owned()),
            (layer.opacity < 255, format!("opacity {}", layer.opacity)),
            (layer.anchor.is_some(), format!("parallax {} {}", layer.parallax.x, layer.parallax.y)),
        ];
        facts.extend(settings.into_iter().filter(|(is_set, _)| *is_set).map(|(_, fact)| fact));
        _ = writeln!(text, "   layer {}: {}", printable(&layer.name), facts.join(", "));
    }
    for object in map.objects() {
        let names = [object.class.as_str(), object.name.as_str()].join(" ");
        let label = format!("object {}", printable(names.trim()));
        _ = writeln!(text, "   {} at {}, {}", label.trim_end(), object.position.x, object.position.y);
    }
    text
}

fn properties_json(properties: &MapProperties) -> String {
    record(properties.iter().map(|(name, value)| (name, quoted(value))))
}

fn object_json(object: &MapObject) -> String {
    let Rect { x, y, width, height } = object.area;
    record([
        ("name", quoted(&object.name)),
        ("class", quoted(&object.class)),
        ("position", format!("[{}, {}]", object.position.x, object.position.y)),
        ("area", format!("[{x}, {y}, {width}, {height}]")),
        ("properties", properties_json(&object.properties)),
    ])
}

fn level_json(level: &MapLevel, map: &TileMap) -> String {
    let layer_json = |(number, layer): (usize, &TileLayer)| {
        let flagged = FLAGS.map(|(flag, word)| (word, count_with(map, number, flag).to_string()));
        let facts = [
            ("name", quoted(&layer.name)),
            ("visible", layer.visible.to_string()),
            ("opacity", layer.opacity.to_string()),
            ("offset", format!("[{}, {}]", layer.offset.x, layer.offset.y)),
            ("parallax", format!("[{}, {}]", layer.parallax.x, layer.parallax.y)),
            ("tiles", map.tiles(number).count().to_string()),
        ];
        record(facts.into_iter().chain(flagged))
    };
    let pair = |Size { width, height }| format!("[{width}, {height}]");
    let fields = [
        ("name", quoted(level.name())),
        ("width", level.pixel_size().width.to_string()),
        ("height", level.pixel_size().height.to_string()),
        ("frames", "1".to_owned()),
        ("cells", pair(map.size())),
        ("cell_size", pair(map.tile_size())),
        ("properties", properties_json(map.properties())),
        ("layers", list(layers(map).map(layer_json))),
        ("objects", list(map.objects().iter().map(object_json))),
    ];
    format!("\n  {}", record(fields))
}
