//! One small rocket, flipped, scaled and turned about its hotspot. The large one points at the pointer.

use vblank::*;

const ROCKET: &str = "24 15 11
. 0
k 17
w 15
l 28
s 24
r 40
d 4
b 53
c 78
y 44
o 42
...kkkkk................
...krrrrk...............
....krrrrk..............
.....kddddkkkkkkk.......
......kkwwwwwwwwwkkk....
...ookskwwwwwkkkwwrrkk..
.ooyykskwwwwkcwbkwrrrrk.
oyywwkskllllkcbbklrrrrrk
.ooyykskllllkbbbklddddk.
...ookskssssskkkssddkk..
......kkssssssssskkk....
.....kddddkkkkkkk.......
....kddddk..............
...kddddk...............
...kkkkk................";

const CENTRE: Point = Point::new(160, 80);

pub struct Hangar {
    rocket: Sheet,
    aim: Angle,
}

impl Game for Hangar {
    fn update(&mut self, tick: &mut Tick) {
        self.aim = Vec2::from(tick.input().pointer() - CENTRE).angle();
    }

    fn draw(&self, screen: &mut Screen, moment: Moment) {
        screen.radial_gradient(CENTRE, 200, &[1, 104, 176, 16]);
        let mut stars = Rng::new(2);
        for _ in 0..80 {
            screen.point(stars.point_in((0, 0, 320, 160)), stars.range(21..31) as u8);
        }

        let rocket = &self.rocket.frames()[0];
        let plain = Transform::new();
        for place in 0..10 {
            let angle = moment.phase(12_000) + Angle::turns(place, 10);
            let at = CENTRE + Vec2::new(angle.cos() * 128, angle.sin() * 58).round();
            let heading = Vec2::new(angle.sin() * -128, angle.cos() * 58).angle();
            let nearness = Fixed::ratio(5, 4) + angle.sin() / 2;
            screen.draw_frame_with(rocket, at, plain.scaled(nearness).rotated(heading), &Ink::Plain);
        }
        screen.draw_frame_with(rocket, CENTRE, plain.scaled(4).rotated(self.aim), &Ink::Plain);

        screen.gradient((0, 158, 320, 42), &[22, 20, 19], Axis::Vertical);
        screen.line((0, 158), (319, 158), 26);
        let samples = [
            ("plain", plain),
            ("flip", Flip::Horizontal.into()),
            ("turn", plain.rotated(-Angle::QUARTER)),
            ("stretch", plain.stretched(2, 1)),
            ("spin", plain.rotated(moment.phase(3000))),
        ];
        for ((name, transform), x) in samples.into_iter().zip((32..).step_by(64)) {
            screen.draw_frame_with(rocket, (x, 174), transform, &Ink::Plain);
            screen.text_with(name, (x, 189), TextStyle::new(30).shadow(17).align(Align::Centre));
        }
    }
}

pub fn game() -> Result<Hangar, Error> {
    Ok(Hangar { rocket: Sheet::new(Pixmap::from_text(ROCKET)?), aim: Angle::ZERO })
}

fn main() -> Result<(), Error> {
    web::start(game()?);
    Ok(())
}
