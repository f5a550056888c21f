//! The sprite on a stage, among bouncing copies of itself: a small game on the engine, in the sprite's palette.

use vblank::{
    Angle, Clip, Config, Error, Game, Ink, Machine, Moment, Palette, Point, Rect, Response, Rgb, Screen,
    Size, SpriteId, Stage, Tick, Vec2,
};
use vblank_import::Picture;

use super::Sprite;

/// The smallest stage, and the longest side of a sprite that has room on it. Both may be doubled twice.
const SIZE: Size = Size::new(160, 100);
const ROOM: i32 = 32;
const LARGEST_SCALE: i32 = 4;
const SPEED: i32 = 90;
const FLOOR: Rgb = Rgb::hex(0x303A5C);
const LINES: Rgb = Rgb::hex(0x3A466E);
const HIGHLIGHT: Rgb = Rgb::hex(0xFFC94D);

pub struct Trial {
    stage: Stage,
    hero: SpriteId,
    costume: Costume,
    is_playing: bool,
}

/// A sprite as the engine needs it, with spare indices lent to the stage.
struct Costume {
    clip: Clip,
    palette: Palette,
    lines: u8,
    highlight: u8,
    scale: i32,
}

impl Costume {
    fn new(sprite: &Sprite, frames: &[usize]) -> Result<Self, Error> {
        let Size { width, height } = sprite.size();
        let side = width.max(height);
        let scale = [1, 2].into_iter().find(|scale| side <= scale * ROOM).unwrap_or(LARGEST_SCALE);
        let step = (side as usize).div_ceil((LARGEST_SCALE * ROOM) as usize);
        let mut pixels = Vec::new();
        let mut times = Vec::new();
        for frame in frames.iter().map(|&number| &sprite.frames[number]) {
            (0..height).step_by(step).for_each(|y| pixels.extend(frame.pixmap.row(y).iter().step_by(step)));
            times.push(frame.duration_ms);
        }
        let [width, height] = [width, height].map(|side| (side as usize).div_ceil(step) as i32);
        let picture = Picture::new((width, height), pixels, &sprite.colours, sprite.key)?;
        let picture = picture.with_durations(&times).keyed_at_zero();

        let mut used = [false; 256];
        picture.pixels().iter().for_each(|&index| used[usize::from(index)] = true);
        let mut spare = (1..=255).filter(|&index| !used[usize::from(index)]);
        let mut palette = picture.to_palette();
        palette[0] = FLOOR;
        let [highlight, lines] = [HIGHLIGHT, LINES].map(|colour| match spare.next() {
            Some(index) => {
                palette[index] = colour;
                index
            }
            None => palette.nearest(colour),
        });
        Ok(Self { clip: picture.to_clip()?, palette, lines, highlight, scale })
    }

    fn frame_size(&self) -> Size {
        self.clip.frames()[0].pixmap().size()
    }
}

impl Trial {
    /// `frames` are the numbers of those to play.
    pub fn machine(sprite: &Sprite, frames: &[usize]) -> Result<Machine<Self>, Error> {
        let costume = Costume::new(sprite, frames)?;
        let size = Size::new(SIZE.width * costume.scale, SIZE.height * costume.scale);
        let mut stage = Stage::new(size);
        let actor = || vblank::Sprite::new(&costume.clip);
        for (across, down, degrees) in [(1, 1, 25), (5, 1, 130), (1, 5, 290), (5, 5, 215)] {
            let velocity = Vec2::polar(Angle::degrees(degrees), SPEED / 3 * costume.scale);
            let place = (size.width * across / 6, size.height * down / 6);
            stage.add(actor().at(place).with_velocity(velocity).solid(Response::Perturb));
        }
        let hero = actor().at(Rect::from(size).centre()).with_ink(Ink::Outline(costume.highlight));
        let hero = stage.add(hero.solid(Response::Slide));
        Ok(Machine::with_config(
            Self { stage, hero, costume, is_playing: true },
            Config::new().with_size(size)?,
        ))
    }

    /// Changes how they all look, where they are. False if the sprite's size calls for a new stage.
    pub fn redress(&mut self, sprite: &Sprite, frames: &[usize]) -> Result<bool, Error> {
        let costume = Costume::new(sprite, frames)?;
        if costume.frame_size() != self.costume.frame_size() {
            return Ok(false);
        }
        self.stage.sprites_mut().for_each(|actor| actor.play(&costume.clip));
        self.stage[self.hero].set_ink(Ink::Outline(costume.highlight));
        self.costume = costume;
        Ok(true)
    }

    pub fn set_playing(&mut self, is_playing: bool) {
        self.is_playing = is_playing;
    }

    /// Where the sprite that obeys the clicks is.
    pub fn position(&self) -> Point {
        self.stage[self.hero].pixel()
    }
}

impl Game for Trial {
    fn update(&mut self, tick: &mut Tick) {
        let input = tick.input();
        let speed = SPEED * self.costume.scale;
        let hero = &mut self.stage[self.hero];
        if let Some(target) = input.click() {
            hero.move_to(target, speed);
        } else if input.direction() != Vec2::ZERO || hero.target().is_none() {
            hero.set_velocity(input.direction().with_length(speed));
        }
        // A stage that is paused still runs while the sprite is being sent somewhere.
        if self.is_playing || hero.target().is_some() || hero.velocity() != Vec2::ZERO {
            self.stage.step(tick.now());
        }
    }

    fn draw(&self, screen: &mut Screen, moment: Moment) {
        let Costume { lines, highlight, scale, .. } = self.costume;
        let Size { width, height } = screen.size();
        screen.palette_mut().clone_from(&self.costume.palette);
        for offset in (10 * scale..width).step_by(20 * scale as usize) {
            screen.fill_rect((offset, 0, scale, height), lines);
            screen.fill_rect((0, offset, width, scale), lines);
        }
        if let Some(target) = self.stage[self.hero].target() {
            screen.circle(target.round(), 3 * scale, highlight);
        }
        self.stage.draw(screen, moment);
    }
}
