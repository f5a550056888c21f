//! The outlines of objects, and a tile's collision shapes as a mask.

use vblank::{Error, Mask, Size};

use super::node::Node;
use crate::linked::Links;
use crate::linked::json::Record;

pub(super) type Place = [f64; 2];

/// Corners count from the object's position.
#[derive(Clone, Debug)]
pub(super) enum Outline {
    Rectangle,
    Point,
    Ellipse,
    Polygon(Vec<Place>),
    Polyline(Vec<Place>),
}

impl Outline {
    /// `None` if the object does not say, which leaves its template's or a rectangle.
    pub fn read(object: &Node) -> Result<Option<Self>, Error> {
        let has = |name| object.child(name).is_some() && object.flag(name) != Some(false);
        Ok(if let Some(polygon) = object.child("polygon") {
            Some(Self::Polygon(corners(&polygon)?))
        } else if let Some(polyline) = object.child("polyline") {
            Some(Self::Polyline(corners(&polyline)?))
        } else if has("ellipse") {
            Some(Self::Ellipse)
        } else {
            has("point").then_some(Self::Point)
        })
    }

    fn covers(&self, [x, y]: Place, [width, height]: Place) -> bool {
        match self {
            Self::Rectangle => (0.0..width).contains(&x) && (0.0..height).contains(&y),
            Self::Point => false,
            Self::Ellipse => (2.0 * x / width - 1.0).powi(2) + (2.0 * y / height - 1.0).powi(2) <= 1.0,
            Self::Polygon(corners) => {
                let edges = corners.iter().zip(corners.iter().cycle().skip(1));
                let crosses = |(a, b): &(&Place, &Place)| {
                    (a[1] > y) != (b[1] > y) && x < a[0] + (y - a[1]) * (b[0] - a[0]) / (b[1] - a[1])
                };
                edges.filter(crosses).count() % 2 == 1
            }
            // Wide enough that nothing slips between its pixels.
            Self::Polyline(corners) => {
                corners.windows(2).any(|ends| distance([x, y], ends[0], ends[1]) < 0.75)
            }
        }
    }

    fn cost(&self) -> usize {
        match self {
            Self::Rectangle | Self::Point | Self::Ellipse => 1,
            Self::Polygon(corners) | Self::Polyline(corners) => 1 + corners.len(),
        }
    }
}

fn distance([x, y]: Place, from: Place, to: Place) -> f64 {
    let (x, y, across, down) = (x - from[0], y - from[1], to[0] - from[0], to[1] - from[1]);
    let along =
        ((x * across + y * down) / (across * across + down * down).max(f64::MIN_POSITIVE)).clamp(0.0, 1.0);
    (x - along * across).hypot(y - along * down)
}

fn corners(list: &Node) -> Result<Vec<Place>, Error> {
    match list {
        Node::Json(list) => list
            .items()
            .map(|corner| Ok([corner.number_or("x", 0.0)?, corner.number_or("y", 0.0)?]))
            .collect(),
        Node::Xml(_) => {
            let corner = |pair: &str| {
                let (x, y) = pair.split_once(',')?;
                Some([x.parse().ok()?, y.parse().ok()?])
            };
            let corners =
                list.text("points").unwrap_or_default().split_whitespace().map(corner).collect::<Option<_>>();
            corners.map_or_else(|| list.refuse("`points` must be pairs such as 0,16"), Ok)
        }
    }
}

/// The pixels whose middles lie in a tile's collision shapes, which were drawn on a picture of size `drawn`.
pub(super) fn of_tile(
    tile: &Node,
    drawn: Size,
    size: Size,
    links: &mut Links,
) -> Result<Option<Mask>, Error> {
    let Some(group) = tile.child("objectgroup") else { return Ok(None) };
    let mut mask = Mask::new(size)?;
    for object in group.children(&["object"], "objects") {
        let outline = Outline::read(&object)?.unwrap_or(Outline::Rectangle);
        let number = |name| object.number_or(name, 0.0);
        let left = number("x")?;
        let top = number("y")?;
        let extent = [number("width")?, number("height")?];
        let (sin, cos) = number("rotation")?.to_radians().sin_cos();
        // Time is counted as if it were memory.
        links
            .reserve(((size.width * size.height) as usize).saturating_mul(outline.cost()))
            .map_err(|error| object.place(error))?;
        for (column, row) in (0..size.height).flat_map(|row| (0..size.width).map(move |column| (column, row)))
        {
            let x = (f64::from(column) + 0.5) * f64::from(drawn.width) / f64::from(size.width) - left;
            // A little below the middle, so that the edge of a slope counts whichever way it runs.
            let y = (f64::from(row) + 0.501) * f64::from(drawn.height) / f64::from(size.height) - top;
            if outline.covers([x * cos + y * sin, y * cos - x * sin], extent) {
                mask.set((column, row), true);
            }
        }
    }
    Ok((mask.count() > 0).then_some(mask))
}
