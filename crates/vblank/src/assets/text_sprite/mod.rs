//! The forgiving reader of sprites written as text.
//!
//! Bytes become text (`encoding`), the text is cut into blocks of lines, one for each sprite
//! (`c_arrays` or `bare`), and each block is read on its own (`course`), so that a broken one hides no other.

mod bare;
mod block;
mod c_arrays;
mod course;
mod encoding;
mod strict;

use crate::{Error, Pixmap};

/// The steps that `vblank-import` shares to read XPM. They are no part of the engine's interface.
#[doc(hidden)]
pub mod text_steps {
    pub use super::block::{Block, Header, Line, MAX_FILE_BYTES, MAX_PIXELS, MAX_SIDE, Reading, blocks};
    pub use super::block::{check_file_size, excerpt, is_xpm_colour};
    pub use super::course::read_course;
    pub use super::encoding::decode;
}

/// Every sprite in a text file, with what is wrong in it.
///
/// A sprite is a line `width height colours`, one `symbol index` line for each colour, then a row of
/// symbols for each row of pixels. The lines stand bare, or as the strings of arrays anywhere in a C file.
/// Use this for files that users bring; [`Pixmap::from_text`] is a far smaller download for your own.
///
/// ```
/// let file = br#"
///     static char *dot[] = { "2 1 2", ". 0", "x 14", ".x" };
///     static char *bad[] = { "2 1 1", ". 0", ".?" };
/// "#;
/// let found = vblank::TextSprites::read(file);
/// assert_eq!(found.sprites()[0].name(), Some("dot"));
/// assert_eq!(found.sprites()[0].pixmap().pixels(), [0, 14]);
/// assert_eq!(found.errors()[0].line(), Some(3));
/// ```
#[derive(Clone, Debug, Default)]
pub struct TextSprites {
    sprites: Vec<TextSprite>,
    warnings: Vec<Error>,
    errors: Vec<Error>,
}

/// One of a file's [`TextSprites`].
#[derive(Clone, Debug)]
pub struct TextSprite {
    name: Option<String>,
    pixmap: Pixmap,
}

impl TextSprites {
    /// Reads UTF-8, UTF-16 or Latin-1 text with any line ends. If it finds no sprite, there is an error.
    ///
    /// It refuses more than 64 MB, 8192 pixels a side, or 64 million pixels in all.
    pub fn read(file: &[u8]) -> Self {
        let mut found = Self::default();
        if let Err(error) = block::check_file_size(file.len()) {
            found.errors.push(error);
            return found;
        }
        let text = encoding::decode(file);
        let mut reading = block::Reading::default();
        for block in block::blocks(&text).iter().filter(|block| block.is_sprite()) {
            let read = if block.is_xpm() {
                Err(block.error(0, "this is XPM, with colours in place of indices: use `vblank convert`"))
            } else {
                course::read_course(block, &mut reading)
            };
            match read {
                Ok(pixmap) => found.sprites.push(TextSprite { name: block.name.map(String::from), pixmap }),
                Err(error) => found.errors.push(error),
            }
        }
        found.warnings = reading.warnings;
        if found.sprites.is_empty() && found.errors.is_empty() {
            found.errors.push(Error::new("no sprite found: expected a line `width height colours`").at(1, 1));
        }
        found
    }

    /// The sprites that could be read, in file order.
    pub fn sprites(&self) -> &[TextSprite] {
        &self.sprites
    }

    /// What was repaired: short rows are padded with index 0, and excess is dropped.
    pub fn warnings(&self) -> &[Error] {
        &self.warnings
    }

    /// Why each of the other sprites could not be read.
    pub fn errors(&self) -> &[Error] {
        &self.errors
    }
}

impl TextSprite {
    /// The name of its C array. Bare lines have none.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Its pixels.
    pub fn pixmap(&self) -> &Pixmap {
        &self.pixmap
    }
}
