//! Works any page by pointer, keys or gamepad. A pointer acts when it is let go, because that is the only
//! moment at which a phone's browser allows full screen or a file dialog.

use vblank::{Fixed, Input, Key, Mouse, Pad, Point};

use super::Page;

/// Ticks before a held direction repeats, and between repeats.
const REPEAT: (u32, u32) = (28, 8);

/// Which button has the focus, and which is under a finger.
#[derive(Clone, Debug, Default)]
pub struct Menu {
    pub focus: usize,
    pub(super) armed: Option<usize>,
    /// The direction held and for how long; `None` until whatever was held in the last scene is let go.
    held: Option<(Point, u32)>,
}

/// The one of four directions that is held. While letters are being typed, WASD are letters.
fn direction(input: &Input, typing: bool) -> Point {
    if typing && [Key::W, Key::A, Key::S, Key::D].into_iter().any(|key| input.held(key)) {
        return Point::ZERO;
    }
    let way = input.direction();
    match (way.x.abs(), way.y.abs()) {
        (x, y) if x.max(y) < Fixed::HALF => Point::ZERO,
        (x, y) if x > y => Point::new(way.x.signum(), 0),
        _ => Point::new(0, way.y.signum()),
    }
}

impl Menu {
    /// Follows one tick's input, and returns the action chosen, if any.
    pub fn update<A: Copy>(&mut self, page: &Page<A>, input: &Input, typing: bool) -> Option<A> {
        let under = |at: Point| page.buttons.iter().position(|button| button.area.contains(at));
        if let Some(at) = input.click() {
            self.armed = under(at);
        }
        let pointed = under(input.pointer());
        let moved_to = pointed.filter(|_| input.pointer_moved());
        self.focus = self.armed.or(moved_to).unwrap_or(self.focus).min(page.buttons.len().saturating_sub(1));
        let let_go =
            input.released(Mouse::Left) && self.armed.take().is_some_and(|armed| Some(armed) == pointed);

        let way = direction(input, typing);
        if self.repeats(way) {
            self.focus = self.neighbour(page, way).unwrap_or(self.focus);
        }
        let confirmed = input.pressed(Key::Enter) || input.pressed(Key::Space) || input.pressed(Pad::A);
        if (let_go && !input.focus_lost()) || confirmed || input.pressed(Pad::Start) {
            return page.buttons.get(self.focus).map(|button| button.action);
        }
        page.back.filter(|_| input.pressed(Key::Escape) || input.pressed(Pad::B))
    }

    fn repeats(&mut self, way: Point) -> bool {
        let ticks = match self.held {
            None if way != Point::ZERO => return false,
            Some((held, ticks)) if held == way => ticks.wrapping_add(1),
            _ => 0,
        };
        self.held = Some((way, ticks));
        way != Point::ZERO && (ticks == 0 || (ticks >= REPEAT.0 && ticks.is_multiple_of(REPEAT.1)))
    }

    /// The nearest button in a direction, preferring those in line. Past the last, the far side's.
    fn neighbour<A>(&self, page: &Page<A>, way: Point) -> Option<usize> {
        let from = page.buttons.get(self.focus)?.area;
        let cost = |index: &usize| {
            let to = page.buttons[*index].area;
            let offset = to.centre() - from.centre();
            let ahead = offset.x * way.x + offset.y * way.y;
            let aside = (offset.x * way.y + offset.y * way.x).abs();
            let breadth = if way.x == 0 { from.width + to.width } else { from.height + to.height };
            let gap = (aside - breadth / 2 + 4).max(0);
            // Sideways the focus keeps to its row; up and down it takes the next row, in line or not.
            let detour = if way.x == 0 { gap / 4 } else { gap * 1000 };
            (if ahead > 8 { ahead } else { 1000 + ahead } + detour) * 16 + aside / 4
        };
        (0..page.buttons.len()).min_by_key(cost)
    }
}
