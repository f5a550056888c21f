//! A crowd of hooked shapes that bounce for a long time.

use vblank::{Groups, Moment, Pixmap, Point, Rect, Response, Rng, Sprite, Stage, TickRate, Vec2};

use super::art;

const SCREEN: Rect = Rect::new(0, 0, 320, 200);

/// Concave and lopsided, in boxes of 9x9: 200 of them cover 16,200 of the screen's 64,000 pixels.
fn shapes() -> [Pixmap; 4] {
    [
        art(&[
            "..1111111",
            ".11.....1",
            "11.......",
            "1........",
            "1........",
            "1........",
            "11.....1.",
            ".11...11.",
            "..11111..",
        ]),
        art(&[
            "1.......1",
            "11.....11",
            ".11...11.",
            "..11111..",
            "....1....",
            "....1....",
            "....1....",
            "1...1....",
            "11111....",
        ]),
        art(&[
            "111111111",
            "1...1...1",
            "1...1...1",
            "1...1....",
            "1........",
            "1........",
            "111......",
            "..1......",
            "..1111...",
        ]),
        art(&[
            "....1....",
            "...11...1",
            "...111111",
            "1111111..",
            ".111111..",
            "...1111..",
            "..11..11.",
            ".11....11",
            ".1.......",
        ]),
    ]
}

#[test]
fn two_hundred_sprites_never_overlap_leave_or_stall_in_100_000_ticks() {
    let (mut stage, mut rng, shapes) = (Stage::new(SCREEN.size()), Rng::new(13), shapes());
    let mut outlines = Vec::new();
    while outlines.len() < 200 {
        let shape = &shapes[outlines.len() % 4];
        let response = if outlines.len() % 8 < 4 { Response::Bounce } else { Response::Perturb };
        let sprite = Sprite::new(shape.clone()).at(rng.point_in(SCREEN.grown(-5))).solid(response);
        if stage.touching(&sprite, Groups::ALL).next().is_none() {
            stage.add(sprite.with_velocity(Vec2::polar(rng.angle(), rng.range(30..120))));
            let all = (0..81).map(|n| Point::new(n % 9, n / 9));
            outlines.push(
                all.filter(|&at| shape.get(at) != Some(0))
                    .map(|at| (at.y * 320 + at.x) as usize)
                    .collect::<Vec<_>>(),
            );
        }
    }

    // Each pixel remembers the last tick in which a sprite covered it.
    let mut covered = vec![0_u32; 320 * 200];
    let mut last_moves = vec![(Point::ZERO, 0); 200];
    for tick in 1..=100_000 {
        stage.step(Moment::at(tick.into(), TickRate::VGA));
        for ((sprite, outline), last_move) in stage.sprites().zip(&outlines).zip(&mut last_moves) {
            let Point { x, y } = sprite.pixel() - Point::new(4, 4);
            assert!((0..=311).contains(&x) && (0..=191).contains(&y), "off the screen at tick {tick}");
            let pixels = &mut covered[(y * 320 + x) as usize..];
            for &offset in outline {
                assert!(pixels[offset] != tick, "an overlap at tick {tick}");
                pixels[offset] = tick;
            }
            if last_move.0 != sprite.pixel() {
                *last_move = (sprite.pixel(), tick);
            }
            assert!(tick - last_move.1 < 200, "motionless at tick {tick}");
        }
    }
}
