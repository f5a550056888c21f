//! What the levels' text must get right beyond its grammar.

use super::*;
use crate::rules::bodies::silhouette;
use crate::rules::creatures::{role, species};
use crate::rules::{FIELD, LandmarkKind, Role, Wave, World, no_fly_zones};

fn fields() -> impl Iterator<Item = &'static Level> {
    Level::all().map(|(_, level)| level).chain(World::ALL.map(|world| world.endless().as_ref()))
}

#[test]
fn the_saucer_can_pass_every_tall_obstacle_on_both_sides() {
    for level in fields() {
        for zone in no_fly_zones(level).map(|zone| zone.grown(4)) {
            assert_eq!(zone.intersection(FIELD), zone, "{}", level.name);
            assert_eq!(no_fly_zones(level).filter(|other| other.overlaps(zone)).count(), 1, "{}", level.name);
        }
    }
}

#[test]
fn no_jeep_drives_through_a_prop() {
    let jeep = silhouette(Figure::Jeep, Default::default());
    let mut crashes = Vec::new();
    for (number, level) in Level::all() {
        for route in level.waves.iter().flat_map(|wave| &wave.groups).filter_map(|group| group.route) {
            for &(prop, at) in &level.props {
                let corner = at - prop.sheet().frames()[0].hotspot();
                let mut lap = (0..256).map(|step| route.at(step * 256).round());
                if lap.any(|spot| prop.solid().overlaps(jeep.mask(), spot - jeep.hotspot() - corner)) {
                    crashes.push((number, prop, at));
                }
            }
        }
    }
    assert!(crashes.is_empty(), "{crashes:?}");
}

#[test]
fn a_new_kind_of_animal_first_comes_with_no_other() {
    let mut known = Vec::new();
    for (level, wave) in Level::all().flat_map(|(_, level)| level.waves.iter().map(move |wave| (level, wave)))
    {
        let herd: Vec<_> = wave
            .groups
            .iter()
            .map(|group| species(group.figure).kin.unwrap_or(group.figure))
            .filter(|&figure| role(figure) == Role::Herd)
            .collect();
        if herd.iter().any(|figure| !known.contains(figure)) {
            assert_eq!(wave.groups.len(), 1, "{}", level.name);
            known.push(herd[0]);
        }
    }
    assert_eq!(known.len(), 15);
}

#[test]
fn every_level_has_landmarks_unlike_any_others_in_its_world() {
    for world in World::ALL {
        let mut seen = Vec::new();
        for level in world.levels().filter_map(Level::get) {
            let kinds =
                LandmarkKind::ALL.map(|kind| level.landmarks.iter().any(|landmark| landmark.kind == kind));
            assert!(kinds.contains(&true) && !seen.contains(&kinds), "{}", level.name);
            seen.push(kinds);
        }
    }
}

#[test]
fn later_worlds_have_few_cows_and_sheep_and_every_world_has_a_big_wave() {
    for world in World::ALL {
        let waves = || world.levels().filter_map(Level::get).flat_map(|level| &level.waves);
        let count = |wave: &Wave, wanted: fn(Figure) -> bool| -> u32 {
            wave.groups.iter().filter(|group| wanted(group.figure)).map(|group| group.count).sum()
        };
        let animals = || waves().map(|wave| count(wave, |figure| role(figure) == Role::Herd));
        let farm_stock =
            waves().map(|wave| count(wave, |figure| matches!(figure, Figure::Cow | Figure::Sheep)));
        assert!(world == World::Farm || farm_stock.sum::<u32>() * 10 < animals().sum::<u32>(), "{world:?}");
        assert!(animals().max() >= Some(16), "{world:?}");
    }
}
