//! Palette files: JASC and GIMP text, one hexadecimal colour a line, and the VGA's raw 768 bytes.

use vblank::text_steps::excerpt;
use vblank::{Error, Rgb};

type Numbered<'a> = (usize, &'a str);

/// `None` if the text does not begin as a palette does.
pub(super) fn from_text(text: &str, warnings: &mut Vec<Error>) -> Option<Result<Vec<Rgb>, Error>> {
    let mut lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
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
        let lines = lines.by_ref().filter(|(_, line)| hex_colour(line).is_some() || !is_comment(line));
        // Anything else may be a sprite under a title such as `facade`.
        Ok(lines.map(|(_, line)| hex_colour(line)).collect::<Option<_>>()?)
    };
    Some(colours.and_then(|colours: Vec<Rgb>| match colours.len() {
        0 => Err(Error::new("this palette has no colours").at(first.0, 1)),
        1..=256 => Ok(colours),
        count => Err(Error::new(format!("{count} colours are past the limit of 256")).at(first.0, 1)),
    }))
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

fn hex_colour(line: &str) -> Option<Rgb> {
    let digits = line.strip_prefix('#').unwrap_or(line);
    let [_, red, green, blue] =
        u32::from_str_radix(digits, 16).ok().filter(|_| digits.len() == 6)?.to_be_bytes();
    Some(Rgb::new(red, green, blue))
}

/// 256 or 16 triples. If no level passes 63 they are the VGA's six bits. Photoshop adds a count.
pub(super) fn from_raw(file: &[u8]) -> Option<Vec<Rgb>> {
    let count = match file.len() {
        48 => 16,
        768 => 256,
        772 => usize::from(u16::from_be_bytes([file[768], file[769]])),
        _ => return None,
    };
    let triples = file.as_chunks().0.get(..count).filter(|triples| (1..=256).contains(&triples.len()))?;
    let is_six_bit = file.len() != 772 && file.iter().all(|&level| level < 64);
    let is_text = file.iter().all(|&byte| byte >= b' ' || byte.is_ascii_whitespace());
    if (is_text && std::str::from_utf8(file).is_ok()) || (count == 16 && !is_six_bit) {
        return None;
    }
    let colour = if is_six_bit { Rgb::vga } else { Rgb::new };
    Some(triples.iter().map(|&[red, green, blue]| colour(red, green, blue)).collect())
}
