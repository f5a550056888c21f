//! The waves of Endless, drawn from the seed. They go through the cast in the campaign's order, each with
//! new threats in place of the last, and every one is a little faster, so every run ends.

use std::sync::LazyLock;

use vblank::Point;

use super::creatures::{heads, role};
use super::tuning::tuned;
use super::{Field, Group, Level, PASTURE, Role, Route, Wave};
use crate::cast::Figure::{self, *};

static HERD: LazyLock<Vec<Figure>> = LazyLock::new(|| met_in_the_campaign(Role::Herd));
static THREATS: LazyLock<Vec<Figure>> = LazyLock::new(|| met_in_the_campaign(Role::Threat));
const GIFTS: [Figure; 4] = [Rope, Freeze, Decoy, Shield];
/// The pace, in per cent, past which only the hunter gains.
const FASTEST: i32 = 400;

/// The kinds that have this role, in the order that the campaign brings them.
fn met_in_the_campaign(wanted: Role) -> Vec<Figure> {
    let mut figures = Vec::new();
    for group in Level::all().flat_map(|(_, level)| level.groups()) {
        if role(group.figure) == wanted && !figures.contains(&group.figure) {
            figures.push(group.figure);
        }
    }
    figures
}

/// The wave that follows so many others.
pub(super) fn wave(before: u32, field: &mut Field) -> Wave {
    let before = before.min(1000) as i32;
    field.pace = (field.difficulty.pace() + before * tuned!("endless.gain")).min(FASTEST);
    let rng = &mut field.rng;
    let mut groups = Vec::new();
    let mut add = |figure, count, around, route| groups.push(Group { figure, count, around, route });

    let flocks = 1 + rng.range(0..before.min(1) + 1);
    for _ in 0..flocks {
        let figure = HERD[rng.range(0..(2 + before).min(HERD.len() as i32)) as usize];
        let animals = ((6 + before / 2).min(12) / flocks) as u32;
        add(figure, animals.div_ceil(heads(figure)), Some((rng.point_in(PASTURE.grown(-45)), 45)), None);
    }
    for _ in 0..((before + 1) / 2).min(7) {
        let figure = THREATS[rng.range(0..(1 + before).min(THREATS.len() as i32)) as usize];
        let reach = Point::new(rng.range(70..130) * (rng.range(0..2) * 2 - 1), rng.range(35..60));
        let route = Route { centre: Point::new(160, 104), reach, eight: rng.chance(1, 2) };
        let post = (figure == Searchlight).then(|| (Point::new(rng.range(100..220), 36), 0));
        add(figure, if figure == Mine { 3 } else { 1 }, post, (figure == Jeep).then_some(route));
    }
    if before % 2 == 1 {
        add(if before % 8 == 7 { Life } else { GIFTS[rng.range(0..4) as usize] }, 1, None, None);
    }
    Wave { groups, calm: true, gusts: (before % 5 == 4).then_some(5) }
}
