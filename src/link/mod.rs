//! A flight as the fragment of an address. `docs/links.md` describes the format and its limits.

mod numbers;
mod payload;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub(crate) mod tests;
mod track;

use std::fmt::{self, Display};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::{deflate, inflate};
use percent_encoding::percent_decode_str;

use crate::flight::Flight;

const PREFIX: &str = "run";
const VERSION: u32 = 1;
/// A longer address is offered as a file, since chat programs and some browsers would cut it.
pub const LONGEST_ADDRESS: usize = 8000;
/// The most characters that are read, which is more than the longest flight takes.
const MOST_CHARACTERS: usize = 1_000_000;
/// The most bytes that a fragment may unpack to.
const MOST_BYTES: usize = 1_000_000;

/// Why a fragment is not a flight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// It does not begin as one.
    NotALink,
    /// Its end is missing.
    CutShort,
    /// Something in it was changed.
    Damaged,
    /// It is past a limit.
    TooLarge,
    /// A later version of the game wrote it.
    Newer,
    /// Its level cannot be read or played, for this reason.
    Level(String),
}

impl Display for Unreadable {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NotALink => out.write_str("This address holds no Star Rustler run."),
            Self::CutShort => out.write_str("This link is cut short. Ask for the whole of it."),
            Self::Damaged => out.write_str("This link is damaged. Ask for it again."),
            Self::TooLarge => {
                out.write_str("This link is too large: a run may last 15 minutes and fill 1 MB.")
            }
            Self::Newer => out.write_str("This link is from a newer version. Reload the page while online."),
            Self::Level(why) => write!(out, "This link's level cannot be played. {why}"),
        }
    }
}

/// The part of a flight's address after the `#`.
pub fn fragment(flight: &Flight) -> String {
    wrap(&payload::write(flight))
}

fn wrap(payload: &[u8]) -> String {
    let mut packed = deflate::compress_to_vec_zlib(payload, 9);
    // Whole groups of four characters that end in a letter: a chat program takes a last "-" for punctuation.
    packed.resize(packed.len() / 3 * 3 + 3, 0);
    format!("{PREFIX}{VERSION}.{}", URL_SAFE_NO_PAD.encode(packed))
}

/// Whether some text is meant as a flight's address or fragment, sound or not.
pub fn is_link(text: &str) -> bool {
    after_the_hash(text).starts_with(PREFIX)
}

fn after_the_hash(text: &str) -> &str {
    text.split_once('#').map_or(text, |(_, fragment)| fragment).trim_start()
}

/// Reads a flight from a fragment, or from an address that has one. What follows it is ignored.
pub fn read(text: &str) -> Result<Flight, Unreadable> {
    payload::read(&unwrap(text)?)
}

fn unwrap(text: &str) -> Result<Vec<u8>, Unreadable> {
    if text.len() > MOST_CHARACTERS {
        return Err(Unreadable::TooLarge);
    }
    // A link that has been through two programs has been encoded twice.
    let once = percent_decode_str(after_the_hash(text)).decode_utf8_lossy();
    let twice = percent_decode_str(&once).decode_utf8_lossy();
    let rest = twice.strip_prefix(PREFIX).ok_or(Unreadable::NotALink)?;
    let (version, data) =
        rest.split_at(rest.find(|digit: char| !digit.is_ascii_digit()).unwrap_or(rest.len()));
    match version.parse() {
        Ok(VERSION) => {}
        Ok(0) => return Err(Unreadable::Damaged),
        _ if rest.is_empty() => return Err(Unreadable::CutShort),
        _ if version.is_empty() => return Err(Unreadable::NotALink),
        _ => return Err(Unreadable::Newer),
    }
    // Mail breaks long lines.
    let unbroken = data.bytes().skip(1).filter(|byte| !byte.is_ascii_whitespace());
    let mut letters: Vec<u8> =
        unbroken.take_while(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(byte)).collect();
    letters.truncate(letters.len() / 4 * 4);
    let packed = URL_SAFE_NO_PAD.decode(letters).map_err(|_| Unreadable::Damaged)?;
    inflate::decompress_to_vec_zlib_with_limit(&packed, MOST_BYTES).map_err(|error| match error.status {
        TINFLStatus::FailedCannotMakeProgress | TINFLStatus::NeedsMoreInput => Unreadable::CutShort,
        TINFLStatus::HasMoreOutput => Unreadable::TooLarge,
        _ => Unreadable::Damaged,
    })
}
