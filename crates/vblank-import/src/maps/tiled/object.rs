//! Objects, each laid over its template if it has one.

use vblank::{Angle, Error, MapObject, MapProperties, MapShape, MapTile, Point, Rect, text_steps};

use super::node::{Node, with_root};
use super::shape::{Outline, Place};
use super::tileset::{self, Tileset};
use super::{Inherited, Reader};
use crate::linked::Links;
use crate::linked::json::{Record, rounded};
use crate::maps::level::{offer_property, set_property};

/// All that a template can say: an object but for its place.
#[derive(Clone, Debug, Default)]
pub(super) struct Template {
    name: String,
    class: Option<String>,
    width: Option<f64>,
    height: Option<f64>,
    degrees: f64,
    is_hidden: bool,
    outline: Option<Outline>,
    /// With how far across and down it is held.
    tile: Option<(MapTile, [f64; 2])>,
    properties: MapProperties,
}

impl Template {
    fn overlaid(self, node: &Node, tilesets: &[Tileset], links: &mut Links) -> Result<Self, Error> {
        let gid = node.number("gid")?.map(|gid| gid as u32).filter(|&gid| gid != 0);
        let tile = gid.and_then(|gid| tileset::find(tilesets, gid)).map(|(tile, set)| (tile, set.alignment));
        if gid.is_some() && tile.is_none() {
            links.warn("some objects have tiles that no tileset has: they are left without");
        }
        let mut properties = node.properties(self.properties)?;
        if let Some(text) = node.child("text") {
            set_property(
                &mut properties,
                "text",
                text.text("text").or_else(|| text.content()).unwrap_or_default(),
            )?;
        }
        Ok(Self {
            name: node.text("name").unwrap_or(self.name),
            class: node.class().or(self.class),
            width: node.number("width")?.or(self.width),
            height: node.number("height")?.or(self.height),
            degrees: node.number_or("rotation", self.degrees)?,
            is_hidden: node.flag("visible").map_or(self.is_hidden, |is_visible| !is_visible),
            outline: Outline::read(node)?.or(self.outline),
            tile: tile.or(self.tile),
            properties,
        })
    }
}

impl Reader {
    pub fn read_object(
        &mut self,
        node: &Node,
        layer: &str,
        inherited: &Inherited,
        links: &mut Links,
    ) -> Result<(), Error> {
        let whole = self.template_of(node, links)?.overlaid(node, &self.tilesets, links)?;
        let [x, y] = [
            node.number_or("x", 0.0)? + inherited.offset[0],
            node.number_or("y", 0.0)? + inherited.offset[1],
        ];
        let origin = self.pixel_origin();
        let pixel = |[across, down]: Place| Point::new(rounded(x + across), rounded(y + down)) - origin;
        let mut object = MapObject::new(whole.class.unwrap_or_default(), pixel([0.0; 2]));
        object.id = node.number_or("id", 0.0)? as u32;
        object.name = whole.name;
        object.layer = layer.to_owned();
        object.angle = Angle::from_bits(rounded(whole.degrees % 360.0 * 65536.0 / 360.0) as u16);
        object.visible = inherited.is_visible && !whole.is_hidden;
        object.properties = whole.properties;

        let mut size = [whole.width, whole.height].map(Option::unwrap_or_default);
        let mut held = [0.0; 2];
        let mut tile_offset = Point::ZERO;
        if let Some((tile, alignment)) = whole.tile {
            let kind = &self.level.kinds[tile.number() as usize];
            if let (Some(&(frame, _)), true) = (kind.frames.first(), size.contains(&0.0)) {
                let own = self.level.images[frame as usize].size;
                size = [own.width, own.height].map(f64::from);
            }
            if object.class.is_empty() {
                object.class.clone_from(&kind.class);
            }
            for (name, value) in kind.properties.iter() {
                offer_property(&mut object.properties, name, Some(value.to_owned()))?;
            }
            object.tile = Some(tile);
            held = alignment;
            tile_offset = kind.offset;
        }
        object.area = Rect::at(
            pixel([-held[0] * size[0], -held[1] * size[1]]) + tile_offset,
            (rounded(size[0]), rounded(size[1])),
        );
        let pixels = |corners: Vec<Place>| corners.into_iter().map(pixel).collect();
        object.shape = match whole.outline.unwrap_or(Outline::Rectangle) {
            Outline::Rectangle if size == [0.0; 2] => MapShape::Point,
            Outline::Point => MapShape::Point,
            Outline::Rectangle => MapShape::Rectangle,
            Outline::Ellipse => MapShape::Ellipse,
            Outline::Polygon(corners) => MapShape::Polygon(pixels(corners)),
            Outline::Polyline(corners) => MapShape::Polyline(pixels(corners)),
        };
        if let MapShape::Polygon(corners) | MapShape::Polyline(corners) = &object.shape {
            object.area = bounds(corners).unwrap_or(object.area);
        }
        self.level.add_object(object, links)
    }

    fn template_of(&mut self, object: &Node, links: &mut Links) -> Result<Template, Error> {
        let Some(name) = object.text("template") else { return Ok(Template::default()) };
        let path = links.resolve(&name);
        if let Some(template) = self.templates.get(&path) {
            return Ok(template.clone());
        }
        let template = links.follow("template", &name, |links, file| {
            with_root(&text_steps::decode(file), |root| {
                let Some(object) = root.child("object") else { return root.refuse("this is not a template") };
                let tileset =
                    root.child("tileset").map(|node| self.borrow_tileset(&node, links)).transpose()?;
                self.template_of(&object, links)?.overlaid(&object, tileset.as_slice(), links)
            })
        })?;
        self.templates.insert(path, template.clone());
        Ok(template)
    }
}

fn bounds(corners: &[Point]) -> Option<Rect> {
    let (xs, ys) = (corners.iter().map(|corner| corner.x), corners.iter().map(|corner| corner.y));
    let (least, most) = (Point::new(xs.clone().min()?, ys.clone().min()?), Point::new(xs.max()?, ys.max()?));
    let span = most - least;
    Some(Rect::at(least, (span.x, span.y)))
}
