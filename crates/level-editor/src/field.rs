//! The picture of a level as it is edited: the game's own ground, with the wave on show and the handles over it.

use star_rustler::cast::palette;
use star_rustler::cast::ramps::{CYAN, GOLD, INK, LASSO, NIGHT, RED, STEEL, WHITE};
use star_rustler::rules::{Course, FIELD, Group, Level, Round, Setup, Wave};
use star_rustler::text_font;
use star_rustler::view::Playfield;
use vblank::{Align, Angle, Canvas, Moment, Point, Rect, Screen, TextStyle, Vec2};

use crate::item::{Item, frame_of, group_place};

/// The ground, the props and the landmarks. Painting them takes longer than a frame, so it is done when they change.
pub struct Scenery {
    round: Round,
    field: Playfield,
}

/// A level with nothing that does not show in its scenery.
fn bare(level: &Level) -> Level {
    let props = level.props.clone();
    let landmarks = level.landmarks.clone();
    // With no wave at all the hunter would be due at once, and his warning would show.
    let waves = vec![Wave::default()];
    Level { scenery: level.scenery, start: level.start, props, landmarks, waves, ..Level::new(level.world) }
}

impl Scenery {
    pub fn new(level: &Level) -> Self {
        let round = Round::new(Setup { course: Course::Custom(bare(level).into()), ..Setup::practice(1, 0) });
        Self { field: Playfield::new(&round), round }
    }

    /// Follows a change to the level.
    pub fn update(&mut self, level: &Level) {
        if *self.round.level() != bare(level) {
            *self = Self::new(level);
        }
    }

    pub fn animate(&mut self) {
        self.field.idle();
    }

    pub fn draw(&self, screen: &mut Screen, moment: Moment) {
        screen.palette_mut().clone_from(palette());
        self.field.draw(&self.round, screen, moment);
    }
}

fn lettering(colour: u8) -> TextStyle<'static> {
    TextStyle::new(colour).font(text_font()).outline(INK)
}

fn dot(canvas: &mut Canvas, at: Point, colour: u8) {
    canvas.point(at + Point::new(1, 1), INK);
    canvas.point(at, colour);
}

fn draw_group(canvas: &mut Canvas, group: &Group, index: usize, selected: bool) {
    let at = group_place(group, index);
    let frame = frame_of(group.figure);
    if let Some(route) = group.route {
        (0..128).for_each(|step| dot(canvas, route.at(step * 512).round(), RED.at(6)));
    }
    if let Some((_, spread @ 1..)) = group.around {
        let rim = (0..spread).map(|step| at + Vec2::polar(Angle::turns(step, spread), spread).round());
        rim.for_each(|on_rim| dot(canvas, on_rim, if selected { WHITE } else { STEEL.at(4) }));
        // A sunflower's spiral shows how crowded they will be.
        for turn in (1..group.count as i32).rev() {
            let out = (spread * spread * turn / group.count as i32).isqrt();
            canvas.draw_frame(frame, FIELD.clamp(at + Vec2::polar(Angle::degrees(turn * 137), out).round()));
        }
    }
    canvas.draw_frame(frame, at);
    let anywhere = if group.around.is_none() && group.route.is_none() { "?" } else { "" };
    let label = if group.count > 1 { format!("x{}{anywhere}", group.count) } else { anywhere.into() };
    canvas.text_with(&label, at + Point::new(3, 4), lettering(GOLD.at(6)));
}

/// Draws what lies over the scenery.
pub fn draw_items(canvas: &mut Canvas, level: &Level, wave: usize, selected: Option<Item>, dragging: bool) {
    canvas.set_clip(FIELD);
    for (index, group) in level.waves[wave].groups.iter().enumerate() {
        draw_group(canvas, group, index, selected == Some(Item::Group(index)));
    }
    for (index, landmark) in level.landmarks.iter().enumerate() {
        if matches!(selected, Some(Item::Landmark(chosen) | Item::LandmarkEnd(chosen)) if chosen == index) {
            canvas.line(landmark.from, landmark.to, CYAN.at(6));
        }
        canvas.fill_circle(landmark.to, 3, INK);
        canvas.fill_circle(landmark.to, 2, GOLD.at(6));
        canvas.fill_rect(Rect::at(landmark.from, (1, 1)).grown(3), INK);
        canvas.fill_rect(Rect::at(landmark.from, (1, 1)).grown(2), CYAN.at(6));
    }
    if let Some(item) = selected {
        // The scenery shows it where it was until it is let go.
        if let Some(frame) = item.frame(level, wave).filter(|_| dragging) {
            canvas.draw_frame(frame, item.place(level, wave));
        }
        let area = item.area(level, wave);
        canvas.rect(area.grown(2), INK);
        canvas.rect(area.grown(1), LASSO.at(0));
    }
    canvas.reset_clip();
}

/// Marks a spot that keeps the level from being played.
pub fn draw_problem(canvas: &mut Canvas, at: Point) {
    for (radius, colour) in [(15, INK), (14, RED.at(5)), (13, RED.at(6)), (12, INK)] {
        canvas.circle(at, radius, colour);
    }
}

/// Draws a line of help, and the wave on show, where the game has its status bar.
pub fn draw_bar(canvas: &mut Canvas, help: &str, wave: usize, waves: usize) {
    let top = FIELD.height;
    canvas.fill_rect((0, top, FIELD.width, 16), NIGHT.at(3));
    canvas.fill_rect((0, top, FIELD.width, 1), GOLD.at(4));
    canvas.text_with(help, (4, top + 5), lettering(STEEL.at(7)));
    let place = format!("Wave {} of {waves}", wave + 1);
    canvas.text_with(&place, (FIELD.width - 4, top + 5), lettering(GOLD.at(6)).align(Align::Right));
}

#[cfg(test)]
mod tests {
    use star_rustler::rules::World;

    use super::*;

    #[test]
    fn the_scenery_warns_of_nothing() {
        assert_eq!(Scenery::new(&Level::new(World::Farm)).round.telegraphs().count(), 0);
    }
}
