//! The level being edited, and the way back through its changes.

use star_rustler::rules::{Level, LevelKind, Role, Wave, role};

const UNDOS: usize = 200;

pub struct Draft {
    level: Level,
    earlier: Vec<Level>,
    later: Vec<Level>,
    /// What made the last change. More of the same, such as typing a name, is undone together with it.
    gesture: Option<&'static str>,
}

/// Gives a level a wave to put things in, and the kind that what is in it calls for.
fn settle(level: &mut Level) {
    if level.waves.is_empty() {
        level.waves.push(Wave::default());
    }
    let mut groups = level.waves.iter().flat_map(|wave| &wave.groups);
    let has_boss = groups.any(|group| role(group.figure) == Role::Boss);
    level.kind = if has_boss { LevelKind::Boss } else { LevelKind::Roundup };
}

impl Draft {
    pub fn new(mut level: Level) -> Self {
        settle(&mut level);
        Self { level, earlier: Vec::new(), later: Vec::new(), gesture: None }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    /// Changes the level, unless that takes it past a limit. It is kept just as its text would be read back.
    pub fn change<T>(
        &mut self,
        gesture: Option<&'static str>,
        change: impl FnOnce(&mut Level) -> T,
    ) -> Result<T, String> {
        let mut changed = self.level.clone();
        let result = change(&mut changed);
        settle(&mut changed);
        let changed =
            Level::from_text(&changed.to_text()).map_err(|error| format!("Not done: {}.", error.cause()))?;
        if changed == self.level {
            return Ok(result);
        }
        let before = std::mem::replace(&mut self.level, changed);
        if gesture.is_none() || gesture != self.gesture {
            self.earlier.push(before);
            self.earlier.drain(..self.earlier.len().saturating_sub(UNDOS));
        }
        self.gesture = gesture;
        self.later.clear();
        Ok(result)
    }

    /// Makes the next change a step of its own.
    pub fn end_gesture(&mut self) {
        self.gesture = None;
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.later.is_empty()
    }

    pub fn undo(&mut self) {
        self.later.extend(self.earlier.pop().map(|level| std::mem::replace(&mut self.level, level)));
        self.end_gesture();
    }

    pub fn redo(&mut self) {
        self.earlier.extend(self.later.pop().map(|level| std::mem::replace(&mut self.level, level)));
        self.end_gesture();
    }
}
