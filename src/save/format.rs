//! The save as text, the same in the browser's storage and in an exported file. `docs/save-format.md`
//! describes it. Reading is strict, because whatever is read may later be written over.

use std::fmt::{self, Display};

use super::{Initials, LOUDEST, Record, Save, Score, Table, is_initial, spell};
use crate::rules::{Difficulty, LEVELS};

const MAGIC: &str = "star-rustler-save";
const VERSION: u32 = 1;
/// A full save is under 2,000 bytes.
const LONGEST: usize = 65_536;

const DIFFICULTIES: [&str; 3] = ["easy", "normal", "hard"];
const SWITCH: [&str; 2] = ["off", "on"];
const DEVICES: [&str; 2] = ["adlib", "speaker"];
const MONITORS: [&str; 3] = ["sharp", "4:3", "scanlines"];
const TABLES: [&str; 2] = ["campaign", "endless"];

/// Why some bytes are not a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    NotASave,
    TooLong,
    Newer,
    CutShort,
    /// A line's number, and what should have come next on it.
    Expected(usize, &'static str),
}

impl Display for Unreadable {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NotASave => out.write_str("it is not a Star Rustler save"),
            Self::TooLong => out.write_str("it is over 64 kB long"),
            Self::Newer => out.write_str("it is from a newer version"),
            Self::CutShort => out.write_str("its end is missing"),
            Self::Expected(line, what) => write!(out, "line {line} needs {what}"),
        }
    }
}

/// The words of one line. Each method takes the next, or says what it expected.
struct Words<'a>(std::str::SplitAsciiWhitespace<'a>);

impl<'a> Words<'a> {
    fn word(&mut self) -> &'a str {
        self.0.next().unwrap_or("")
    }

    fn number(&mut self, least: u32, most: u32, what: &'static str) -> Result<u32, &'static str> {
        self.word().parse().ok().filter(|number| (least..=most).contains(number)).ok_or(what)
    }

    fn count(&mut self) -> Result<u32, &'static str> {
        self.number(0, u32::MAX, "a number")
    }

    fn volume(&mut self) -> Result<u8, &'static str> {
        Ok(self.number(0, LOUDEST.into(), "a volume of 0 to 10")? as u8)
    }

    fn choice(&mut self, choices: &[&str], what: &'static str) -> Result<usize, &'static str> {
        let word = self.word();
        choices.iter().position(|&choice| choice == word).ok_or(what)
    }

    fn switch(&mut self) -> Result<bool, &'static str> {
        Ok(self.choice(&SWITCH, "on or off")? == 1)
    }

    fn difficulty(&mut self) -> Result<Difficulty, &'static str> {
        Ok(Difficulty::ALL[self.choice(&DIFFICULTIES, "easy, normal or hard")?])
    }

    fn three(&mut self, allowed: fn(u8) -> bool, what: &'static str) -> Result<[u8; 3], &'static str> {
        self.word()
            .as_bytes()
            .try_into()
            .ok()
            .filter(|three: &[u8; 3]| three.iter().all(|&b| allowed(b)))
            .ok_or(what)
    }

    fn initials(&mut self) -> Result<Initials, &'static str> {
        self.three(is_initial, "three initials")
    }
}

impl Save {
    /// Reads a save from storage or from a file.
    pub fn read(bytes: &[u8]) -> Result<Self, Unreadable> {
        if bytes.len() > LONGEST {
            return Err(Unreadable::TooLong);
        }
        let text = str::from_utf8(bytes).map_err(|_| Unreadable::NotASave)?.trim_start_matches('\u{feff}');
        let mut lines = text.lines().map(|line| Words(line.split_ascii_whitespace())).zip(1..);
        let (mut header, _) = lines.next().ok_or(Unreadable::NotASave)?;
        match (header.word(), header.count()) {
            (MAGIC, Ok(VERSION)) => {}
            (MAGIC, Ok(version)) if version > VERSION => return Err(Unreadable::Newer),
            _ => return Err(Unreadable::NotASave),
        }
        let (mut save, mut ended) = (Self::default(), false);
        for (mut words, line) in lines {
            match words.word() {
                "" => {}
                _ if ended => return Err(Unreadable::Expected(line, "to be empty")),
                "end" => ended = true,
                key => save.read_entry(key, &mut words).map_err(|what| Unreadable::Expected(line, what))?,
            }
            if !words.word().is_empty() {
                return Err(Unreadable::Expected(line, "fewer words"));
            }
        }
        if ended { Ok(save) } else { Err(Unreadable::CutShort) }
    }

    fn read_entry(&mut self, key: &str, words: &mut Words) -> Result<(), &'static str> {
        let settings = &mut self.settings;
        match key {
            "difficulty" => settings.difficulty = words.difficulty()?,
            "music" => settings.music = words.volume()?,
            "effects" => settings.effects = words.volume()?,
            "mute" => settings.muted = words.switch()?,
            "device" => settings.speaker = words.choice(&DEVICES, "adlib or speaker")? == 1,
            "reduced-effects" => settings.reduced_effects = words.switch()?,
            "screen" => settings.monitor = words.choice(&MONITORS, "sharp, 4:3 or scanlines")? as u8,
            "initials" => self.initials = words.initials()?,
            "level" => {
                let level = words.number(1, LEVELS.into(), "a level of 1 to 24")? as u8;
                let stars = words.three(|mark| matches!(mark, b'*' | b'-'), "three of * or -")?;
                self.improve(level, Record { stars: stars.map(|mark| mark == b'*'), points: words.count()? });
            }
            "score" => {
                let table =
                    [Table::Campaign, Table::Endless][words.choice(&TABLES, "campaign or endless")?];
                let (initials, points, reached) = (words.initials()?, words.count()?, words.count()?);
                let (difficulty, run) = (words.difficulty()?, words.count()?);
                self.post(table, Score { run, initials, points, reached, difficulty });
            }
            _ => return Err("a known first word"),
        }
        Ok(())
    }
}

impl Display for Save {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let settings = self.settings;
        write!(
            out,
            "{MAGIC} {VERSION}\ndifficulty {}\nmusic {}\neffects {}\nmute {}\ndevice {}\n\
             reduced-effects {}\nscreen {}\ninitials {}\n",
            DIFFICULTIES[settings.difficulty as usize],
            settings.music,
            settings.effects,
            SWITCH[usize::from(settings.muted)],
            DEVICES[usize::from(settings.speaker)],
            SWITCH[usize::from(settings.reduced_effects)],
            MONITORS[usize::from(settings.monitor)],
            spell(&self.initials),
        )?;
        for (record, level) in
            self.records.iter().zip(1u8..).filter(|(record, _)| **record != Record::default())
        {
            let stars = record.stars.map(|won| if won { b'*' } else { b'-' });
            writeln!(out, "level {level} {} {}", spell(&stars), record.points)?;
        }
        for (rows, table) in self.tables.iter().zip(TABLES) {
            for Score { run, initials, points, reached, difficulty } in rows {
                let (initials, difficulty) = (spell(initials), DIFFICULTIES[*difficulty as usize]);
                writeln!(out, "score {table} {initials} {points} {reached} {difficulty} {run}")?;
            }
        }
        out.write_str("end\n")
    }
}
