//! The work as text: in the browser's storage, in a `.lab` file and in a link.
//!
//! ```text
//! vblank-lab 2
//! open ID FRAME
//! sprite ID WIDTH HEIGHT KEY COLOURS NAME    KEY may be `-`; COLOURS is RRGGBB... or `vga`. Then, for it:
//! hotspot X Y
//! clip FRAME,FRAME... NAME
//! repeats COUNT                              of the clip above, unless it loops
//! frame MILLISECONDS PIXELS                  two hex digits each, or `hh*COUNT,` for a run
//! typed TEXT                                 the text of the frame above, as it was typed
//! stale TEXT                                 the same, if the frame has been painted since
//! map ID TILE_SET NAME                       TILE_SET is a sprite's id
//! tiles TEXT                                 the engine's text of the map
//! tune ID NAME
//! text TEXT
//! end
//! ```
//!
//! Ids rise through the file. In names and text, `%` and line ends are written `%25`, `%0A` and `%0D`.
//! Version 1 has only sprites, without ids, and `selected SPRITE FRAME`, counted from 0, in place of `open`.

mod read;
mod write;

pub use write::Record;

pub const WORK_EXTENSION: &str = "lab";
/// More than work within the Lab's limits can take.
pub const MAX_WORK_BYTES: usize = 400_000_000;

fn escape(text: &str) -> String {
    text.replace('%', "%25").replace('\n', "%0A").replace('\r', "%0D")
}

fn unescape(text: &str) -> String {
    text.replace("%0A", "\n").replace("%0D", "\r").replace("%25", "%")
}
