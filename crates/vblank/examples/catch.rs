//! The tutorial's game, in one file: catch the falling stars with the pointer, the keys or a gamepad.

use vblank::*;

const STAR: &str = "18 9 4
. 0
w 15
y 44
o 42
....y........w....
....y........w....
...ywy......www...
yyyywyyyowwwwwwwwy
.yywwwyo..wwwwwwy.
..yywyo....wwwwy..
..yyoyo....wwywy..
.yyo.oyo..wwy.ywy.
.yo...oo..wy...yy.";

const BUCKET: &str = "20 10 5
. 0
w 31
l 27
s 23
r 40
wwwwwwwwwwwwwwwwllll
llllllllllllllssssss
.lwwllllllllllllsss.
.lwwllllllllllllsss.
.rrrrrrrrrrrrrrrrrr.
..rrrrrrrrrrrrrrrr..
..lwwllllllllllsss..
..lwwllllllllllsss..
...lwlllllllllsss...
...ssssssssssssss...";

const GROUND: i32 = 184;
const STARS: Groups = Groups::new(1);
const SPARKS: Burst = Burst::new(&[15, 14, 43, 42, 6]).count(30).speed(20..=80).gravity(150);

pub struct Catch {
    stage: Stage,
    bucket: SpriteId,
    star: Sheet,
    sparks: Particles,
    rng: Rng,
    score: i32,
    lives: usize,
}

pub fn game() -> Result<Catch, Error> {
    let mut night = Canvas::new((320, 200))?;
    night.gradient((0, 0, 320, GROUND), &[176, 104, 105, 107, 131], Axis::Vertical);
    night.fill_ellipse((-60, 150, 240, 90), 200);
    night.fill_ellipse((120, 162, 280, 70), 224);
    night.gradient((0, GROUND, 320, 16), &[120, 192], Axis::Vertical);

    let mut stage = Stage::new((320, 200));
    stage.plane_mut(0).set_backdrop(night.into_pixmap(), (0, 0));
    let bucket = stage.add(Sprite::new(Pixmap::from_text(BUCKET)?).at((160, GROUND - 4)).sensing(STARS));
    let star = Sheet::grid(&Pixmap::from_text(STAR)?, (9, 9))?.with_period(200);
    let rng = Rng::new(web::random_seed());
    Ok(Catch { stage, bucket, star, sparks: Particles::new(1), rng, score: 0, lives: 3 })
}

impl Catch {
    fn steer(&mut self, input: Input) {
        let bucket = &mut self.stage[self.bucket];
        let way = input.direction().x.signum();
        if input.pointer_moved() {
            bucket.move_to((input.pointer().x, GROUND - 4), 500);
        } else if way != 0 {
            bucket.move_to(((bucket.pixel().x + way * 8).clamp(10, 310), GROUND - 4), 300);
        }
    }

    fn drop_star(&mut self) {
        let star = Sprite::new(&self.star).at((self.rng.range(10..310), -5)).in_groups(STARS);
        self.stage.add(star.with_velocity((0, 50 + 2 * self.score)));
    }

    fn count_stars(&mut self, now: Moment) {
        for star in self.stage.met(self.bucket, STARS).into_iter().filter_map(|id| self.stage.remove(id)) {
            self.sparks.emit(&SPARKS, star.pixel(), now);
            self.score += 1;
        }
        let before = self.stage.sprites().len();
        self.stage.retain(|sprite| sprite.pixel().y <= GROUND);
        self.lives = self.lives.saturating_sub(before - self.stage.sprites().len());
    }
}

impl Game for Catch {
    fn update(&mut self, tick: &mut Tick) {
        if self.lives > 0 {
            self.steer(tick.input());
            if tick.now().ticks().is_multiple_of(50) {
                self.drop_star();
            }
            self.stage.step(tick.now());
            self.count_stars(tick.now());
        } else if tick.input().click().is_some() || tick.input().pressed(Key::Space) {
            self.stage.retain(|sprite| sprite.id() == self.bucket);
            self.score = 0;
            self.lives = 3;
        }
    }

    fn draw(&self, screen: &mut Screen, moment: Moment) {
        self.stage.draw(screen, moment);
        self.sparks.draw(screen, moment);

        let style = TextStyle::new(15).shadow(16);
        screen.text_with(&format!("SCORE {}", self.score), (6, 6), style);
        screen.text_with(&"♥".repeat(self.lives), (314, 6), style.colour(12).align(Align::Right));
        if self.lives == 0 {
            screen.text_with("GAME OVER", (160, 70), style.scale(3).align(Align::Centre));
            screen.text_with("Click or press Space", (160, 104), style.align(Align::Centre));
        }
    }
}

fn main() -> Result<(), Error> {
    web::start(game()?);
    Ok(())
}

#[test]
fn a_player_who_follows_the_stars_loses_no_life() -> Result<(), Error> {
    let mut machine = Machine::new(game()?);
    for _ in 0..1000 {
        let oldest_star = machine.game().stage.sprites().nth(1).map(Sprite::pixel);
        if let Some(star) = oldest_star {
            machine.click(star);
        }
        machine.step();
    }
    assert!(machine.game().score > 10);
    assert_eq!(machine.game().lives, 3);
    Ok(())
}
