//! Named actions, so that a game asks "jump?" and the player chooses the key.

use super::{Control, Input, Key, Pad};
use crate::{Error, Fixed, Vec2};

const HEADER: &str = "vblank actions ";
const VERSION: &str = "1";

/// The steering actions, each with its arm of the cross and the way that it goes.
const STEERING: [(&str, Pad, (i32, i32)); 4] = [
    ("up", Pad::Up, (0, -1)),
    ("left", Pad::Left, (-1, 0)),
    ("down", Pad::Down, (0, 1)),
    ("right", Pad::Right, (1, 0)),
];

/// One player's actions, and the keys and buttons that each is bound to.
///
/// An action bound to an arm of a pad's cross also follows that pad's left stick. A name that was never bound is
/// never pressed.
///
/// ```
/// use vblank::{ActionMap, Input, Key, Pad};
///
/// let mut keys = ActionMap::new()
///     .with_steering([Key::W, Key::A, Key::S, Key::D])
///     .with("jump", Key::Space)
///     .with("jump", Pad::A);
/// assert!(!keys.pressed(Input::default(), "jump"));
///
/// keys.rebind("jump", Key::Z);
/// assert!(keys.to_text().contains("jump = Z, Pad A"));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ActionMap {
    actions: Vec<Action>,
    pad: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Action {
    name: String,
    /// Keys and mouse buttons come before pad buttons.
    controls: Vec<Control>,
}

impl Action {
    fn bind(&mut self, control: Control) {
        if !self.controls.contains(&control) {
            let keys = self.controls.iter().filter(|known| !known.is_on_pad()).count();
            self.controls.insert(if control.is_on_pad() { self.controls.len() } else { keys }, control);
        }
    }

    /// The name on one line, whatever is in it.
    fn stored_name(&self) -> String {
        self.name.replace('\\', "\\\\").replace('\n', "\\n")
    }
}

impl ActionMap {
    /// No actions yet, and any pad.
    pub fn new() -> Self {
        Self::default()
    }

    /// Binds one more control to an action.
    #[must_use]
    pub fn with(mut self, action: &str, control: impl Into<Control>) -> Self {
        let place = self.place_of(action);
        self.actions[place].bind(control.into());
        self
    }

    /// Binds `up`, `left`, `down` and `right` to these keys, in the order of WASD, and to the pad's cross and stick.
    /// Call it again to add more keys.
    #[must_use]
    pub fn with_steering(self, keys: [Key; 4]) -> Self {
        let arms = STEERING.into_iter().zip(keys);
        arms.fold(self, |map, ((action, arm, _), key)| map.with(action, key).with(action, arm))
    }

    /// Listens to this pad alone, counted from 0.
    #[must_use]
    pub fn with_pad(self, pad: usize) -> Self {
        Self { pad: Some(pad), ..self }
    }

    /// Whether one of the action's controls went down in this tick.
    pub fn pressed(&self, input: Input, action: &str) -> bool {
        self.sources(input, action).any(|(input, control)| {
            input.pressed(control) || leanings(&input, control).any(|was| was == [false, true])
        })
    }

    /// Whether one of the action's controls is down, or was pressed in this tick.
    pub fn held(&self, input: Input, action: &str) -> bool {
        self.sources(input, action)
            .any(|(input, control)| input.held(control) || leanings(&input, control).any(|[_, now]| now))
    }

    /// Whether the last of the action's controls came up in this tick.
    pub fn released(&self, input: Input, action: &str) -> bool {
        let came_up = |(input, control): (Input, Control)| {
            input.released(control) || leanings(&input, control).any(|was| was == [true, false])
        };
        self.sources(input, action).any(came_up) && !self.held(input.carried_over(), action)
    }

    /// The way that `up`, `left`, `down` and `right` steer. Its length is at most 1, and less for a stick that is
    /// not pushed all the way.
    pub fn direction(&self, input: Input) -> Vec2 {
        let strength = |(input, control): (Input, Control)| {
            if input.held(control) { Fixed::ONE } else { push(input.stick(), control) }
        };
        let mut sum = Vec2::ZERO;
        for (action, _, way) in STEERING {
            sum += Vec2::from(way) * self.sources(input, action).map(strength).fold(Fixed::ZERO, Fixed::max);
        }
        if sum.length() > Fixed::ONE { sum.with_length(1) } else { sum }
    }

    /// The names of the actions, in the order in which they were first bound.
    pub fn actions(&self) -> impl Iterator<Item = &str> {
        self.actions.iter().map(|action| action.name.as_str())
    }

    /// What an action is bound to: keys and mouse buttons, then pad buttons.
    pub fn controls(&self, action: &str) -> impl Iterator<Item = Control> + use<'_> {
        let action = self.actions.iter().find(|known| known.name == action);
        action.into_iter().flat_map(|action| action.controls.iter().copied())
    }

    /// Binds a key or mouse button in place of the action's others, or a pad button in place of its other pad
    /// buttons. Another action that had the control loses it, and gets the one that it replaces, if there was one.
    pub fn rebind(&mut self, action: &str, control: impl Into<Control>) {
        let control = control.into();
        let same_device = |other: &Control| other.is_on_pad() == control.is_on_pad();
        let replaced = self.controls(action).find(same_device);
        let already_had_it = self.controls(action).any(|known| known == control);
        for other in
            self.actions.iter_mut().filter(|other| !already_had_it && other.controls.contains(&control))
        {
            other.controls.retain(|&known| known != control);
            if let Some(replaced) = replaced {
                other.bind(replaced);
            }
        }
        let place = self.place_of(action);
        self.actions[place].controls.retain(|known| !same_device(known));
        self.actions[place].bind(control);
    }

    /// The bindings as text, to keep in [`Storage`](crate::Storage). Every later version of the engine will read it.
    pub fn to_text(&self) -> String {
        let mut text = format!("{HEADER}{VERSION}\n");
        for action in &self.actions {
            let names: Vec<String> = action.controls.iter().map(Control::to_string).collect();
            text += &format!("{} = {}\n", action.stored_name(), names.join(", "));
        }
        text
    }

    /// Takes the bindings from [`to_text`](Self::to_text). Actions that the text lacks stay as they are, and those
    /// that the game no longer has are passed over. Empty text changes nothing, nor does text that is refused.
    pub fn load_text(&mut self, text: &str) -> Result<(), Error> {
        let mut lines =
            text.trim_start_matches('\u{feff}').lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
        let Some((header, number)) = lines.next() else { return Ok(()) };
        check_header(header.trim()).map_err(|error| error.at(number, 1))?;
        let mut actions = self.actions.clone();
        for (line, number) in lines {
            let (name, list) = line
                .rsplit_once('=')
                .ok_or_else(|| Error::new("expected 'action = controls'").at(number, 1))?;
            let mut loaded = Action { name: String::new(), controls: Vec::new() };
            let mut column = name.chars().count() + 2;
            for item in list.split(',') {
                if !item.trim().is_empty() {
                    let indent = item.chars().take_while(|character| character.is_whitespace()).count();
                    loaded
                        .bind(item.trim().parse().map_err(|error: Error| error.at(number, column + indent))?);
                }
                column += item.chars().count() + 1;
            }
            if let Some(action) = actions.iter_mut().find(|action| action.stored_name().trim() == name.trim())
            {
                action.controls = loaded.controls;
            }
        }
        self.actions = actions;
        Ok(())
    }

    /// Adds the action if it is new.
    fn place_of(&mut self, action: &str) -> usize {
        self.actions.iter().position(|known| known.name == action).unwrap_or_else(|| {
            self.actions.push(Action { name: action.into(), controls: Vec::new() });
            self.actions.len() - 1
        })
    }

    /// Each of an action's controls, with the part of the input that it listens to.
    fn sources(&self, input: Input, action: &str) -> impl Iterator<Item = (Input, Control)> + use<'_> {
        self.controls(action).map(move |control| match control.pad().or(self.pad) {
            Some(pad) if control.is_on_pad() => (input.pad(pad), control),
            Some(_) | None => (input, control),
        })
    }
}

fn check_header(header: &str) -> Result<(), Error> {
    match header.strip_prefix(HEADER) {
        Some(VERSION) => Ok(()),
        Some(other) => {
            Err(Error::new(format!("the actions are of version {other}, and this engine reads {VERSION}")))
        }
        None => Err(Error::new(format!("expected '{HEADER}{VERSION}'"))),
    }
}

/// How far a stick is pushed the way of `control`, if that is an arm of the cross.
fn push(stick: Vec2, control: Control) -> Fixed {
    let is_arm =
        |arm: Pad| control == arm.into() || control.pad().is_some_and(|pad| control == arm.on_pad(pad));
    let arm = STEERING.into_iter().find(|&(_, arm, _)| is_arm(arm));
    arm.map_or(Fixed::ZERO, |(_, _, way)| stick.dot(way.into()))
}

/// For each pad, whether its stick leaned the way of `control` in the tick before, and whether it does now.
fn leanings(input: &Input, control: Control) -> impl Iterator<Item = [bool; 2]> {
    let sticks = input.sticks_before.into_iter().zip(input.sticks);
    sticks.map(move |(before, [now, _])| [before, now].map(|stick| push(stick, control) >= Fixed::HALF))
}
