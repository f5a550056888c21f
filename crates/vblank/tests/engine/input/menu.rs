use vblank::{Event, Key, MenuChoice, MenuFocus, Pad, Rect, TickRate};

use super::{Player, down, finger, up};

/// A wide item over a row of three, the middle one of which cannot be chosen, over another wide one.
const ITEMS: [Rect; 5] = [
    Rect::new(10, 10, 90, 8),
    Rect::new(10, 20, 28, 8),
    Rect::new(40, 20, 0, 0),
    Rect::new(70, 20, 28, 8),
    Rect::new(10, 30, 90, 8),
];

#[test]
fn keys_walk_rows_and_columns_and_wrap() {
    let mut player = Player::new();
    let mut menu = MenuFocus::new();
    menu.update(player.does([]), &ITEMS);
    let path = [Key::Left, Key::Down, Key::Right, Key::Right, Key::S, Key::Down, Key::Up].map(|key| {
        menu.update(player.does([down(key), up(key)]), &ITEMS);
        menu.update(player.does([]), &ITEMS);
        menu.focus()
    });
    assert_eq!(path, [0, 3, 1, 3, 4, 0, 4]);
    assert_eq!(menu.update(player.does([down(Pad::A.on_pad(2))]), &ITEMS), Some(MenuChoice::Item(4)));
    assert_eq!(menu.update(player.does([down(Key::Escape)]), &ITEMS), Some(MenuChoice::Back));
    assert_eq!(menu.update(player.does([down(Key::Enter)]), &[]), None);
}

#[test]
fn a_held_direction_repeats_at_one_pace_whatever_the_rate_but_not_from_the_last_scene() {
    let column: Vec<Rect> = (0..50).map(|row| Rect::new(0, row * 4, 40, 4)).collect();
    for rate in [35, 70, 140] {
        let mut player = Player::new();
        let mut menu = MenuFocus::new();
        menu.set_rate(TickRate::new(rate).unwrap());
        let mut hold_for_a_second = |player: &mut Player| {
            (0..rate).for_each(|_| _ = menu.update(player.does([down(Key::Down)]), &column));
            menu.update(player.does([up(Key::Down)]), &column);
            menu.focus()
        };
        assert_eq!([hold_for_a_second(&mut player), hold_for_a_second(&mut player)], [0, 7], "at {rate}");
    }
}

#[test]
fn a_touch_chooses_only_if_it_lifts_where_it_came_down() {
    let choice = |ending: [Event; 2]| {
        let mut player = Player::new();
        let mut menu = MenuFocus::new();
        assert_eq!(menu.update(player.does([finger(0, 20, 33)]), &ITEMS), None);
        assert_eq!(menu.armed(), Some(4));
        menu.update(player.does(ending), &ITEMS)
    };
    assert_eq!(choice([finger(0, 25, 34), Event::FingerUp(0)]), Some(MenuChoice::Item(4)));
    assert_eq!(choice([finger(0, 25, 12), Event::FingerUp(0)]), None);
    assert_eq!(choice([finger(0, 25, 34), Event::FingerCancelled(0)]), None);
    assert_eq!(choice([finger(0, 25, 34), Event::PointerCancelled]), None);
    assert_eq!(choice([finger(0, 25, 34), Event::FocusLost]), None);
    assert_eq!(choice([finger(0, 25, 34), finger(1, 25, 34)]), None);
}

#[test]
fn a_near_miss_goes_to_the_nearest_item_within_reach() {
    let mut player = Player::new();
    let mut menu = MenuFocus::new();
    menu.set_reach(8);
    let choices = [(20, 45), (20, 46), (41, 23), (5, 5)]
        .map(|(x, y)| menu.update(player.does([finger(0, x, y), Event::FingerUp(0)]), &ITEMS));
    assert_eq!(choices, [Some(4), None, Some(1), Some(0)].map(|item| item.map(MenuChoice::Item)));
}

#[test]
fn a_tap_in_each_tick_moves_the_focus_each_time() {
    let mut player = Player::new();
    let mut menu = MenuFocus::new();
    menu.update(player.does([]), &ITEMS);
    let path = [
        player.does([down(Key::Down), up(Key::Down)]),
        player.does([down(Pad::Down)]),
        player.does([up(Pad::Down), down(Pad::Down)]),
        player.does([down(Key::X)]),
    ];
    let path = path.map(|input| {
        menu.update(input, &ITEMS);
        menu.focus()
    });
    assert_eq!(path, [3, 4, 0, 0]);
}

#[test]
fn an_item_that_is_emptied_under_a_finger_loses_the_focus() {
    let mut player = Player::new();
    let mut menu = MenuFocus::new();
    let mut items = ITEMS;
    menu.update(player.does([finger(0, 20, 33)]), &items);
    items[4] = Rect::default();
    menu.update(player.does([]), &items);
    assert_eq!((menu.armed(), menu.focus()), (None, 3));
}
