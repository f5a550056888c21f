//! What can be asked of the sprite editor.

use std::rc::Rc;

use vblank::{Error, Point, Rgb, Size};
use vblank_import::Dither;

use super::{Overlays, Tool};
use crate::{DocumentId, Lab};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flip {
    LeftToRight,
    UpsideDown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Back,
    Forward,
}

#[derive(Clone, Debug)]
pub enum SpriteCommand {
    ChooseTool(Tool),
    ChooseColour(u8),
    SetMirrored(bool),
    SetFilled(bool),
    SetOverlays(Overlays),
    SetMapping(Option<Dither>),

    SetColour(Rgb),
    AddColour,
    /// Makes the pixels of the colour in hand transparent.
    ClearColour,
    UsePalette(Rc<[Rgb]>),

    ChooseFrame(usize),
    StepFrame(Step),
    AddFrame,
    CopyFrame,
    DeleteFrame,
    MoveFrame(Step),
    TimeFrame(u32),
    TimeEveryFrame,

    ChooseClip(Option<usize>),
    AddClip,
    DeleteClip,
    RenameClip(String),
    /// As the artist writes them: `1-4, 2`.
    SetClipFrames(String),
    LoopClip(bool),
    SetHotspot(Option<Point>),

    /// The selection, or the frame if there is none.
    Flip(Flip),
    /// Clockwise: the selection, or the sprite if there is none.
    Turn,
    Resize(Size),
    Scale(Size),
    Slice {
        cell: Size,
        margin: u16,
        gap: u16,
    },
    /// Makes a new sprite of these sprites' frames.
    Join(Vec<DocumentId>),

    SelectAll,
    Deselect,
    Cut,
    Copy,
    Paste,
    EraseSelection,
    Nudge(Point),

    TypeText(String),
    /// Makes the typed text the frame, with any repairs, at the sprite's size.
    ApplyText,
    /// The same, giving every frame the text's size.
    ApplyTextAndSize,
    DiscardText,
}

impl SpriteCommand {
    pub(crate) fn apply(self, lab: &mut Lab) -> Result<(), Error> {
        let id = lab.work.open;
        let sprite = lab.work.sprite().ok_or_else(|| Error::new("no sprite is open"))?.clone();
        let here = lab.work.frame_number;
        let count = sprite.frames.len();
        let tools = &mut lab.sprite_tools;
        match self {
            Self::ChooseTool(tool) => tools.tool = tool,
            Self::ChooseColour(index) => tools.colour = index,
            Self::SetMirrored(is_mirrored) => tools.is_mirrored = is_mirrored,
            Self::SetFilled(is_filled) => tools.is_filled = is_filled,
            Self::SetOverlays(overlays) => tools.overlays = overlays,
            Self::SetMapping(mapping) => tools.mapping = mapping,

            Self::SetColour(colour) => {
                Rc::make_mut(&mut lab.work.sprite_mut()?.colours)[usize::from(tools.colour)] = colour
            }
            Self::AddColour => {
                let colour = sprite.colours[usize::from(tools.colour)];
                tools.colour = lab.work.sprite_mut()?.add_colour(colour)?;
            }
            Self::ClearColour => lab.work.sprite_mut()?.clear_colour(tools.colour),
            Self::UsePalette(colours) => lab.use_palette(&colours)?,

            Self::ChooseFrame(number) => lab.work.frame_number = number,
            Self::StepFrame(Step::Back) => lab.work.frame_number = (here + count - 1) % count,
            Self::StepFrame(Step::Forward) => lab.work.frame_number = (here + 1) % count,
            Self::AddFrame => lab.add_frame()?,
            Self::CopyFrame => lab.copy_frame()?,
            Self::DeleteFrame => lab.delete_frame()?,
            Self::MoveFrame(Step::Back) => lab.swap_frame_with(here.saturating_sub(1))?,
            Self::MoveFrame(Step::Forward) => lab.swap_frame_with((here + 1).min(count - 1))?,
            Self::TimeFrame(duration_ms) => lab.work.frame_mut()?.duration_ms = duration_ms,
            Self::TimeEveryFrame => {
                let duration_ms = sprite.frames[here].duration_ms;
                lab.work.sprite_mut()?.frames.iter_mut().for_each(|frame| frame.duration_ms = duration_ms);
            }

            Self::ChooseClip(number) => tools.clip_number = number,
            Self::AddClip => lab.add_clip()?,
            Self::DeleteClip => lab.delete_clip()?,
            Self::RenameClip(name) => lab.clip_mut()?.name = name,
            Self::SetClipFrames(text) => lab.clip_mut()?.set_frames(&text, count)?,
            Self::LoopClip(loops) => lab.clip_mut()?.repeats = (!loops).into(),
            Self::SetHotspot(hotspot) => lab.work.sprite_mut()?.hotspot = hotspot,

            Self::Flip(flip) => lab.flip(flip)?,
            Self::Turn => lab.turn()?,
            Self::Resize(size) => lab.resize(size)?,
            Self::Scale(size) => lab.scale(size)?,
            Self::Slice { cell, margin, gap } => lab.slice(cell, margin, gap)?,
            Self::Join(sprites) => lab.join(&sprites)?,

            Self::SelectAll => lab.select_all(),
            Self::Deselect => tools.selection = None,
            Self::Cut => {
                lab.copy()?;
                lab.erase_selection()?;
            }
            Self::Copy => lab.copy()?,
            Self::Paste => lab.paste()?,
            Self::EraseSelection => lab.erase_selection()?,
            Self::Nudge(offset) => lab.nudge(offset)?,

            Self::TypeText(text) => lab.type_text(&text)?,
            Self::ApplyText => lab.apply_text(false)?,
            Self::ApplyTextAndSize => lab.apply_text(true)?,
            Self::DiscardText => lab.work.frame_mut()?.typed = None,
        }
        if lab.work.open == id { lab.refit_maps(&sprite) } else { Ok(()) }
    }
}
