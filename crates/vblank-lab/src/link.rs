//! A document as the part of an address after `#`: `work=`, then its stored text, deflated, in URL-safe
//! base64. The text carries the version. Browsers never send this part to the server.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use vblank::Error;

use crate::{Lab, Work};

const PREFIX: &str = "work=";
/// Chat and mail programs cut longer links.
const MOST_CHARACTERS: usize = 8000;
const MOST_TEXT_BYTES: usize = 1_000_000;

impl Work {
    /// The open document, and whatever it needs.
    pub fn to_link(&self) -> Result<String, Error> {
        let too_large = || {
            let noun = self.kind().noun();
            Error::new(format!(
                "this {noun} does not fit in a link of {MOST_CHARACTERS} characters: export it"
            ))
        };
        let is_needed = |id| id == self.open || self.map().is_some_and(|map| map.tile_set == id);
        let documents = self.documents.iter().filter(|document| is_needed(document.id)).cloned().collect();
        let text = Self { documents, ..*self }.to_stored();
        if text.len() > MOST_TEXT_BYTES {
            return Err(too_large());
        }
        let packed = URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(text.as_bytes(), 9));
        if packed.len() > MOST_CHARACTERS { Err(too_large()) } else { Ok(format!("{PREFIX}{packed}")) }
    }
}

impl Lab {
    /// Adds what a link holds to the work. False if the fragment is not one of the Lab's links.
    pub fn open_link(&mut self, fragment: &str) -> Result<bool, Error> {
        let Some(packed) = fragment.strip_prefix(PREFIX) else { return Ok(false) };
        let inflate = |bytes: Vec<u8>| {
            miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(&bytes, MOST_TEXT_BYTES).ok()
        };
        let text = URL_SAFE_NO_PAD.decode(packed).ok().and_then(inflate);
        let text = text.ok_or_else(|| Error::new("it is cut short or damaged"))?;
        self.add_work(&Work::from_stored(&String::from_utf8_lossy(&text))?)?;
        Ok(true)
    }
}
