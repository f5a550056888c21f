//! What the page's controls should show.

use star_rustler::rules::{Level, World, limits};

use crate::Editor;
use crate::item::Item;

/// Whether a control can be seen and used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// Both.
    Enabled,
    /// Seen only.
    Disabled,
    /// Neither.
    Hidden,
}

/// One element of the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Control {
    /// Its id.
    pub id: &'static str,
    /// Its value or its text. A button has none.
    pub value: Option<String>,
    /// Whether it can be seen and used.
    pub presence: Presence,
    /// The values and captions to choose from, if it is a list.
    pub options: Vec<(String, String)>,
}

fn button(id: &'static str, enabled: bool) -> Control {
    let presence = if enabled { Presence::Enabled } else { Presence::Disabled };
    Control { id, value: None, presence, options: Vec::new() }
}

fn value(id: &'static str, value: impl ToString) -> Control {
    Control { value: Some(value.to_string()), ..button(id, true) }
}

/// A control that is there only while it has a value.
fn optional(id: &'static str, given: Option<impl ToString>) -> Control {
    given.map_or(Control { presence: Presence::Hidden, ..button(id, false) }, |given| value(id, given))
}

/// An element that tells the page's script something by being hidden or not.
fn flag(id: &'static str, raised: bool) -> Control {
    optional(id, raised.then_some(""))
}

fn list(id: &'static str, chosen: impl ToString, options: impl Iterator<Item = (usize, String)>) -> Control {
    Control {
        options: options.map(|(value, caption)| (value.to_string(), caption)).collect(),
        ..value(id, chosen)
    }
}

fn title(level: &Level) -> String {
    if level.name.is_empty() { "(no name)".into() } else { level.name.clone() }
}

impl Editor {
    /// Every control.
    pub fn form(&self) -> Vec<Control> {
        [self.level_controls(), self.wave_controls(), self.shelf_controls()].concat()
    }

    fn level_controls(&self) -> Vec<Control> {
        let level = self.level();
        let worlds = World::ALL.into_iter().map(|world| (world as usize, world.name().into()));
        let sceneries =
            (0..usize::from(limits::SCENERIES)).map(|scenery| (scenery, format!("Ground {}", scenery + 1)));
        vec![
            value("name", &level.name),
            value("hint", &level.hint),
            list("world", level.world as u8, worlds),
            list("scenery", level.scenery, sceneries),
            value("par", level.par_seconds),
            value("big", level.big_catch),
            value("menace", level.menace),
            value("brush", self.brush.id()),
            button("undo", self.draft.can_undo()),
            button("redo", self.draft.can_redo()),
            value("text", level.to_text()),
        ]
    }

    fn wave_controls(&self) -> Vec<Control> {
        let level = self.level();
        let waves = self.level().waves.len();
        let wave = &level.waves[self.wave];
        let group = self.selected_group().and_then(|index| wave.groups.get(index));
        let route = group.and_then(|group| group.route);
        let mut gusts = vec![0, 4, 6, 10, 20];
        gusts.extend(wave.gusts.map(|seconds| seconds as usize).filter(|seconds| !gusts.contains(seconds)));
        let gusts = gusts.into_iter().map(|seconds| {
            (seconds, if seconds == 0 { "No new wind".into() } else { format!("Every {seconds} s") })
        });
        vec![
            list("wave", self.wave, (0..waves).map(|wave| (wave, (wave + 1).to_string()))),
            button("add-wave", waves < limits::WAVES),
            button("remove-wave", waves > 1 || !wave.groups.is_empty()),
            value("calm", wave.calm),
            list("gusts", wave.gusts.unwrap_or(0), gusts),
            value(
                "item",
                self.selected.map_or("nothing", |item| item.name(level, self.wave)).replace('-', " "),
            ),
            button("remove-item", self.selected.is_some_and(|item| item != Item::Start)),
            optional("count", group.filter(|_| route.is_none()).map(|group| group.count)),
            optional("spread", group.and_then(|group| group.around).map(|(_, spread)| spread)),
            optional("route-width", route.map(|route| route.reach.x.abs())),
            optional("route-height", route.map(|route| route.reach.y.abs())),
            optional("eight", route.map(|route| route.eight)),
        ]
    }

    fn shelf_controls(&self) -> Vec<Control> {
        let campaign = Level::all()
            .take(self.open_levels.into())
            .map(|(number, level)| (number.into(), format!("{number}. {}", level.name)));
        let link = self.link();
        let problems: Vec<String> = self.problems.iter().map(ToString::to_string).collect();
        let standing = match &link {
            _ if !problems.is_empty() => problems.join(" "),
            Some(_) => "You have cleared it, so it can be shared.".into(),
            None => "Clear it once, and you can share it.".into(),
        };
        let unsaved =
            "Not saved: this browser's storage is full or blocked. Export your levels before you leave.";
        vec![
            list("levels", self.slot, self.shelf.levels().map(|(slot, level)| (slot, title(level)))),
            list("campaign", 0, [(0, "Start from...".into())].into_iter().chain(campaign)),
            button("play", problems.is_empty()),
            button("share", link.is_some()),
            value("link", link.unwrap_or_default()),
            value("standing", standing),
            value("news", &self.news),
            optional("unsaved", self.shelf.has_unsaved().then_some(unsaved)),
            flag("trial", self.trial.is_some()),
            flag("shows-link", self.shows_link),
        ]
    }
}
