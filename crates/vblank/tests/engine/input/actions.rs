use vblank::{ActionMap, Control, Fixed, Key, Mouse, Pad, Vec2};

use super::{Player, down, stick, up};

const VERSION_1: &str = include_str!("../../fixtures/actions-1.txt");

fn usual() -> ActionMap {
    let steering = ActionMap::new().with_steering([Key::W, Key::A, Key::S, Key::D]);
    steering.with("jump", Pad::A).with("jump", Key::Space).with("fire", Key::X)
}

fn names(map: &ActionMap, action: &str) -> String {
    map.controls(action).map(|control| control.to_string()).collect::<Vec<_>>().join(", ")
}

#[test]
fn each_player_hears_their_own_keys_and_pad() {
    let one = usual().with_pad(0);
    let two = ActionMap::new()
        .with_steering([Key::Up, Key::Left, Key::Down, Key::Right])
        .with("jump", Pad::A)
        .with_pad(1);
    let mut player = Player::new();
    let input = player.does([down(Key::D), down(Pad::A.on_pad(1)), stick(1, (0, Fixed::HALF))]);
    assert_eq!([one.direction(input), two.direction(input)], [Vec2::new(1, 0), Vec2::new(0, Fixed::HALF)]);
    assert_eq!([one.pressed(input, "jump"), two.pressed(input, "jump")], [false, true]);
    assert!(usual().pressed(input, "jump") && !two.held(input, "no such action"));
    let diagonal = one.direction(player.does([down(Key::W)]));
    assert!((diagonal.length() - Fixed::ONE).abs() < Fixed::ratio(1, 1000));
}

#[test]
fn an_action_is_released_with_the_last_of_its_controls() {
    let map = usual();
    let mut player = Player::new();
    let states = |input| (map.pressed(input, "left"), map.held(input, "left"), map.released(input, "left"));
    assert_eq!(states(player.does([stick(2, (-1, 0))])), (true, true, false));
    assert_eq!(states(player.does([])), (false, true, false));
    player.does([down(Key::A)]);
    assert_eq!(states(player.does([up(Key::A)])), (false, true, false));
    assert_eq!(states(player.does([stick(2, (0, 0))])), (false, false, true));
    assert_eq!(states(player.does([down(Key::A), up(Key::A)])), (true, true, true));
}

#[test]
fn rebinding_keeps_the_other_device_and_swaps_with_another_action() {
    let mut map = usual();
    map.rebind("jump", Key::X);
    assert_eq!([names(&map, "jump"), names(&map, "fire")], ["X, Pad A", "Space"]);
    map.rebind("jump", Pad::Y);
    map.rebind("jump", Key::X);
    assert_eq!([names(&map, "jump"), names(&map, "fire")], ["X, Pad Y", "Space"]);
}

#[test]
fn version_1_text_still_loads() {
    let mut map = usual();
    map.load_text(&VERSION_1.replace('\n', "\r\n")).unwrap();
    let expected: [Control; 3] = [Key::Z.into(), Mouse::Right.into(), Pad::LeftShoulder.on_pad(1)];
    assert!(map.controls("jump").eq(expected));
    assert_eq!(map.to_text(), VERSION_1);
}

#[test]
fn any_name_survives_and_the_game_may_gain_or_lose_actions() {
    let odd = "a = b,\nc\\n";
    let saved = ActionMap::new().with(odd, Key::Equal).with("gone", Key::G).to_text();
    let mut map = ActionMap::new().with(odd, Key::Q).with("new", Key::N);
    map.load_text(&saved).unwrap();
    assert_eq!(map, ActionMap::new().with(odd, Key::Equal).with("new", Key::N));
}

#[test]
fn bad_text_is_refused_by_place_and_changes_nothing() {
    let mut map = usual();
    let mut refusal = |text: &str| map.load_text(text).unwrap_err().to_string();
    assert_eq!(
        refusal("vblank actions 1\nfire = Q\njump = Z, Spade"),
        "line 3, column 11: no key or button is called 'Spade'"
    );
    assert_eq!(
        refusal("vblank actions 2"),
        "line 1, column 1: the actions are of version 2, and this engine reads 1"
    );
    assert_eq!(refusal("vblank actions 1\njump"), "line 2, column 1: expected 'action = controls'");
    assert_eq!((map.load_text(""), map), (Ok(()), usual()));
}
