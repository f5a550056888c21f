//! What the page's controls can ask for.

use star_rustler::rules::{Level, Wave, World};
use vblank::Point;

use crate::brush::Brush;
use crate::item::spread_for;

/// One use of a control.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request(pub(crate) Ask);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ask {
    Set(Setting),
    Brush(Brush),
    ShowWave(usize),
    AddWave,
    RemoveWave,
    RemoveItem,
    Undo,
    Redo,
    Play,
    Edit,
    Share,
    LinkShown,
    Open(usize),
    New,
    Copy,
    FromCampaign(u8),
    Delete,
    Import(String),
}

/// A value of the level, of the wave on show or of the selected group.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Name(String),
    Hint(String),
    World(World),
    Scenery(u8),
    Par(u32),
    BigCatch(u32),
    Menace(i32),
    Calm(bool),
    Gusts(u32),
    Count(u32),
    Spread(i32),
    RouteWidth(i32),
    RouteHeight(i32),
    Eight(bool),
}

impl Request {
    /// What the control of this id asks for when it has this value. `None` if that is no value for it.
    pub fn of_control(id: &str, value: &str) -> Option<Self> {
        let number = || value.parse::<u16>().ok();
        let set = |setting| Some(Ask::Set(setting));
        let ask = match id {
            "name" => set(Setting::Name(value.into())),
            "hint" => set(Setting::Hint(value.into())),
            "world" => set(Setting::World(*World::ALL.get(usize::from(number()?))?)),
            "scenery" => set(Setting::Scenery(value.parse().ok()?)),
            "par" => set(Setting::Par(number()?.into())),
            "big" => set(Setting::BigCatch(number()?.into())),
            "menace" => set(Setting::Menace(number()?.into())),
            "calm" => set(Setting::Calm(value == "true")),
            "gusts" => set(Setting::Gusts(number()?.into())),
            "count" => set(Setting::Count(number()?.into())),
            "spread" => set(Setting::Spread(number()?.into())),
            "route-width" => set(Setting::RouteWidth(number()?.into())),
            "route-height" => set(Setting::RouteHeight(number()?.into())),
            "eight" => set(Setting::Eight(value == "true")),
            "brush" => Brush::all().find(|brush| brush.id() == value).map(Ask::Brush),
            "wave" => Some(Ask::ShowWave(number()?.into())),
            "add-wave" => Some(Ask::AddWave),
            "remove-wave" => Some(Ask::RemoveWave),
            "remove-item" => Some(Ask::RemoveItem),
            "undo" => Some(Ask::Undo),
            "redo" => Some(Ask::Redo),
            "play" => Some(Ask::Play),
            "edit" => Some(Ask::Edit),
            "share" => Some(Ask::Share),
            "link-shown" => Some(Ask::LinkShown),
            "levels" => Some(Ask::Open(number()?.into())),
            "new" => Some(Ask::New),
            "copy" => Some(Ask::Copy),
            "campaign" => Some(Ask::FromCampaign(value.parse().ok()?)),
            "delete" => Some(Ask::Delete),
            "import" => Some(Ask::Import(value.into())),
            _ => None,
        };
        ask.map(Self)
    }
}

impl Setting {
    /// The name under which a run of these changes is one step to undo.
    pub fn gesture(&self) -> Option<&'static str> {
        match self {
            Self::Name(_) => Some("name"),
            Self::Hint(_) => Some("hint"),
            Self::Par(_) => Some("par"),
            Self::BigCatch(_) => Some("big"),
            Self::Menace(_) => Some("menace"),
            Self::Count(_) => Some("count"),
            Self::Spread(_) => Some("spread"),
            Self::RouteWidth(_) | Self::RouteHeight(_) => Some("route"),
            Self::World(_) | Self::Scenery(_) | Self::Calm(_) | Self::Gusts(_) | Self::Eight(_) => None,
        }
    }

    pub fn apply(self, level: &mut Level, wave: usize, group: Option<usize>) {
        let Wave { groups, calm, gusts } = &mut level.waves[wave];
        let group = group.and_then(|index| groups.get_mut(index));
        match (self, group) {
            (Self::Name(name), _) => level.name = name,
            (Self::Hint(hint), _) => level.hint = hint,
            (Self::World(world), _) => level.world = world,
            (Self::Scenery(scenery), _) => level.scenery = scenery,
            (Self::Par(seconds), _) => level.par_seconds = seconds,
            (Self::BigCatch(count), _) => level.big_catch = count,
            (Self::Menace(percent), _) => level.menace = percent,
            (Self::Calm(on), _) => *calm = on,
            (Self::Gusts(seconds), _) => *gusts = (seconds > 0).then_some(seconds),
            (Self::Count(count), Some(group)) => {
                group.count = count;
                group.around = group.around.map(|(at, _)| (at, spread_for(count)));
            }
            (Self::Spread(spread), Some(group)) => group.around = group.around.map(|(at, _)| (at, spread)),
            (Self::RouteWidth(width), Some(group)) => {
                group.route.iter_mut().for_each(|route| route.reach.x = resized(route.reach, width).x);
            }
            (Self::RouteHeight(height), Some(group)) => {
                group.route.iter_mut().for_each(|route| route.reach.y = resized(route.reach, height).y);
            }
            (Self::Eight(on), Some(group)) => group.route.iter_mut().for_each(|route| route.eight = on),
            (
                Self::Count(_)
                | Self::Spread(_)
                | Self::RouteWidth(_)
                | Self::RouteHeight(_)
                | Self::Eight(_),
                None,
            ) => {}
        }
    }
}

/// A reach of another size, with the signs that say where a route starts and which way it runs.
fn resized(reach: Point, size: i32) -> Point {
    let signed = |along: i32| if along < 0 { -size } else { size };
    Point::new(signed(reach.x), signed(reach.y))
}
