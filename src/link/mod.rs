//! A flight as the fragment of an address. `docs/links.md` describes the format and its limits.

mod numbers;
mod packing;
mod payload;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub(crate) mod tests;
mod track;

use std::fmt::{self, Display};

use base64ct::{Base64UrlUnpadded, Encoding};
use percent_encoding::percent_decode;

use crate::flight::Flight;

const PREFIX: &str = "run";
const VERSION: &str = "1";
/// A longer address is offered as a file, since chat programs and some browsers would cut it.
pub const LONGEST_ADDRESS: usize = 8000;
/// The most characters that are read, which is more than the longest flight takes.
const MOST_CHARACTERS: usize = 1_000_000;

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

/// The fragment that holds these bytes, whether or not they are a flight.
pub fn wrap(payload: &[u8]) -> String {
    let mut packed = packing::pack(payload);
    // Whole groups of four characters that end in a letter: a chat program takes a last "-" for punctuation.
    packed.resize(packed.len() / 3 * 3 + 3, 0);
    format!("{PREFIX}{VERSION}.{}", Base64UrlUnpadded::encode_string(&packed))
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
    let decode = |bytes: &[u8]| percent_decode(bytes).collect::<Vec<u8>>();
    let fragment = decode(&decode(after_the_hash(text).as_bytes()));
    let rest = fragment.strip_prefix(PREFIX.as_bytes()).ok_or(Unreadable::NotALink)?;
    let (version, data) = rest.split_at(rest.iter().take_while(|byte| byte.is_ascii_digit()).count());
    match version {
        _ if version == VERSION.as_bytes() => {}
        [] if data.is_empty() => return Err(Unreadable::CutShort),
        [] => return Err(Unreadable::NotALink),
        [b'0', ..] => return Err(Unreadable::Damaged),
        _ => return Err(Unreadable::Newer),
    }
    // Mail breaks long lines.
    let mut letters = data.get(1..).unwrap_or_default().to_vec();
    letters.retain(|byte| !byte.is_ascii_whitespace());
    let count =
        letters.iter().take_while(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(byte)).count();
    let packed = Base64UrlUnpadded::decode_in_place(&mut letters[..count / 4 * 4]);
    packing::unpack(packed.map_err(|_| Unreadable::Damaged)?)
}
