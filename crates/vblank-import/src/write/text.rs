//! The text formats. Symbols avoid everything that could begin a comment, an escape or a trigraph, and
//! names are made into C identifiers, so that nothing from the input can become code.

use std::fmt::Write;

use vblank::Rgb;

use crate::Picture;

/// The first is for transparency. The next few are those easiest to tell apart.
const SYMBOLS: &[u8] =
    b".xo+*=@%&$OXabcdefghijklmnpqrstuvwyzABCDEFGHIJKLMNPQRSTUVWYZ0123456789-:~^<>()[]{}|_,'`";

/// The lines of each frame. An index has one symbol in all frames; `spare` gives those beyond the usual.
fn course_frames(
    picture: &Picture,
    spare: impl Iterator<Item = String>,
) -> impl Iterator<Item = Vec<String>> {
    let mut supply = SYMBOLS.iter().map(|&symbol| char::from(symbol).to_string()).chain(spare);
    let wanted = picture.used().into_iter().enumerate().map(|(index, used)| used || index == 0);
    let symbols: Vec<String> =
        wanted.map(|wanted| wanted.then(|| supply.next()).flatten().unwrap_or_default()).collect();
    picture.frames().map(move |frame| {
        let mut used = [false; 256];
        frame.iter().for_each(|&index| used[usize::from(index)] = true);
        let colours: Vec<_> = (0..256).filter(|&index| used[index]).collect();
        let mut lines = vec![format!("{} {} {}", picture.shape.width, picture.shape.height, colours.len())];
        lines.extend(colours.into_iter().map(|index| format!("{} {index}", symbols[index])));
        let row = |row: &[u8]| row.iter().map(|&index| &*symbols[usize::from(index)]).collect();
        lines.extend(frame.chunks_exact(picture.shape.width).map(row));
        lines
    })
}

pub(super) fn bare(picture: &Picture) -> String {
    let accented_letters = ('À'..).filter(|letter| letter.is_alphabetic()).map(String::from);
    course_frames(picture, accented_letters)
        .map(|lines| lines.join("\n") + "\n")
        .collect::<Vec<_>>()
        .join("\n")
}

fn array(name: &str, lines: &[String]) -> String {
    format!("static char *{name}[] = {{\n    \"{}\"\n}};\n", lines.join("\",\n    \""))
}

/// `names` has one for each frame.
pub(super) fn c_arrays(picture: &Picture, names: &[String]) -> String {
    // One byte each, as the course's reader needs. Only a 256th colour takes the zero byte.
    let escapes = (0..=255).rev().filter(|byte| !SYMBOLS.contains(byte)).map(|byte| format!("\\{byte:03o}"));
    let arrays = course_frames(picture, escapes).zip(names).map(|(lines, name)| array(name, &lines));
    arrays.collect::<Vec<_>>().join("\n")
}

/// The table runs up to the highest index in use, so that each colour keeps its index.
pub(super) fn xpm(picture: &Picture) -> String {
    let count = usize::from(picture.pixels.iter().copied().max().unwrap_or(0)) + 1;
    let length = if count <= SYMBOLS.len() { 1 } else { 2 };
    let symbol =
        |index: usize| [index % SYMBOLS.len(), index / SYMBOLS.len()].map(|digit| char::from(SYMBOLS[digit]));
    let symbols: Vec<String> = (0..count).map(|index| symbol(index)[..length].iter().collect()).collect();
    let hotspot = picture.hotspot().map(|point| format!(" {} {}", point.x, point.y)).unwrap_or_default();
    let mut lines =
        vec![format!("{} {} {count} {length}{hotspot}", picture.shape.width, picture.shape.height)];
    for ((index, symbol), Rgb { r, g, b }) in (0..=255).zip(&symbols).zip(&*picture.colours) {
        let is_key = Some(index) == picture.key;
        lines.push(if is_key {
            format!("{symbol} c None")
        } else {
            format!("{symbol} c #{r:02X}{g:02X}{b:02X}")
        });
    }
    let row = |row: &[u8]| row.iter().map(|&index| &*symbols[usize::from(index)]).collect();
    lines.extend(picture.pixels.chunks_exact(picture.shape.width).map(row));
    // Other readers want each string at the start of its line.
    format!(
        "/* XPM */\n{}",
        array(&super::names::identifier(picture.name()), &lines).replace("\n    \"", "\n\"")
    )
}

pub(super) fn palette(header: &str, line_end: &str, colours: &[Rgb]) -> String {
    colours.iter().fold(header.to_owned(), |mut text, Rgb { r, g, b }| {
        _ = write!(text, "{r} {g} {b}{line_end}");
        text
    })
}
