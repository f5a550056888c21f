//! What the sprite editor has in hand. None of it is part of the work.

use vblank::{Rect, Rgb};
use vblank_import::Dither;

use super::Overlays;
use super::selection::{Clipping, Selection};
use crate::{DocumentId, Work};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Pencil,
    Eraser,
    Fill,
    Picker,
    Line,
    Rectangle,
    Ellipse,
    Select,
    Move,
    Hotspot,
}

pub struct SpriteTools {
    pub tool: Tool,
    /// The index that paints.
    pub colour: u8,
    pub is_mirrored: bool,
    /// Whether rectangles and ellipses are solid.
    pub is_filled: bool,
    pub overlays: Overlays,
    /// How a palette file acts: by mapping to its nearest colours, or, with `None`, by keeping the indices.
    pub mapping: Option<Dither>,
    pub clip_number: Option<usize>,
    pub(super) selection: Option<Selection>,
    pub(super) clipboard: Option<Clipping>,
    /// The sprite, and its key, for which `colour` was last checked.
    checked: Option<(DocumentId, Option<u8>)>,
}

impl Default for SpriteTools {
    fn default() -> Self {
        Self {
            tool: Tool::default(),
            colour: 14,
            is_mirrored: false,
            is_filled: false,
            overlays: Overlays::default(),
            mapping: Some(Dither::None),
            clip_number: None,
            selection: None,
            clipboard: None,
            checked: None,
        }
    }
}

impl SpriteTools {
    /// The selected pixels, which may reach off the picture.
    pub fn selection(&self) -> Option<Rect> {
        self.selection.as_ref().map(|selection| selection.area)
    }

    pub fn can_paste(&self) -> bool {
        self.clipboard.is_some()
    }

    pub(crate) fn follow(&mut self, work: &Work) {
        let (Some(sprite), Some(frame)) = (work.sprite(), work.frame()) else { return };
        let checked = self.checked.replace((work.open, sprite.key));
        if checked.is_none_or(|(id, _)| id != work.open) {
            self.selection = None;
            self.clip_number = None;
        }
        // The pencil erases only if the transparent colour was chosen on purpose.
        let became_key = checked != self.checked && Some(self.colour) == sprite.key;
        if became_key || usize::from(self.colour) >= sprite.colours.len() {
            let brightness = |Rgb { r, g, b }: Rgb| 3 * u32::from(r) + 6 * u32::from(g) + u32::from(b);
            let opaque = (0..=255).zip(&*sprite.colours).filter(|(index, _)| Some(*index) != sprite.key);
            self.colour = opaque.max_by_key(|(_, colour)| brightness(**colour)).map_or(0, |(index, _)| index);
        }
        self.clip_number = self.clip_number.filter(|&number| number < sprite.clips.len());
        self.selection = self.selection.take().and_then(|selection| selection.on(&frame.pixmap));
    }
}
