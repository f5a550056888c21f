//! Bees on waypoints, an arc and a spline, and five easings. Click to send the queen; her swarm follows.

use vblank::*;

const BEE: &str = "22 9 5
. 0
k 17
y 44
o 43
w 101
...ww.ww..............
...ww.ww..............
....www......wwwww....
..kkkkkkk....kwwwkkk..
.kykykyyyk..kykykyyyk.
kkykykykyk.kkykykykyk.
.kokokoook..kokokoook.
..kkkkkkk....kkkkkkk..
...k..k.......k..k....";

const EASINGS: [(&str, Easing); 5] = [
    ("linear", Easing::Linear),
    ("in", Easing::In),
    ("out", Easing::Out),
    ("in-out", Easing::InOut),
    ("bounce", Easing::Bounce),
];

pub struct Meadow {
    stage: Stage,
    queen: SpriteId,
    pollen: Particles,
}

impl Game for Meadow {
    fn update(&mut self, tick: &mut Tick) {
        if let Some(target) = tick.input().click() {
            self.stage[self.queen].move_to(target, 120);
        }
        self.stage.step(tick.now());
        for bee in self.stage.sprites_mut().filter(|bee| bee.velocity().x != Fixed::ZERO) {
            bee.set_transform(Flip::horizontal_if(bee.velocity().x < Fixed::ZERO));
        }
        if self.stage[self.queen].just_arrived() {
            self.pollen.emit(
                &Burst::new(&[15, 92, 44]).count(50),
                self.stage[self.queen].pixel(),
                tick.now(),
            );
        }
    }

    fn draw(&self, screen: &mut Screen, moment: Moment) {
        self.stage.draw(screen, moment);
        self.pollen.draw(screen, moment);
    }
}

pub fn game() -> Result<Meadow, Error> {
    let bee = Sheet::grid(&Pixmap::from_text(BEE)?, (11, 9))?.with_period(60);
    let mut stage = Stage::new((320, 200));
    let mut map = Canvas::new((320, 200))?;
    map.gradient((0, 0, 320, 124), &[54, 78, 77], Axis::Vertical);
    map.gradient((0, 124, 320, 76), &[2, 120], Axis::Vertical);

    let zigzag = [(16, 74), (16, 26), (48, 52), (80, 26), (80, 74), (16, 74)];
    let swoop = [(200, 50), (218, 26), (284, 76), (304, 50), (284, 26), (218, 76), (200, 50)];
    let mut routes = vec![
        ("waypoints", (12, 6), Trajectory::waypoints(zigzag, 50)),
        ("arc", (128, 6), Trajectory::arc((140, 52), (140, 24), 360, 50)),
        ("spline", (228, 6), Trajectory::spline(swoop, 50)),
    ];
    for ((name, easing), y) in EASINGS.into_iter().zip((134..).step_by(14)) {
        routes.push((name, (8, y - 4), Trajectory::line((72, y), (304, y), 116).eased(easing)));
    }
    for (name, label_at, route) in routes {
        // A trajectory can be asked about any time. The dots are equal times apart.
        let in_sky = label_at.1 < 100;
        for millis in (0..route.duration().unwrap_or(0)).step_by(50) {
            map.point(route.position_at(millis).round(), if in_sky { 1 } else { 15 });
        }
        map.text_with(name, label_at, TextStyle::new(15).shadow(17));
        let flier = stage.add(Sprite::new(&bee));
        stage[flier].travel(if in_sky { route.looped() } else { route.back_and_forth() });
    }
    stage.plane_mut(0).set_backdrop(map.into_pixmap(), (0, 0));

    let queen =
        stage.add(Sprite::new(bee.transformed(Transform::new().scaled(2))).at((100, 104)).with_depth(1));
    let mut leader = queen;
    for place in 1..5 {
        let worker = stage.add(Sprite::new(&bee).at((100 - 20 * place, 104)));
        stage[worker].follow(leader, 105 - 15 * place);
        leader = worker;
    }
    Ok(Meadow { stage, queen, pollen: Particles::new(1) })
}

fn main() -> Result<(), Error> {
    web::start(game()?);
    Ok(())
}
