//! The smallest program: a sprite written as text flies to wherever you click.
use vblank::{Game, Moment, Pixmap, Screen, Sprite, SpriteId, Stage, Tick, web};

pub struct Hello(Stage, SpriteId);

impl Game for Hello {
    fn update(&mut self, tick: &mut Tick) {
        let Self(stage, saucer) = self;
        if let Some(point) = tick.input().click() {
            stage[*saucer].move_to(point, 160);
        }
        stage.step(tick.now());
    }

    fn draw(&self, screen: &mut Screen, moment: Moment) {
        self.0.draw(screen, moment);
    }
}

pub fn game() -> Hello {
    let picture = Pixmap::from_text(include_str!("art/saucer.txt")).unwrap();
    let mut stage = Stage::new((320, 200));
    let saucer = stage.add(Sprite::new(picture).at((160, 100)));
    Hello(stage, saucer)
}

fn main() {
    web::start(game());
}
