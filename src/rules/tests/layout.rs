//! What the levels' text must get right beyond its grammar.

use super::*;
use crate::rules::bodies::silhouette;
use crate::rules::creatures::role;
use crate::rules::{FIELD, Level, Role, World, no_fly_zones};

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
            .map(|group| group.figure)
            .filter(|&figure| role(figure) == Role::Herd)
            .collect();
        if herd.iter().any(|figure| !known.contains(figure)) {
            assert_eq!(wave.groups.len(), 1, "{}", level.name);
            known.push(herd[0]);
        }
    }
    assert_eq!(known.len(), 9);
}
