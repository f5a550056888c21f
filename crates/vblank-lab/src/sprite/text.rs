//! The frame as text. What is typed is always kept. It becomes the pixels by itself only when nothing is wrong
//! with it and nothing else would be lost; otherwise it stays a draft, and there is a question.

use std::rc::Rc;

use vblank::{Error, Pixmap, Size};
use vblank_import::{Format, Import, Output, Picture};

use super::reshape::{painted, resized};
use super::{Frame, Sprite};
use crate::Lab;

/// A browser's text box is slow beyond this.
const MOST_PIXELS: usize = 512 * 512;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Typed {
    pub text: Rc<str>,
    pub state: TextState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextState {
    /// The frame is what the text says.
    Applied,
    Draft,
    /// A draft whose frame has been changed in another way since.
    Stale,
}

/// What typed text amounts to.
pub enum Verdict {
    /// One sprite in the course dialect, if these repairs are accepted.
    Frame(Box<Picture>, Vec<Error>),
    /// Other sprites, such as a pasted C file or XPM, perhaps with problems.
    Other(Vec<Error>),
    Broken(Vec<Error>),
}

/// Why a draft that could be the frame is not yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// It has this size, and the sprite has other frames.
    OtherSize(Size),
    PaintedSince,
    NeedsRepairs,
}

impl Verdict {
    pub fn of(text: &str) -> Self {
        let import = Import::read(text.as_bytes());
        let problems = [import.errors(), import.warnings()].concat();
        let is_course = import.format() == Some(Format::Text) && import.errors().is_empty();
        match import.pictures() {
            [] if !problems.is_empty() => Self::Broken(problems),
            [picture] if is_course => Self::Frame(picture.clone().into(), problems),
            _ => Self::Other(problems),
        }
    }

    pub fn problems(&self) -> &[Error] {
        match self {
            Self::Frame(_, problems) | Self::Other(problems) | Self::Broken(problems) => problems,
        }
    }

    /// What stands between this text and a frame of the sprite.
    pub fn question(&self, sprite: &Sprite, state: TextState) -> Option<Question> {
        let Self::Frame(picture, repairs) = self else { return None };
        if picture.size() != sprite.size() && sprite.frames.len() > 1 {
            Some(Question::OtherSize(picture.size()))
        } else if state == TextState::Stale {
            Some(Question::PaintedSince)
        } else {
            (!repairs.is_empty()).then_some(Question::NeedsRepairs)
        }
    }
}

impl Frame {
    /// What was typed, or else the pixels as text, unless they are too many to edit so.
    pub fn text(&self) -> Option<Rc<str>> {
        if let Some(typed) = &self.typed {
            return Some(typed.text.clone());
        }
        let pixels = Some(self.pixmap.pixels()).filter(|pixels| pixels.len() <= MOST_PIXELS)?;
        // With no key given, the indices are written as they are.
        let picture = Picture::new(self.pixmap.size(), pixels.to_vec(), &[], None).ok()?;
        Some(String::from_utf8_lossy(picture.write(Output::Text).ok()?.bytes()).into())
    }

    /// Text that has been typed and is not in the pixels.
    pub fn draft(&self) -> Option<&Typed> {
        self.typed.as_ref().filter(|typed| typed.state != TextState::Applied)
    }

    pub(super) fn stale_draft(&self) -> Option<Typed> {
        self.draft().map(|draft| Typed { text: draft.text.clone(), state: TextState::Stale })
    }

    fn is_described_by(&self, verdict: &Verdict) -> bool {
        matches!(verdict, Verdict::Frame(picture, repairs)
            if repairs.is_empty() && picture.size() == self.pixmap.size() && picture.pixels() == self.pixmap.pixels())
    }

    /// Takes text from storage, which does not say whether it was applied.
    pub(crate) fn restore_text(&mut self, text: Rc<str>) {
        let state =
            if self.is_described_by(&Verdict::of(&text)) { TextState::Applied } else { TextState::Draft };
        self.typed = Some(Typed { text, state });
    }
}

impl Sprite {
    pub(crate) fn draft_warning(&self) -> Option<String> {
        let number = self.frames.iter().position(|frame| frame.draft().is_some())? + 1;
        Some(format!("the text typed for frame {number} is not applied, so this has the picture without it"))
    }
}

impl Lab {
    pub(super) fn type_text(&mut self, text: &str) -> Result<(), Error> {
        let verdict = Verdict::of(text);
        let frame = self.work.frame_mut()?;
        let mut state = frame.draft().map_or(TextState::Draft, |draft| draft.state);
        if frame.is_described_by(&verdict) {
            state = TextState::Applied;
        } else if let (Verdict::Frame(picture, _), None) =
            (&verdict, verdict.question(self.work.sprite_mut()?, state))
        {
            let before = self.work.clone();
            self.set_frame(Pixmap::from_pixels(picture.size(), picture.pixels().to_vec())?)?;
            match self.work.settle() {
                Ok(()) => state = TextState::Applied,
                Err(error) => {
                    self.work = before;
                    self.say(format!("The text is kept but not applied: {error}."));
                }
            }
        }
        self.work.frame_mut()?.typed = Some(Typed { text: text.into(), state });
        Ok(())
    }

    pub(super) fn apply_text(&mut self, resizes_sprite: bool) -> Result<(), Error> {
        let draft = self.work.frame_mut()?.typed.take();
        let Some(Verdict::Frame(picture, _)) = draft.map(|draft| Verdict::of(&draft.text)) else {
            return Err(Error::new("the text is not one sprite"));
        };
        let typed = Pixmap::from_pixels(picture.size(), picture.pixels().to_vec())?;
        let sprite = self.work.sprite_mut()?;
        if sprite.frames.len() == 1 || typed.size() == sprite.size() {
            return self.set_frame(typed);
        }
        if resizes_sprite {
            self.resize(typed.size())?;
            return self.set_frame(typed);
        }
        let size = sprite.size();
        let blank = self.blank_index()?;
        let fitted = resized(&typed, size, blank)?;
        self.report_cropping(painted(&typed, Some(blank)) - painted(&fitted, Some(blank)));
        self.set_frame(fitted)
    }

    fn set_frame(&mut self, pixmap: Pixmap) -> Result<(), Error> {
        let highest = pixmap.pixels().iter().copied().max().unwrap_or(0);
        self.work.frame_mut()?.set(pixmap);
        let sprite = self.work.sprite_mut()?;
        if usize::from(highest) >= sprite.colours.len() {
            sprite.set_colours(&sprite.colours.clone());
        }
        Ok(())
    }
}
