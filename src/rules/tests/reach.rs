//! An animal can be caught in every corner and beside every obstacle of every field.
//!
//! The smallest animal and the largest are each pressed as far into the spot as they will go and held there,
//! and a human-limited bot has to fly over from the level's start and loop them.

use vblank::{Angle, Vec2};

use super::*;
use crate::bots::Bot;
use crate::rules::{FIELD, LEVELS, LandmarkKind, gap_squared};

const PATIENCE: u32 = 30 * 70;

/// The four corners, and the eight sides of each obstacle.
fn tight_spots(pen: &Pen, figure: Figure) -> Vec<Point> {
    let field = &pen.round.field;
    let fits = |at: &Point| field.terrain.has_room_for(figure, *at);
    let corner = |(x, y): (i32, i32)| {
        let near = (0..80 * 80).map(|index| {
            FIELD.clamp((x + index % 80 * (1 - 2 * x.min(1)), y + index / 80 * (1 - 2 * y.min(1))))
        });
        near.filter(fits).min_by_key(|&at| gap_squared(at, Point::new(x, y)))
    };
    let side = |prop: Point, eighth| {
        (0..90).map(|out| prop + Vec2::polar(Angle::turns(eighth, 8), out).round()).find(fits)
    };
    let fences = field.level.landmarks.iter().filter(|landmark| landmark.kind == LandmarkKind::Fence);
    let obstacles = field.level.props.iter().map(|&(_, at)| at).chain(fences.map(|fence| fence.from));
    let sides = obstacles.flat_map(|prop| (0..8).filter_map(move |eighth| side(prop, eighth)));
    [(0, 0), (319, 0), (0, 183), (319, 183)].into_iter().filter_map(corner).chain(sides).collect()
}

#[test]
fn an_animal_can_be_caught_in_every_corner_and_beside_every_obstacle() {
    let fields =
        (1..=LEVELS).map(|level| (Course::Level(level), 1)).chain((0..4).map(|seed| (Course::Endless, seed)));
    let (mut tried, mut missed) = (0, Vec::new());
    for (course, seed) in fields {
        for figure in [Figure::BlobSmall, Figure::Walrus] {
            for spot in tight_spots(&Pen::on(course.clone(), seed), figure) {
                let mut pen = Pen::on(course.clone(), seed);
                pen.freeze();
                pen.shrug_off_hits();
                pen.add(figure, (spot.x, spot.y));
                let end = Bot::Nearest
                    .play_until(pen.round, |round| round.status().caught > 0 || round.tick() > PATIENCE);
                tried += 1;
                if end.status().caught == 0 {
                    missed.push((end.level().name.clone(), figure, spot));
                }
            }
        }
    }
    println!("{tried} spots");
    assert!(tried > 900 && missed.is_empty(), "of {tried}: {missed:?}");
}
