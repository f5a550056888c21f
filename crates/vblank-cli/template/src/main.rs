//! Click to send the ship after the gem.

use vblank::{Game, Moment, Pixmap, Response, Rng, Screen, Sheet, Sprite, SpriteId, Stage, Tick, web};

const SHIP_SPEED: i32 = 140;
const WHITE: u8 = 15;

struct Chase {
    stage: Stage,
    ship: SpriteId,
    gem: SpriteId,
    rng: Rng,
    score: u32,
}

impl Chase {
    fn new(seed: u64) -> Result<Self, vblank::Error> {
        let ship = Pixmap::from_text(include_str!("../sprites/ship.txt"))?;
        let gems = Pixmap::from_text(include_str!("../sprites/gem.txt"))?;
        let gem = Sprite::new(Sheet::grid(&gems, (9, 8))?.with_period(200));
        let gem = gem.at((60, 50)).with_velocity((45, 30));
        let mut stage = Stage::new((320, 200));
        Ok(Self {
            ship: stage.add(Sprite::new(ship).at((160, 100))),
            gem: stage.add(gem.solid(Response::Bounce)),
            stage,
            rng: Rng::new(seed),
            score: 0,
        })
    }
}

impl Game for Chase {
    fn update(&mut self, tick: &mut Tick) {
        if let Some(point) = tick.input().click() {
            self.stage[self.ship].move_to(point, SHIP_SPEED);
        }
        self.stage.step(tick.now());
        if self.stage[self.ship].touches(&self.stage[self.gem]) {
            self.score += 1;
            let elsewhere = self.rng.point_in((20, 20, 280, 160));
            self.stage[self.gem].set_position(elsewhere);
        }
    }

    fn draw(&self, screen: &mut Screen, moment: Moment) {
        self.stage.draw(screen, moment);
        let status = format!("Click to fly. Gems: {}", self.score);
        screen.text(&status, (4, 4), WHITE);
    }
}

fn main() -> Result<(), vblank::Error> {
    web::start(Chase::new(web::random_seed())?);
    Ok(())
}

#[test]
fn the_ship_catches_the_gem() {
    let mut machine = vblank::Machine::new(Chase::new(1).unwrap());
    for _ in 0..140 {
        let game = machine.game();
        machine.click(game.stage[game.gem].pixel());
        machine.step();
    }
    assert!(machine.game().score > 0);
}
