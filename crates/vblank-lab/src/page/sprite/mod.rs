//! The sprite editor: shows the open sprite, drawing again only what has changed.

mod controls;
mod palette;
mod text;
mod watch;

use std::rc::Rc;

use vblank::{Point, Rect, Size};
use vblank_lab::Lab;
use vblank_lab::sprite::{Overlays, Sprite};

pub use controls::listen;

use super::desk::Desk;
use super::dom::{self, control, find};
use super::{Shared, lists};

const THUMBNAIL_SIDE: i32 = 96;

pub struct SpriteEditor {
    pub desk: Desk,
    palette: palette::Swatches,
    text: text::FrameText,
    watch: watch::Watch,
    on_easel: Option<(Rc<Sprite>, usize, Overlays)>,
    in_timeline: Option<Rc<Sprite>>,
}

impl SpriteEditor {
    pub fn new() -> Self {
        Self {
            desk: Desk::new("#paint"),
            palette: palette::Swatches::default(),
            text: text::FrameText::new(),
            watch: watch::Watch::new(),
            on_easel: None,
            in_timeline: None,
        }
    }

    pub fn show(&mut self, lab: &Lab, shared: &Shared) {
        let Some(sprite) = lab.work().sprite() else { return };
        if !lab.is_painting() {
            self.palette.show(sprite, lab.sprite_tools().colour);
            self.show_timeline(sprite, lab.work().frame_number());
            controls::show(lab, sprite);
            self.text.show(lab.work());
            self.watch.show(lab, sprite, shared);
        }
        // Last, since it fills the room that the others leave.
        self.show_easel(lab, sprite);
    }

    pub fn hide(&mut self) {
        self.watch.stop();
    }

    fn show_timeline(&mut self, sprite: &Rc<Sprite>, open_frame: usize) {
        let earlier = self.in_timeline.replace(Rc::clone(sprite));
        if earlier.as_ref() != Some(sprite) {
            let caption = |(number, frame): (usize, &vblank_lab::sprite::Frame)| {
                format!("{number}{}", if frame.draft().is_some() { " ✎" } else { "" })
            };
            let captions: Vec<_> = (1..).zip(&sprite.frames).map(caption).collect();
            for (number, canvas) in lists::show_captions("#frames", "frame", &captions).iter().enumerate() {
                if !earlier.as_ref().is_some_and(|earlier| looks_same(earlier, sprite, number)) {
                    dom::paint(canvas, &sprite.thumbnail(number, THUMBNAIL_SIDE));
                }
            }
        }
        lists::choose("frame", open_frame);
        dom::show_value(&control("frame-time"), &sprite.frames[open_frame].duration_ms.to_string());
    }

    fn show_easel(&mut self, lab: &Lab, sprite: &Rc<Sprite>) {
        let work = lab.work();
        let tools = lab.sprite_tools();
        let wanted = Some((Rc::clone(sprite), work.frame_number(), tools.overlays));
        if self.on_easel != wanted {
            self.on_easel = wanted;
            dom::paint(&find("#easel"), &sprite.easel(work.frame_number(), tools.overlays));
        }
        self.desk.show(work.current().id, sprite.size(), Size::new(1, 1), lab.is_painting());
        let pixel = |point| Rect::at(point, (1, 1));
        let under = self.desk.cursor.and_then(|point| Some((point, work.frame()?.pixmap.get(point)?)));
        self.desk.mark(".cursor", under.map(|(point, _)| pixel(point)));
        self.desk.mark(".selection", tools.selection());
        self.desk.mark(".hotspot", sprite.hotspot.map(pixel));
        let position = match (under, tools.selection()) {
            (_, Some(Rect { x, y, width, height })) => format!("{width}×{height} at {x},{y}"),
            (Some((Point { x, y }, index)), None) => format!("{x},{y}: index {index}"),
            (None, None) => format!("{}×{}", sprite.size().width, sprite.size().height),
        };
        dom::set_text(&self.desk.part(".position"), &position);
    }
}

fn looks_same(earlier: &Sprite, sprite: &Sprite, frame: usize) -> bool {
    (earlier.key, &earlier.colours) == (sprite.key, &sprite.colours)
        && earlier.frames.get(frame).is_some_and(|old| Rc::ptr_eq(&old.pixmap, &sprite.frames[frame].pixmap))
}
