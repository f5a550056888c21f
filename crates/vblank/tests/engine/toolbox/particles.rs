use vblank::{Angle, Burst, Canvas, Fixed, Moment, Particles, Point, TickRate};

use super::{at_millis, pixels_of};

const SHOT: Burst = Burst::new(&[1, 2]).count(1).speed(40..=40).life(1000..=1000).direction(Angle::ZERO, 0);

fn shown(particles: &Particles, moment: Moment) -> Vec<(Point, u8)> {
    let mut canvas = Canvas::new((64, 64)).unwrap();
    particles.draw(&mut canvas, moment);
    pixels_of(canvas.size())
        .map(|at| (at, canvas.get(at).unwrap()))
        .filter(|&(_, colour)| colour != 0)
        .collect()
}

fn fired(burst: Burst, from: (i32, i32)) -> Particles {
    let mut particles = Particles::new(7);
    particles.emit(&burst, from, at_millis(1));
    particles
}

#[test]
fn a_particle_flies_a_parabola_through_its_ramp_and_dies() {
    let particles = fired(SHOT.gravity(64), (0, 0));
    assert_eq!(shown(&particles, at_millis(250)), [(Point::new(10, 2), 1)]);
    assert_eq!(shown(&particles, at_millis(750)), [(Point::new(30, 18), 2)]);
    assert_eq!(shown(&particles, at_millis(1000)), []);
    assert!(!particles.is_finished(at_millis(999)) && particles.is_finished(at_millis(1000)));
}

#[test]
fn a_slowing_particle_goes_half_as_far() {
    assert_eq!(shown(&fired(SHOT.slowing(), (0, 0)), at_millis(999)), [(Point::new(20, 0), 2)]);
}

#[test]
fn a_burst_stays_in_its_fan_and_repeats_with_its_seed() {
    let burst = SHOT.count(200).speed(20..=60).direction(Angle::QUARTER, 90);
    let spray = shown(&fired(burst, (32, 0)), at_millis(500));
    assert!(spray.len() > 100 && spray.iter().all(|(at, _)| (at.x - 32).abs() <= at.y + 1 && at.y <= 30));
    assert_eq!(spray, shown(&fired(burst, (32, 0)), at_millis(500)));
}

#[test]
fn a_burst_shows_throughout_the_tick_that_emits_it() {
    let (mut particles, now) = (Particles::new(1), Moment::at(5, TickRate::VGA));
    particles.emit(&SHOT, (9, 9), now);
    assert_eq!(shown(&particles, now.with_blend(Fixed::ZERO)), [(Point::new(9, 9), 1)]);
}

#[test]
fn the_oldest_burst_makes_way_at_the_limit() {
    let mut particles = fired(SHOT, (1, 1));
    particles.emit(&SHOT.count(u16::MAX), (2, 2), at_millis(1));
    assert_eq!(shown(&particles, at_millis(1)).len(), 2);
    particles.emit(&SHOT, (3, 3), at_millis(1));
    assert_eq!(shown(&particles, at_millis(1)), [(Point::new(2, 2), 1), (Point::new(3, 3), 1)]);
}

#[test]
fn bursts_that_are_over_make_way_before_any_that_is_not() {
    let mut particles = fired(SHOT, (1, 1));
    particles.emit(&SHOT.count(u16::MAX).life(5..=5), (2, 2), at_millis(1));
    particles.emit(&SHOT.count(9), (3, 3), at_millis(8));
    assert_eq!(shown(&particles, at_millis(8)), [(Point::new(1, 1), 1), (Point::new(3, 3), 1)]);
}

#[test]
fn shifted_particles_fly_on_from_their_new_place() {
    let mut particles = fired(SHOT, (1000, 0));
    particles.shift((-990, 7));
    assert_eq!(shown(&particles, at_millis(250)), [(Point::new(20, 7), 1)]);
}

#[test]
fn a_particle_is_the_ellipse_of_its_size() {
    for size in 0..9 {
        let (mut drawn, mut expected) = (Canvas::new((16, 16)).unwrap(), Canvas::new((16, 16)).unwrap());
        fired(SHOT.size(size, size), (8, 8)).draw(&mut drawn, at_millis(1));
        let size = i32::from(size);
        expected.fill_ellipse((8 - size / 2, 8 - size / 2, size, size), 1);
        assert_eq!(drawn, expected, "size {size}");
    }
}
