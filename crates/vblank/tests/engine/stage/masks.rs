//! Sprites that turn, grow and animate stay on their side of everything.

use vblank::*;

use super::{RESPONSES, at, block, faller, run, slab, walk};

fn drive_at_wall(car: Sheet, wall: Sprite) {
    let mut stage = Stage::new((320, 200));
    let wall = stage.add(wall);
    let wall_was = stage[wall].bounds();
    let car = stage.add(Sprite::new(car).at((120, 100)).solid(Response::Slide));
    for tick in 1..700 {
        stage[car].set_transform(Transform::new().rotated(Angle::degrees(tick)));
        stage[car].set_velocity((40, 0));
        stage.step(at(tick as u64));
        assert!(stage[car].bounds().right() <= wall_was.x, "in the wall at tick {tick}");
    }
    assert_eq!(stage[wall].bounds(), wall_was);
    assert!(stage[car].bounds().right() > wall_was.x - 3, "it keeps up to the wall");
}

fn tile_wall(thickness: i32) -> Sprite {
    let text = format!("= 0 solid\n\n{}", "=\n".repeat(25));
    Sprite::from_tiles(TileMap::from_text(&text, &block(thickness, 8)).unwrap()).at((160, 0))
}

#[test]
fn a_turning_sprite_stays_out_of_tile_walls() {
    drive_at_wall(block(24, 4), tile_wall(4));
    drive_at_wall(block(40, 8), tile_wall(8));
}

#[test]
fn a_turning_ship_stays_out_of_a_solid_sprite() {
    drive_at_wall(block(16, 10), Sprite::new(block(2, 200)).at((161, 100)).solid(Response::Stop));
}

/// Walls of one pixel round `inside`, made in one of three ways.
fn add_pen(stage: &mut Stage, inside: Rect, kind: u64) {
    let outside = inside.grown(1);
    let is_wall = |x: i32, y: i32| !inside.contains(outside.top_left() + Point::new(x, y));
    match kind % 3 {
        0 => {
            stage.add(
                Sprite::from_mask(Mask::from_fn(outside.size(), is_wall).unwrap()).at(outside.top_left()),
            );
        }
        1 => {
            let cells = Size::new((outside.width + 7) / 8, (outside.height + 7) / 8);
            let wall = |x, y| u8::from(x < outside.width && y < outside.height && is_wall(x, y));
            let sheet =
                Sheet::grid(&Pixmap::from_fn((cells.width * 8, cells.height * 8), wall).unwrap(), (8, 8));
            let mut map = TileMap::new(&sheet.unwrap(), cells).unwrap();
            for number in 0..cells.width * cells.height {
                map.set_flags(number as u32, TileFlags::SOLID).unwrap();
                map.set_tile(0, (number % cells.width, number / cells.width), number as u32).unwrap();
            }
            stage.add(Sprite::from_tiles(map).at(outside.top_left()));
        }
        _ => {
            let Rect { x, y, width, height } = inside;
            let sides = [
                (x - 1, y, 1, height),
                (x + width, y, 1, height),
                (x, y - 1, width, 1),
                (x, y + height, width, 1),
            ];
            for (x, y, width, height) in sides {
                stage.add(
                    Sprite::new(block(width, height).with_hotspot((0, 0))).at((x, y)).solid(Response::Stop),
                );
            }
        }
    }
}

/// Frames of any size up to `most`: solid, hollow or a scatter of dots, each with its hotspot pixel solid.
fn random_sheet(rng: &mut Rng, most: i32) -> Sheet {
    let frames = (0..rng.range(1..5)).map(|_| {
        let (size, fill) = ((rng.range(1..most), rng.range(1..most)), *rng.pick(&[0, 1, 4, 12, 12]).unwrap());
        let hotspot = if rng.chance(1, 2) {
            Point::new(size.0 / 2, size.1 / 2)
        } else {
            rng.point_in((0, 0, size.0, size.1))
        };
        let on_rim = |x, y| x == 0 || y == 0 || x == size.0 - 1 || y == size.1 - 1;
        let solid = |x, y| {
            u8::from(hotspot == (x, y).into() || if fill == 0 { on_rim(x, y) } else { rng.chance(fill, 12) })
        };
        Frame::new(Pixmap::from_fn(size, solid).unwrap(), hotspot)
    });
    Sheet::from_frames(frames.collect()).unwrap().with_period(rng.range(10..80) as u32)
}

/// Gives in how many of its sprite-ticks a sprite was not wholly inside, and how many there were.
fn try_to_escape(seed: u64, pen_side: std::ops::Range<i32>, most_sprites: i32) -> (u32, u32) {
    let (mut stage, mut rng) = (Stage::new((1000, 1000)).with_seed(seed), Rng::new(seed));
    let pen = Rect::new(400, 400, rng.range(pen_side.clone()), rng.range(pen_side));
    add_pen(&mut stage, pen, seed);
    let mut sprites = Vec::new();
    for _ in 0..rng.range(1..most_sprites + 1) {
        let sprite = Sprite::new(random_sheet(&mut rng, 18))
            .at(rng.point_in(pen))
            .solid(*rng.pick(&RESPONSES).unwrap());
        if pen.intersection(sprite.bounds()) == sprite.bounds()
            && stage.touching(&sprite, Groups::ALL).next().is_none()
        {
            sprites.push((stage.add(sprite), *rng.pick(&[0, 1, 7, 45, 133]).unwrap(), rng.range(0..3)));
        }
    }
    let (mut sticking_out, mut ticks) = (0, 0);
    for tick in 1..=40 {
        for &(id, spin, growth) in &sprites {
            let scale =
                [Fixed::ONE, Fixed::ratio(10 + tick, 20), Fixed::ratio(rng.range(4..20), 8)][growth as usize];
            let flip = Flip::horizontal_if(rng.chance(1, 8));
            stage[id].set_transform(
                Transform::new().flipped(flip).scaled(scale).rotated(Angle::degrees(spin * tick)),
            );
            if tick == 1 || rng.chance(1, 6) {
                let speed = *rng.pick(&[0, 20, 90, 400, 3000, 30_000]).unwrap();
                stage[id].set_velocity(Vec2::polar(rng.angle(), speed));
            }
        }
        stage.step(at(tick as u64));
        for bounds in sprites.iter().map(|&(id, ..)| stage[id].bounds()).filter(|bounds| !bounds.is_empty()) {
            // With no room to be had, a few dots far from the hotspot can be drawn beyond the wall.
            assert!(
                bounds.overlaps(pen) || pen.width.min(pen.height) < 64,
                "seed {seed}: out at tick {tick}"
            );
            sticking_out += u32::from(tick > 1 && pen.intersection(bounds) != bounds);
            ticks += 1;
        }
    }
    // Shrunk to a dot, each must be in the pen.
    sprites.iter().for_each(|&(id, ..)| stage[id].set_mask(Mask::filled((1, 1)).unwrap(), (0, 0)));
    stage.step(at(41));
    assert!(sprites.iter().all(|&(id, ..)| pen.contains(stage[id].pixel())), "seed {seed}: escaped");
    (sticking_out, ticks)
}

#[test]
fn no_sprite_escapes_from_a_pen_in_1000_cases() {
    let ticks: u32 = (0..1000).map(|seed| try_to_escape(seed, 12..70, 3).1).sum();
    assert!(ticks > 30_000, "only {ticks} were tried");
}

#[test]
fn where_there_is_room_no_pixel_is_in_the_wall() {
    for seed in 0..200 {
        assert_eq!(try_to_escape(seed, 100..150, 1).0, 0, "seed {seed}");
    }
}

#[test]
fn a_sprite_that_grows_is_lifted_out_of_the_floor_and_hears_of_it() {
    for floor in [slab(0, 100, 320, 1), slab(0, 100, 320, 1).one_way(), slab(0, 100, 320, 40).ladder()] {
        let mut stage = Stage::new((320, 200));
        let floor = stage.add(floor);
        let id = stage.add(Sprite::new(block(8, 8)).at((50, 96)).solid(Response::Slide));
        run(&mut stage, 1);
        stage[id].play(block(8, 30));
        run(&mut stage, 1);
        assert_eq!(stage[id].bounds(), Rect::new(46, 70, 8, 30));
        assert_eq!((stage.met(id, Groups::ALL), stage.is_blocked(id, (0, 1))), (vec![floor], true));
    }
}

#[test]
fn a_sprite_that_grows_in_a_tunnel_walks_on_and_gets_its_height_outside() {
    let mut stage = Stage::new((320, 200));
    stage.add(slab(0, 100, 320, 1));
    let roof = stage.add(slab(0, 85, 100, 1));
    let id = stage.add(faller(50, 100));
    run(&mut stage, 1);
    stage[id].play(block(8, 28).with_hotspot((4, 28)));
    for way in [70, -70] {
        for _ in 0..70 {
            walk(&mut stage[id], way);
            run(&mut stage, 1);
            assert_eq!(stage[id].pixel().y, 100);
        }
    }
    assert_eq!((stage[id].bounds().x, stage[id].touches(&stage[roof])), (100, false));
}

#[test]
fn a_flipper_stays_on_its_pivot_and_pushes_the_ball() {
    let mut stage = Stage::new((320, 200));
    let flipper =
        stage.add(Sprite::new(block(60, 4).with_hotspot((0, 2))).at((100, 100)).solid(Response::Stop));
    let ball = stage.add(Sprite::new(block(6, 6)).at((130, 95)).solid(Response::Slide));
    for degrees in 0..20 {
        stage[flipper].set_transform(Transform::new().rotated(Angle::degrees(-2 * degrees)));
        run(&mut stage, 1);
        assert!(!stage[ball].touches(&stage[flipper]));
    }
    assert_eq!(stage[flipper].pixel(), Point::new(100, 100));
    assert!(stage[ball].pixel().y < 80, "{:?}", stage[ball].pixel());
}

#[test]
fn a_turning_sprite_that_was_put_across_a_wall_comes_out_on_the_side_of_its_middle() {
    let mut stage = Stage::new((320, 200));
    stage.add(slab(160, 0, 1, 200));
    let id = stage.add(Sprite::new(block(30, 6)).at((152, 100)).solid(Response::Slide));
    for tick in 0..200 {
        stage[id].set_transform(Transform::new().rotated(Angle::degrees(3 * tick)));
        stage[id].set_velocity((60, 0));
        run(&mut stage, 1);
    }
    assert!(stage[id].bounds().right() <= 160);
}

#[test]
fn a_long_bar_that_thickens_lifts_every_one_of_hundreds_of_grains() {
    let (mut stage, grain) = (Stage::new((1000, 200)), block(2, 2));
    let bar = stage.add(Sprite::new(block(900, 4)).at((500, 100)).solid(Response::Stop));
    let grains: Vec<_> = (0..300)
        .map(|n| stage.add(Sprite::new(&grain).at((51 + 3 * n, 97)).solid(Response::Slide)))
        .collect();
    run(&mut stage, 1);
    stage[bar].play(block(900, 8));
    run(&mut stage, 1);
    assert!(grains.iter().all(|&id| stage[id].pixel().y == 95));
}
