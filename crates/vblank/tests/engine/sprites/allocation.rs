use vblank::{
    Angle, Game, Ink, Machine, Moment, Response, Rng, Screen, Sheet, Sprite, Stage, Tick, Transform, Vec2,
};

use super::art;

struct Busy(Stage);

impl Game for Busy {
    fn update(&mut self, tick: &mut Tick) {
        let spin = Transform::new().rotated(Angle::degrees(tick.now().ticks() as i32));
        self.0.sprites_mut().take(5).for_each(|sprite| sprite.set_transform(spin));
        self.0.step(tick.now());
    }

    fn draw(&self, screen: &mut Screen, moment: Moment) {
        self.0.draw(screen, moment);
        screen.text("STEADY", (4, 4), 15);
    }
}

#[test]
fn a_steady_frame_allocates_nothing() {
    let (mut stage, mut rng) = (Stage::new((320, 200)), Rng::new(5));
    let sheet = Sheet::grid(&art(&[".11.2222", "11112..2", ".11.2222"]), (4, 3)).unwrap();
    stage.plane_mut(0).set_backdrop(art(&["12", "34"]), (0, 0)).set_wrap(true, false).set_sorted_by_y(true);
    for _ in 0..100 {
        let sprite = Sprite::new(&sheet).at(rng.point_in((0, 0, 320, 200))).solid(Response::Perturb);
        stage.add(sprite.with_velocity(Vec2::polar(rng.angle(), 90)).with_shadow((1, 1), Ink::Solid(8)));
    }
    let (mut machine, mut rgba) = (Machine::new(Busy(stage)), Vec::new());
    let mut show = |frames: std::ops::Range<u32>| {
        for frame in frames {
            machine.click((5, 5));
            machine.advance(f64::from(frame) * 16.7).write_rgba(&mut rgba);
        }
    };
    show(0..400);
    assert_eq!(allocation_counter::measure(|| show(400..600)).count_total, 0);
}
