//! Breakout: steer the paddle with the pointer or the keys, and clear the wall with three balls.

use vblank::*;

const BRICKS: Groups = Groups::new(1);
const PADDLE: Groups = Groups::new(2);
const PADDLE_Y: i32 = 186;
const BEST_KEY: &str = "breakout.best";
/// Each row's place in the VGA's ring of hues, from the top.
const HUES: [u8; 6] = [8, 10, 12, 16, 20, 3];
const BALL: &str = "5 5 4\n. 0\nw 31\nl 28\ns 24\n.lll.\nlwwll\nlwlls\nlllss\n.sss.";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    Serve,
    Play,
    Won,
    Lost,
}

pub struct Breakout {
    pub stage: Stage,
    paddle: SpriteId,
    pub ball: SpriteId,
    bricks: Vec<Pixmap>,
    sparks: Particles,
    bounce: Tune,
    smash: Tune,
    miss: Tune,
    fanfare: Tune,
    phase: Phase,
    left: i32,
    score: i32,
    pub best: i32,
    lives: usize,
}

/// A block lit from the top left.
fn block(width: i32, height: i32, light: u8, face: u8, dark: u8) -> Result<Pixmap, Error> {
    let mut canvas = Canvas::new((width, height))?;
    canvas.clear(dark);
    canvas.fill_rect((0, 0, width - 1, height - 1), light);
    canvas.gradient((1, 1, width - 2, height - 2), &[face, face, dark], Axis::Vertical);
    Ok(canvas.into_pixmap())
}

pub fn game() -> Result<Breakout, Error> {
    let mut court = Canvas::new((320, 200))?;
    court.gradient((0, 14, 320, 186), &[27, 20], Axis::Vertical);
    court.gradient((4, 18, 312, 182), &[16, 176, 177], Axis::Vertical);
    let mut stage = Stage::new((320, 200));
    stage.plane_mut(0).set_backdrop(court.into_pixmap(), (0, 0)).set_wrap(true, true);
    // The floor is far below the screen.
    stage.set_walls((4, 18, 312, 300));
    let paddle = stage.add(Sprite::new(block(40, 6, 31, 27, 22)?).at((160, PADDLE_Y)).in_groups(PADDLE));
    let ball = stage
        .add(Sprite::new(Pixmap::from_text(BALL)?).at((160, 180)).solid(Response::Bounce).sensing(PADDLE));
    let mut game = Breakout {
        stage,
        paddle,
        ball,
        bricks: HUES.iter().map(|h| block(23, 9, 80 + h, 32 + h, 104 + h)).collect::<Result<_, _>>()?,
        sparks: Particles::new(1),
        bounce: Tune::from_text("1 @marimba o4 g16")?,
        smash: Tune::from_text("1 @bell o5 c16")?,
        miss: Tune::from_text("1 @saw o4 c4~<c")?,
        fanfare: Tune::from_text("1 @brass o5 l16 c e g >c4")?,
        phase: Phase::Serve,
        left: 0,
        score: 0,
        best: 0,
        lives: 0,
    };
    game.restart();
    Ok(game)
}

impl Breakout {
    fn restart(&mut self) {
        self.stage.retain(|sprite| sprite.id() == self.paddle || sprite.id() == self.ball);
        for (row, picture) in self.bricks.iter().enumerate() {
            for column in 0..13 {
                let brick = Sprite::new(picture).at((16 + column * 24, 42 + row as i32 * 10));
                self.stage.add(brick.solid(Response::Stop).in_groups(BRICKS).with_tag(row as u32));
            }
        }
        self.phase = Phase::Serve;
        self.left = 13 * HUES.len() as i32;
        self.score = 0;
        self.lives = 3;
    }

    fn steer(&mut self, input: Input) {
        let paddle = &mut self.stage[self.paddle];
        let way = input.direction().x.signum();
        if input.pointer_moved() {
            paddle.move_to((input.pointer().x.clamp(24, 296), PADDLE_Y), 1500);
        } else if way != 0 {
            paddle.move_to(((paddle.pixel().x + way * 4).clamp(24, 296), PADDLE_Y), 280);
        }
    }

    /// Sends the ball up, `lean` degrees to the right, faster as the wall thins.
    fn launch(&mut self, lean: i32, tick: &mut Tick) {
        self.stage[self.ball].set_velocity(Vec2::polar(Angle::degrees(lean - 90), 210 - self.left));
        tick.sounds().play(&self.bounce);
    }

    fn play(&mut self, tick: &mut Tick) {
        let ball = self.stage[self.ball].pixel();
        for id in self.stage.met(self.ball, BRICKS) {
            let Some(brick) = self.stage.remove(id) else { continue };
            let hue = HUES[brick.tag() as usize];
            let worth = 6 - brick.tag() as i32;
            let burst =
                Burst::new(&[15, 80 + hue, 32 + hue, 104 + hue]).count(30).speed(20..=80).gravity(200);
            self.sparks.emit(&burst, brick.pixel(), tick.now());
            tick.sounds().play(Effect::new(&self.smash).semitones(worth * 2).pan((ball.x - 160) / 2));
            self.score += worth * 10;
            self.left -= 1;
        }
        if self.stage.contacts_of(self.ball).any(|contact| contact.other().is_none()) {
            tick.sounds().play(Effect::new(&self.bounce).semitones(-5));
        }
        if !self.stage.met(self.ball, PADDLE).is_empty() && self.stage[self.ball].velocity().y > Fixed::ZERO {
            self.launch(((ball.x - self.stage[self.paddle].pixel().x) * 3).clamp(-65, 65), tick);
        }
        if self.left == 0 {
            self.phase = Phase::Won;
            tick.sounds().play(&self.fanfare);
        } else if ball.y > 204 {
            self.lives -= 1;
            self.phase = if self.lives == 0 { Phase::Lost } else { Phase::Serve };
            self.stage.camera_mut().shake(3, 300);
            tick.sounds().play(&self.miss);
        }
        if self.phase != Phase::Play {
            self.stage[self.ball].set_velocity((0, 0));
        }
        if self.score > self.best {
            self.best = self.score;
            // Storage may be blocked; the game goes on without it.
            let _ = tick.storage().set(BEST_KEY, &self.score.to_string());
        }
    }
}

impl Game for Breakout {
    fn start(&mut self, tick: &mut Tick) {
        self.best = tick.storage().load(BEST_KEY).unwrap_or(0);
    }

    fn update(&mut self, tick: &mut Tick) {
        let input = tick.input();
        let go = input.click().is_some() || input.pressed(Key::Space);
        self.steer(input);
        self.stage.step(tick.now());
        match self.phase {
            Phase::Serve => {
                let x = self.stage[self.paddle].pixel().x;
                self.stage[self.ball].set_position((x, PADDLE_Y - 6));
                if go {
                    self.phase = Phase::Play;
                    self.launch(20, tick);
                }
            }
            Phase::Play => self.play(tick),
            Phase::Won | Phase::Lost if go => self.restart(),
            _ => {}
        }
    }

    fn draw(&self, screen: &mut Screen, moment: Moment) {
        self.stage.draw(screen, moment);
        self.sparks.draw(screen, moment);
        let style = TextStyle::new(15).shadow(16);
        let centred = style.align(Align::Centre);
        screen.text_with(&format!("SCORE {}", self.score), (4, 3), style);
        screen.text_with(&format!("BEST {}", self.best), (160, 3), centred.colour(14));
        screen.text_with(&"♥".repeat(self.lives), (316, 3), style.colour(12).align(Align::Right));
        let title = match self.phase {
            Phase::Play => return,
            Phase::Serve => "READY",
            Phase::Won => "YOU WIN!",
            Phase::Lost => "GAME OVER",
        };
        screen.text_with(title, (160, 112), centred.scale(3));
        screen.text_with("Click or press Space", (160, 144), centred);
    }
}

fn main() -> Result<(), Error> {
    web::start(game()?);
    Ok(())
}
