//! The numbers of the game, read from `assets/tuning.txt` by the compiler.
//!
//! `tuned!("cow.speed")` is a constant, so the text costs no download and no time, and a name that the
//! file lacks or a value that is no number stops the build.

/// How many ticks make a second.
pub const TICKS_PER_SECOND: u32 = 70;

const TEXT: &str = include_str!("../../assets/tuning.txt");
/// It has room for every line of the text, so it is never full. The spare rows are empty.
const TABLE: [(&str, i32); count_lines(TEXT)] = read(TEXT);

/// The tuning value of this name.
macro_rules! tuned {
    ($name:literal) => {
        const { $crate::rules::tuning::value($name) }
    };
}

/// The tuning value of this name, a time in milliseconds, as ticks.
macro_rules! ticks {
    ($name:literal) => {
        const { $crate::rules::tuning::to_ticks($crate::rules::tuning::value($name)) }
    };
}

pub(crate) use {ticks, tuned};

pub(crate) const fn to_ticks(millis: i32) -> u32 {
    (millis as u32 * TICKS_PER_SECOND).div_ceil(1000)
}

pub(crate) const fn value(name: &str) -> i32 {
    let table = &TABLE;
    let mut row = 0;
    while row < table.len() {
        if table[row].0.eq_ignore_ascii_case(name) {
            return table[row].1;
        }
        row += 1;
    }
    panic!("assets/tuning.txt has no such name")
}

/// Every number, in the order of the file.
pub(super) fn values() -> impl Iterator<Item = i32> {
    static VALUES: [i32; TABLE.len()] = {
        let mut values = [0; TABLE.len()];
        let mut row = 0;
        while row < values.len() {
            values[row] = TABLE[row].1;
            row += 1;
        }
        values
    };
    VALUES.iter().copied().filter(|&value| value > 0)
}

/// The text before and after the first `separator`.
const fn split(text: &str, separator: u8) -> (&str, &str) {
    let bytes = text.as_bytes();
    let mut at = 0;
    while at < bytes.len() {
        if bytes[at] == separator {
            return (text.split_at(at).0, text.split_at(at + 1).1);
        }
        at += 1;
    }
    (text, "")
}

const fn count_lines(mut text: &str) -> usize {
    let mut lines = 0;
    while !text.is_empty() {
        text = split(text, b'\n').1;
        lines += 1;
    }
    lines
}

const fn read<const ROWS: usize>(mut text: &str) -> [(&str, i32); ROWS] {
    let mut table = [("", 0); ROWS];
    let mut row = 0;
    while !text.is_empty() {
        let (line, rest) = split(text, b'\n');
        text = rest;
        let (name, number) = split(split(line, b'#').0.trim_ascii(), b' ');
        if !name.is_empty() {
            table[row] = match i32::from_str_radix(number.trim_ascii(), 10) {
                Ok(value) if value > 0 => (name, value),
                // A constant's panic can show one string only, and the line at fault says most.
                _ => panic!("{}", line),
            };
            row += 1;
        }
    }
    table
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rows() -> impl Iterator<Item = (&'static str, i32)> {
        TABLE.into_iter().filter(|row| !row.0.is_empty())
    }

    #[test]
    fn reads_names_and_numbers_among_comments() {
        let table = read::<4>("# note\n\ncow.speed   15 # px/s\r\nhen.speed 9");
        assert_eq!(table[..3], [("cow.speed", 15), ("hen.speed", 9), ("", 0)]);
    }

    #[test]
    #[should_panic(expected = "cow.speed fast")]
    fn quotes_a_line_that_holds_no_number() {
        read::<1>("cow.speed fast");
    }

    #[test]
    fn no_name_stands_twice() {
        for (name, _) in rows() {
            assert_eq!(rows().filter(|row| row.0 == name).count(), 1, "{name}");
        }
    }

    #[test]
    fn every_warning_lasts_six_tenths_of_a_second() {
        let warnings: Vec<_> = rows().filter(|row| row.0.ends_with(".warn")).collect();
        assert!(warnings.len() >= 10);
        for (name, millis) in warnings {
            assert!(millis >= 600, "{name}");
        }
    }
}
