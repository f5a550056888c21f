//! The daily level: one for each date, the same everywhere.
//!
//! It borrows a field from the campaign, fills it with new waves of that world's creatures, and adds a twist.

#[cfg(not(target_arch = "wasm32"))]
pub mod trials;

use vblank::{CalendarDate, Point, Rect, Rng};

use crate::cast::Figure;
use crate::rules::{Group, Level, Role, Route, Wave, World, role};

const WAVES: i32 = 6;
/// Where herds gather.
const GRAZING: Rect = Rect::new(60, 66, 200, 84);

/// What sets a day apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Twist {
    Gales,
    BigHerds,
    OneKind,
    Visitors,
    Bulls,
    Mines,
    Jeeps,
    Skunks,
    Haste,
}

impl Twist {
    /// They come in turn. Nine shares no factor with a week or with the four worlds.
    const ALL: [Self; 9] = [
        Self::BigHerds,
        Self::Bulls,
        Self::Gales,
        Self::OneKind,
        Self::Mines,
        Self::Visitors,
        Self::Jeeps,
        Self::Skunks,
        Self::Haste,
    ];

    const fn name_and_hint(self) -> (&'static str, &'static str) {
        match self {
            Self::Gales => ("Gale Warning", "The wind is up all day. Loop between gusts"),
            Self::BigHerds => ("Market Day", "The herds are huge, and the lasso is long"),
            Self::OneKind => ("Pedigree Show", "All of one kind, so every loop pays double"),
            Self::Visitors => ("Far From Home", "These herds have strayed from other worlds"),
            Self::Bulls => ("Bull Market", "A pair of bulls guards every herd"),
            Self::Mines => ("Mine Field", "Loop one mine to set off the rest"),
            Self::Jeeps => ("Rush Hour", "Jeeps lap the field. Cross behind them"),
            Self::Skunks => ("Nose Trouble", "A skunk runs with every herd. Shoo it out"),
            Self::Haste => ("Double Time", "Every threat is in a hurry. Take the shields"),
        }
    }

    /// What it adds to a wave.
    fn company(self, wave: i32) -> Option<(Figure, u32)> {
        match self {
            Self::Bulls => Some((Figure::Bull, 2)),
            Self::Mines => Some((Figure::Mine, 2)),
            Self::Jeeps => Some((Figure::Jeep, 1)),
            Self::Skunks => Some((Figure::Skunk, 1)),
            Self::BigHerds => Some((Figure::Rope, 1)),
            Self::Haste => (wave % 2 == 1).then_some((Figure::Shield, 1)),
            Self::Gales | Self::OneKind | Self::Visitors => None,
        }
    }
}

/// The seed with which a date's level is played.
pub fn seed(date: CalendarDate) -> u32 {
    Rng::new(u64::from(date.days() as u32)).bits()
}

/// A date's level.
pub fn level(date: CalendarDate) -> Level {
    let mut rng = Rng::new(u64::from(seed(date)) + 1);
    let twist = Twist::ALL[date.days().rem_euclid(Twist::ALL.len() as i32) as usize];
    let world = World::ALL[date.days().rem_euclid(World::ALL.len() as i32) as usize];
    let fields: Vec<&Level> = roundups().filter(|level| level.world == world).collect();
    let field = fields[rng.range(0..fields.len() as i32) as usize];

    let mut herds = herds_of(|level| (level.world == world) != (twist == Twist::Visitors));
    if twist == Twist::OneKind {
        herds = rng.pick(&herds).into_iter().copied().collect();
    }
    // Huge herds take as long in fewer waves.
    let waves = if twist == Twist::BigHerds { WAVES - 2 } else { WAVES };
    let (name, hint) = twist.name_and_hint();
    Level {
        name: name.into(),
        hint: hint.into(),
        par_seconds: 110,
        big_catch: if twist == Twist::BigHerds { 8 } else { 6 },
        menace: if twist == Twist::Haste { 150 } else { 115 },
        guide: None,
        waves: (0..waves).map(|number| wave(number, twist, &herds, &mut rng)).collect(),
        ..field.clone()
    }
}

fn roundups() -> impl Iterator<Item = &'static Level> {
    Level::all().map(|(_, level)| level).filter(|level| !level.is_boss())
}

/// The animals of some of the campaign's levels, each as often as it has a group there.
fn herds_of(wanted: impl Fn(&Level) -> bool) -> Vec<Figure> {
    let groups = roundups().filter(|level| wanted(level)).flat_map(Level::groups);
    groups.map(|group| group.figure).filter(|&figure| role(figure) == Role::Herd).collect()
}

fn wave(number: i32, twist: Twist, herds: &[Figure], rng: &mut Rng) -> Wave {
    let mut groups = Vec::new();
    let flocks = if number == 0 { 1 } else { rng.range(1..3) };
    let heads = if twist == Twist::BigHerds { 13 } else { 7 + number / 2 };
    for _ in 0..flocks {
        let figure = rng.pick(herds).copied().unwrap_or(Figure::Cow);
        let count = (heads / flocks / effort(figure)).max(1) as u32;
        groups.push(Group { figure, count, around: Some((rng.point_in(GRAZING), 42)), route: None });
    }
    // The bull and the jeep catch out whoever flies without looking; the rest keep the herder moving.
    let guards = [Figure::Bull, Figure::Jeep, Figure::Farmer, Figure::Bear, Figure::Mine];
    let guards = (0..1 + (number + 1) / 3).filter_map(|_| rng.pick(&guards).map(|&figure| (figure, 1)));
    let mut others: Vec<(Figure, u32)> = guards.collect();
    if let Some(company) = twist.company(number) {
        others.pop_if(|_| role(company.0) == Role::Threat && company.0 != Figure::Skunk);
        others.push(company);
    }
    if number == 3 {
        others.extend(rng.pick(&[Figure::Freeze, Figure::Decoy, Figure::Rope]).map(|&gift| (gift, 1)));
    }
    // Six waves are a long way to go on three lives.
    others.extend(matches!(number, 2 | 4).then_some((Figure::Life, 1)));
    for (figure, count) in others {
        let route = (figure == Figure::Jeep).then(|| route(rng));
        groups.push(Group { figure, count, around: None, route });
    }
    Wave { groups, calm: true, gusts: (twist == Twist::Gales).then_some(6) }
}

/// How many plain animals one of these is worth in work.
fn effort(figure: Figure) -> i32 {
    match figure {
        Figure::BlobLarge => 4,
        Figure::BlobMedium | Figure::Walrus => 2,
        _ => 1,
    }
}

fn route(rng: &mut Rng) -> Route {
    let across = rng.range(80..130) * if rng.chance(1, 2) { 1 } else { -1 };
    Route {
        centre: Point::new(160, 104),
        reach: Point::new(across, rng.range(40..60)),
        eight: rng.chance(1, 2),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_year_of_dailies_are_playable_and_all_differ() {
        let mut texts = std::collections::BTreeSet::new();
        for day in (0..365).map(|day| CalendarDate::from_days(20_800 + day)) {
            let level = level(day);
            assert_eq!(level.problems(), [], "{day}");
            assert!(texts.insert(level.to_text()), "{day} repeats another day");
        }
    }

    #[test]
    fn the_ends_of_the_calendar_have_dailies_too() {
        for day in ["0001-01-01", "1969-12-31", "9999-12-31"] {
            assert_eq!(level(day.parse().unwrap()).problems(), [], "{day}");
        }
    }
}
