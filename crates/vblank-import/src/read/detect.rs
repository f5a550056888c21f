//! Signatures: of the formats that are read, and of well-known ones that are not, so that those can be named.

use vblank::Error;

use super::Format;

pub(super) fn binary_format(file: &[u8]) -> Option<Format> {
    Some(match file {
        [0x89, b'P', b'N', b'G', ..] => Format::Png,
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Format::Gif,
        [b'B', b'M', ..] if file.get(15..18) == Some(&[0; 3]) => Format::Bmp,
        [_, _, _, _, 0xE0, 0xA5, _, _, _, _, _, _, 8 | 16 | 32, 0, ..] => Format::Aseprite,
        [0x0A, 0 | 2..=5, 0 | 1, 1 | 2 | 4 | 8, ..] => Format::Pcx,
        [b'F', b'O', b'R', b'M', ..] if matches!(file.get(8..12), Some(b"ILBM" | b"PBM ")) => Format::Lbm,
        _ => return None,
    })
}

/// TGA has no signature, only a header whose fields must agree.
pub(super) fn may_be_tga(file: &[u8]) -> bool {
    let Some(header) = file.first_chunk::<18>() else { return false };
    let is_known_kind = match (header[1], header[2], header[16]) {
        (1, 1 | 9, 8 | 16) => matches!(header[7], 15 | 16 | 24 | 32),
        (0 | 1, 2 | 10, 15 | 16 | 24 | 32) | (0 | 1, 3 | 11, 8 | 16) => true,
        _ => false,
    };
    is_known_kind && header[12..14] != [0; 2] && header[14..16] != [0; 2] && header[17] < 0x40
}

/// Whether its first palette entry and its left edge are zero, as writers leave them and a raw palette would not.
pub(super) fn is_usual_tga(file: &[u8]) -> bool {
    matches!(file, [_, _, _, 0, 0, _, _, _, 0, 0, ..])
}

const SAVE_AS_PICTURE: &str = "which cannot be read: save it as PNG or GIF";
const SAVE_AS_PALETTE: &str = "which cannot be read: save it as a GIMP palette";
const SAVE_AS_FONT: &str = "which cannot be read: convert it to BDF";
const UNPACK: &str = "which cannot be read: unpack it, or save it as PNG or GIF";
const NO_PICTURE: &str = "not a picture";

/// Where each signature lies, what it is, what such a file is called, and what to do about it.
const SIGNATURES: &[(usize, &[u8], &str, &str)] = &[
    (0, b"\xFF\xD8\xFF", "a JPEG", SAVE_AS_PICTURE),
    (0, b"\0\0\0\x0CJXL ", "a JPEG XL", SAVE_AS_PICTURE),
    (0, b"\0\0\0\x0CjP  ", "a JPEG 2000", SAVE_AS_PICTURE),
    (8, b"WEBP", "a WebP", SAVE_AS_PICTURE),
    (4, b"ftypavi", "an AVIF", SAVE_AS_PICTURE),
    (4, b"ftyp", "an HEIF picture or an MP4 film", SAVE_AS_PICTURE),
    (0, b"II*\0", "a TIFF", SAVE_AS_PICTURE),
    (0, b"MM\0*", "a TIFF", SAVE_AS_PICTURE),
    (0, b"8BPS", "a Photoshop file", SAVE_AS_PICTURE),
    (0, b"gimp xcf ", "GIMP's XCF", SAVE_AS_PICTURE),
    (0, b"PDN3", "a Paint.NET file", SAVE_AS_PICTURE),
    (0, b"qoif\0", "a QOI picture", SAVE_AS_PICTURE),
    (0, b"DDS |", "a DDS texture", SAVE_AS_PICTURE),
    (0, b"icns\0", "an Apple icon", SAVE_AS_PICTURE),
    (0, b"\x8AMNG", "an MNG animation", SAVE_AS_PICTURE),
    (0, b"\x59\xA6\x6A\x95", "a Sun raster", SAVE_AS_PICTURE),
    (0, b"\x76\x2F\x31\x01", "an OpenEXR picture", SAVE_AS_PICTURE),
    (0, b"\xB1\x68\xDE\x3A", "a DCX file", SAVE_AS_PICTURE),
    (0, b"farbfeld", "a farbfeld picture", SAVE_AS_PICTURE),
    (0, b"%PDF-", "a PDF", SAVE_AS_PICTURE),
    (0, b"slh!", "an Allegro datafile", UNPACK),
    (0, b"slh.", "an Allegro datafile", UNPACK),
    (8, b"ANIMFORM", "a Deluxe Paint animation (IFF ANIM)", SAVE_AS_PICTURE),
    (0, b"LPF \0", "a Deluxe Paint animation (ANM)", SAVE_AS_PICTURE),
    (0, b"FORM\0", "an IFF file other than ILBM or PBM", SAVE_AS_PICTURE),
    (0, b"ASEF\0", "an Adobe swatch exchange file", SAVE_AS_PALETTE),
    (0, b"OTTO\0", "an OpenType font", SAVE_AS_FONT),
    (0, b"wOF", "a web font", SAVE_AS_FONT),
    (0, b"\x01fcp", "a PCF font", SAVE_AS_FONT),
    (0, b"\x72\xB5\x4A\x86", "a PSF font", SAVE_AS_FONT),
    (8, b"WAVEfmt", "a WAV sound", NO_PICTURE),
    (0, b"MThd\0", "a MIDI tune", NO_PICTURE),
    (0, b"OggS\0", "an Ogg sound", NO_PICTURE),
    (0, b"fLaC\0", "a FLAC sound", NO_PICTURE),
    (0, b"ID3\x03", "an MP3 sound", NO_PICTURE),
    (0, b"ID3\x04", "an MP3 sound", NO_PICTURE),
    (38, b"application/x-krita", "a Krita file", SAVE_AS_PICTURE),
    (38, b"image/openraster", "an OpenRaster file", SAVE_AS_PICTURE),
    (0, b"PK\x03\x04", "a compressed archive", UNPACK),
    (0, b"\x1F\x8B\x08", "a compressed archive", UNPACK),
    (0, b"7z\xBC\xAF", "a compressed archive", UNPACK),
    (0, b"Rar!\x1A", "a compressed archive", UNPACK),
];

fn named(kind: &str, advice: &str) -> Error {
    Error::new(format!("this is {kind}, {advice}"))
}

pub(super) fn foreign_binary(file: &[u8]) -> Option<Error> {
    let is_there = |place: usize, mark: &[u8]| file.get(place..).is_some_and(|rest| rest.starts_with(mark));
    if let Some((.., kind, advice)) = SIGNATURES.iter().find(|(place, mark, ..)| is_there(*place, mark)) {
        return Some(named(kind, advice));
    }
    // These are weaker, and the pictures of an icon must begin where its list of them ends.
    let kind = match *file {
        [0, 0, 1 | 2, 0, count @ 1..=15, 0, ..] if is_there(18, &[6 + 16 * count, 0, 0, 0]) => {
            "a Windows icon or cursor"
        }
        [_, _, _, _, 0x11 | 0x12, 0xAF, _, _, _, _, _, _, 8, 0, ..] => "an Autodesk FLI or FLC animation",
        [0x01, 0xDA, 0 | 1, 1 | 2, 0, 1..=3, ..] => "an SGI picture",
        [b'P', b'4'..=b'7', b'\n' | b' ', ..] => "a Netpbm picture",
        [0, 1, 0, 0, 0, 5..40, ..] if file.windows(4).take(700).any(|table| table == b"cmap") => {
            return Some(named("a TrueType font", SAVE_AS_FONT));
        }
        _ => return None,
    };
    Some(named(kind, SAVE_AS_PICTURE))
}

/// The formats that name other files.
pub(crate) fn linked_format(text: &str) -> Option<Format> {
    let mut text = text.trim_start();
    // JSON has no comments, but it is for its own reader to say so.
    while let Some((_, rest)) = text.strip_prefix("//").and_then(|comment| comment.split_once('\n')) {
        text = rest.trim_start();
    }
    let has = |words: &[&str]| words.iter().all(|word| text.contains(word));
    if text.starts_with('<') {
        let is_map = |(place, _)| text[place + 4..].starts_with(char::is_whitespace);
        return text.match_indices("<map").any(is_map).then_some(Format::Tiled);
    }
    if !text.starts_with('{') {
        return None;
    }
    let signs: [(&[&str], Format); 3] = [
        (&["\"jsonVersion\"", "\"defs\""], Format::Ldtk),
        (&["\"orientation\"", "\"layers\""], Format::Tiled),
        (&["\"frames\"", "\"frame\""], Format::AsepriteSheet),
    ];
    signs.into_iter().find(|(words, _)| has(words)).map(|(_, format)| format)
}

/// Text that is plainly something else. A sprite's symbols could spell any of this, but not in its first line.
pub(super) fn foreign_text(text: &str) -> Option<Error> {
    let text = text.trim_start();
    let has = |word: &str| text.contains(word);
    let is_xml = text.starts_with('<');
    let is_json = text.starts_with('{');
    let (kind, advice) = if is_xml && has("<svg") {
        ("an SVG drawing", SAVE_AS_PICTURE)
    } else if let Some(format) = linked_format(text) {
        let kind = if format == Format::AsepriteSheet { "a sprite sheet's JSON" } else { "a map" };
        (kind, "which names other files, and so must be opened with them")
    } else if (is_xml && (has("<tileset") || has("<template"))) || (is_json && has("\"tilecount\"")) {
        ("a Tiled tileset or template", "which is read with the map that uses it")
    } else if is_json && has("\"layerInstances\"") {
        ("one level of an LDtk project", "which is read with its .ldtk file")
    } else if is_json && has("\"piskel\"") {
        ("a Piskel file", SAVE_AS_PICTURE)
    } else if is_json && has("\"ogmoVersion\"") {
        ("an Ogmo level", "which cannot be read: Tiled's and LDtk's can")
    } else if text.starts_with("vblank map") {
        ("a tile map's text", "which `TileMap::from_text` reads with its sheet")
    } else if text.starts_with("pico-8 cartridge") {
        ("a PICO-8 cartridge", "which cannot be read: export its sprite sheet as PNG")
    } else if matches!(text.as_bytes(), [b'P', b'1'..=b'3', b'\n' | b' ', b'#' | b'1'..=b'9', ..])
        && is_netpbm(text)
    {
        ("a Netpbm picture", SAVE_AS_PICTURE)
    } else if has("_width ") && has("_bits[]") && !has("\"") {
        ("an X bitmap (XBM)", SAVE_AS_PICTURE)
    } else {
        return None;
    };
    Some(named(kind, advice))
}

/// Nothing but numbers and comments after the signature. A sprite under the title `P1` has symbols.
fn is_netpbm(text: &str) -> bool {
    let mut lines = text[2..].lines().filter(|line| !line.starts_with('#'));
    lines.all(|line| line.bytes().all(|byte| byte.is_ascii_digit() || byte.is_ascii_whitespace()))
}
