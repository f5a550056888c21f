//! Works a menu by pointer, keys or gamepad. A pointer acts when it is let go, because that is the only moment
//! at which a phone's browser allows full screen or a file dialog.

use super::{Input, Key, Mouse, Pad};
use crate::{Fixed, Point, Rect, TickRate};

/// How long a direction is held before it repeats, and then between repeats.
const REPEAT_DELAY_MILLIS: u32 = 400;
const REPEAT_MILLIS: u32 = 115;

/// What the player chose from a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MenuChoice {
    /// The item at this place: by a click or a tap, or by Enter, Space, A or Start while it had the focus.
    Item(usize),
    /// To go back: Esc, or B.
    Back,
}

/// Which item of a menu has the focus. The game lays out the items and draws them.
///
/// The arrows, WASD, the cross and the stick move the focus to the nearest item that way, and round from the last
/// to the first. Left and right keep to a row, so in a column they are free to work a slider. An empty rectangle
/// is an item that cannot be chosen.
///
/// ```
/// use vblank::{MenuChoice, MenuFocus, Rect, Tick};
///
/// const ITEMS: [Rect; 2] = [Rect::new(110, 80, 100, 20), Rect::new(110, 104, 100, 20)];
///
/// fn wants_to_play(menu: &mut MenuFocus, tick: &Tick) -> bool {
///     menu.update(tick.input(), &ITEMS) == Some(MenuChoice::Item(0))
/// }
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MenuFocus {
    focus: usize,
    armed: Option<usize>,
    /// The direction held and for how many ticks; `None` until whatever was held before the menu is let go.
    held: Option<(Point, u32)>,
    typing: bool,
    reach: i32,
    rate: TickRate,
}

impl MenuFocus {
    /// The focus is on the first item. A direction or a pointer that is down already does nothing until let go.
    pub const fn new() -> Self {
        Self { focus: 0, armed: None, held: None, typing: false, reach: 0, rate: TickRate::VGA }
    }

    /// The item that has the focus.
    pub const fn focus(&self) -> usize {
        self.focus
    }

    /// Moves the focus.
    pub const fn set_focus(&mut self, item: usize) {
        self.focus = item;
    }

    /// The item on which the pointer went down, until it is let go: draw it pressed in.
    pub const fn armed(&self) -> Option<usize> {
        self.armed
    }

    /// While the player types a name, WASD are letters and do not move the focus. Space still chooses.
    pub const fn set_typing(&mut self, typing: bool) {
        self.typing = typing;
    }

    /// Gives a press that misses to the nearest item within so many pixels. Half of
    /// [`Host::finger_size`](crate::Host::finger_size) makes any item large enough for a finger.
    pub const fn set_reach(&mut self, pixels: i32) {
        self.reach = pixels;
    }

    /// Keeps the pace at which a held direction repeats, in a game that does not run at 70 ticks a second.
    pub const fn set_rate(&mut self, rate: TickRate) {
        self.rate = rate;
    }

    /// Follows one tick's input over the items' areas, and gives what was chosen in it.
    pub fn update(&mut self, input: Input, items: &[Rect]) -> Option<MenuChoice> {
        if !is_usable(items, self.focus) {
            let usable = (0..items.len()).filter(|&item| is_usable(items, item));
            self.focus = usable.min_by_key(|item| item.abs_diff(self.focus)).unwrap_or(0);
        }
        if let Some(item) = self.follow_pointer(&input, items) {
            return Some(MenuChoice::Item(item));
        }
        let way = self.direction(&input);
        // At a low tick rate, quick taps leave no tick between them in which nothing is held.
        let tapped = self.direction(&Input { pressed: input.pressed, ..Input::default() });
        if self.repeats(way, tapped) {
            self.focus = neighbour(items, self.focus, way).unwrap_or(self.focus);
        }
        let confirmed = [Key::Enter, Key::Space].into_iter().any(|key| input.pressed(key))
            || [Pad::A, Pad::Start].into_iter().any(|button| input.pressed(button));
        if confirmed && is_usable(items, self.focus) {
            return Some(MenuChoice::Item(self.focus));
        }
        (input.pressed(Key::Escape) || input.pressed(Pad::B)).then_some(MenuChoice::Back)
    }

    /// Gives the item on which the pointer both went down and, in this tick, came up.
    fn follow_pointer(&mut self, input: &Input, items: &[Rect]) -> Option<usize> {
        if let Some(at) = input.click() {
            self.armed = self.item_at(items, at);
        }
        self.armed = self.armed.filter(|&item| is_usable(items, item));
        let pointed = self.item_at(items, input.pointer());
        self.focus = self.armed.or(pointed.filter(|_| input.pointer_moved())).unwrap_or(self.focus);
        if input.held.contains(Mouse::Left.into()) {
            return None;
        }
        let let_go = input.released(Mouse::Left) && !input.pointer_cancelled() && !input.focus_lost();
        self.armed.take().filter(|&armed| let_go && Some(armed) == pointed)
    }

    fn item_at(&self, items: &[Rect], at: Point) -> Option<usize> {
        let distance = |area: Rect| {
            let nearest = area.clamp(at);
            nearest.x.abs_diff(at.x).max(nearest.y.abs_diff(at.y))
        };
        let near = usable(items).filter(|&(_, area)| distance(area) <= self.reach.max(0).cast_unsigned());
        near.min_by_key(|&(_, area)| distance(area)).map(|(item, _)| item)
    }

    /// The one of four directions that is held.
    fn direction(&self, input: &Input) -> Point {
        if self.typing && [Key::W, Key::A, Key::S, Key::D].into_iter().any(|key| input.held(key)) {
            return Point::ZERO;
        }
        let way = input.direction();
        match (way.x.abs(), way.y.abs()) {
            (x, y) if x.max(y) < Fixed::HALF => Point::ZERO,
            (x, y) if x > y => Point::new(way.x.signum(), 0),
            _ => Point::new(0, way.y.signum()),
        }
    }

    fn repeats(&mut self, way: Point, tapped: Point) -> bool {
        let ticks = match self.held {
            None if way != Point::ZERO => return false,
            Some((held, ticks)) if held == way && tapped != way => ticks.wrapping_add(1),
            Some(_) | None => 0,
        };
        self.held = Some((way, ticks));
        let delay = self.rate.ticks_in(REPEAT_DELAY_MILLIS);
        let period = self.rate.ticks_in(REPEAT_MILLIS).max(1);
        way != Point::ZERO && (ticks == 0 || ticks >= delay && (ticks - delay).is_multiple_of(period))
    }
}

impl Default for MenuFocus {
    fn default() -> Self {
        Self::new()
    }
}

fn is_usable(items: &[Rect], item: usize) -> bool {
    items.get(item).is_some_and(|area| !area.is_empty())
}

fn usable(items: &[Rect]) -> impl Iterator<Item = (usize, Rect)> {
    items.iter().copied().enumerate().filter(|(_, area)| !area.is_empty())
}

/// Whether the middle of either is level with the other.
fn share_a_row(one: Rect, other: Rect) -> bool {
    let is_level = |area: Rect, with: Rect| (with.y..with.bottom()).contains(&area.centre().y);
    is_level(one, other) || is_level(other, one)
}

/// The next item in the row, or the nearest in the next row. Past the last comes the first.
fn neighbour(items: &[Rect], focus: usize, way: Point) -> Option<usize> {
    let from = *items.get(focus)?;
    let offset = |area: Rect| {
        let (to, from) = (area.centre(), from.centre());
        (i64::from(to.x) - i64::from(from.x), i64::from(to.y) - i64::from(from.y))
    };
    let order = |&(_, area): &(usize, Rect)| {
        let (x, y) = offset(area);
        let ahead = x * i64::from(way.x) + y * i64::from(way.y);
        (ahead <= 0, ahead)
    };
    let sideways = way.x != 0;
    let candidates =
        || usable(items).filter(|&(item, area)| item != focus && share_a_row(from, area) == sideways);
    let (next, next_area) = candidates().min_by_key(order)?;
    if sideways {
        return Some(next);
    }
    let row = candidates().filter(|&(_, area)| share_a_row(next_area, area));
    row.min_by_key(|candidate| (offset(candidate.1).0.abs(), order(candidate))).map(|(item, _)| item)
}
