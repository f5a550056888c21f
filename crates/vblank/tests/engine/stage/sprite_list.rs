//! Adding, replacing and removing sprites; piles of them; and copies of a stage.

use vblank::testing::History;
use vblank::*;

use super::{block, run, slab, walker};

#[test]
fn an_assigned_sprite_takes_over_the_id_and_the_others_stay_reachable() {
    let mut stage = Stage::new((320, 200));
    let ids: Vec<_> = (0..7).map(|_| stage.add(Sprite::new(block(2, 2)))).collect();
    stage[ids[3]] = Sprite::new(block(4, 4)).with_tag(3).in_groups(Groups::new(1));
    stage[ids[5]] = stage[ids[0]].clone().sensing(Groups::new(1));
    for _ in 0..2 {
        assert!(ids.iter().all(|&id| stage[id].id() == id));
        assert_eq!(stage.sprites().map(Sprite::id).collect::<Vec<_>>(), ids);
        assert_eq!(stage.touching(&stage[ids[3]], Groups::ALL).count(), 0);
        run(&mut stage, 1);
    }
    assert_eq!((stage[ids[3]].tag(), stage.met(ids[5], Groups::ALL)), (3, vec![ids[3]]));
}

#[test]
fn the_list_of_sprites_matches_a_plain_one() {
    let (mut stage, mut rng, dot) = (Stage::new((320, 200)), Rng::new(1), block(1, 1));
    let (mut plain, mut every) = (Vec::new(), Vec::new());
    for tag in 0..3000 {
        match (rng.range(0..40), rng.pick(&every).copied()) {
            (0, _) => run(&mut stage, 1),
            (1, _) => {
                stage.retain(|sprite| sprite.tag() % 7 != tag % 7);
                plain.retain(|&(_, kept)| kept % 7 != tag % 7);
            }
            (2, _) => assert!(
                stage.sprites_mut().map(|sprite| (sprite.id(), sprite.tag())).eq(plain.iter().copied())
            ),
            (3..25, Some(id)) => {
                let id = if rng.chance(1, 2) { id } else { rng.pick(&plain).map_or(id, |&(id, _)| id) };
                let expected =
                    plain.iter().position(|&(kept, _)| kept == id).map(|place| plain.remove(place));
                assert_eq!(stage.remove(id).map(|sprite| (sprite.id(), sprite.tag())), expected);
            }
            _ => {
                plain.push((stage.add(Sprite::new(&dot).with_tag(tag)), tag));
                every.push(plain[plain.len() - 1].0);
            }
        }
        assert_eq!(stage.sprites().len(), plain.len());
        assert!(
            stage.sprites().rev().map(|sprite| (sprite.id(), sprite.tag())).eq(plain.iter().rev().copied())
        );
    }
}

#[test]
fn contacts_outlive_a_removal_and_stay_equal_from_tick_to_tick() {
    let mut stage = Stage::new((320, 200));
    let floor = stage.add(slab(0, 100, 320, 1));
    let id = stage.add(walker(50, 100).with_velocity((70, 0)));
    run(&mut stage, 1);
    let before = stage.contacts().to_vec();
    run(&mut stage, 1);
    assert_eq!(stage.contacts(), before);
    stage.remove(id);
    stage.add(walker(0, 0));
    assert_eq!((stage.met(id, Groups::ALL), stage.met(floor, Groups::ALL)), (vec![floor], vec![]));
}

#[test]
fn a_pile_of_solids_makes_few_contacts_comes_apart_and_stays_in_its_pen() {
    let (mut stage, mut rng, ball) = (Stage::new((320, 200)), Rng::new(1), block(2, 2));
    for _ in 0..1000 {
        let velocity = Vec2::polar(rng.angle(), rng.range(20..200));
        stage.add(Sprite::new(&ball).at((160, 100)).with_velocity(velocity).solid(Response::Bounce));
    }
    let post = stage.add(Sprite::new(&ball).at((162, 100)).solid(Response::Stop));
    stage.add(
        Sprite::from_mask(Mask::from_fn((200, 150), |x, y| x % 199 == 0 || y % 149 == 0).unwrap())
            .at((60, 25)),
    );
    for _ in 0..40 {
        run(&mut stage, 1);
        assert!(stage.contacts().len() < 200 * 1000, "{}", stage.contacts().len());
        assert_eq!(stage.touching(&stage[post], Groups::ALL).count(), 0);
    }
    assert!(stage.sprites().all(|sprite| Rect::new(60, 25, 200, 150).contains(sprite.pixel())));
}

#[test]
fn one_sensor_hears_of_a_whole_pile() {
    let (mut stage, shot, shots) = (Stage::new((320, 200)), block(4, 4), Groups::new(1));
    let sensor = stage.add(Sprite::new(&shot).at((160, 100)).sensing(shots));
    let ids: Vec<_> =
        (0..5000).map(|_| stage.add(Sprite::new(&shot).at((160, 100)).in_groups(shots))).collect();
    run(&mut stage, 1);
    assert_eq!(stage.met(sensor, shots), ids);
}

#[test]
fn piles_hear_of_all_that_they_sense() {
    let (ball, red, blue) = (block(4, 4), Groups::new(1), Groups::new(2));
    let ghost = Sprite::new(&ball).at((50, 50));
    for sprite in [ghost.clone(), ghost.solid(Response::Bounce)] {
        for sensed in [red, blue] {
            let mut stage = Stage::new((320, 200));
            let mut add = |sprite: Sprite| (0..150).map(|_| stage.add(sprite.clone())).collect::<Vec<_>>();
            add(sprite.clone().in_groups(blue));
            let sensors = add(sprite.clone().in_groups(red).sensing(sensed));
            run(&mut stage, 1);
            let expected = if sensed == red { 149 } else { 150 };
            assert!(sensors.iter().all(|&id| stage.met(id, sensed).len() == expected));
        }
    }
}

#[test]
fn solids_that_are_apart_stay_apart_however_many_share_a_spot() {
    let slash = Sheet::new(Pixmap::from_fn((200, 200), |x, y| u8::from((0..2).contains(&(x - y)))).unwrap());
    let (mut stage, mut rng) = (Stage::new((1000, 400)), Rng::new(1));
    for n in 0..150 {
        let sprite = Sprite::new(&slash).at((200 + 3 * n, 200)).solid(Response::Bounce);
        stage.add(sprite.with_velocity((rng.range(-200..200), 0)));
    }
    for _ in 0..4 {
        run(&mut stage, 1);
        let places: Vec<_> = stage.sprites().map(|sprite| sprite.pixel().x).collect();
        assert!(places.is_sorted_by(|left, right| left + 2 <= *right), "{places:?}");
    }
}

#[derive(Clone)]
struct Digger(Stage, SpriteId);

impl Game for Digger {
    fn update(&mut self, tick: &mut Tick) {
        if tick.now().ticks().is_multiple_of(7) {
            self.0[self.1].set_tile((tick.now().ticks() as i32 / 7, 9), '.').unwrap();
        }
        self.0.step(tick.now());
    }

    fn draw(&self, screen: &mut Screen, moment: Moment) {
        self.0.draw(screen, moment);
    }
}

#[test]
fn ten_seconds_of_history_share_the_map_and_the_masks() {
    let text = format!("= 0 solid\n\n{}", format!("{}\n", "=".repeat(512)).repeat(128));
    let mut stage = Stage::new((8192, 2148));
    let map = stage.add(Sprite::from_tiles(TileMap::from_text(&text, &block(16, 16)).unwrap()).at((0, 100)));
    stage.add(slab(0, 3000, 8192, 2048));
    (0..20).for_each(|n| _ = stage.add(walker(20 + 40 * n, 100).patrolling(50)));
    let (mut machine, mut history) = (Machine::new(Digger(stage, map)), History::new(700));
    let memory = allocation_counter::measure(|| {
        for _ in 0..700 {
            machine.step();
            history.keep(&machine);
        }
    });
    println!("{} bytes", memory.bytes_max);
    assert!(memory.bytes_max < 20_000_000, "{} bytes", memory.bytes_max);
}

#[test]
fn a_map_collides_with_no_mask_of_it_yet_gives_one_and_can_be_dug() {
    let mut map = TileMap::new(&block(16, 16), (2000, 1000)).unwrap();
    map.set_flags(0, TileFlags::SOLID).unwrap();
    let mut stage = Stage::new(map.pixel_size());
    let memory = allocation_counter::measure(|| {
        let (map, id) = (stage.add(Sprite::from_tiles(map)), stage.add(walker(30_008, 50)));
        stage[map].tiles_mut().unwrap().set_tile(0, (1875, 10), 0).unwrap();
        run(&mut stage, 70);
        assert_eq!((stage[id].pixel().y, stage[id].ground()), (160, Some(map)));
    });
    assert!(memory.bytes_max < 100_000);

    let mut small = Sprite::from_tiles(TileMap::from_text("= 0 solid\n\n==", &block(4, 4)).unwrap());
    assert_eq!(small.mask().count(), 32);
    small.set_tile((0, 0), '.').unwrap();
    small.mask_mut().unwrap().set((4, 0), false);
    assert_eq!((small.mask().count(), small.contains((4, 0)), small.contains((5, 0))), (15, false, true));
}
