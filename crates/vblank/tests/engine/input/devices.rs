use vblank::{Control, Event, Key, Mouse, Pad, Point, Vec2};

use super::{Player, down, finger, stick, up};

#[test]
fn four_pads_are_told_apart_and_also_act_as_one() {
    let mut player = Player::new();
    let right = Event::PadSticks { pad: 2, left: Vec2::ZERO, right: Vec2::new(0, 5) };
    let input = player.does([down(Pad::A), down(Pad::B.on_pad(3)), stick(1, (-1, 0)), right, down(Key::Up)]);
    let pads = [0, 1, 2, 3, 4].map(|pad| input.pad(pad));
    assert_eq!(pads.map(|pad| pad.pressed(Pad::A)), [true, false, false, false, false]);
    assert_eq!(pads.map(|pad| pad.held(Pad::B)), [false, false, false, true, false]);
    assert_eq!(pads.map(|pad| pad.direction().round().x), [0, -1, 0, 0, 0]);
    assert_eq!(pads.map(|pad| pad.right_stick().round().y), [0, 0, 1, 0, 0]);
    assert!(input.pressed(Pad::B) && input.pressed(Pad::B.on_pad(3)) && !input.pressed(Pad::B.on_pad(0)));
    assert_eq!(input.stick(), Vec2::new(-1, 0));

    let input = player.does([Event::PadPlugged { pad: 3, plugged: false }, stick(9, (1, 1))]);
    assert!(input.released(Pad::B) && !input.held(Pad::B) && input.held(Pad::A));
    assert_eq!([0, 1, 2, 3, 99].map(|pad| input.has_pad(pad)), [true, true, true, false, false]);
}

#[test]
fn fingers_keep_their_ids_and_the_last_down_is_the_pointer() {
    let mut player = Player::new();
    let input = player.does([finger(7, 10, 10), finger(3, 400, 50)]);
    assert_eq!(input.fingers().filter(|finger| finger.pressed()).count(), 2);
    let input = player.does([finger(7, 20, 30)]);
    let seen: Vec<_> = input.fingers().map(|finger| (finger.id(), finger.start(), finger.at())).collect();
    assert_eq!(seen, [(7, (10, 10).into(), (20, 30).into()), (3, (319, 50).into(), (319, 50).into())]);
    assert_eq!(input.pointer(), Point::new(319, 50));

    let input = player.does([Event::FingerUp(7)]);
    assert!(input.held(Mouse::Left) && input.fingers().next().unwrap().released());
    let input = player.does([Event::FingerCancelled(3)]);
    assert!(input.released(Mouse::Left) && input.pointer_cancelled());
    assert_eq!(input.fingers().map(|finger| finger.cancelled()).collect::<Vec<_>>(), [true]);
    assert_eq!(player.does([]).fingers().count(), 0);
}

#[test]
fn quick_taps_are_each_seen_and_an_eleventh_finger_is_not() {
    let mut player = Player::new();
    let first = player.does([finger(0, 1, 1), Event::FingerUp(0), finger(0, 2, 2), Event::FingerUp(0)]);
    assert_eq!([first.click(), player.does([]).click()], [Some((1, 1).into()), Some((2, 2).into())]);
    let input = player.does::<11>(std::array::from_fn(|id| finger(id as u32, 5, 5)));
    assert_eq!(input.fingers().count(), 10);
    assert!(player.does([Event::FocusLost]).fingers().all(|finger| finger.cancelled()));
}

#[test]
fn a_snapshot_keeps_the_finger_that_is_the_pointer() {
    let mut player = Player::new();
    player.does([finger(1, 5, 5)]);
    let snapshot = player.0.snapshot();
    player.does([Event::FingerUp(1)]);
    player.0.restore(&snapshot);
    assert!(player.does([Event::FingerUp(1)]).released(Mouse::Left));
}

#[test]
fn the_control_that_was_pressed_has_a_name_that_parses() {
    let mut player = Player::new();
    let controls: [Control; 5] =
        [Key::Digit1.into(), Key::Left.into(), Key::F12.into(), Mouse::WheelUp.into(), Pad::Right.on_pad(2)];
    let names = controls.map(|control| {
        assert_eq!(control.to_string().parse(), Ok(control));
        player.does([down(control), up(control)]).pressed_control().unwrap().to_string()
    });
    assert_eq!(names, ["1", "Left", "F12", "Wheel Up", "Pad Right"]);
    assert_eq!(player.does([]).pressed_control(), None);
}
