//! The lasso as a fence, what a loop takes, and what that scores.

use super::*;

/// The points for one loop round these.
fn points_for(pen: &mut Pen, figures: &[Figure]) -> u32 {
    let before = pen.score();
    for (&figure, at) in figures.iter().zip([(145, 88), (175, 88), (145, 112), (175, 112)]) {
        pen.add(figure, at);
    }
    pen.circle((160, 100), 44);
    pen.score() - before
}

fn still_pen() -> Pen {
    let mut pen = Pen::new();
    pen.freeze();
    pen
}

#[test]
fn a_catch_scores_its_square_and_double_for_one_kind() {
    use Figure::*;
    assert_eq!(points_for(&mut still_pen(), &[Cow]), 100);
    assert_eq!(points_for(&mut still_pen(), &[Cow, Hen, Cow]), 900);
    assert_eq!(points_for(&mut still_pen(), &[Cow, Cow, Cow]), 1800);
    assert_eq!(points_for(&mut still_pen(), &[BlobLarge, BlobSmall]), 800);
}

#[test]
fn quick_catches_build_the_multiplier_by_their_size() {
    let mut pen = still_pen();
    let points = [1, 1, 1, 3, 2, 1].map(|count| points_for(&mut pen, &[Figure::Cow; 4][..count]));
    assert_eq!(points, [100, 100 * 2, 100 * 2, 1800 * 2, 800 * 4, 100 * 4]);
    pen.wait(300);
    assert_eq!(points_for(&mut pen, &[Figure::Cow]), 100);
}

#[test]
fn a_skunk_spoils_the_loop() {
    let mut pen = still_pen();
    assert_eq!(points_for(&mut pen, &[Figure::Cow, Figure::Cow, Figure::Skunk]), 0);
    assert!(saw!(pen, Event::Spoiled { .. }) && !saw!(pen, Event::Caught { .. }));
}

#[test]
fn a_walrus_takes_two_loops() {
    let mut pen = still_pen();
    assert_eq!(points_for(&mut pen, &[Figure::Walrus]), 0);
    assert_eq!(points_for(&mut pen, &[]), 100);
}

#[test]
fn a_looped_mine_sets_off_its_neighbours_in_a_chain() {
    let mut pen = still_pen();
    let mines = [(60, 80), (110, 40), (110, 80), (160, 40), (280, 40)].map(|at| pen.add(Figure::Mine, at));
    pen.circle((57, 80), 28);
    assert_eq!(mines.map(|mine| pen.find(mine).is_some()), [false, false, false, false, true]);
    assert_eq!(pen.round.status().lives, 3);
}

#[test]
fn no_animal_that_minds_the_lasso_gets_across_it() {
    for (figure, seed) in
        [Figure::Cow, Figure::Sheep, Figure::Hen, Figure::Penguin, Figure::BlobSmall, Figure::Bear]
            .into_iter()
            .zip(1..)
    {
        let mut pen = Pen::on(Course::Level(OPEN_FIELD), seed);
        pen.round.field.hunter_due = u32::MAX;
        pen.go((60, 0));
        pen.fly(&[(100, 183), (200, 183)]);
        let animals = [(30, 50), (35, 100), (50, 150)].map(|at| pen.add(figure, at));
        for _ in 0..7000 {
            pen.step(Command::Wait);
            for at in animals.map(|animal| pen.get(animal).at) {
                assert!(at.x < 60 + at.y * 40 / 183, "{figure:?} at {at:?}");
            }
        }
        assert!(figure == Figure::Bear || saw!(pen, Event::Bumped { .. }), "{figure:?}");
    }
}

#[test]
fn a_lasso_laid_across_an_animal_nudges_it_aside() {
    let mut pen = still_pen();
    let cow = pen.add(Figure::Cow, (160, 103));
    pen.go((60, 100));
    pen.fly(&[(260, 100)]);
    pen.wait(40);
    let cow = pen.get(cow);
    assert!((107..118).contains(&cow.at.y) && !cow.tangled, "{:?}", cow.at);
}

#[test]
fn flying_past_two_sides_of_a_herd_drives_it_together() {
    let gap_after = |driven: bool, seed| {
        let mut pen = Pen::on(Course::Level(OPEN_FIELD), seed);
        pen.go((60, 36));
        let cows = [(150, 52), (150, 140)].map(|at| pen.add(Figure::Cow, at));
        if driven {
            pen.fly(&[(200, 36), (200, 156), (60, 156)]);
        }
        pen.until(|pen| pen.round.tick() >= 300);
        pen.get(cows[1]).at.y - pen.get(cows[0]).at.y
    };
    let mean = |driven| (1..=20).map(|seed| gap_after(driven, seed)).sum::<i32>() / 20;
    assert!(mean(true) < mean(false) - 20, "{} against {}", mean(true), mean(false));
}

#[test]
fn the_markers_of_level_one_make_a_catch_whenever_the_player_is_ready() {
    for seed in 0..40 {
        let mut pen = Pen { round: Round::new(Setup::practice(1, seed)), events: Vec::new() };
        pen.wait(seed * 40);
        for marker in pen.round.guide().to_vec() {
            pen.fly(&[(marker.x, marker.y)]);
            pen.wait(30);
        }
        assert!(pen.round.status().caught >= 2 && pen.round.guide().is_empty(), "seed {seed}");
    }
}
