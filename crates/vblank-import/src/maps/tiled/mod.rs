//! Tiled's orthogonal maps: the map itself, and its layers with what they inherit from their groups.

mod data;
mod node;
mod object;
mod shape;
mod tileset;

use std::collections::HashMap;
use std::path::PathBuf;

use vblank::{Error, Fixed, MapProperties, MapTile, Mask, Point, Rect, Size, TileFlags, TileLayer, Vec2};

use self::node::{Node, with_root};
use super::image::{Image, Images};
use super::level::{Laid, Layer, offer_property};
use super::render::flip_of;
use super::{MapLevel, flags};
use crate::linked::json::{Record, rounded};
use crate::linked::{Links, MAX_DEPTH};
use crate::picture::Rgba;

const NO_TINT: Rgba = [255; 4];

struct Reader {
    level: MapLevel,
    /// The cell of Tiled's that is the level's first. An infinite map's may be anywhere.
    origin: Point,
    is_infinite: bool,
    /// The settings that all layers share.
    plain_layer: TileLayer,
    tilesets: Vec<tileset::Tileset>,
    /// Those that only templates name.
    borrowed: Vec<tileset::Tileset>,
    templates: HashMap<PathBuf, object::Template>,
    images: Images,
    /// The kinds that layers have made from others, by tinting them or giving them flags.
    variants: HashMap<(u32, Rgba, TileFlags), u32>,
}

/// A layer's settings, combined with those of its groups.
#[derive(Clone, Copy)]
struct Inherited {
    offset: [f64; 2],
    parallax: [f64; 2],
    opacity: f64,
    tint: Rgba,
    is_visible: bool,
    depth: usize,
}

impl Inherited {
    const MAP: Self = Self {
        offset: [0.0; 2],
        parallax: [1.0; 2],
        opacity: 1.0,
        tint: NO_TINT,
        is_visible: true,
        depth: 0,
    };

    fn with(self, layer: &Node) -> Result<Self, Error> {
        let [red, green, blue, alpha] = layer.colour("tintcolor")?.unwrap_or(NO_TINT);
        Ok(Self {
            offset: [
                self.offset[0] + layer.number_or("offsetx", 0.0)?,
                self.offset[1] + layer.number_or("offsety", 0.0)?,
            ],
            parallax: [
                self.parallax[0] * layer.number_or("parallaxx", 1.0)?,
                self.parallax[1] * layer.number_or("parallaxy", 1.0)?,
            ],
            opacity: self.opacity * layer.number_or("opacity", 1.0)? * f64::from(alpha) / 255.0,
            tint: tinted(self.tint, [red, green, blue, 255]),
            is_visible: self.is_visible && layer.flag("visible") != Some(false),
            depth: self.depth + 1,
        })
    }
}

fn tinted(pixel: Rgba, tint: Rgba) -> Rgba {
    std::array::from_fn(|c| ((u32::from(pixel[c]) * u32::from(tint[c]) + 127) / 255) as u8)
}

fn tinted_image(image: &Image, tint: Rgba, links: &mut Links) -> Result<Image, Error> {
    if tint == NO_TINT {
        Ok(image.clone())
    } else {
        Image::from_fn(image.size, links, |at| tinted(image.get(at), tint))
    }
}

/// Every layer but the groups, from the back.
fn collect_layers<'a>(
    group: &Node<'a>,
    inherited: Inherited,
    found: &mut Vec<(Node<'a>, Inherited)>,
) -> Result<(), Error> {
    const MAX_LAYERS: usize = 4096;
    for layer in group.children(&["layer", "objectgroup", "imagelayer", "group"], "layers") {
        let inherited = inherited.with(&layer)?;
        if inherited.depth > MAX_DEPTH || found.len() == MAX_LAYERS {
            return layer.refuse(format!(
                "the layers are past the limit of {MAX_LAYERS}, or of {MAX_DEPTH} groups deep"
            ));
        }
        match layer.kind().as_str() {
            "group" => collect_layers(&layer, inherited, found)?,
            _ => found.push((layer, inherited)),
        }
    }
    Ok(())
}

pub(super) fn read(text: &str, links: &mut Links) -> Result<MapLevel, Error> {
    with_root(text, |map| read_map(&map, links).map_err(|error| map.place(error)))
}

fn read_map(map: &Node, links: &mut Links) -> Result<MapLevel, Error> {
    if let Some(orientation) = map.text("orientation").filter(|orientation| orientation != "orthogonal") {
        return map.refuse(format!("this map is {orientation}: only orthogonal maps can be read"));
    }
    let mut layers = Vec::new();
    collect_layers(map, Inherited::MAP, &mut layers)?;
    let mut chunks = Rect::default();
    for (layer, _) in &layers {
        chunks = data::parts(layer)?.iter().fold(chunks, |all, (area, _)| all.union(*area));
    }
    let cells =
        if chunks.is_empty() { Rect::new(0, 0, map.int("width")?, map.int("height")?) } else { chunks };
    let name = links.current().file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let mut reader = Reader {
        level: MapLevel::new(name, cells.size(), Size::new(map.int("tilewidth")?, map.int("tileheight")?))?,
        origin: cells.top_left(),
        is_infinite: map.flag("infinite") == Some(true),
        plain_layer: TileLayer::new(""),
        tilesets: Vec::new(),
        borrowed: Vec::new(),
        templates: HashMap::new(),
        images: Images::default(),
        variants: HashMap::new(),
    };
    let order = map.text("renderorder").unwrap_or_default();
    let origin = reader.pixel_origin();
    reader.plain_layer.draw_order = flip_of(order.starts_with("left"), order.ends_with("up"));
    reader.plain_layer.anchor =
        Some(Point::new(map.int_or("parallaxoriginx", 0)?, map.int_or("parallaxoriginy", 0)?) - origin);
    let mut properties = map.properties(MapProperties::default())?;
    offer_property(&mut properties, "background", map.text("backgroundcolor"))?;
    offer_property(
        &mut properties,
        "world",
        (origin != Point::ZERO).then(|| format!("{},{}", origin.x, origin.y)),
    )?;
    reader.level.properties = properties;

    reader.read_tilesets(map, links)?;
    for (layer, inherited) in &layers {
        reader.read_layer(layer, inherited, links).map_err(|error| layer.place(error))?;
    }
    reader.level.warn_of_mixed_alpha(links);
    Ok(reader.level)
}

impl Reader {
    fn pixel_origin(&self) -> Point {
        let Size { width, height } = self.level.tile_size;
        Point::new(self.origin.x.saturating_mul(width), self.origin.y.saturating_mul(height))
    }

    fn read_layer(&mut self, node: &Node, inherited: &Inherited, links: &mut Links) -> Result<(), Error> {
        let mut settings = self.plain_layer.clone();
        settings.name = node.text("name").unwrap_or_default();
        settings.offset = Point::new(rounded(inherited.offset[0]), rounded(inherited.offset[1]));
        let [across, down] = inherited.parallax.map(|factor| Fixed::from_bits(rounded(factor * 65536.0)));
        settings.parallax = Vec2::new(across, down);
        // What is drawn somewhere else than it lies would be an unseen obstacle.
        settings.collides = settings.parallax == Vec2::new(1, 1);
        settings.anchor = settings.anchor.filter(|_| !settings.collides);
        settings.opacity = (inherited.opacity * 255.0).round() as u8;
        settings.visible = inherited.is_visible;
        settings.properties = node.properties(MapProperties::default())?;
        offer_property(&mut settings.properties, "class", node.text("class"))?;
        if let Some(mode) = node.text("mode").filter(|mode| mode != "normal") {
            links.warn(format!(
                "the layer `{}` is drawn plainly, not in the blend mode `{mode}`",
                settings.name
            ));
        }
        match node.kind().as_str() {
            "layer" | "tilelayer" => self.read_tile_layer(node, settings, inherited.tint, links),
            "imagelayer" => {
                let Some(image) = self.read_image(node, "layer picture", links)? else { return Ok(()) };
                // The oldest maps place it by x and y.
                settings.offset +=
                    Point::new(node.int_or("x", 0)?, node.int_or("y", 0)?) - self.pixel_origin();
                settings.wrap = (node.flag("repeatx") == Some(true), node.flag("repeaty") == Some(true));
                settings.collides = false;
                self.level.add_backdrop(settings, tinted_image(&image, inherited.tint, links)?, links)
            }
            _ => node.children(&["object"], "objects").try_for_each(|object| {
                self.read_object(&object, &settings.name, inherited, links)
                    .map_err(|error| object.place(error))
            }),
        }
    }

    fn read_tile_layer(
        &mut self,
        node: &Node,
        mut settings: TileLayer,
        tint: Rgba,
        links: &mut Links,
    ) -> Result<(), Error> {
        let said =
            flags::of_properties(settings.properties.get("class").unwrap_or_default(), &settings.properties);
        settings.collides &= said != Some(TileFlags::NONE);
        let flags = said.unwrap_or(flags::of_name(&settings.name));
        let size = self.level.size;
        let tile_size = self.level.tile_size;
        let mut tiles = Vec::new();
        let mut unknown = None;
        data::for_each_tile(node, self.is_infinite, links, |links, cell, gid| {
            let cell = cell - self.origin;
            match tileset::find(&self.tilesets, gid) {
                Some((tile, _)) if Rect::from(size).contains(cell) => {
                    links.reserve(2 * size_of::<Laid>())?;
                    tiles.push(Laid { cell, level: 0, tile: self.variant(tile, tint, flags, links)? });
                }
                Some(_) => {}
                None => unknown = unknown.or(Some(gid & 0x0FFF_FFFF).filter(|&number| number != 0)),
            }
            Ok(())
        })?;
        if let Some(number) = unknown {
            links.warn(format!(
                "the layer `{}` has tiles that no tileset has, such as {number}: they are left out",
                settings.name
            ));
        }
        self.level.add_layer(Layer { tiles, ..Layer::new(settings, size, tile_size)? }, links)
    }

    /// The tile as a layer has it: in the layer's tint, and with the layer's flags if it has none of its own.
    fn variant(
        &mut self,
        tile: MapTile,
        tint: Rgba,
        flags: TileFlags,
        links: &mut Links,
    ) -> Result<MapTile, Error> {
        let original = &self.level.kinds[tile.number() as usize];
        let flags = if original.flags == TileFlags::NONE { flags } else { original.flags };
        if tint == NO_TINT && flags == original.flags {
            return Ok(tile);
        }
        let key = (tile.number(), tint, flags);
        if !self.variants.contains_key(&key) {
            let mut kind = original.clone();
            if flags != kind.flags && kind.shape.is_none() {
                // Such a layer is painted with markers, such as a red cross, that stand for whole cells.
                kind.shape = Some(Mask::filled(self.level.tile_size)?);
            }
            kind.flags = flags;
            for (frame, _) in kind.frames.iter_mut().filter(|_| tint != NO_TINT) {
                let image = tinted_image(&self.level.images[*frame as usize], tint, links)?;
                *frame = self.level.add_image(image)?;
            }
            let number = self.level.add_kind(kind, links)?;
            self.variants.insert(key, number);
        }
        Ok(MapTile::new(self.variants[&key]).flipped(tile.flip()).transposed(tile.is_transposed()))
    }
}
