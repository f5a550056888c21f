//! Palette files: JASC and GIMP text, one hexadecimal colour a line, RIFF, and the VGA's raw bytes.

use vblank::text_steps::{decode, excerpt};
use vblank::{Error, Rgb};

type Numbered<'a> = (usize, &'a str);

/// `None` if the text does not begin as a palette does.
pub(super) fn from_text(text: &str, warnings: &mut Vec<Error>) -> Option<Result<Vec<Rgb>, Error>> {
    let lines = numbered_lines(text);
    let first = lines.clone().find(|(_, line)| hex_colour(line).is_some() || !is_comment(line))?;
    let colours = if first.1.eq_ignore_ascii_case("JASC-PAL") {
        jasc(first.0, lines.filter(|(_, line)| !is_comment(line)).skip(1), warnings)
    } else if first.1.eq_ignore_ascii_case("GIMP Palette") {
        let is_field =
            |line: &str| ["Name:", "Columns:", "Channels:"].iter().any(|field| line.starts_with(field));
        lines
            .filter(|&(number, line)| number > first.0 && !is_comment(line) && !is_field(line))
            .map(decimal)
            .collect()
    } else {
        hex_colour(first.1)?;
        let (comments, entries): (Vec<_>, Vec<_>) =
            lines.partition(|(_, line)| hex_colour(line).is_none() && is_comment(line));
        // Anything else may be a sprite under a title such as `facade`.
        let colours = entries.into_iter().map(|(_, line)| hex_colour(line)).collect::<Option<_>>()?;
        for (number, line) in comments.into_iter().filter(|(_, line)| resembles_colour(line)).take(256) {
            let cause = format!("{} is taken as a comment: a colour is six hex digits alone", excerpt(line));
            warnings.push(Error::new(cause).at(number, 1));
        }
        Ok(colours)
    };
    Some(colours.and_then(|colours: Vec<Rgb>| match colours.len() {
        0 => Err(Error::new("this palette has no colours").at(first.0, 1)),
        1..=256 => Ok(colours),
        count => Err(Error::new(format!("{count} colours are past the limit of 256")).at(first.0, 1)),
    }))
}

/// The first line at fault, in text that begins like a list of hexadecimal colours but is not one.
pub(super) fn hex_list_fault(text: &str) -> Option<Error> {
    let lines = numbered_lines(text).filter(|(_, line)| resembles_colour(line) || !is_comment(line));
    lines.clone().next().filter(|(_, line)| hex_colour(first_word(line)).is_some())?;
    let (number, line) = lines.clone().find(|(_, line)| hex_colour(line).is_none())?;
    let cause = format!("expected one colour such as ff8000 on each line, found {}", excerpt(line));
    Some(Error::new(cause).at(number, 1))
}

fn numbered_lines(text: &str) -> impl Iterator<Item = Numbered<'_>> + Clone {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
}

/// Without the `#` or `0x` of a colour.
fn first_word(line: &str) -> &str {
    let line = line.strip_prefix('#').or(line.strip_prefix("0x")).unwrap_or(line);
    line.split(|gap: char| gap.is_whitespace() || ",;".contains(gap)).next().unwrap_or_default()
}

/// Whether it begins with a colour, the web's short form of one, or one with a slip of the finger.
fn resembles_colour(line: &str) -> bool {
    let word = first_word(line);
    match word.chars().filter(|digit| !digit.is_ascii_hexdigit()).count() {
        0 => (3..=9).contains(&word.len()),
        1 => (6..=9).contains(&word.len()),
        _ => false,
    }
}

fn is_comment(line: &str) -> bool {
    line.starts_with(['#', ';']) || line.starts_with("//")
}

/// A version, a count, then the colours.
fn jasc<'a>(
    start: usize,
    mut lines: impl Iterator<Item = Numbered<'a>>,
    warnings: &mut Vec<Error>,
) -> Result<Vec<Rgb>, Error> {
    let (number, line) = lines.nth(1).unwrap_or((start, ""));
    let count = line.split_whitespace().next().and_then(|word| word.parse::<usize>().ok());
    let count = count.filter(|_| decimal((number, line)).is_err());
    let expected =
        || Error::new(format!("expected the number of colours, found {}", excerpt(line))).at(number, 1);
    let count = count.ok_or_else(expected)?;
    let colours: Vec<Rgb> = lines.map(decimal).collect::<Result<_, _>>()?;
    if colours.len() != count {
        let cause = format!("the header says {count} colours, but there are {}", colours.len());
        warnings.push(Error::new(cause).at(number, 1));
    }
    Ok(colours)
}

/// Three levels, perhaps followed by alpha or a name.
fn decimal((number, line): Numbered) -> Result<Rgb, Error> {
    let words = line.split(|gap: char| gap.is_whitespace() || ",;#".contains(gap));
    let mut levels = words.filter(|word| !word.is_empty()).map(|word| word.parse().ok());
    let mut level = || {
        let cause = || format!("expected red, green and blue from 0 to 255, found {}", excerpt(line));
        levels.next().flatten().ok_or_else(|| Error::new(cause()).at(number, 1))
    };
    Ok(Rgb::new(level()?, level()?, level()?))
}

/// `RRGGBB`, or Paint.NET's `AARRGGBB`. After a `#`, eight digits are the web's `RRGGBBAA`.
fn hex_colour(line: &str) -> Option<Rgb> {
    let digits = line.strip_prefix('#').unwrap_or(line);
    let value = u32::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with('+'))?;
    match digits.len() {
        8 if line.starts_with('#') => Some(Rgb::hex(value >> 8)),
        6 | 8 => Some(Rgb::hex(value)),
        _ => None,
    }
}

/// Microsoft's palette: a `data` chunk with a version, a count, and four bytes for each colour.
pub(super) fn from_riff(file: &[u8]) -> Option<Result<Vec<Rgb>, Error>> {
    let [b'R', b'I', b'F', b'F', _, _, _, _, b'P', b'A', b'L', b' ', chunks @ ..] = file else { return None };
    Some(match riff_colours(chunks) {
        None => Err(super::damaged(super::Format::Palette, "its colours are missing")),
        Some(colours) if colours.len() > 256 => {
            Err(Error::new(format!("{} colours are past the limit of 256", colours.len())))
        }
        Some(colours) => Ok(colours),
    })
}

fn riff_colours(mut chunks: &[u8]) -> Option<Vec<Rgb>> {
    while !chunks.starts_with(b"data") {
        let length = u32::from_le_bytes(*chunks.get(4..)?.first_chunk()?) as usize;
        chunks = chunks.get(8..)?.get(length..)?.get(length % 2..)?;
    }
    let (&[.., low, high], entries) = chunks.split_first_chunk::<12>()?;
    let entries = entries.as_chunks().0.get(..u16::from_le_bytes([low, high]).into())?;
    (!entries.is_empty())
        .then(|| entries.iter().map(|&[red, green, blue, _]| Rgb::new(red, green, blue)).collect())
}

/// Bare triples: 4, 8, or a multiple of 16 up to 256, since any other length is more likely some other file.
/// If no level passes 63 they are the VGA's six bits. Photoshop adds a count.
pub(super) fn from_raw(file: &[u8]) -> Option<Vec<Rgb>> {
    let count = match file.len() {
        772 => usize::from(u16::from_be_bytes([file[768], file[769]])),
        length if matches!(length, 12 | 24) || length.is_multiple_of(48) => length / 3,
        _ => return None,
    };
    let triples = file.as_chunks().0.get(..count).filter(|triples| (1..=256).contains(&triples.len()))?;
    let is_six_bit = file.len() != 772 && file.iter().all(|&level| level < 64);
    let is_plain = |character: char| character >= ' ' || character.is_ascii_whitespace();
    let is_marked_text = matches!(file, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]) && decode(file).is_ascii();
    let accents = file.iter().filter(|byte| !byte.is_ascii()).count();
    let is_latin_text =
        count < 256 && 8 * accents < file.len() && file.iter().all(|&byte| is_plain(byte.into()));
    if is_marked_text
        || is_latin_text
        || std::str::from_utf8(file).is_ok_and(|text| text.chars().all(is_plain))
    {
        return None;
    }
    let colour = if is_six_bit { Rgb::vga } else { Rgb::new };
    Some(triples.iter().map(|&[red, green, blue]| colour(red, green, blue)).collect())
}
