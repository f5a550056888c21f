//! The campaign's balance, as the bots show it. docs/bots.md has the table behind these checks.

use std::sync::LazyLock;

use star_rustler::bots::{Bot, Pair, PairTable, Row, Table};
use star_rustler::cast::Figure;
use star_rustler::rules::{
    Autopilot, Command, Course, Difficulty, Event, FIELD, Level, Outcome, Role, Round, Setup,
    TICKS_PER_SECOND, World,
};
use vblank::Point;

static TABLE: LazyLock<Table> = LazyLock::new(|| Table::play(&Bot::ALL, Difficulty::Normal, 20));

#[test]
fn the_herder_clears_every_level_and_nearly_always_the_first_three() {
    for row in TABLE.rows(Bot::Herder) {
        let least = if row.number <= 3 { 90.0 } else { 30.0 };
        assert!(row.cleared() >= least, "{}\n{}", row.level.name, *TABLE);
    }
}

#[test]
fn each_world_is_harder_than_the_last() {
    let clears = World::ALL.map(|world| TABLE.in_world(Bot::Herder, world, Row::cleared));
    let losses = World::ALL.map(|world| TABLE.in_world(Bot::Herder, world, Row::lives_lost));
    assert!(clears.is_sorted_by(|a, b| a > b) && losses.is_sorted_by(|a, b| a < b), "{}", *TABLE);
}

#[test]
fn the_winning_runs_last_twelve_minutes() {
    assert!(TABLE.winning_minutes(Bot::Herder) >= 12.0, "{}", *TABLE);
}

#[test]
fn herding_scores_twice_what_taking_the_nearest_does() {
    assert!(TABLE.campaign_score(Bot::Herder) >= 2.0 * TABLE.campaign_score(Bot::Nearest), "{}", *TABLE);
}

#[test]
fn after_level_three_mindless_play_neither_clears_nor_scores() {
    for bot in Bot::MINDLESS {
        for (row, herder) in TABLE.rows(bot).zip(TABLE.rows(Bot::Herder)).skip(3) {
            assert!(
                row.cleared() <= 10.0 && row.score() * 5.0 < herder.score(),
                "{bot:?} in {}\n{}",
                row.level.name,
                *TABLE
            );
        }
    }
}

#[test]
fn blind_circles_of_the_size_that_suits_the_lasso_lose_level_four() {
    // Every seventh seed draws circles of radius 58.
    assert!((1..=12).all(|n| !Bot::Circler.play(Setup::practice(4, 7 * n)).cleared));
}

#[test]
fn little_time_is_spent_on_the_last_two_animals() {
    for row in TABLE.rows(Bot::Herder) {
        assert!(row.tail() < 15.0, "{}\n{}", row.level.name, *TABLE);
    }
}

#[test]
fn a_pair_clears_every_level_and_scores_more_by_joining_lassos() {
    let table = PairTable::play(Difficulty::Normal, 5);
    for (runs, level) in table.levels(Pair::Joined).iter().zip(1..) {
        assert!(runs.iter().any(|run| run.cleared), "level {level}\n{table}");
    }
    let [joined, apart] = Pair::ALL.map(|pair| table.total(pair, |run| run.score));
    assert!(joined > 1.2 * apart, "{table}");
}

#[test]
fn every_star_can_be_won() {
    for row in TABLE.rows(Bot::Herder) {
        let (under_par, big_catch) = row.stars();
        assert!(under_par > 0.0 && big_catch > 0.0, "{}\n{}", row.level.name, *TABLE);
    }
}

#[test]
fn easy_is_easier_and_hard_is_harder() {
    let levels = || [11, 14, 17, 22].into_iter();
    let losses = Difficulty::ALL.map(|difficulty| {
        levels().map(|level| Row::play(Bot::Herder, level, difficulty, 12).lives_lost()).sum::<f64>()
    });
    assert!(losses.is_sorted_by(|a, b| a < b), "{losses:?}");
}

#[test]
fn the_hunter_comes_well_after_par_and_runs_down_a_player_who_only_flees() {
    let corners = [(4, 180), (4, 4), (200, 4), (200, 110), (315, 110), (315, 180)].map(Point::from);
    for difficulty in Difficulty::ALL {
        let mut round = Round::new(Setup { difficulty, lives: 9, ..Setup::practice(1, 1) });
        let (mut laps, mut came) = (corners.iter().cycle(), None);
        while round.outcome().is_none() {
            round.step(if round.target().is_none() {
                Command::FlyTo(*laps.next().unwrap())
            } else {
                Command::Wait
            });
            came = came.or(round.events().contains(&Event::HunterCame).then(|| round.status().seconds));
            assert!(round.status().seconds < 300);
        }
        assert!(came.unwrap() >= round.level().par_seconds + 45);
        assert_eq!(round.outcome(), Some(Outcome::GameOver));
    }
}

/// Every point comes from something that leaves the field for good, or from the boss's health, and the level
/// brings each of those once. So no way of playing can score more than the level's ceiling.
#[test]
fn nothing_that_scores_ever_comes_back() {
    for (number, level) in Level::all() {
        let (mut animals, mut blows, mut others, mut others_brought) = (0, 0, 0, 0);
        let setup = Setup { lives: 9, ..Setup::practice(number, 1) };
        let first = Round::new(setup.clone());
        let is_prize = |figure| matches!(figure, Figure::Bull | Figure::Farmer | Figure::Bear | Figure::Mine);
        others_brought += first.actors().filter(|actor| is_prize(actor.figure)).count();
        let mut score = 0;
        Bot::Nearest.play_watched(setup, |round| {
            let mut earned = false;
            for event in round.events() {
                match event {
                    Event::Spawned { figure, .. } if is_prize(*figure) => others_brought += 1,
                    Event::Caught { actor, .. } if actor.role == Role::Herd => animals += 1,
                    Event::Caught { .. } => others += 1,
                    Event::BossHurt { .. } => blows += 1,
                    _ => {}
                }
                earned |= matches!(
                    event,
                    Event::Caught { .. } | Event::BossHurt { .. } | Event::Exploded { .. } | Event::Cleared
                );
            }
            assert!(earned || round.status().score == score, "{}", level.name);
            score = round.status().score;
        });
        assert!(
            animals <= level.animals() && blows <= first.status().boss.map_or(0, |boss| boss.1),
            "{}",
            level.name
        );
        assert!(others <= others_brought && others_brought <= 12, "{}", level.name);
    }
}

#[test]
fn endless_goes_on_for_many_waves_and_then_ends() {
    let waves =
        (0..8).map(|seed| Bot::Herder.play(Setup { course: Course::Endless, ..Setup::practice(1, seed) }));
    let runs: Vec<_> = waves.collect();
    assert!(runs.iter().all(|run| !run.cleared));
    assert!(runs.iter().map(|run| run.wave).sum::<u32>() >= 8 * 6, "{runs:?}");
}

#[test]
fn the_pilot_of_the_demo_soon_makes_a_catch_in_every_level() {
    for (number, level) in Level::all() {
        let (mut round, mut pilot) = (Round::new(Setup::practice(number, 1)), Autopilot::new(1));
        (0..25 * TICKS_PER_SECOND).for_each(|_| round.step(pilot.command(&round)));
        assert!(round.status().score > 0, "{}", level.name);
    }
}

#[test]
fn a_round_follows_from_its_setup_and_commands_even_in_a_copy_on_another_thread() {
    let play = |mut round: Round| {
        let mut pilot = Autopilot::new(3);
        (0..1500).for_each(|_| round.step(pilot.command(&round)));
        (round.actors().collect::<Vec<_>>(), round.lasso().to_vec(), round.status())
    };
    let round = Round::new(Setup::practice(23, 5));
    let copy = round.clone();
    let there = std::thread::spawn(move || play(copy)).join().unwrap();
    assert_eq!(there, play(round));
    assert_eq!(there, play(Round::new(Setup::practice(23, 5))));
    assert_ne!(there, play(Round::new(Setup::practice(23, 6))));
}

#[test]
fn every_level_opens_with_its_herd_in_view_and_a_boss_where_it_should() {
    for (number, level) in Level::all() {
        let round = Round::new(Setup::practice(number, 1));
        let count = |role| {
            round
                .actors()
                .filter(|actor| actor.role == role && FIELD.contains(actor.position.round()))
                .count()
        };
        assert!(count(Role::Herd) >= 2, "{}", level.name);
        assert_eq!(count(Role::Boss), usize::from(level.is_boss()), "{}", level.name);
    }
}
