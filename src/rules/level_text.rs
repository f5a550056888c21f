//! Reads a world's levels from the text in `assets/levels/`. docs/levels.md describes the format.
//!
//! Each line is a keyword and its arguments. An error names the line, the column and the cause.

use std::ops::RangeInclusive;

use vblank::{Error, Point};

use super::level::{Group, Level, Wave, World};
use super::tuning::tuned;
use crate::cast::{Figure, Prop};
use crate::creatures::{Route, can_be_placed};

/// The words of one line, and how far they have been read.
struct Words {
    line: &'static str,
    number: usize,
    rest: &'static str,
    column: usize,
}

impl Words {
    /// The next word or comma, or nothing at the end of the line.
    fn next(&mut self) -> &'static str {
        let rest = self.rest.trim_ascii_start();
        self.column = self.line.len() - rest.len() + 1;
        let end =
            rest.bytes().position(|byte| byte == b' ' || byte == b',').map_or(rest.len(), |end| end.max(1));
        let (word, rest) = rest.split_at_checked(end).unwrap_or_default();
        self.rest = rest;
        word
    }

    /// Takes the next word only if it is this one.
    fn skip(&mut self, word: &str) -> bool {
        let rest = self.rest;
        let found = self.next() == word;
        if !found {
            self.rest = rest;
        }
        found
    }

    fn remainder(&mut self) -> &'static str {
        std::mem::take(&mut self.rest).trim_ascii()
    }

    fn error(&self, cause: &'static str) -> Error {
        Error::new(cause).at(self.number, self.column)
    }

    fn number(&mut self, range: RangeInclusive<i32>) -> Result<i32, Error> {
        let value = self.next().parse().map_err(|_| self.error("expected a whole number"))?;
        if range.contains(&value) { Ok(value) } else { Err(self.error("the number is out of range")) }
    }

    fn point(&mut self) -> Result<Point, Error> {
        Ok(Point::new(self.number(0..=319)?, self.number(0..=183)?))
    }

    fn group(&mut self) -> Result<Group, Error> {
        let count = self.number(1..=16)? as u32;
        let name = self.next();
        let named = |figure: &Figure| figure.name() == name && can_be_placed(*figure);
        let figure =
            if name == "blob" { Some(Figure::BlobLarge) } else { Figure::ALL.into_iter().find(named) };
        let figure = figure.ok_or_else(|| self.error("no creature or pick-up has this name"))?;
        let mut group = Group { figure, count, around: None, route: None };
        if self.skip("at") {
            let centre = self.point()?;
            let usual = if count == 1 { 0 } else { tuned!("wave.spread") };
            group.around = Some((centre, if self.skip("within") { self.number(0..=160)? } else { usual }));
        }
        if figure == Figure::Jeep {
            let eight = match (self.next(), self.next()) {
                ("on", "ring") => false,
                ("on", "eight") => true,
                _ => return Err(self.error("a jeep needs a route: `on ring` or `on eight`")),
            };
            let (centre, reach) =
                (self.point()?, Point::new(self.number(-160..=160)?, self.number(-92..=92)?));
            group.route = Some(Route { centre, reach, eight });
        }
        Ok(group)
    }

    fn wave(&mut self) -> Result<Wave, Error> {
        let mut wave = Wave::default();
        loop {
            if self.skip("calm") {
                wave.calm = true;
            } else if self.skip("gusts") {
                wave.gusts = Some(self.number(2..=60)? as u32);
            } else {
                wave.groups.push(self.group()?);
            }
            if !self.skip(",") {
                return Ok(wave);
            }
        }
    }

    fn setting(&mut self, keyword: &str, level: &mut Level) -> Result<(), Error> {
        match keyword {
            "hint" => level.hint = self.remainder(),
            "par" => level.par_seconds = self.number(10..=300)? as u32,
            "big" => level.big_catch = self.number(2..=16)? as u32,

            "menace" => level.menace = self.number(50..=200)?,
            "start" => level.start = self.point()?,
            "guide" => level.guide = Some(self.point()?),
            "wave" => level.waves.push(self.wave()?),
            "prop" => {
                let name = self.next();
                let prop = Prop::ALL.into_iter().find(|prop| prop.name() == name);
                level.props.push((prop.ok_or_else(|| self.error("no prop has this name"))?, self.point()?));
            }
            _ => return Err(self.error("unknown keyword")),
        }
        Ok(())
    }
}

/// The levels of one world's text, in order.
pub(super) fn read(world: World, text: &'static str) -> Result<Vec<Level>, Error> {
    let mut levels: Vec<Level> = Vec::new();
    for (line, number) in text.lines().zip(1..) {
        let mut words = Words { line, number, rest: line, column: 1 };
        match (words.next(), levels.last_mut()) {
            ("" | "#", _) => continue,
            (keyword @ ("level" | "endless"), _) => levels.push(Level {
                number: if keyword == "level" { world as u8 * 6 + levels.len() as u8 + 1 } else { 0 },
                name: words.remainder(),
                hint: "",
                world,
                props: Vec::new(),
                par_seconds: 0,
                big_catch: 0,
                start: Point::new(160, 160),

                menace: 100,
                guide: None,
                waves: Vec::new(),
                terrain: Default::default(),
            }),
            (keyword, Some(level)) => words.setting(keyword, level)?,
            (_, None) => return Err(words.error("expected `level`")),
        }
        if !words.next().is_empty() {
            return Err(words.error("expected the end of the line"));
        }
    }
    Ok(levels)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_world_has_six_whole_levels_and_a_field_for_endless() {
        for world in World::ALL {
            let levels =
                read(world, world.text()).unwrap_or_else(|error| panic!("{}: {error}", world.name()));
            let first = world as u8 * 6;
            assert!(levels.iter().map(|level| level.number).eq((first + 1..=first + 6).chain([0])));
            for level in &levels[..6] {
                assert!(!level.hint.is_empty() && level.waves.len() >= 3, "{}", level.name);
                assert!(level.par_seconds > 0 && level.big_catch > 0, "{}", level.name);
            }
        }
    }

    #[test]
    fn an_error_gives_the_line_the_column_and_the_cause() {
        for (text, line, column, cause) in [
            ("par 30", 1, 1, "expected `level`"),
            ("level A\nparr 30", 2, 1, "unknown keyword"),
            ("level A\npar soon", 2, 5, "expected a whole number"),
            ("level A\npar 30 40", 2, 8, "expected the end of the line"),
            ("level A\n\nprop barn 400 9", 3, 11, "the number is out of range"),
            ("level A\nprop shed 4 9", 2, 6, "no prop has this name"),
            ("level A\nwave 2 cow, 1 yak", 2, 15, "no creature or pick-up has this name"),
            ("level A\nwave 1 saucer", 2, 8, "no creature or pick-up has this name"),
            ("level A\nwave 1 jeep", 2, 12, "a jeep needs a route: `on ring` or `on eight`"),
        ] {
            let error = read(World::Farm, text).expect_err(text);
            assert_eq!(error.to_string(), Error::new(cause).at(line, column).to_string());
        }
    }
}
