//! A recording made with release 0.1.0, and what that release drew and reported as it played.

use std::fmt::Write;

use vblank::testing::{Recording, Replay, frame_hash};
use vblank::*;

const RECORDING: &[u8] = include_bytes!("../../fixtures/stage-0.1.0.vbrc");
const HASHES: &str = include_str!("../../fixtures/stage-0.1.0.hashes");
const RESPONSES: [Response; 4] = [Response::Stop, Response::Slide, Response::Bounce, Response::Perturb];

/// Tiles, a mask and a crowd with every kind of motion. Many start on top of each other.
struct Fair {
    stage: Stage,
    rng: Rng,
    hero: SpriteId,
    map: SpriteId,
    /// Of every contact so far, in order.
    contacts: u32,
}

fn blob(rng: &mut Rng) -> Pixmap {
    let size = if rng.chance(1, 15) { (rng.range(50..90), 3) } else { (rng.range(1..19), rng.range(1..19)) };
    let (colour, fill) = (rng.range(32..100) as u8, rng.range(1..5));
    Pixmap::from_fn(size, |x, y| if (x, y) == (0, 0) || rng.chance(fill, 4) { colour } else { 0 }).unwrap()
}

fn visitor(rng: &mut Rng, leader: SpriteId) -> Sprite {
    let mut sprite = Sprite::new(blob(rng)).at(rng.point_in((0, 0, 400, 240)));
    let fastest = *rng.pick(&[60, 150, 150, 1500]).unwrap();
    let (speed, here) = (rng.range(0..fastest), sprite.pixel());
    let [near, far] = [(); 2].map(|()| rng.point_in((0, 0, 400, 240)));
    match rng.range(0..12) {
        0 => sprite.move_to(far, speed),
        1 => sprite.follow(leader, speed),
        2 => sprite.travel(Trajectory::spline([here, near, far], speed).back_and_forth()),
        3 => sprite.travel(Trajectory::waypoints([here, near, far, here], speed).looped()),
        4 | 5 => sprite.set_acceleration((0, 600)),
        _ => sprite.set_velocity(Vec2::polar(rng.angle(), speed)),
    }
    let [own, other] = [(); 2].map(|()| Groups::new(rng.range(0..3) as u32));
    let response = *rng.pick(&RESPONSES).unwrap();
    match rng.range(0..8) {
        0 => sprite.in_groups(own),
        1 => sprite.in_groups(own).sensing(other),
        2 => sprite.in_groups(own).blocked_by(other | Groups::WALLS),
        3 => sprite.in_groups(own).solid(response).sensing(other),
        4 => sprite.in_groups(own).solid(response).blocked_by(other | Groups::WALLS),
        _ => sprite.in_groups(own).solid(response),
    }
}

impl Fair {
    fn new(seed: u64) -> Self {
        let (mut stage, mut rng) = (Stage::new((400, 240)).with_seed(seed), Rng::new(seed));
        let tiles = Pixmap::from_fn((20, 10), |x, y| if x < 10 || x + y > 18 { 6 } else { 0 }).unwrap();
        let mut text = String::from("# 0 solid\n/ 1 solid\n, 1\n\n");
        for _ in 0..24 {
            text.extend((0..40).map(|_| ['#', '/', ','].get(rng.range(0..40) as usize).unwrap_or(&'.')));
            text.push('\n');
        }
        let map = TileMap::from_text(&text, &Sheet::grid(&tiles, (10, 10)).unwrap()).unwrap();
        let map = stage.add(Sprite::from_tiles(map));
        let hero = Sprite::new(blob(&mut rng)).at((200, 100)).with_acceleration((0, 700));
        let hero = stage.add(hero.with_mask(Mask::filled((8, 14)).unwrap(), (4, 7)).solid(Response::Slide));
        for _ in 0..[6, 30, 150][seed as usize % 3] {
            stage.add(visitor(&mut rng, hero));
        }
        stage.add(Sprite::from_mask(Mask::from_fn((150, 90), |x, y| x / 2 == y).unwrap()).at((60, 120)));
        stage.camera_mut().follow(hero, (320, 200));
        Self { stage, rng, hero, map, contacts: 0 }
    }
}

impl Game for Fair {
    fn update(&mut self, tick: &mut Tick) {
        let Self { stage, rng, hero, map, contacts } = self;
        let jumps = tick.input().pressed(Key::Space) && stage.is_blocked(*hero, (0, 1));
        let fall = if jumps { Fixed::new(-300) } else { stage[*hero].velocity().y };
        stage[*hero].set_velocity((tick.input().direction().x * 100, fall));
        if let Some(click) = tick.input().click() {
            stage[*map].set_tile((click.x / 10, click.y / 10), *rng.pick(&['#', '.']).unwrap()).unwrap();
            stage.add(visitor(rng, *hero));
            stage.camera_mut().shake(3, 100);
        }
        stage.step(tick.now());
        for met in stage.met(*hero, Groups::new(1)) {
            stage.remove(met);
        }
        let place = |id| stage.sprites().position(|sprite| Some(sprite.id()) == id).unwrap_or(999) as u32;
        for contact in stage.contacts() {
            let way = contact.direction().x + 3 * contact.direction().y + 4;
            let parts = [place(Some(contact.sprite())), place(contact.other()), way as u32];
            for part in parts.into_iter().chain([contact.is_overlap().into()]) {
                *contacts = contacts.wrapping_mul(31).wrapping_add(part);
            }
        }
    }

    fn draw(&self, screen: &mut Screen, moment: Moment) {
        self.stage.draw(screen, moment.with_blend(Fixed::ratio(2, 5)));
    }
}

#[test]
fn a_recording_from_the_first_release_plays_to_the_same_pixels() {
    let mut hashes = String::new();
    for seed in 0..12 {
        let recording = Recording::from_bytes(RECORDING).unwrap();
        let mut machine = Machine::new(Replay::new(Fair::new(seed), recording));
        while !machine.game().is_finished() {
            machine.run(100);
            let (ticks, contacts) = (machine.now().ticks(), machine.game().inner().contacts);
            writeln!(hashes, "{seed} {ticks} {:016x} {contacts:08x}", frame_hash(machine.draw())).unwrap();
        }
    }
    for (got, expected) in hashes.lines().zip(HASHES.lines()) {
        assert_eq!(got, expected, "seed, tick, pixels, contacts");
    }
    assert_eq!(hashes.len(), HASHES.len());
}
