//! Players of a stampede that prove its design: one that looks at the herd, and several that do not.

use vblank::{Angle, Point, Rect, Rng, Vec2};

use super::{Coat, GOLDEN_HEADS, HORIZON, Stampede, VERGE};
use crate::rules::{Command, Players, World};

/// The fewest ticks between two clicks, as for a quick player.
const CLICK_GAP: u32 = 14;
const LAND: Rect = Rect::new(0, HORIZON, 320, VERGE - HORIZON);

/// A way to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Dams the thickest part of the stream, then closes the loop behind it.
    Herder,
    /// Clicks anywhere.
    Random,
    /// Clicks the corners of one square with this half side, again and again.
    FixedLoop(i32),
    /// Holds the button and draws circles of this radius, in the middle of the land.
    Circler(i32),
    /// Draws such circles about a centre that wanders.
    Wanderer(i32),
}

impl Style {
    /// Those that never look at the field, in the sizes that the lasso can close.
    pub fn mindless() -> impl Iterator<Item = Self> {
        let squares = [22, 30, 38].map(Self::FixedLoop);
        let circles =
            [24, 36, 49].into_iter().flat_map(|radius| [Self::Circler(radius), Self::Wanderer(radius)]);
        [Self::Random].into_iter().chain(squares).chain(circles)
    }
}

/// A bot in a stampede.
pub struct Rider {
    style: Style,
    rng: Rng,
    /// The corners still to click, the next last.
    corners: Vec<Point>,
    last_click: u32,
}

impl Rider {
    /// A bot whose whims follow from `seed`.
    pub fn new(style: Style, seed: u32) -> Self {
        Self { style, rng: Rng::new(seed.into()), corners: Vec::new(), last_click: 0 }
    }

    /// What it does in the next tick.
    pub fn command(&mut self, stampede: &Stampede) -> Command {
        let tick = stampede.tick() as i32;
        let circle = |centre: Point, radius: i32| {
            Command::FlyTo(centre + Vec2::polar(Angle::turns(tick, radius * 3), radius).round())
        };
        match self.style {
            Style::Herder => self.herd(stampede),
            Style::Random if tick % 30 == 0 => Command::FlyTo(self.rng.point_in(LAND)),
            Style::Random => Command::Wait,
            Style::FixedLoop(half) => {
                let corner = [(-1, -1), (1, -1), (1, 1), (-1, 1)][(tick / half % 4) as usize];
                Command::FlyTo(LAND.centre() + Point::from(corner) * half)
            }
            Style::Circler(radius) => circle(LAND.centre(), radius),
            Style::Wanderer(radius) => {
                let bounce = |travelled: i32, span: i32| span - (travelled % (2 * span) - span).abs();
                let room = LAND.grown(-radius);
                let centre = Point::new(bounce(tick * 2 / 5, room.width), bounce(tick * 3 / 20, room.height));
                circle(room.top_left() + centre, radius)
            }
        }
    }

    fn herd(&mut self, stampede: &Stampede) -> Command {
        let saucer = &stampede.posse().saucers()[0];
        if saucer.target.is_some() || stampede.tick() < self.last_click + CLICK_GAP {
            return Command::Wait;
        }
        if self.corners.is_empty() {
            self.corners = plan(stampede, saucer.at);
        }
        self.last_click = stampede.tick();
        let slip = self.rng.point_in((-2, -2, 5, 5));
        self.corners.pop().map_or(Command::Wait, |corner| Command::FlyTo(corner + slip))
    }
}

/// The corners of the box that promises most, the last to be clicked first. Its far side is laid early, as a dam.
fn plan(stampede: &Stampede, from: Point) -> Vec<Point> {
    let promise = |area: &Rect| {
        let flight = Vec2::from(area.centre() - from).length().round();
        // The herd runs on while the saucer flies there, and then piles up at the dam.
        let catchment = Rect { x: area.x - flight / 6 - 8, width: area.width + 4, ..*area };
        let inside = stampede.runners().iter().filter(|runner| catchment.contains(runner.at()));
        let heads: u32 =
            inside.map(|runner| if runner.coat == Coat::Golden { GOLDEN_HEADS } else { 1 }).sum();
        // A dam near a column of light is leapt until that goes out.
        let spooked = stampede.columns().any(|column| (column.x - area.centre().x).abs() < 100);
        heads as i32 * if spooked { 350 } else { 1000 } / (400 + flight)
    };
    let boxes = [(95, 52), (77, 70)].into_iter().flat_map(|(width, height)| {
        let corners = (0..(320 - width) / 12)
            .flat_map(move |x| (0..(LAND.height - height) / 8 + 2).map(move |y| (x, y)));
        corners.map(move |(x, y)| Rect::new(x * 12 + 4, HORIZON + y * 8 - 2, width, height))
    });
    let Some(area) = boxes.max_by_key(promise) else { return Vec::new() };
    let (near, far) =
        if from.y < area.centre().y { (area.y, area.bottom()) } else { (area.bottom(), area.y) };
    let start = (area.right(), near);
    [start, (area.x, near), (area.x, far), (area.right(), far), start].map(Point::from).into()
}

/// A whole stampede, as a bot rides it.
pub fn ride(style: Style, world: World, seed: u32) -> Stampede {
    let mut stampede = Stampede::new(world, seed, Players::One);
    let mut rider = Rider::new(style, seed);
    while !stampede.is_over() {
        stampede.step([rider.command(&stampede), Command::Wait]);
    }
    stampede
}
