//! What a map says beside its tiles: things to spawn, and named values.

use super::MapTile;
use crate::{Angle, Fixed, Point, Rect};

/// Something that a map's author placed, for the game to spawn or watch: a start, a door, a path, a zone.
/// The map neither draws it nor collides with it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct MapObject {
    /// The number by which other objects' properties refer to it.
    pub id: u32,
    /// Its own name, which may be empty.
    pub name: String,
    /// What sort of thing it is: Tiled's class, or LDtk's entity.
    pub class: String,
    /// The name of the layer on which it was placed.
    pub layer: String,
    /// The pixel by which it was placed, and about which it turns.
    pub position: Point,
    /// Its box in the map's pixels, before it turns.
    pub area: Rect,
    /// How far it is turned, clockwise.
    pub angle: Angle,
    /// What it is within its box.
    pub shape: MapShape,
    /// The tile that stands for it, if one does. [`TileMap::clip_of`](crate::TileMap::clip_of) gives its look.
    pub tile: Option<MapTile>,
    /// Whether the author left it showing.
    pub visible: bool,
    /// Whatever else the author says about it.
    pub properties: MapProperties,
}

impl MapObject {
    /// A point of this class, with no name.
    pub fn new(class: impl Into<String>, position: impl Into<Point>) -> Self {
        let position = position.into();
        Self {
            id: 0,
            name: String::new(),
            class: class.into(),
            layer: String::new(),
            position,
            area: Rect::at(position, (0, 0)),
            angle: Angle::ZERO,
            shape: MapShape::Point,
            tile: None,
            visible: true,
            properties: MapProperties::default(),
        }
    }

    /// The corners of its polygon or line, before it turns; for any other shape, its position alone.
    pub fn points(&self) -> &[Point] {
        match &self.shape {
            MapShape::Polygon(corners) | MapShape::Polyline(corners) => corners,
            MapShape::Point | MapShape::Rectangle | MapShape::Ellipse => std::slice::from_ref(&self.position),
        }
    }
}

/// The form of a [`MapObject`]. Corners are in the map's pixels, before the object turns.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MapShape {
    /// Only its position.
    Point,
    /// Its whole box.
    Rectangle,
    /// The ellipse that fills its box.
    Ellipse,
    /// A closed outline.
    Polygon(Vec<Point>),
    /// An open line: a path to follow.
    Polyline(Vec<Point>),
}

/// Named values, in the order of their names. Each is kept as text, and read as whatever the game expects.
///
/// The members of a class are named `door.key`, and the items of a list `loot.0`, `loot.1` and so on.
///
/// ```
/// use vblank::{Fixed, MapProperties, Point};
/// let mut properties = MapProperties::default();
/// properties.set("speed", "1.5");
/// properties.set("exit", "32,80");
/// assert_eq!(properties.fixed("speed"), Some(Fixed::ratio(3, 2)));
/// assert_eq!(properties.point("exit"), Some(Point::new(32, 80)));
/// assert!(!properties.is_true("locked"));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct MapProperties {
    values: Vec<(String, String)>,
}

impl MapProperties {
    /// The value of this name, as text.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.place_of(name).ok().map(|place| self.values[place].1.as_str())
    }

    /// Whether it is there and is `true`.
    pub fn is_true(&self, name: &str) -> bool {
        self.get(name) == Some("true")
    }

    /// The value, if it is a whole number.
    pub fn int(&self, name: &str) -> Option<i32> {
        self.get(name)?.parse().ok()
    }

    /// The value, if it is a decimal number that a [`Fixed`] can hold.
    pub fn fixed(&self, name: &str) -> Option<Fixed> {
        parse_decimal(self.get(name)?)
    }

    /// The value, if it is two whole numbers such as `32,80`.
    pub fn point(&self, name: &str) -> Option<Point> {
        let (x, y) = self.get(name)?.split_once(',')?;
        Some(Point::new(x.trim_ascii().parse().ok()?, y.trim_ascii().parse().ok()?))
    }

    /// The names of a list's items, in order, to pass to the other methods.
    pub fn list(&self, name: &str) -> impl Iterator<Item = String> {
        (0..).map(move |index| format!("{name}.{index}")).take_while(|item| self.get(item).is_some())
    }

    /// Adds a value, or replaces the one of this name.
    pub fn set(&mut self, name: &str, value: impl Into<String>) {
        match self.place_of(name) {
            Ok(place) => self.values[place].1 = value.into(),
            Err(place) => self.values.insert(place, (name.to_owned(), value.into())),
        }
    }

    /// Takes out the value of this name.
    pub fn remove(&mut self, name: &str) -> Option<String> {
        self.place_of(name).ok().map(|place| self.values.remove(place).1)
    }

    /// Every name with its value.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.values.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    fn place_of(&self, name: &str) -> Result<usize, usize> {
        self.values.binary_search_by(|(other, _)| other.as_str().cmp(name))
    }
}

/// The nearest value to a decimal number. It uses no floating point, whose parser is a large download.
pub(super) fn parse_decimal(text: &str) -> Option<Fixed> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let mut numerator = i64::from(whole.parse::<u16>().ok()?);
    let mut denominator = 1;
    for (place, digit) in fraction.chars().enumerate() {
        let digit = digit.to_digit(10)?;
        if place < 9 {
            numerator = numerator * 10 + i64::from(digit);
            denominator *= 10;
        }
    }
    let bits = ((numerator << 16) + denominator / 2) / denominator;
    i32::try_from(if text.starts_with('-') { -bits } else { bits }).ok().map(Fixed::from_bits)
}
