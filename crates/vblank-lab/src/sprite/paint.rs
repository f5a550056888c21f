//! One stroke of a tool, from the pointer going down to its coming up. The engine's canvas does the drawing.

use std::rc::Rc;

use vblank::{Canvas, Error, Pixmap, Point, Rect, Rgb};

use super::Tool;
use super::selection::Selection;
use crate::{Lab, Pen};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    Freehand,
    Fill,
    Line,
    Rectangle,
    Ellipse,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    Draw(Shape, u8),
    Pick,
    Select,
    DragSelection,
    /// Moves the whole frame. What leaves one edge comes back at the other, so that nothing is lost.
    Roll,
    PlaceHotspot,
}

pub(crate) struct SpriteStroke {
    action: Action,
    start: Point,
    last: Point,
    has_moved: bool,
    before: Rc<Pixmap>,
    selection_before: Option<Selection>,
    colour_before: u8,
}

fn between(from: Point, to: Point) -> Rect {
    Rect::at(from, (1, 1)).union(Rect::at(to, (1, 1)))
}

impl SpriteStroke {
    pub fn begin(lab: &mut Lab, at: Point, pen: Pen) -> Result<Self, Error> {
        let tools = &mut lab.sprite_tools;
        let sprite = lab.work.sprite_mut()?;
        let colour_before = tools.colour;
        let mut draw = |shape, erases: bool| -> Result<Action, Error> {
            if erases || pen == Pen::Erase {
                return Ok(Action::Draw(shape, sprite.ensure_key()?));
            }
            if sprite.colours.len() == 1 && sprite.key.is_some() {
                // The palette has nothing to paint with.
                tools.colour = sprite.add_colour(Rgb::hex(0xFFFFFF))?;
            }
            Ok(Action::Draw(shape, tools.colour))
        };
        let selection = tools.selection.as_ref().map(|selection| selection.area);
        let action = match if pen == Pen::Pick { Tool::Picker } else { tools.tool } {
            Tool::Pencil => draw(Shape::Freehand, false)?,
            Tool::Eraser => draw(Shape::Freehand, true)?,
            Tool::Fill => draw(Shape::Fill, false)?,
            Tool::Line => draw(Shape::Line, false)?,
            Tool::Rectangle => draw(Shape::Rectangle, false)?,
            Tool::Ellipse => draw(Shape::Ellipse, false)?,
            Tool::Picker => Action::Pick,
            Tool::Select if selection.is_some_and(|area| area.contains(at)) => Action::DragSelection,
            Tool::Select => Action::Select,
            Tool::Move if selection.is_some() => Action::DragSelection,
            Tool::Move => Action::Roll,
            Tool::Hotspot => Action::PlaceHotspot,
        };
        let selection_before = tools.selection.clone();
        let before = lab.work.frame_mut()?.pixmap.clone();
        Ok(Self { action, start: at, last: at, has_moved: false, before, selection_before, colour_before })
    }

    pub fn reach(&mut self, lab: &mut Lab, to: Point) -> Result<(), Error> {
        let bounds = Rect::from(self.before.size());
        self.has_moved |= to != self.start;
        match self.action {
            Action::Draw(shape, colour) => self.draw(lab, shape, colour, to)?,
            Action::Pick => lab.sprite_tools.colour = self.before.get(to).unwrap_or(lab.sprite_tools.colour),
            Action::Select => {
                // A click that goes nowhere only lets go of the selection.
                let area = between(self.start, to).intersection(bounds);
                lab.sprite_tools.selection =
                    (self.has_moved && !area.is_empty()).then(|| Selection::new(area));
            }
            Action::DragSelection if to == self.last => {}
            Action::DragSelection => lab.move_selection(to - self.last)?,
            Action::Roll => lab.work.frame_mut()?.set(rolled(&self.before, to - self.start)),
            Action::PlaceHotspot => lab.work.sprite_mut()?.hotspot = Some(bounds.clamp(to)),
        }
        self.last = to;
        Ok(())
    }

    pub fn end(self, lab: &mut Lab) {
        if self.action == Action::DragSelection {
            lab.admit_overhang();
        }
    }

    pub fn cancel(self, lab: &mut Lab) {
        lab.sprite_tools.selection = self.selection_before;
        lab.sprite_tools.colour = self.colour_before;
    }

    /// A freehand stroke adds to the frame; the other shapes start afresh.
    fn draw(&self, lab: &mut Lab, shape: Shape, colour: u8, to: Point) -> Result<(), Error> {
        let tools = &lab.sprite_tools;
        let frame = lab.work.frame_mut()?;
        let (so_far, from) =
            if shape == Shape::Freehand { (&frame.pixmap, self.last) } else { (&self.before, self.start) };
        let mut canvas = Canvas::from(Pixmap::clone(so_far));
        if let Some(area) = tools.selection() {
            canvas.set_clip(area);
        }
        let mirror = |point: Point| Point::new(so_far.width() - 1 - point.x, point.y);
        let reflection = tools.is_mirrored.then(|| (mirror(from), mirror(to)));
        for (from, to) in [(from, to)].into_iter().chain(reflection) {
            match (shape, tools.is_filled) {
                (Shape::Freehand | Shape::Line, _) => canvas.line(from, to, colour),
                (Shape::Fill, _) => canvas.flood_fill(from, colour),
                (Shape::Rectangle, false) => canvas.rect(between(from, to), colour),
                (Shape::Rectangle, true) => canvas.fill_rect(between(from, to), colour),
                (Shape::Ellipse, false) => canvas.ellipse(between(from, to), colour),
                (Shape::Ellipse, true) => canvas.fill_ellipse(between(from, to), colour),
            }
        }
        frame.set(canvas.into_pixmap());
        Ok(())
    }
}

fn rolled(pixmap: &Pixmap, offset: Point) -> Pixmap {
    let (width, height) = (pixmap.width(), pixmap.height());
    let mut pixmap = pixmap.clone();
    let pixels = pixmap.pixels_mut();
    pixels.rotate_right((offset.y.rem_euclid(height) * width) as usize);
    for row in pixels.chunks_exact_mut(width as usize) {
        row.rotate_right(offset.x.rem_euclid(width) as usize);
    }
    pixmap
}
