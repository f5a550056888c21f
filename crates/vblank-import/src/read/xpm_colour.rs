//! The colour in an XPM colour line: `c light blue m white s sky`. Each key gives a value for one kind of
//! display, and the most_colours is taken. Names have the X Window System's values, which are not the web's.

use std::collections::HashMap;
use std::sync::LazyLock;

use vblank::text_steps::excerpt;

use crate::picture::Rgba;

/// Colour, grey, four greys, monochrome; then a symbolic name, which can only say "none".
const KEYS: [&str; 5] = ["c", "g", "g4", "m", "s"];

static X11_COLOURS: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
    include_str!("x11_colours.txt").split_whitespace().filter_map(|entry| entry.split_once('=')).collect()
});

pub(super) fn parse(definition: &str) -> Result<Rgba, String> {
    let mut values: [Vec<&str>; KEYS.len()] = Default::default();
    let mut current: Option<usize> = None;
    for word in definition.split_whitespace() {
        // A key's first word is a value even if it spells a key: `s c`.
        let wants_value = current.is_some_and(|key| values[key].is_empty());
        match (KEYS.iter().position(|key| key.eq_ignore_ascii_case(word)).filter(|_| !wants_value), current) {
            (Some(key), _) => {
                values[key].clear();
                current = Some(key);
            }
            (None, Some(key)) => values[key].push(word),
            (None, None) => break,
        }
    }
    match values.iter().find(|words| !words.is_empty()) {
        Some(words) => value(&words.join(" ")),
        None => Err(format!("expected `c` and a colour after the symbol, found {}", excerpt(definition))),
    }
}

fn value(text: &str) -> Result<Rgba, String> {
    let name = text.to_ascii_lowercase().replace(' ', "").replace("grey", "gray");
    let fault = |cause: &str| format!("{} {cause}", excerpt(text));
    if let Some(digits) = name.strip_prefix('#') {
        if !digits.bytes().all(|digit| digit.is_ascii_hexdigit()) {
            return Err(fault("is not hexadecimal"));
        }
        hexadecimal(digits)
            .ok_or_else(|| fault(&format!("has {} hex digits, not 3, 6, 9 or 12", digits.len())))
    } else if let Some(channels) = name.strip_prefix("rgb:") {
        opaque(channels.split('/')).ok_or_else(|| fault("is not `rgb:red/green/blue` in hexadecimal"))
    } else {
        match &*name {
            "none" | "transparent" => Ok([0; 4]),
            "opaque" => Ok([0, 0, 0, 255]),
            name => X11_COLOURS
                .get(name)
                .and_then(|hex| hexadecimal(hex))
                .ok_or_else(|| fault("is no X11 colour")),
        }
    }
}

fn hexadecimal(digits: &str) -> Option<Rgba> {
    let length = digits.len() / 3;
    opaque([&digits[..length], &digits[length..2 * length], &digits[2 * length..]].into_iter())
        .filter(|_| digits.len().is_multiple_of(3))
}

fn opaque<'a>(channels: impl Iterator<Item = &'a str>) -> Option<Rgba> {
    let level = |digits: &str| {
        let value = u16::from_str_radix(digits, 16).ok()?;
        match digits.len() {
            1 => Some(value as u8 * 17),
            length @ 2..=4 => Some((value >> (4 * (length - 2))) as u8),
            _ => None,
        }
    };
    let [red, green, blue] = channels.map(level).collect::<Option<Vec<_>>>()?[..] else { return None };
    Some([red, green, blue, 255])
}
