//! Reads a level's text, which docs/levels.md describes. Each line is a keyword and its arguments.

use vblank::{Error, Point};

use super::words::Words;
use super::{
    Group, Landmark, LandmarkKind, Level, LevelKind, Route, SIGNATURE, VERSION, Wave, World, limits,
};
use crate::cast::{Figure, Prop};
use crate::rules::Role;
use crate::rules::creatures::{can_be_placed, role};

const NOT_A_LEVEL: &str = "this is not a level: one begins with `star-rustler level 1`";

impl Level {
    /// Reads the text that [`to_text`](Self::to_text) writes. It checks the grammar and the [`limits`], so an
    /// unfinished level is read too: [`problems`](Self::problems) says whether it can be played.
    pub fn from_text(text: &str) -> Result<Self, Error> {
        if text.len() > limits::TEXT_BYTES {
            return Err(Error::new(format!("a level's text may have {} bytes at most", limits::TEXT_BYTES)));
        }
        let mut levels = levels(text)?;
        if levels.len() > 1 {
            return Err(Error::new(format!("this text has {} levels: open one at a time", levels.len())));
        }
        levels.pop().ok_or_else(|| Error::new(NOT_A_LEVEL))
    }
}

/// The levels of a text that has several, one after another.
pub(super) fn levels(text: &str) -> Result<Vec<Level>, Error> {
    let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
    let mut levels: Vec<Level> = Vec::new();
    for (line, number) in lines.zip(1..) {
        let mut words = Words::new(line, number);
        let keyword = words.next();
        if keyword.is_empty() || keyword.starts_with('#') {
            continue;
        }
        if keyword == SIGNATURE[0] {
            version(&mut words)?;
            levels.push(Level::new(World::Farm));
        } else {
            let level = levels.last_mut().ok_or_else(|| words.error(NOT_A_LEVEL))?;
            setting(keyword, &mut words, level)?;
        }
        if !words.next().is_empty() {
            return Err(words.error("expected the end of the line"));
        }
    }
    Ok(levels)
}

fn version(words: &mut Words) -> Result<(), Error> {
    if words.next() != SIGNATURE[1] {
        return Err(words.error(NOT_A_LEVEL));
    }
    if words.number("the version", 1..=i32::MAX)? > VERSION {
        return Err(words.error("this level was made with a newer version of the game"));
    }
    Ok(())
}

fn setting(keyword: &str, words: &mut Words, level: &mut Level) -> Result<(), Error> {
    let check_room = |used: usize, most: usize| match used < most {
        true => Ok(()),
        false => Err(words.error(format!("a level may have {most} {keyword}s at most"))),
    };
    match keyword {
        "name" => level.name = words.text("the name", limits::NAME_CHARS)?,
        "hint" => level.hint = words.text("the hint", limits::HINT_CHARS)?,
        "kind" => level.kind = words.one_of("kind of level", &LevelKind::ALL, LevelKind::keyword)?,
        "world" => level.world = words.one_of("world", &World::ALL, World::keyword)?,
        "scenery" => level.scenery = words.number("the scenery", 0..=i32::from(limits::SCENERIES) - 1)? as u8,
        "par" => level.par_seconds = words.number("par", limits::PAR_SECONDS)? as u32,
        "big" => level.big_catch = words.number("the big catch", limits::BIG_CATCH)? as u32,
        "menace" => level.menace = words.number("the menace", limits::MENACE)?,
        "start" => level.start = words.point()?,
        "guide" => level.guide = Some(words.point()?),
        "landmark" => {
            check_room(level.landmarks.len(), limits::LANDMARKS)?;
            let kind = words.one_of("landmark", &LandmarkKind::ALL, LandmarkKind::name)?;
            level.landmarks.push(Landmark { kind, from: words.point()?, to: words.point()? });
        }
        "prop" => {
            check_room(level.props.len(), limits::PROPS)?;
            level.props.push((words.one_of("prop", &Prop::ALL, Prop::name)?, words.point()?));
        }
        "wave" => {
            check_room(level.waves.len(), limits::WAVES)?;
            level.waves.push(wave(words)?);
        }
        _ => return Err(words.error("unknown keyword")),
    }
    Ok(())
}

fn wave(words: &mut Words) -> Result<Wave, Error> {
    let mut wave = Wave::default();
    let mut more = !words.skip("");
    while more {
        if words.skip("calm") {
            wave.calm = true;
        } else if words.skip("gusts") {
            wave.gusts = Some(words.number("the time between gusts", limits::GUST_SECONDS)? as u32);
        } else {
            wave.groups.push(group(words)?);
            check_size(&wave).map_err(|cause| words.error(cause))?;
        }
        more = words.skip(",");
    }
    Ok(wave)
}

fn check_size(wave: &Wave) -> Result<(), String> {
    let threats = wave.groups.iter().filter(|group| role(group.figure) == Role::Threat);
    if wave.groups.iter().map(|group| group.count).sum::<u32>() > limits::WAVE_SIZE {
        Err(format!("a wave may bring {} creatures and pick-ups at most", limits::WAVE_SIZE))
    } else if threats.map(|group| group.count).sum::<u32>() > limits::WAVE_THREATS {
        Err(format!("a wave may bring {} threats at most", limits::WAVE_THREATS))
    } else {
        Ok(())
    }
}

fn group(words: &mut Words) -> Result<Group, Error> {
    let count = words.number("a group's size", limits::GROUP)? as u32;
    let figure = words.one_of("creature or pick-up", &Figure::ALL, Figure::name)?;
    if !can_be_placed(figure) {
        return Err(words.error(format!("a wave cannot bring a {}", figure.name())));
    }
    let mut group = Group { figure, count, around: None, route: None };
    if words.skip("at") {
        let centre = words.point()?;
        let spread = match words.skip("within") {
            true => words.number("a group's spread", limits::SPREAD)?,
            false => Group::usual_spread(count),
        };
        group.around = Some((centre, spread));
    }
    if figure == Figure::Jeep {
        group.route = Some(route(words)?);
    }
    Ok(group)
}

fn route(words: &mut Words) -> Result<Route, Error> {
    let eight = match (words.next(), words.next()) {
        ("on", "ring") => false,
        ("on", "eight") => true,
        _ => return Err(words.error("a jeep needs a route: `on ring` or `on eight`")),
    };
    let centre = words.point()?;
    let across = words.number("a route's reach across", -160..=160)?;
    let down = words.number("a route's reach down", -92..=92)?;
    Ok(Route { centre, reach: Point::new(across, down), eight })
}
