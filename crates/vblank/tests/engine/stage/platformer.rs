use vblank::*;

use super::{block, slab};

struct Play {
    stage: Stage,
    hero: SpriteId,
    rate: TickRate,
}

impl Play {
    fn new(scenery: impl IntoIterator<Item = Sprite>, start: (i32, i32), moves: PlatformerMover) -> Self {
        let mut stage = Stage::new((320, 200));
        scenery.into_iter().for_each(|sprite| _ = stage.add(sprite));
        let hero = stage.add(Sprite::new(block(16, 16)).with_box((10, 14)).at(start).platforming(moves));
        let mut play = Self { stage, hero, rate: TickRate::VGA };
        play.hold((0, 0), false, 2);
        play
    }

    fn hero(&self) -> &Sprite {
        &self.stage[self.hero]
    }

    /// Gives the highest that the hero got.
    fn hold(&mut self, direction: (i32, i32), jump: bool, ticks: u32) -> i32 {
        let mut top = self.hero().pixel().y;
        for _ in 0..ticks {
            self.stage[self.hero].steer(Vec2::from(direction).with_length(1), jump);
            self.stage.step(Moment::at(1, self.rate));
            top = top.min(self.hero().pixel().y);
        }
        top
    }
}

#[test]
fn a_jump_is_as_high_as_asked_at_any_tick_rate_and_lower_if_let_go() {
    for (rate, height, gravity) in [(70, 52, 900), (30, 100, 600), (240, 33, 2000)] {
        let heights = [1, rate / 12, rate * 2].map(|held| {
            let mut play = Play::new(
                [],
                (50, 200),
                PlatformerMover::new().with_jump_height(height).with_gravity(gravity),
            );
            play.rate = TickRate::new(rate).unwrap();
            let top = play.hold((0, 0), true, held).min(play.hold((0, 0), false, rate * 2));
            assert_eq!(play.hero().stance(), Stance::Standing, "holding the button jumps once");
            200 - top
        });
        assert!((heights[0] - 16).abs() <= 1 && (heights[2] - height).abs() <= 1, "{heights:?} at {rate}");
        assert!(heights[0] < heights[1] && heights[1] <= heights[2], "{heights:?}");
    }
}

#[test]
fn it_runs_up_to_speed_and_reports_what_it_does() {
    let mut play = Play::new([], (50, 200), PlatformerMover::new());
    play.hold((1, -1), false, 3);
    assert_eq!((play.hero().velocity().x.round(), play.hero().stance()), (50, Stance::Running));
    play.hold((1, -1), false, 10);
    play.hold((1, 0), true, 1);
    assert_eq!((play.hero().velocity().x, play.hero().stance()), (Fixed::new(100), Stance::Jumping));
    assert!(play.hero().just_jumped());
    play.hold((0, 0), true, 30);
    assert_eq!((play.hero().stance(), play.hero().just_jumped()), (Stance::Falling, false));
    let landings = (0..70).filter(|_| play.hold((0, 0), true, 1) > 0 && play.hero().just_landed()).count();
    assert_eq!((landings, play.hero().velocity()), (1, Vec2::ZERO));
}

#[test]
fn a_jump_still_works_just_after_a_ledge() {
    for (late, jumps) in [(0, true), (5, true), (6, false)] {
        let mut play = Play::new([slab(0, 100, 60, 4)], (50, 100), PlatformerMover::new());
        while play.hero().is_standing() {
            play.hold((1, 0), false, 1);
        }
        play.hold((1, 0), false, late);
        play.hold((1, 0), true, 1);
        assert_eq!(play.hero().just_jumped(), jumps, "{late} ticks late");
        play.hold((1, 0), false, 1);
        play.hold((1, 0), true, 1);
        assert!(!play.hero().just_jumped(), "there is no second jump");
    }
}

#[test]
fn a_jump_that_is_pressed_just_before_landing_is_kept() {
    let fall = || Play::new([], (50, 100), PlatformerMover::new());
    let mut timed = fall();
    let ticks = (1..).find(|_| timed.hold((0, 0), false, 1) > 0 && timed.hero().is_standing()).unwrap();
    for (early, jumps) in [(1, true), (8, true), (9, false)] {
        let mut play = fall();
        play.hold((0, 0), false, ticks - early);
        play.hold((0, 0), true, early + 1);
        assert_eq!(play.hero().just_jumped(), jumps, "{early} ticks early");
    }
}

#[test]
fn a_spring_is_not_cut_short_and_a_fall_has_a_limit() {
    let mut play = Play::new([], (50, 200), PlatformerMover::new().with_max_fall_speed(120));
    play.hold((0, 0), true, 3);
    play.stage[play.hero].set_velocity((0, -500));
    assert!(play.hold((0, 0), false, 80) < 60);
    assert_eq!(play.hero().velocity().y, Fixed::new(120));
}

/// A floor at y = 104 with a hatch at x = 48 to 64, a ladder through that to the ground, and a plank at 152.
fn house(as_tiles: bool) -> Vec<Sprite> {
    if !as_tiles {
        let ladders = [104, 152].map(|y| slab(48, y, 16, 48).ladder());
        return [slab(0, 104, 48, 16), slab(64, 104, 48, 16), slab(80, 152, 32, 16).one_way()]
            .into_iter()
            .chain(ladders)
            .collect();
    }
    let rungs = |x: i32, y: i32| u8::from(x < 16 || x == 18 || x == 29 || y % 4 == 1);
    let sheet = Sheet::grid(&Pixmap::from_fn((32, 16), rungs).unwrap(), (16, 16)).unwrap();
    let text = "= 0 solid\n- 0 one-way\nH 1 ladder\n\n===H===\n...H...\n...H...\n...H.--\n...H...\n...H...";
    vec![Sprite::from_tiles(TileMap::from_text(text, &sheet).unwrap()).at((0, 104))]
}

#[test]
fn a_ladder_is_climbed_through_a_hatch_stood_on_and_gone_down() {
    for (as_tiles, x) in [(false, 49), (false, 56), (true, 49), (true, 63)] {
        let mut play = Play::new(house(as_tiles), (x, 200), PlatformerMover::new());
        assert!(play.stage.is_on_ladder(play.hero));
        play.hold((0, -1), false, 35);
        play.hold((0, 0), false, 35);
        assert_eq!((play.hero().pixel().y, play.hero().stance()), (170, Stance::Climbing));
        assert!((54..=58).contains(&play.hero().pixel().x), "it is drawn to the middle");
        assert!(play.hold((0, -1), false, 150) >= 103);
        assert_eq!((play.hero().pixel().y, play.hero().stance()), (104, Stance::Standing));
        play.stage[play.hero].set_position((x, 104));
        play.hold((0, 1), false, 70);
        assert_eq!(play.hero().stance(), Stance::Climbing);
        play.hold((0, 1), false, 70);
        assert_eq!((play.hero().pixel().y, play.hero().stance()), (200, Stance::Standing));
    }
}

#[test]
fn a_ladder_is_walked_over_fallen_past_and_jumped_off() {
    for as_tiles in [false, true] {
        let mut play = Play::new(house(as_tiles), (20, 104), PlatformerMover::new());
        play.hold((1, 0), false, 50);
        assert!(play.hero().pixel().x > 80 && play.hero().pixel().y == 104);
        play.stage[play.hero].stop();
        play.stage[play.hero].set_position((56, 140));
        play.hold((0, 0), false, 50);
        assert_eq!(play.hero().pixel().y, 200);
        play.hold((0, -1), false, 30);
        play.hold((1, 0), true, 28);
        play.hold((0, 0), false, 40);
        assert_eq!((play.hero().pixel().y, play.hero().is_standing()), (152, true), "on the plank");
        play.hold((0, 1), true, 60);
        assert_eq!(play.hero().pixel().y, 200, "down with a jump drops through it");
    }
}

#[test]
fn a_moving_ladder_takes_its_climber_along() {
    let mut play = Play::new([slab(48, 100, 16, 100).ladder()], (56, 200), PlatformerMover::new());
    play.hold((0, -1), false, 35);
    play.stage.sprites_mut().next().unwrap().set_velocity((70, -35));
    play.hold((0, 0), false, 40);
    assert_eq!((play.hero().pixel(), play.hero().stance()), (Point::new(96, 150), Stance::Climbing));
}

#[test]
fn extreme_numbers_break_nothing() {
    for (number, millis) in [(Fixed::MAX, u32::MAX), (Fixed::MIN, 0), (Fixed::MAX, 0)] {
        let moves =
            PlatformerMover::new().with_run_speed(number).with_gravity(number).with_jump_height(number);
        let moves = moves.with_min_jump_height(number).with_max_fall_speed(number).with_climb_speed(number);
        let mut play = Play::new(
            house(true),
            (56, 200),
            moves.with_run_up(millis).with_coyote_time(millis).with_jump_buffer(millis),
        );
        play.stage[play.hero]
            .set_walking(WalkLimits::new().with_step_height(i32::MAX).with_steepest_slope(i32::MAX));
        for turn in 0..60 {
            play.hold((turn % 3 - 1, turn / 3 % 3 - 1), turn % 4 < 2, 2);
            assert!(play.stage.walls().contains(play.hero().bounds().top_left()));
        }
    }
}

#[test]
fn a_hero_or_a_patrol_that_stops_walking_keeps_the_velocity_that_it_is_given() {
    let mut play = Play::new([slab(40, 100, 20, 100).ladder()], (50, 200), PlatformerMover::new());
    let foe = play.stage.add(Sprite::new(block(8, 8)).with_box((8, 8)).at((200, 200)).patrolling(20));
    play.hold((0, -1), false, 20);
    assert_eq!(play.hero().stance(), Stance::Climbing);
    for id in [play.hero, foe] {
        play.stage[id].set_walking(None);
        play.stage[id].set_acceleration((0, 0));
        play.stage[id].set_velocity((-70, -70));
    }
    play.hold((1, 0), false, 10);
    assert_eq!([play.hero, foe].map(|id| play.stage[id].velocity()), [Vec2::new(-70, -70); 2]);
    assert_eq!(play.hero().stance(), Stance::Jumping);

    play.stage[foe].set_patrolling(30);
    play.hold((0, 0), false, 70);
    assert!(play.stage[foe].is_standing());
    assert_eq!(play.stage[foe].velocity().x, Fixed::new(30));
}

#[test]
fn a_tap_jumps_the_least_height_at_low_tick_rates() {
    for (rate, height) in [(15, 16), (20, 16), (20, 52), (30, 52)] {
        let mut play = Play::new([], (50, 200), PlatformerMover::new().with_jump_height(height));
        play.rate = TickRate::new(rate).unwrap();
        let top = play.hold((0, 0), true, 1).min(play.hold((0, 0), false, rate));
        assert!((200 - top - 16).abs() <= 1, "{} at {rate}", 200 - top);
    }
}

#[test]
fn wrapping_round_on_the_ground_is_no_landing() {
    let mut play = Play::new([], (150, 200), PlatformerMover::new());
    for _ in 0..100 {
        play.hold((1, 0), false, 1);
        assert!(!play.hero().just_landed());
        play.stage[play.hero].wrap_within((100, 0, 100, 300));
    }
}

#[test]
fn a_hero_that_has_flown_cannot_jump_off_the_ground_that_it_left() {
    let mut play = Play::new([], (50, 200), PlatformerMover::new());
    play.stage[play.hero].set_walking(None);
    play.stage[play.hero].set_velocity((0, -200));
    play.hold((0, 0), false, 30);
    play.stage[play.hero].stop();
    play.stage[play.hero].set_platforming(PlatformerMover::new());
    assert!(!play.hero().is_standing());
    play.hold((0, 0), true, 1);
    assert!(!play.hero().just_jumped());
}
