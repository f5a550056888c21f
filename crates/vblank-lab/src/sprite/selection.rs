//! A rectangle of the frame, and the clipboard. Pixels that are moved or pasted float: the frame shows them at
//! once, but what they cover comes back if they move on.

use std::rc::Rc;

use vblank::{Error, Pixmap, Point, Rect};

use super::palette::remapped;
use super::reshape::{flipped, painted, turned};
use super::{Flip, Frame, Sprite, Tool};
use crate::Lab;
use crate::work::counted;

#[derive(Clone)]
pub(super) struct Selection {
    pub area: Rect,
    floating: Option<Floating>,
}

#[derive(Clone)]
struct Floating {
    pixels: Rc<Pixmap>,
    beneath: Rc<Pixmap>,
    /// The frame that these two made. Once it is another, they no longer float.
    result: Rc<Pixmap>,
}

/// Copied pixels, as a sprite of one frame, so that they keep their colours in another palette.
pub(super) struct Clipping {
    sprite: Sprite,
    from: Point,
}

impl Selection {
    pub fn new(area: Rect) -> Self {
        Self { area, floating: None }
    }

    /// What is left of it on a frame that may have changed.
    pub fn on(self, frame: &Rc<Pixmap>) -> Option<Self> {
        if self.floating.as_ref().is_some_and(|floating| Rc::ptr_eq(&floating.result, frame)) {
            return Some(self);
        }
        let area = self.area.intersection(frame.size().into());
        (!area.is_empty()).then(|| Self::new(area))
    }
}

fn nothing_selected() -> Error {
    Error::new("nothing is selected")
}

impl Lab {
    /// The selected pixels, or the whole frame, and where they are.
    fn selected(&self) -> Result<(Pixmap, Point), Error> {
        let frame = &self.work.frame().ok_or_else(nothing_selected)?.pixmap;
        Ok(match &self.sprite_tools.selection {
            Some(Selection { area, floating: Some(floating) }) => {
                (Pixmap::clone(&floating.pixels), area.top_left())
            }
            Some(Selection { area, floating: None }) => (frame.cropped(*area)?, area.top_left()),
            None => (Pixmap::clone(frame), Point::ZERO),
        })
    }

    /// The frame without the selected pixels.
    fn beneath(&mut self) -> Result<Rc<Pixmap>, Error> {
        let selection = self.sprite_tools.selection.clone();
        if let Some(Selection { floating: Some(floating), .. }) = selection {
            return Ok(floating.beneath);
        }
        let blank = self.blank_index()?;
        let frame = &self.work.frame_mut()?.pixmap;
        let area = selection.map_or(frame.size().into(), |selection| selection.area);
        let pixel = |x, y| frame.get((x, y)).filter(|_| !area.contains((x, y))).unwrap_or(blank);
        Ok(Pixmap::from_fn(frame.size(), pixel)?.into())
    }

    fn float(&mut self, pixels: Rc<Pixmap>, at: Point, beneath: Rc<Pixmap>) -> Result<(), Error> {
        let key = self.work.sprite_mut()?.key;
        let area = Rect::at(at, pixels.size());
        let mut pixmap = Pixmap::clone(&beneath);
        for y in 0..area.height {
            for (x, &index) in (0..).zip(pixels.row(y)).filter(|(_, index)| Some(**index) != key) {
                pixmap.set(at + Point::new(x, y), index);
            }
        }
        let frame = self.work.frame_mut()?;
        frame.set(pixmap);
        let floating = Floating { pixels, beneath, result: frame.pixmap.clone() };
        self.sprite_tools.selection = Some(Selection { area, floating: Some(floating) });
        Ok(())
    }

    pub(super) fn admit_overhang(&mut self) {
        let (Some(Selection { area, floating: Some(floating) }), Some(sprite)) =
            (&self.sprite_tools.selection, self.work.sprite())
        else {
            return;
        };
        let within = area.intersection(sprite.size().into()).moved(Point::ZERO - area.top_left());
        let shown = floating.pixels.cropped(within).map_or(0, |shown| painted(&shown, sprite.key));
        let hidden = painted(&floating.pixels, sprite.key) - shown;
        if hidden > 0 {
            let pixels = counted(hidden, "pixel");
            self.say(format!(
                "The selection has {pixels} off the picture, which will be cut off unless it is moved back."
            ));
        }
    }

    pub(super) fn move_selection(&mut self, offset: Point) -> Result<(), Error> {
        self.sprite_tools.selection.as_ref().ok_or_else(nothing_selected)?;
        let (pixels, at) = self.selected()?;
        let beneath = self.beneath()?;
        self.float(pixels.into(), at + offset, beneath)
    }

    pub(super) fn nudge(&mut self, offset: Point) -> Result<(), Error> {
        self.move_selection(offset)?;
        self.admit_overhang();
        Ok(())
    }

    pub(super) fn select_all(&mut self) {
        self.sprite_tools.selection = self.work.sprite().map(|sprite| Selection::new(sprite.size().into()));
        self.sprite_tools.tool = Tool::Select;
    }

    pub(super) fn copy(&mut self) -> Result<(), Error> {
        let (pixels, from) = self.selected()?;
        let Sprite { colours, key, .. } = self.work.sprite_mut()?.clone();
        let sprite =
            Sprite { frames: vec![Frame::new(pixels)], colours, key, clips: Vec::new(), hotspot: None };
        self.sprite_tools.clipboard = Some(Clipping { sprite, from });
        Ok(())
    }

    /// What was copied last, as text for the system's clipboard.
    pub fn copied_text(&self) -> Option<Rc<str>> {
        self.sprite_tools.clipboard.as_ref()?.sprite.frames[0].text()
    }

    pub(super) fn erase_selection(&mut self) -> Result<(), Error> {
        let beneath = self.beneath()?;
        self.work.frame_mut()?.set(Pixmap::clone(&beneath));
        self.sprite_tools.selection = None;
        Ok(())
    }

    /// At the selection, or else where it was copied from, as far as the picture allows.
    pub(super) fn paste(&mut self) -> Result<(), Error> {
        let clipping =
            self.sprite_tools.clipboard.as_ref().ok_or_else(|| Error::new("nothing has been copied"))?;
        let sprite = self.work.sprite_mut()?;
        let (map, inexact) = sprite.adopt_colours(&clipping.sprite)?;
        let pixels = remapped(&clipping.sprite.frames[0].pixmap, |index| map[usize::from(index)]);
        let wanted = self.sprite_tools.selection().map_or(clipping.from, Rect::top_left);
        let room = sprite.size();
        let x = wanted.x.min(room.width - pixels.width()).max(0);
        let y = wanted.y.min(room.height - pixels.height()).max(0);
        let beneath = self.work.frame_mut()?.pixmap.clone();
        self.float(pixels.into(), Point::new(x, y), beneath)?;
        self.sprite_tools.tool = Tool::Select;
        self.report_inexact(inexact);
        self.admit_overhang();
        Ok(())
    }

    pub(super) fn flip(&mut self, flip: Flip) -> Result<(), Error> {
        let (pixels, at) = self.selected()?;
        if self.sprite_tools.selection.is_none() {
            self.work.frame_mut()?.set(flipped(&pixels, flip));
            return Ok(());
        }
        let beneath = self.beneath()?;
        self.float(flipped(&pixels, flip).into(), at, beneath)
    }

    pub(super) fn turn(&mut self) -> Result<(), Error> {
        if self.sprite_tools.selection.is_none() {
            return self.work.sprite_mut()?.turn();
        }
        let (pixels, at) = self.selected()?;
        let beneath = self.beneath()?;
        self.float(turned(&pixels)?.into(), at, beneath)?;
        self.admit_overhang();
        Ok(())
    }
}
