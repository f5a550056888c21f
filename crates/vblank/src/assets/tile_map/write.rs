//! Writes a map as text, in version 2. Whatever has its default is left out.

use std::fmt::{self, Display, Formatter};

use super::cells::Cells;
use super::layer::Layer;
use super::words::ESCAPES;
use super::{MapObject, MapProperties, MapShape, TileFlags, TileKind, TileMap};
use crate::{Angle, Fixed, Mask, Point, Rect, Size, Vec2};

impl TileMap {
    /// The whole map as text that [`from_text`](Self::from_text) reads back, given the same sheet.
    /// Only the tables of [`build_blend_tables`](Self::build_blend_tables) are not kept. The manual's page on maps has the format.
    pub fn to_text(&self) -> String {
        fmt::from_fn(|f| self.write(f)).to_string()
    }

    fn write(&self, f: &mut Formatter) -> fmt::Result {
        writeln!(f, "vblank map 2\ngrid {} {}", sides(self.size), sides(self.tile_size))?;
        write_properties(f, &self.properties)?;
        for (number, kind) in self.tileset.kinds().enumerate() {
            write!(f, "tile {number}")?;
            write_kind(f, kind)?;
        }
        self.layers.iter().try_for_each(|layer| self.write_layer(f, layer))?;
        self.objects.iter().try_for_each(|object| write_object(f, object))?;
        writeln!(f, "end")
    }

    fn write_layer(&self, f: &mut Formatter, layer: &Layer) -> fmt::Result {
        let settings = &layer.settings;
        write!(f, "layer {}", quoted(&settings.name))?;
        if (layer.size, layer.tile_size) != (self.size, self.tile_size) {
            write!(f, " grid {} {}", sides(layer.size), sides(layer.tile_size))?;
        }
        if settings.parallax != Vec2::new(1, 1) {
            write!(f, " parallax {} {}", decimal(settings.parallax.x), decimal(settings.parallax.y))?;
        }
        if let Some(anchor) = settings.anchor {
            write!(f, " anchor {}", pair(anchor))?;
        }
        write_placing(f, settings.offset, settings.opacity)?;
        let switches = [
            (!settings.visible, "hidden"),
            (!settings.collides, "no-collision"),
            (settings.wrap.0, "wrap-across"),
            (settings.wrap.1, "wrap-down"),
            (settings.draw_order.axes().0, "leftwards"),
            (settings.draw_order.axes().1, "upwards"),
        ];
        switches.iter().filter(|(is_on, _)| *is_on).try_for_each(|(_, word)| write!(f, " {word}"))?;
        writeln!(f)?;
        write_properties(f, &settings.properties)?;
        for (level, cells) in layer.levels.iter().enumerate() {
            if level > 0 {
                writeln!(f, "  stack")?;
            }
            (0..cells.row_count()).try_for_each(|y| write_row(f, cells, y))?;
        }
        Ok(())
    }
}

fn write_row(f: &mut Formatter, cells: &Cells, y: i32) -> fmt::Result {
    let mut tiles = cells.whole_row(y).peekable();
    if tiles.peek().is_none() {
        return Ok(());
    }
    write!(f, "  row {y}")?;
    let times = |count: i32| fmt::from_fn(move |f| if count > 1 { write!(f, "*{count}") } else { Ok(()) });
    let mut end = 0;
    while let Some((start, tile)) = tiles.next() {
        if start > end {
            write!(f, " .{}", times(start - end))?;
        }
        end = start + 1;
        while tiles.next_if_eq(&(end, tile)).is_some() {
            end += 1;
        }
        write!(f, " {tile:?}{}", times(end - start))?;
    }
    writeln!(f)
}

fn write_kind(f: &mut Formatter, kind: &TileKind) -> fmt::Result {
    if !kind.frames.is_empty() {
        write!(f, " frames")?;
    }
    for &(frame, millis) in &kind.frames {
        match millis {
            0 => write!(f, " {frame}")?,
            _ => write!(f, " {frame}:{millis}")?,
        }
    }
    for (_, word) in TileFlags::WORDS.iter().filter(|(flag, _)| kind.flags.contains(*flag)) {
        write!(f, " {word}")?;
    }
    for number in (0..TileFlags::USER_COUNT).filter(|&number| kind.flags.contains(TileFlags::user(number))) {
        write!(f, " user {number}")?;
    }
    write_placing(f, kind.offset, kind.opacity)?;
    write_text(f, "symbol", &kind.symbol.map(String::from).unwrap_or_default())?;
    write_text(f, "class", &kind.class)?;
    if let Some(shape) = &kind.shape {
        write_shape(f, shape)?;
    }
    writeln!(f)?;
    write_properties(f, &kind.properties)
}

fn write_shape(f: &mut Formatter, shape: &Mask) -> fmt::Result {
    write!(f, " shape {}", sides(shape.size()))?;
    for y in 0..shape.size().height {
        write!(f, " ")?;
        for left in (0..shape.size().width).step_by(4) {
            write!(f, "{:x}", (left..left + 4).fold(0, |digit, x| digit << 1 | u8::from(shape.get((x, y)))))?;
        }
    }
    Ok(())
}

fn write_object(f: &mut Formatter, object: &MapObject) -> fmt::Result {
    write!(f, "object {} {}", quoted(&object.class), pair(object.position))?;
    if object.id != 0 {
        write!(f, " id {}", object.id)?;
    }
    write_text(f, "name", &object.name)?;
    write_text(f, "layer", &object.layer)?;
    if object.area != Rect::at(object.position, (0, 0)) {
        write!(f, " area {} {}", pair(object.area.top_left()), sides(object.area.size()))?;
    }
    if object.angle != Angle::ZERO {
        write!(f, " angle {}", decimal(Fixed::from_bits(i32::from(object.angle.to_bits()) * 360)))?;
    }
    if let Some(tile) = object.tile {
        write!(f, " tile {tile:?}")?;
    }
    if !object.visible {
        write!(f, " hidden")?;
    }
    let (word, corners) = match &object.shape {
        MapShape::Point => ("", &[][..]),
        MapShape::Rectangle => (" rectangle", &[][..]),
        MapShape::Ellipse => (" ellipse", &[][..]),
        MapShape::Polygon(corners) => (" polygon", corners.as_slice()),
        MapShape::Polyline(corners) => (" polyline", corners.as_slice()),
    };
    f.write_str(word)?;
    corners.iter().try_for_each(|&corner| write!(f, " {}", pair(corner)))?;
    writeln!(f)?;
    write_properties(f, &object.properties)
}

fn write_placing(f: &mut Formatter, offset: Point, opacity: u8) -> fmt::Result {
    if offset != Point::ZERO {
        write!(f, " offset {}", pair(offset))?;
    }
    if opacity != u8::MAX {
        write!(f, " opacity {opacity}")?;
    }
    Ok(())
}

fn write_text(f: &mut Formatter, word: &str, text: &str) -> fmt::Result {
    if text.is_empty() { Ok(()) } else { write!(f, " {word} {}", quoted(text)) }
}

fn write_properties(f: &mut Formatter, properties: &MapProperties) -> fmt::Result {
    properties
        .iter()
        .try_for_each(|(name, value)| writeln!(f, "  property {} {}", quoted(name), quoted(value)))
}

fn pair(Point { x, y }: Point) -> impl Display {
    fmt::from_fn(move |f| write!(f, "{x} {y}"))
}

fn sides(size: Size) -> impl Display {
    pair(Point::new(size.width, size.height))
}

fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for character in text.chars() {
        match ESCAPES.iter().find(|(escaped, _)| *escaped == character) {
            Some(&(_, letter)) => quoted.extend(['\\', letter]),
            None => quoted.push(character),
        }
    }
    quoted + "\""
}

/// Five places tell every [`Fixed`] from its neighbours.
fn decimal(value: Fixed) -> String {
    let scaled = (u64::from(value.to_bits().unsigned_abs()) * 100_000 + (1 << 15)) >> 16;
    let sign = if value < Fixed::ZERO { "-" } else { "" };
    let text = format!("{sign}{}.{:05}", scaled / 100_000, scaled % 100_000);
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}
