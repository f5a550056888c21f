use vblank::Point;

use super::bots::{Rider, Style, ride};
use super::*;
use crate::rules::{Command, FIELD, Players, World};

fn in_view(stampede: &Stampede) -> usize {
    stampede.runners().iter().filter(|runner| FIELD.contains(runner.at())).count()
}

fn fly(stampede: &mut Stampede, to: (i32, i32)) {
    stampede.step([Command::FlyTo(to.into()), Command::Wait]);
    while stampede.posse().saucers()[0].target.is_some() {
        stampede.step([Command::Wait; 2]);
    }
}

#[test]
fn left_alone_a_hundred_are_always_in_view_and_none_is_in_a_cliff_or_a_rock() {
    for world in World::ALL {
        let mut stampede = Stampede::new(world, 7, Players::One);
        while !stampede.is_over() {
            stampede.step([Command::Wait; 2]);
            assert!(in_view(&stampede) >= 100, "{world:?} at {}", stampede.tick());
            for runner in stampede.runners() {
                let at = runner.at() + Point::new(stampede.scroll() / FINE, 0);
                let slice = stampede.trail().slice(at.x);
                let (top, bottom) = slice.banks();
                assert!((top..=bottom).contains(&at.y) && (at.y - slice.centre).abs() >= slice.island);
                let in_rock = |rock: &Rock| {
                    (rock.at - at).x.pow(2) + (rock.at - at).y.pow(2) < (rock.radius - 2).pow(2)
                };
                assert!(!stampede.trail().rocks(at.x - 12, at.x + 12).iter().any(in_rock));
            }
        }
        assert_eq!(stampede.heads(), 0);
    }
}

#[test]
fn a_lasso_across_the_stream_dams_it_for_a_while_and_is_then_leapt() {
    let mut stampede = Stampede::new(World::Farm, 1, Players::One);
    let mut undammed = stampede.clone();
    fly(&mut stampede, (200, 178));
    let at_the_dam = |stampede: &Stampede| {
        stampede.runners().iter().filter(|runner| (170..200).contains(&runner.at().x)).count()
    };
    let (mut held, mut passing, mut leaps) = (0, 0, 0);
    for _ in 0..400 {
        stampede.step([Command::Wait; 2]);
        while undammed.tick() < stampede.tick() {
            undammed.step([Command::Wait; 2]);
        }
        held += at_the_dam(&stampede);
        passing += at_the_dam(&undammed);
        leaps += stampede.runners().iter().filter(|runner| runner.height() > 0).count();
    }
    assert!(held > passing * 3 / 2 && leaps > 0, "{held} against {passing}, {leaps} leaps");
}

#[test]
fn a_loop_takes_all_that_is_in_it_and_a_golden_one_counts_five() {
    let mut stampede = Stampede::new(World::Farm, 1, Players::One);
    for corner in [(200, 140), (130, 140), (130, 70)] {
        fly(&mut stampede, corner);
    }
    while stampede.heads() == 0 {
        stampede.step([Command::FlyTo((210, 70).into()), Command::Wait]);
    }
    let mut catch = stampede.fresh_catches().next().unwrap().clone();
    assert!(catch.heads() >= 30 && catch.heads() == stampede.heads());
    assert!(
        !stampede
            .runners()
            .iter()
            .any(|runner| (140..190).contains(&runner.at().x) && (80..130).contains(&runner.at().y))
    );
    catch.animals.truncate(2);
    catch.animals[0].coat = Coat::Golden;
    catch.animals[1].coat = Coat::Dark;
    assert_eq!(catch.heads(), 6);
}

#[test]
fn the_herder_takes_twice_the_heads_of_any_mindless_bot_and_forty_in_a_loop() {
    for world in World::ALL {
        let heads = |style| (0..2).map(|seed| ride(style, world, seed).heads()).sum::<u32>();
        let herder = heads(Style::Herder);
        for style in Style::mindless() {
            assert!(herder >= 2 * heads(style), "{world:?}: {herder} against {} for {style:?}", heads(style));
        }
        assert!(ride(Style::Herder, world, 0).best_catch() >= 40);
    }
}

#[test]
fn under_the_herder_the_screen_stays_full_and_few_run_along_a_cliff() {
    for world in World::ALL {
        let mut stampede = Stampede::new(world, 3, Players::One);
        let mut rider = Rider::new(Style::Herder, 3);
        let (mut thin_ticks, mut seen, mut on_a_bank) = (0, 0, 0);
        while !stampede.is_over() {
            stampede.step([rider.command(&stampede), Command::Wait]);
            let is_on_a_bank = |runner: &&Runner| {
                let (top, bottom) = stampede.trail().slice(runner.at().x + stampede.scroll() / FINE).banks();
                !(top + 2..bottom - 1).contains(&runner.at().y)
            };
            thin_ticks += u32::from(in_view(&stampede) < 100);
            seen += in_view(&stampede);
            on_a_bank += stampede.runners().iter().filter(is_on_a_bank).count();
        }
        assert!(thin_ticks < TICKS / 10, "{world:?}: under a hundred in view for {thin_ticks} ticks");
        assert!(on_a_bank < seen / 60, "{world:?}: {on_a_bank} of {seen}");
    }
}
