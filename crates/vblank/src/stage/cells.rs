//! Which cells of a map a contact was with. It is worked out when asked for, so a step pays nothing for it.

use super::{Contact, Stage};
use crate::collision::{Placed, Shape};
use crate::{Point, Rect, TileFlags};

impl Stage {
    /// The cells of a [map](crate::Sprite::from_tiles) whose solid pixels or one-way tops a sprite met, in reading
    /// order: the door that it bumped, or the bricks that a ball breaks. There are none unless the contact's
    /// [`other`](Contact::other) is a map. Ask before either of the two changes.
    ///
    /// ```
    /// use vblank::{Moment, Pixmap, Point, Response, Sheet, Sprite, Stage, TickRate, TileMap};
    /// let brick = Pixmap::from_fn((8, 8), |_, _| 4)?;
    /// let mut stage = Stage::new((320, 200));
    /// stage.add(Sprite::from_tiles(TileMap::from_text("= 0 solid\n\n====", &Sheet::new(brick.clone()))?));
    /// let ball = stage.add(Sprite::new(brick).at((20, 14)).with_velocity((0, -700)).solid(Response::Bounce));
    /// stage.step(Moment::at(1, TickRate::VGA));
    /// let cells: Vec<Point> = stage.contacts_of(ball).flat_map(|contact| stage.cells_of(contact)).collect();
    /// assert_eq!(cells, [Point::new(2, 0)]);
    /// # Ok::<(), vblank::Error>(())
    /// ```
    pub fn cells_of(&self, contact: &Contact) -> Vec<Point> {
        let other = contact.other.and_then(|other| self.get(other));
        let (Some(sprite), Some(other)) = (self.get(contact.sprite), other) else { return Vec::new() };
        let Some(map) = other.tiles() else { return Vec::new() };

        // From here on, places are in the map's pixels.
        let solid = with_corner_at(other.placed(), Point::ZERO);
        let planks = Placed { shape: Shape::Tiles(map, TileFlags::ONE_WAY), ..solid };
        let mut body = with_corner_at(sprite.placed(), -contact.offset);
        if !(contact.overlap && body.touches(&solid)) {
            body = body.moved(contact.direction);
        }
        let has_landed = !contact.overlap && contact.direction.y > 0;
        let is_met = |pixel: Rect| {
            let is_under_foot = has_landed && pixel.bottom() == body.area.bottom();
            body.meets(pixel) && (solid.meets(pixel) || is_under_foot && planks.meets(pixel))
        };
        let has_met = |&cell: &Point| {
            let area = map.cell_rect(cell).intersection(body.area);
            (solid.meets(area) || planks.meets(area)) && pixels(area).any(is_met)
        };
        map.cells_in(body.area).filter(has_met).collect()
    }
}

fn with_corner_at(shape: Placed, corner: Point) -> Placed {
    shape.moved(corner - shape.corner)
}

fn pixels(area: Rect) -> impl Iterator<Item = Rect> {
    (area.y..area.bottom()).flat_map(move |y| (area.x..area.right()).map(move |x| Rect::new(x, y, 1, 1)))
}
