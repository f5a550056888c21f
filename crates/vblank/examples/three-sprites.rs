//! Three sprites: one stands still, one moves by itself, and one goes wherever you click.
use vblank::{Error, Game, Moment, Pixmap, Screen, Sheet, Sprite, SpriteId, Stage, Tick, Trajectory, web};

pub struct ThreeSprites {
    pub stage: Stage,
    pub saucer: SpriteId,
}

impl Game for ThreeSprites {
    fn update(&mut self, tick: &mut Tick) {
        if let Some(point) = tick.input().click() {
            self.stage[self.saucer].move_to(point, 120);
        }
        self.stage.step(tick.now());
    }

    fn draw(&self, screen: &mut Screen, moment: Moment) {
        let mut stars = vblank::Rng::new(7);
        for _ in 0..120 {
            screen.point(stars.point_in((0, 0, 320, 200)), stars.range(19..30) as u8);
        }
        if let Some(target) = self.stage[self.saucer].target() {
            screen.circle(target.round(), 3, 10);
        }
        self.stage.draw(screen, moment);
        screen.text("Click to send the saucer", (64, 186), 7);
    }
}

pub fn game() -> Result<ThreeSprites, Error> {
    // One sheet serves two sprites. Each shows the frame for its own age, whatever the frame rate.
    let sheet = Sheet::grid(&Pixmap::from_text(include_str!("art/stars.txt"))?, (15, 15))?.with_period(120);
    let beacon = sheet.clip(0, 2)?.with_period(400);
    let comet = sheet.clip(2, 3)?;

    let mut stage = Stage::new((320, 200));
    stage.add(Sprite::new(beacon).at((160, 90)));
    let comet = stage.add(Sprite::new(comet));
    stage[comet].travel(Trajectory::arc((160, 90), (230, 90), 360, 80).looped());
    let saucer = stage.add(Sprite::new(Pixmap::from_text(include_str!("art/saucer.txt"))?).at((50, 150)));
    Ok(ThreeSprites { stage, saucer })
}

fn main() {
    web::start(game().unwrap());
}
