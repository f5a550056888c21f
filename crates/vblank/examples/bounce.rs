//! Sprites that collide pixel for pixel and bounce off the walls. Drop a C file of text sprites to see your own.
use vblank::{
    Align, Clip, DroppedFile, Error, Game, Groups, Moment, Pixmap, Response, Rng, Screen, Sheet, Size,
    Sprite, Stage, TextSprites, TextStyle, Tick, Vec2, web,
};

/// The rest of the screen is for the message.
const FIELD: Size = Size::new(320, 178);

pub struct Bounce {
    pub stage: Stage,
    pub message: String,
}

/// A stage with copies of every clip, each put where it touches no other.
fn scatter(clips: &[Clip]) -> Stage {
    let mut stage = Stage::new(FIELD);
    let mut rng = Rng::new(1993);
    for clip in clips.iter().cycle().take(clips.len().clamp(20, 200)) {
        let mut sprite = Sprite::new(clip).solid(Response::Perturb);
        sprite.set_velocity(Vec2::polar(rng.angle(), rng.range(30..70)));
        for _ in 0..100 {
            sprite.set_position(rng.point_in(FIELD));
            let inside = sprite.bounds().intersection(FIELD.into()) == sprite.bounds();
            if inside && stage.touching(&sprite, Groups::ALL).next().is_none() {
                stage.add(sprite);
                break;
            }
        }
    }
    stage
}

impl Bounce {
    fn load(&mut self, file: &DroppedFile) {
        let found = TextSprites::read(file.bytes());
        let clips: Vec<Clip> = found.sprites().iter().map(|sprite| sprite.pixmap().clone().into()).collect();
        let stage = scatter(&clips);
        self.message = match (found.errors().first(), stage.sprites().len()) {
            (Some(error), _) => error.to_string(),
            (None, 0) => format!("No sprite in {} fits on the screen", file.name()),
            (None, _) => format!("{}: {} sprites", file.name(), clips.len()),
        };
        if stage.sprites().len() > 0 {
            self.stage = stage;
        }
    }
}

impl Game for Bounce {
    fn update(&mut self, tick: &mut Tick) {
        if let Some(file) = tick.file() {
            self.load(file);
        }
        if tick.input().click().is_some() {
            tick.host().pick_file();
        }
        self.stage.step(tick.now());
    }

    fn draw(&self, screen: &mut Screen, moment: Moment) {
        screen.clear(200);
        self.stage.draw(screen, moment);
        screen.fill_rect((0, FIELD.height, 320, 22), 19);
        let style = TextStyle::new(15).align(Align::Centre).wrap(312);
        let top = FIELD.height + (22 - style.measure(&self.message).height).max(0) / 2;
        screen.text_with(&self.message, (160, top), style);
    }
}

pub fn game() -> Result<Bounce, Error> {
    let saucer = Pixmap::from_text(include_str!("art/saucer.txt"))?;
    let gear = Sheet::grid(&Pixmap::from_text(include_str!("art/gear.txt"))?, (21, 21))?;
    let stars = Sheet::grid(&Pixmap::from_text(include_str!("art/stars.txt"))?, (15, 15))?;
    let stage = scatter(&[saucer.into(), gear.into(), stars.clip(0, 2)?.with_period(300), stars.clip(2, 3)?]);
    Ok(Bounce { stage, message: "Drop a C file of text sprites here, or click to choose one".into() })
}

fn main() {
    web::start(game().unwrap());
}
