//! Send the ship after the gem: click, tap, or steer with the keys or a gamepad.

use vblank::*;

// Declares `mod assets`, with a function for each file in the assets folder.
include!(env!("VBLANK_ASSETS"));

const SHIP_SPEED: i32 = 140;
const GEMS: Groups = Groups::new(0);
const WHITE: u8 = assets::colour(0xffffff);

struct Chase {
    stage: Stage,
    ship: SpriteId,
    rng: Rng,
    score: u32,
}

impl Chase {
    fn new(seed: u64) -> Self {
        let ship = Sprite::new(assets::ship()).at((160, 100)).solid(Response::Slide);
        let gem = Sprite::new(assets::gem()).at((60, 50)).with_velocity((45, 30)).solid(Response::Bounce);
        let mut stage = Stage::new((320, 200));
        stage.add(gem.in_groups(GEMS).blocked_by(Groups::WALLS));
        let ship = stage.add(ship.sensing(GEMS));
        Self { stage, ship, rng: Rng::new(seed), score: 0 }
    }
}

impl Game for Chase {
    fn update(&mut self, tick: &mut Tick) {
        let input = tick.input();
        let ship = &mut self.stage[self.ship];
        if let Some(point) = input.click() {
            ship.move_to(point, SHIP_SPEED);
        } else if ship.target().is_none() || input.direction() != Vec2::ZERO {
            ship.set_velocity(input.direction() * SHIP_SPEED);
        }

        self.stage.step(tick.now());
        for gem in self.stage.met(self.ship, GEMS) {
            self.score += 1;
            self.stage[gem].set_position(self.rng.point_in((20, 20, 280, 160)));
            tick.sounds().play(assets::chime());
        }
    }

    fn draw(&self, screen: &mut Screen, moment: Moment) {
        self.stage.draw(screen, moment);
        screen.text(&format!("Click to fly. Gems: {}", self.score), (4, 4), WHITE);
    }
}

fn config() -> Config {
    Config::new().with_palette(assets::palette())
}

fn main() {
    web::start_with_config(Chase::new(web::random_seed()), config());
}

#[test]
fn the_ship_catches_the_gem() {
    let mut machine = Machine::with_config(Chase::new(1), config());
    for _ in 0..140 {
        let gem = machine.game().stage.sprites().next().unwrap();
        machine.click(gem.pixel());
        machine.step();
    }
    assert!(machine.game().score > 0);
}
