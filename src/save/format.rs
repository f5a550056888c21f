//! The save as text, the same in the browser's storage and in an exported file. `docs/save-format.md`
//! describes it. Reading is strict, because whatever is read may later be written over.

use std::fmt::{self, Display};

use super::{DailyRecord, Device, Initials, LOUDEST, Monitor, Record, Save, Score, Table, is_initial, spell};
use crate::rules::{Difficulty, LEVELS, Players, World};

const MAGIC: &str = "star-rustler-save";
const VERSION: u32 = 2;
/// A full save is under 60,000 bytes.
const LONGEST: usize = 65_536;

const DIFFICULTIES: [&str; 3] = ["easy", "normal", "hard"];
const SWITCH: [&str; 2] = ["off", "on"];
const DEVICES: [&str; 2] = ["adlib", "speaker"];
const MONITORS: [&str; 3] = ["sharp", "4:3", "scanlines"];
const TABLES: [&str; 4] = ["campaign", "endless", "posse", "posse-endless"];
const DAYS: [&str; 2] = ["late", "on-day"];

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

    fn kind(&mut self) -> Result<&'a str, &'static str> {
        let is_name = |word: &&str| {
            (1..=24).contains(&word.len()) && word.bytes().all(|b| matches!(b, b'a'..=b'z' | b'-'))
        };
        Some(self.word()).filter(is_name).ok_or("the name of a creature")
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
        let lines = text.lines().flat_map(|line| line.split('\r'));
        let mut lines = lines.map(|line| Words(line.split_ascii_whitespace())).zip(1..);
        let (mut header, _) = lines.next().ok_or(Unreadable::NotASave)?;
        match (header.word(), header.count()) {
            (MAGIC, Ok(1..=VERSION)) => {}
            (MAGIC, Ok(version)) if version > VERSION => return Err(Unreadable::Newer),
            _ => return Err(Unreadable::NotASave),
        }
        let mut save = Self::default();
        let mut ended = false;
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

    /// The oldest version that holds all of it, so that a tab with an older game can go on reading it.
    fn version(&self) -> u32 {
        let has_posse =
            [Table::PosseCampaign, Table::PosseEndless].iter().any(|&table| !self.table(table).is_empty());
        let has_heads = self.stampedes.as_flattened().iter().any(|&heads| heads > 0);
        let is_plain = !has_posse && !has_heads && self.dailies.all().is_empty() && self.rustled.is_empty();
        if is_plain { 1 } else { VERSION }
    }

    fn read_entry(&mut self, key: &str, words: &mut Words) -> Result<(), &'static str> {
        let settings = &mut self.settings;
        match key {
            "difficulty" => settings.difficulty = words.difficulty()?,
            "music" => settings.music = words.volume()?,
            "effects" => settings.effects = words.volume()?,
            "mute" => settings.muted = words.switch()?,
            "device" => {
                settings.device =
                    [Device::AdLib, Device::Speaker][words.choice(&DEVICES, "adlib or speaker")?]
            }
            "reduced-effects" => settings.reduced_effects = words.switch()?,
            "screen" => {
                let monitors = [Monitor::Sharp, Monitor::FourByThree, Monitor::Scanlines];
                settings.monitor = monitors[words.choice(&MONITORS, "sharp, 4:3 or scanlines")?];
            }
            "initials" => self.initials = words.initials()?,
            "level" => {
                let level = words.number(1, LEVELS.into(), "a level of 1 to 24")? as u8;
                let stars = words.three(|mark| matches!(mark, b'*' | b'-'), "three of * or -")?;
                self.improve(level, Record { stars: stars.map(|mark| mark == b'*'), points: words.count()? });
            }
            "score" => {
                let table = Table::ALL[words.choice(&TABLES, "the name of a table")?];
                let initials = words.initials()?;
                let points = words.count()?;
                let reached = words.count()?;
                let difficulty = words.difficulty()?;
                let run = words.count()?;
                self.post(table, Score { run, initials, points, reached, difficulty });
            }
            "stampede" => {
                let world = World::ALL[words.number(1, 4, "a stampede of 1 to 4")? as usize - 1];
                self.improve_heads(world, Players::One, words.count()?);
                self.improve_heads(world, Players::Two, words.count()?);
            }
            "daily" => {
                let date = words.word().parse().map_err(|_| "a date")?;
                let points = words.count()?;
                let on_the_day = words.choice(&DAYS, "late or on-day")? == 1;
                self.dailies.improve(DailyRecord { date, points, on_the_day });
            }
            "rustled" => {
                let kind = words.kind()?;
                self.improve_rustled(kind, words.count()?);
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
            "{MAGIC} {}\ndifficulty {}\nmusic {}\neffects {}\nmute {}\ndevice {}\n\
             reduced-effects {}\nscreen {}\ninitials {}\n",
            self.version(),
            DIFFICULTIES[settings.difficulty as usize],
            settings.music,
            settings.effects,
            SWITCH[usize::from(settings.muted)],
            DEVICES[settings.device as usize],
            SWITCH[usize::from(settings.reduced_effects)],
            MONITORS[settings.monitor as usize],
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
                let initials = spell(initials);
                let difficulty = DIFFICULTIES[*difficulty as usize];
                writeln!(out, "score {table} {initials} {points} {reached} {difficulty} {run}")?;
            }
        }
        for ([alone, paired], number) in self.stampedes.iter().zip(1..).filter(|(heads, _)| **heads != [0, 0])
        {
            writeln!(out, "stampede {number} {alone} {paired}")?;
        }
        for DailyRecord { date, points, on_the_day } in self.dailies.all() {
            writeln!(out, "daily {date} {points} {}", DAYS[usize::from(*on_the_day)])?;
        }
        for (kind, count) in &self.rustled {
            writeln!(out, "rustled {kind} {count}")?;
        }
        out.write_str("end\n")
    }
}
