//! Asks what is where, and moves nothing. Nothing here allocates.

use super::{Sprite, SpriteId, Stage};
use crate::collision::{Placed, Shape, Surface, normal};
use crate::{Groups, Point, Rect, TileFlags, Vec2};

/// A ray ends this far from the origin, where no sprite can be.
const RAY_REACH: i32 = 1 << 17;

/// The first thing along a [ray](Stage::cast_ray).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RayHit {
    sprite: Option<SpriteId>,
    point: Point,
    normal: Vec2,
}

impl RayHit {
    /// The sprite that was hit, or `None` for a wall.
    pub const fn sprite(&self) -> Option<SpriteId> {
        self.sprite
    }

    /// The pixel that was hit.
    pub const fn point(&self) -> Point {
        self.point
    }

    /// The vector of length 1 that points out of the surface there. It is zero if the ray began inside.
    pub const fn normal(&self) -> Vec2 {
        self.normal
    }
}

/// The pixels from one point to another, joined side to side as a moving sprite's are.
#[derive(Clone, Copy)]
struct Ray {
    from: Point,
    signs: Point,
    lengths: [i64; 2],
}

impl Ray {
    fn new(from: Point, to: Point) -> Self {
        let way = [i64::from(to.x) - i64::from(from.x), i64::from(to.y) - i64::from(from.y)];
        // Halving a ray that is too long for the arithmetic keeps its heading, and it still leaves the stage.
        let spare = (way[0].abs().max(way[1].abs()) >> 30).min(3);
        let signs = Point::new(way[0].signum() as i32, way[1].signum() as i32);
        Self { from, signs, lengths: way.map(|part| part.abs() >> spare) }
    }

    fn steps(self) -> i64 {
        self.lengths[0] + self.lengths[1]
    }

    fn pixel(self, steps: i64) -> Point {
        let across = ((2 * steps * self.lengths[0] + self.steps()) / (2 * self.steps()).max(1)) as i32;
        self.from + Point::new(across * self.signs.x, (steps - i64::from(across)) as i32 * self.signs.y)
    }

    /// The first of the steps `first..=last` that is `hit`. That is offered whole stretches, as boxes, so
    /// that those with nothing in them are passed at once.
    fn first(self, first: i64, last: i64, hit: &dyn Fn(Rect) -> bool) -> Option<i64> {
        let [start, end] = [first, last].map(|steps| Rect::at(self.pixel(steps), (1, 1)));
        if first > last || !hit(start.union(end)) {
            return None;
        }
        let middle = first + (last - first) / 2;
        if first == last {
            Some(first)
        } else {
            self.first(first, middle, hit).or_else(|| self.first(middle + 1, last, hit))
        }
    }

    /// The first step, up to `last`, that lands on a pixel of `shape`.
    fn first_in(self, shape: &Placed, first: i64, last: i64) -> Option<i64> {
        // Looking through a large box of a map costs more than halving it.
        let is_large = |area: Rect| area.width.min(area.height) > 16;
        self.first(first, last, &|area| {
            if is_large(area) { shape.area.overlaps(area) } else { shape.meets(area) }
        })
    }

    /// The first step, up to `last`, that comes down on a top edge of `platform`.
    fn first_on(self, platform: &Placed, last: i64) -> Option<i64> {
        let mut first = 1;
        while self.signs.y > 0
            && let Some(steps) = self.first_in(platform, first, last)
        {
            let before = self.pixel(steps - 1);
            if before.y < self.pixel(steps).y && !platform.meets(Rect::at(before, (1, 1))) {
                return Some(steps);
            }
            first = steps + 1;
        }
        None
    }
}

impl Stage {
    /// The sprites in `groups` that share a solid pixel with `sprite`, which need not be on the stage.
    pub fn touching<'a>(&'a self, sprite: &'a Sprite, groups: Groups) -> impl Iterator<Item = &'a Sprite> {
        let shape = sprite.placed();
        let others = self.sprites_near(shape.area, groups).filter(move |&other| !std::ptr::eq(other, sprite));
        others.filter(move |other| other.placed().touches(&shape))
    }

    /// The sprites in `groups` that have a solid pixel at `point`, in the order added.
    pub fn sprites_at(&self, point: impl Into<Point>, groups: Groups) -> impl Iterator<Item = &Sprite> {
        self.sprites_in(Rect::at(point, (1, 1)), groups)
    }

    /// The sprites in `groups` that have a solid pixel in `area`, in the order added. Like the other queries
    /// it looks at the box of every sprite, so for what each of many sprites touches, use
    /// [`sensing`](Sprite::sensing).
    pub fn sprites_in(&self, area: impl Into<Rect>, groups: Groups) -> impl Iterator<Item = &Sprite> {
        let area = area.into();
        self.sprites_near(area, groups).filter(move |sprite| sprite.placed().meets(area))
    }

    fn sprites_near(&self, area: Rect, groups: Groups) -> impl Iterator<Item = &Sprite> {
        let is_near = move |sprite: &Sprite| sprite.groups().meets(groups) && sprite.bounds().overlaps(area);
        let sprites = self.sprites.all.iter().enumerate().filter(move |(_, sprite)| is_near(sprite));
        sprites.map(|(place, _)| self.sprites.at(place))
    }

    /// The first solid pixel of a sprite in `groups` on the line from `from` to `to`, both included: for
    /// sight, lasers and hooks. `except` is a sprite to pass through, such as the one that looks, or `None`.
    ///
    /// The walls stop it if `groups` has [`Groups::WALLS`] and it starts within them. One-way platforms
    /// stop it only from above, and ladders never. It cannot slip through a diagonal line.
    ///
    /// ```
    /// use vblank::{Groups, Mask, Sprite, Stage};
    /// let mut stage = Stage::new((320, 200));
    /// let wall = stage.add(Sprite::from_mask(Mask::filled((1, 200))?).at((100, 0)));
    /// let hit = stage.cast_ray((10, 50), (300, 50), Groups::SOLID, None).unwrap();
    /// assert_eq!((hit.sprite(), hit.point(), hit.normal()), (Some(wall), (100, 50).into(), (-1, 0).into()));
    /// # Ok::<(), vblank::Error>(())
    /// ```
    pub fn cast_ray(
        &self,
        from: impl Into<Point>,
        to: impl Into<Point>,
        groups: Groups,
        except: impl Into<Option<SpriteId>>,
    ) -> Option<RayHit> {
        let ray = Ray::new(from.into(), to.into());
        let except = except.into();
        let mut last = ray.steps();
        let mut nearest = None;
        if groups.meets(Groups::WALLS) && self.walls.contains(ray.from) {
            let beyond = |area: Rect| self.walls.intersection(area) != area;
            nearest = ray.first(0, last, &beyond).map(|steps| (steps, None));
            last = nearest.map_or(last, |(steps, _)| steps - 1);
        }
        let span = Rect::at(ray.from, (1, 1)).union(Rect::at(ray.pixel(last), (1, 1)));
        let span =
            if span.width.max(span.height) > RAY_REACH { Rect::default().grown(RAY_REACH) } else { span };
        for sprite in self.sprites_near(span, groups).filter(|sprite| Some(sprite.id) != except) {
            let shape = sprite.placed();
            let (solid, one_way) = match sprite.surface() {
                Surface::Solid => (Some(shape), None),
                Surface::OneWay => (None, Some(shape)),
                Surface::Ladder => (None, None),
                Surface::Tiles => {
                    let planks = sprite.tiles().map(|map| Shape::Tiles(map, TileFlags::ONE_WAY));
                    (Some(shape), planks.map(|planks| Placed { shape: planks, ..shape }))
                }
            };
            let solid = solid.and_then(|shape| Some((ray.first_in(&shape, 0, last)?, shape)));
            let before = solid.map_or(last, |(steps, _)| steps - 1);
            if let Some((steps, shape)) =
                one_way.and_then(|shape| Some((ray.first_on(&shape, before)?, shape))).or(solid)
            {
                last = steps - 1;
                nearest = Some((steps, Some((sprite.id, shape))));
            }
        }
        let (steps, hit) = nearest?;
        let point = ray.pixel(steps);
        let before = ray.pixel((steps - 1).max(0));
        let normal = match hit {
            Some((_, shape)) if steps > 0 => {
                normal(point - before, &|offset| shape.meets(Rect::at(before + offset, (1, 1))))
            }
            _ => (before - point).into(),
        };
        Some(RayHit { sprite: hit.map(|(id, _)| id), point, normal })
    }
}
