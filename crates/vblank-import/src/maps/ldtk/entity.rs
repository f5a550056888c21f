//! Entities, and the fields of entities and levels.

use vblank::{Error, MapObject, MapProperties, MapShape, Point, Rect, TileLayer};

use super::{Level, Project};
use crate::linked::Links;
use crate::linked::json::{Json, Record, rounded};
use crate::maps::level::{offer_property, set_property};

impl Project<'_> {
    pub(super) fn read_entity(
        &mut self,
        node: &Json,
        layer: &TileLayer,
        grid: i32,
        level: &mut Level,
        links: &mut Links,
    ) -> Result<(), Error> {
        let Some([x, y]) = node.numbers("px") else { return node.refuse("`px` is missing") };
        // Older versions leave the size and the pivot to the definition.
        let definition = self.entities.get(&node.int_or("defUid", -1)?).unwrap_or(node);
        let side = |name| node.int_or(name, definition.int_or(name, grid)?);
        let (width, height) = (side("width")?, side("height")?);
        let [across, down] = node
            .numbers("__pivot")
            .unwrap_or([definition.number_or("pivotX", 0.0)?, definition.number_or("pivotY", 0.0)?]);

        let position = Point::new(rounded(x), rounded(y)) + layer.offset;
        let mut object = MapObject::new(node.text("__identifier").unwrap_or_default(), position);
        let held = Point::new(rounded(across * f64::from(width)), rounded(down * f64::from(height)));
        object.id = level.level.objects.len() as u32 + 1;
        object.area = Rect::at(position - held, (width, height));
        object.shape = MapShape::Rectangle;
        object.layer.clone_from(&layer.name);
        object.visible = layer.visible;
        object.properties = fields(node, grid, layer.offset)?;
        object.name = ["name", "Name"]
            .iter()
            .find_map(|name| object.properties.get(name))
            .unwrap_or_default()
            .to_owned();
        offer_property(&mut object.properties, "iid", node.text("iid"))?;
        for (index, tag) in node.list("__tags").enumerate() {
            offer_property(&mut object.properties, &format!("tags.{index}"), tag.scalar())?;
        }
        if let Some(tile) = node.get("__tile") {
            let area = match tile.numbers("srcRect") {
                Some(old) => old.map(rounded),
                None => [tile.int("x")?, tile.int("y")?, tile.int("w")?, tile.int("h")?],
            };
            let source = (tile.int("tilesetUid")?, Rect::new(area[0], area[1], area[2], area[3]));
            // It is only the editor's icon, whose picture a game need not have.
            match self.kind_for(source, (Point::ZERO, u8::MAX), level, links) {
                Ok(number) => object.tile = number.map(Into::into),
                Err(error) => links.warn(format!("entities are left without their tiles: {}", error.cause())),
            }
        }
        level.level.add_object(object, links)
    }
}

/// A point becomes the pixel in the middle of its cell, and a reference the `iid` of its entity.
pub(super) fn fields(owner: &Json, grid: i32, offset: Point) -> Result<MapProperties, Error> {
    let text_of = |value: &Json| -> Result<Option<String>, Error> {
        if value.get("cx").is_some() {
            let pixel = Point::new(value.int("cx")?, value.int("cy")?) * grid
                + Point::new(grid / 2, grid / 2)
                + offset;
            return Ok(Some(format!("{},{}", pixel.x, pixel.y)));
        }
        let tile =
            || ["x", "y", "w", "h"].map(|name| value.text(name)).into_iter().collect::<Option<Vec<_>>>();
        Ok(value.scalar().or_else(|| value.text("entityIid")).or_else(|| Some(tile()?.join(","))))
    };
    let mut properties = MapProperties::default();
    for field in owner.list("fieldInstances") {
        let (Some(name), Some(value)) = (field.text("__identifier"), field.get("__value")) else { continue };
        if let Some(text) = text_of(&value)? {
            set_property(&mut properties, &name, text)?;
        }
        for (index, item) in value.items().enumerate() {
            set_property(&mut properties, &format!("{name}.{index}"), text_of(&item)?.unwrap_or_default())?;
        }
    }
    Ok(properties)
}
