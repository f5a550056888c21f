//! Bytes to text. Nothing says how a file is encoded, so the bytes decide: a byte-order mark or the
//! place of the zero bytes tells UTF-16 and UTF-32, and what is not valid UTF-8 is taken as Latin-1.

/// The file as text whose lines end in `\n`.
pub fn decode(file: &[u8]) -> String {
    let text = match file {
        [0xFF, 0xFE, 0, 0, ..] => utf32(file, u32::from_le_bytes),
        [0, 0, 0xFE, 0xFF, ..] => utf32(file, u32::from_be_bytes),
        [0xFF, 0xFE, ..] | [1..=0xFF, 0, 1..=0xFF, 0, ..] => utf16(file, u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=0xFF, 0, 1..=0xFF, ..] => utf16(file, u16::from_be_bytes),
        _ => match std::str::from_utf8(file) {
            Ok(text) => text.to_owned(),
            Err(_) => {
                let unmarked = file.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(file);
                unmarked.iter().map(|&byte| char::from(byte)).collect()
            }
        },
    };
    // DOS editors end a file with Ctrl-Z, and some programs pad it with zeros.
    let text = text.trim_end_matches(['\u{1A}', '\0']);
    let only_returns = !text.contains('\n');
    let mut plain = String::with_capacity(text.len());
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            // Joined files have a mark in the middle too.
            '\u{FEFF}' => {}
            '\r' if !only_returns && matches!(characters.peek(), Some('\r' | '\n')) => {}
            '\r' => plain.push('\n'),
            other => plain.push(other),
        }
    }
    plain
}

fn utf16(file: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = file.as_chunks().0.iter().map(|&pair| unit(pair));
    char::decode_utf16(units).map(|unit| unit.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn utf32(file: &[u8], unit: fn([u8; 4]) -> u32) -> String {
    let units = file.as_chunks().0.iter().map(|&bytes| char::from_u32(unit(bytes)));
    units.map(|unit| unit.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}
