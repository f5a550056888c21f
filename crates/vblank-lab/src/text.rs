//! The frame as text. What is typed is always kept; it becomes the pixels only when nothing is wrong with it,
//! so that a half-typed header cannot crop the sprite.

use std::rc::Rc;

use vblank::{Error, Pixmap};
use vblank_import::{Format, Import, Output, Picture};

use crate::Work;

/// A browser's text box is slow beyond this.
const MOST_PIXELS: usize = 512 * 512;

/// What typed text amounts to.
pub enum Verdict {
    /// One flawless sprite in the course dialect.
    Clean(Picture),
    /// One sprite, if these repairs are accepted.
    Repairable(Picture, Vec<Error>),
    /// Other sprites, such as a pasted C file or XPM, perhaps with problems.
    Other(Vec<Error>),
    Broken(Vec<Error>),
}

impl Verdict {
    pub fn of(text: &str) -> Self {
        let import = Import::read(text.as_bytes());
        let problems = [import.errors(), import.warnings()].concat();
        let is_course = import.format() == Some(Format::Text) && import.errors().is_empty();
        match import.pictures() {
            [] if !problems.is_empty() => Self::Broken(problems),
            [picture] if is_course && problems.is_empty() => Self::Clean(picture.clone()),
            [picture] if is_course => Self::Repairable(picture.clone(), problems),
            _ => Self::Other(problems),
        }
    }

    pub fn problems(&self) -> &[Error] {
        match self {
            Self::Clean(_) => &[],
            Self::Repairable(_, problems) | Self::Other(problems) | Self::Broken(problems) => problems,
        }
    }
}

impl Work {
    /// The selected frame's text, unless it is too large to edit so.
    pub fn text(&self) -> Option<Rc<str>> {
        let frame = self.frame();
        frame.typed.clone().or_else(|| {
            let pixels = Some(frame.pixmap.pixels()).filter(|pixels| pixels.len() <= MOST_PIXELS)?;
            // With no key given, the indices are written as they are.
            let export = Picture::new(frame.pixmap.size(), pixels.to_vec(), &[], None)
                .ok()?
                .write(Output::Text)
                .ok()?;
            Some(String::from_utf8_lossy(export.bytes()).into())
        })
    }

    /// Makes a picture the selected frame. The other frames take its size.
    pub(crate) fn set_frame(&mut self, picture: &Picture) -> Result<(), Error> {
        if picture.size() != self.sprite().size() {
            self.sprite_mut().resize(picture.size())?;
        }
        self.frame_mut().set(Pixmap::from_pixels(picture.size(), picture.pixels().to_vec())?);
        let colours = self.sprite().colours.clone();
        if picture.pixels().iter().any(|&index| usize::from(index) >= colours.len()) {
            self.sprite_mut().set_colours(&colours);
        }
        Ok(())
    }
}
