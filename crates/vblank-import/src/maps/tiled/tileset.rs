//! Tilesets, in the map or in files of their own: one picture cut by a grid, or a picture for each tile.

use std::collections::BTreeMap;
use std::path::PathBuf;

use vblank::{Error, MapTile, Point, Rect, Size, TileFlags, TileKind, TileMap, text_steps};

use super::node::{Node, with_root};
use super::{Reader, data, shape};
use crate::linked::Links;
use crate::linked::json::{Record, rounded};
use crate::maps::flags;
use crate::maps::image::Image;
use crate::maps::render::flip_of;

/// Where a tileset's tiles are among the level's kinds.
#[derive(Clone, Debug)]
pub(super) struct Tileset {
    /// The global number of its first tile, in the file that names it.
    first_gid: u32,
    first_kind: u32,
    count: u32,
    /// How far across and down its picture a tile object is held.
    pub alignment: [f64; 2],
    path: Option<PathBuf>,
}

/// The tile that a global number stands for, among tilesets in the order of their first numbers.
pub(super) fn find(tilesets: &[Tileset], gid: u32) -> Option<(MapTile, &Tileset)> {
    let [mirrored, upside_down, transposed] = [31, 30, 29].map(|bit| gid >> bit & 1 == 1);
    let number = gid & 0x0FFF_FFFF;
    let tileset = tilesets[..tilesets.partition_point(|set| set.first_gid <= number)].last()?;
    let id = Some(number - tileset.first_gid).filter(|&id| id < tileset.count)?;
    Some((
        MapTile::new(tileset.first_kind + id).transposed(transposed).flipped(flip_of(mirrored, upside_down)),
        tileset,
    ))
}

impl Reader {
    /// Reads the map's own tilesets, so that a tile's number is one less than Tiled's global one.
    pub fn read_tilesets(&mut self, map: &Node, links: &mut Links) -> Result<(), Error> {
        let numbered = map
            .children(&["tileset"], "tilesets")
            .map(|node| Ok((node.int_or("firstgid", 1)?.max(1) as u32, node)));
        let mut numbered = numbered.collect::<Result<Vec<_>, Error>>()?;
        numbered.sort_by_key(|(first_gid, _)| *first_gid);
        for (place, (first_gid, node)) in numbered.iter().enumerate() {
            // Where authors leave huge gaps between tilesets, the numbers cannot be kept.
            while self.level.kinds.len() + 1 < *first_gid as usize && *first_gid < TileMap::MAX_KINDS / 2 {
                self.level.add_kind(TileKind::default(), links)?;
            }
            let room = numbered.get(place + 1).map_or(u32::MAX, |(next, _)| next - first_gid);
            let tileset = self.read_tileset(node, room, links).map_err(|error| node.place(error))?;
            self.tilesets.push(Tileset { first_gid: *first_gid, ..tileset });
        }
        Ok(())
    }

    /// A template's tileset, which the map as a rule has too.
    pub fn borrow_tileset(&mut self, node: &Node, links: &mut Links) -> Result<Tileset, Error> {
        let path = node.text("source").map(|source| links.resolve(&source));
        let known = self.tilesets.iter().chain(&self.borrowed).find(|set| path.is_some() && set.path == path);
        let tileset = match known {
            Some(tileset) => tileset.clone(),
            None => {
                let tileset = self.read_tileset(node, u32::MAX, links).map_err(|error| node.place(error))?;
                self.borrowed.push(tileset.clone());
                tileset
            }
        };
        Ok(Tileset { first_gid: node.int_or("firstgid", 1)?.max(1) as u32, ..tileset })
    }

    /// Adds at most `room` kinds: a picture that has grown since the map was saved may hold more.
    fn read_tileset(&mut self, node: &Node, room: u32, links: &mut Links) -> Result<Tileset, Error> {
        if let Some(source) = node.text("source") {
            let path = Some(links.resolve(&source));
            let tileset = links.follow("tileset", &source, |links, file| {
                with_root(&text_steps::decode(file), |root| match root.kind().as_str() {
                    "tileset" | "" => self.read_tileset(&root, room, links),
                    _ => root.refuse("this is not a tileset"),
                })
            })?;
            return Ok(Tileset { path, ..tileset });
        }
        let described = described_tiles(node)?;
        let mut images = match self.read_image(node, "tileset picture", links)? {
            Some(image) => cut(node, &image, room, links)?,
            None => BTreeMap::new(),
        };
        for (&id, tile) in described.range(..room) {
            if let Some(image) = self.read_image(tile, "tile picture", links)? {
                let size = Size::new(
                    tile.int_or("width", image.size.width)?,
                    tile.int_or("height", image.size.height)?,
                );
                let area = Rect::at((tile.int_or("x", 0)?, tile.int_or("y", 0)?), size);
                images.insert(
                    id,
                    Image::from_fn(size, links, |at| image.get(area.top_left() + at))
                        .map_err(|error| tile.place(error))?,
                );
            }
        }
        let mut frames = BTreeMap::new();
        for (id, image) in images {
            let drawn = image.size;
            let size = self.drawn_size(node, image.size);
            let image = if size == drawn { image } else { image.scaled(size, links)? };
            frames.insert(id, (self.level.add_image(image)?, drawn, size));
        }
        let offset = node.child("tileoffset").map_or(Ok(Point::ZERO), |offset| {
            Ok::<_, Error>(Point::new(offset.int_or("x", 0)?, offset.int_or("y", 0)?))
        })?;
        // Before version 1.2, JSON kept these apart.
        let old_properties = node.child("tileproperties");
        let first_kind = self.level.kinds.len() as u32;
        let count = frames.last_key_value().map_or(0, |(id, _)| id + 1);
        for id in 0..count {
            let mut kind = TileKind::default();
            if let Some(&(frame, drawn, size)) = frames.get(&id) {
                kind = TileKind::new(frame);
                kind.offset = offset + self.centring(node, size);
                if let Some(old) = old_properties.as_ref().and_then(|all| all.child(&id.to_string())) {
                    old.add_list(&mut kind.properties, "", 0)?;
                }
                if let Some(tile) = described.get(&id) {
                    describe(&mut kind, tile, |id| frames.get(&id).map(|frame| frame.0))?;
                    kind.shape = shape::of_tile(tile, drawn, size, links)?;
                }
                let by_shape = if kind.shape.is_some() { TileFlags::SOLID } else { TileFlags::NONE };
                kind.flags = flags::of_properties(&kind.class, &kind.properties).unwrap_or(by_shape);
            }
            self.level.add_kind(kind, links)?;
        }
        Ok(Tileset { first_gid: 1, first_kind, count, alignment: alignment(node), path: None })
    }

    /// The picture of a tileset, a tile or an image layer, with its transparent colour made clear.
    pub fn read_image(
        &mut self,
        owner: &Node,
        role: &str,
        links: &mut Links,
    ) -> Result<Option<Image>, Error> {
        let Some(node) = owner.child("image") else { return Ok(None) };
        let (name, key) = match &node {
            Node::Xml(_) => (node.text("source"), node.colour("trans")?),
            Node::Json(_) => (node.content(), owner.colour("transparentcolor")?),
        };
        let image = match (name.filter(|name| !name.is_empty()), node.child("data")) {
            (Some(name), _) => self.images.get(role, &name, links),
            (None, Some(data)) => data::from_base64(&data.content().unwrap_or_default())
                .and_then(|file| Image::read(links, &file)),
            (None, None) => return Ok(None),
        };
        let image = image.map_err(|error| node.place(error))?;
        let Some(key) = key else { return Ok(Some(image)) };
        Image::from_fn(image.size, links, |at| {
            Some(image.get(at)).filter(|pixel| pixel[..3] != key[..3]).unwrap_or_default()
        })
        .map(Some)
    }

    /// A tileset may ask for its tiles to be stretched to the map's cells, or fitted within them.
    fn drawn_size(&self, tileset: &Node, size: Size) -> Size {
        let cell = self.level.tile_size;
        match (tileset.text("tilerendersize").as_deref(), tileset.text("fillmode").as_deref()) {
            (Some("grid"), Some("preserve-aspect-fit")) => {
                let scale = (f64::from(cell.width) / f64::from(size.width))
                    .min(f64::from(cell.height) / f64::from(size.height));
                let [width, height] =
                    [size.width, size.height].map(|side| rounded(f64::from(side) * scale).max(1));
                Size::new(width, height)
            }
            (Some("grid"), _) => cell,
            _ => size,
        }
    }

    fn centring(&self, tileset: &Node, size: Size) -> Point {
        let cell = self.level.tile_size;
        let is_fitted = tileset.text("tilerendersize").as_deref() == Some("grid");
        if is_fitted {
            Point::new((cell.width - size.width) / 2, (size.height - cell.height) / 2)
        } else {
            Point::ZERO
        }
    }
}

/// The tiles that the tileset says something about, by their numbers in it.
fn described_tiles<'a>(tileset: &Node<'a>) -> Result<BTreeMap<u32, Node<'a>>, Error> {
    let mut tiles = BTreeMap::new();
    if let Some(Node::Json(old)) = tileset.child("tiles") {
        // Before version 1.2 the numbers were the names of fields.
        tiles.extend(
            old.fields().filter_map(|(id, tile)| Some((id.parse::<u16>().ok()?.into(), Node::Json(tile)))),
        );
    }
    for tile in tileset.children(&["tile"], "tiles") {
        if tiles.len() >= TileMap::MAX_KINDS as usize {
            return tile.refuse(format!("the tiles are past the limit of {} kinds", TileMap::MAX_KINDS));
        }
        tiles.insert(tile.int("id")?.max(0) as u32, tile);
    }
    Ok(tiles)
}

fn cut(tileset: &Node, image: &Image, room: u32, links: &mut Links) -> Result<BTreeMap<u32, Image>, Error> {
    let size @ Size { width, height } = Size::new(tileset.int("tilewidth")?, tileset.int("tileheight")?);
    let margin = tileset.int_or("margin", 0)?;
    let spacing = tileset.int_or("spacing", 0)?;
    if width.min(height) < 1 || margin.min(spacing) < 0 {
        return tileset.refuse(format!(
            "tiles cannot be {width}x{height}, with a margin of {margin} and a spacing of {spacing}"
        ));
    }
    let count = |side: i32, tile: i32| ((side - margin + spacing) / (tile + spacing)).max(0);
    let (columns, rows) = (count(image.size.width, width), count(image.size.height, height));
    if (columns * rows) as usize > vblank::Sheet::MAX_FRAMES {
        return tileset
            .refuse(format!("{columns}x{rows} tiles are past the limit of {}", vblank::Sheet::MAX_FRAMES));
    }
    let corner =
        |id: i32| (margin + id % columns * (width + spacing), margin + id / columns * (height + spacing));
    (0..columns * rows)
        .zip(0..room)
        .map(|(place, id)| Ok((id, image.cropped(Rect::at(corner(place), size), links)?)))
        .collect()
}

fn describe(kind: &mut TileKind, tile: &Node, frame_of: impl Fn(u32) -> Option<u32>) -> Result<(), Error> {
    kind.class = tile.class().unwrap_or_default();
    kind.properties = tile.properties(std::mem::take(&mut kind.properties))?;
    let steps = match tile {
        Node::Xml(_) => tile.child("animation").map(|animation| animation.children(&["frame"], "")),
        Node::Json(_) => Some(tile.children(&[], "animation")),
    };
    let mut frames = Vec::new();
    for step in steps.into_iter().flatten() {
        let id = step.int("tileid")?;
        let Some(frame) = frame_of(id as u32) else {
            return step.refuse(format!("the tileset has no tile {id} to animate"));
        };
        frames.push((frame, step.number_or("duration", 0.0)? as u32));
    }
    if !frames.is_empty() {
        kind.frames = frames;
    }
    Ok(())
}

fn alignment(tileset: &Node) -> [f64; 2] {
    let name = tileset
        .text("objectalignment")
        .filter(|name| name != "unspecified")
        .unwrap_or_else(|| "bottomleft".to_owned());
    let along = |near: &str, far: &str| match (name.contains(near), name.contains(far)) {
        (true, _) => 0.0,
        (_, true) => 1.0,
        _ => 0.5,
    };
    [along("left", "right"), along("top", "bottom")]
}
