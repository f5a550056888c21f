//! A garden that is still there when you come back. Click to plant; Delete digs it all up.

use vblank::*;

/// Every page of a site shares one store, so the key begins with the game's name.
const KEY: &str = "vblank-garden.flowers";
/// The first word of a save, so that a later release can tell what it is reading.
const VERSION: &str = "1";
const BED: Rect = Rect::new(8, 112, 304, 70);

pub struct Garden {
    flowers: Vec<Point>,
    status: Result<&'static str, Error>,
}

fn load(storage: &mut dyn Storage) -> Result<Vec<Point>, Error> {
    let Some(save) = storage.get(KEY)? else { return Ok(Vec::new()) };
    let flower = |word: &str| {
        let (x, y) = word.split_once(',')?;
        Some(BED.clamp(Point::new(x.parse().ok()?, y.parse().ok()?)))
    };
    let mut words = save.split(' ');
    let flowers = if words.next() == Some(VERSION) { words.map(flower).collect() } else { None };
    flowers.ok_or_else(|| Error::new("the save cannot be read; Delete starts afresh"))
}

impl Garden {
    fn plant(&mut self, storage: &mut dyn Storage, at: Point) -> Result<&'static str, Error> {
        // Read first: another tab may have planted too, and a save that cannot be read must not be lost.
        self.flowers = load(storage)?;
        self.flowers.insert(self.flowers.partition_point(|other| other.y <= at.y), at);
        storage.set(
            KEY,
            &self.flowers.iter().fold(VERSION.into(), |save: String, at| format!("{save} {},{}", at.x, at.y)),
        )?;
        Ok("Saved. Reload the page and see.")
    }
}

fn draw_flower(screen: &mut Screen, root: Point, moment: Moment) {
    let mut rng = Rng::new((root.x * 200 + root.y) as u64);
    let sway = ((moment.phase(3000) + Angle::degrees(root.x)).sin() * 2).round();
    let (head, petals) =
        (root + Point::new(sway, -rng.range(18..32)), [15, 40, 60, 42, 79][rng.range(0..5) as usize]);
    screen.fill_ellipse((root.x - 6, root.y - 1, 13, 4), Paint::Stipple(192, 8));
    screen.line(root, head, 71);
    screen.fill_ellipse((root.x - 7, root.y - 9, 7, 4), 71);
    screen.fill_ellipse((root.x + 1, root.y - 13, 7, 4), 71);
    for petal in 0..5 {
        screen.fill_circle(head + Vec2::polar(Angle::degrees(petal * 72 - 90), 4).round(), 2, petals);
    }
    screen.fill_circle(head, 2, 44);
}

impl Game for Garden {
    fn start(&mut self, tick: &mut Tick) {
        self.status =
            load(tick.storage()).map(|saved| self.flowers = saved).map(|()| "Click the grass to plant.");
    }

    fn update(&mut self, tick: &mut Tick) {
        if let Some(at) = tick.input().click() {
            self.status = self.plant(tick.storage(), BED.clamp(at));
        }
        if tick.input().pressed(Key::Delete) {
            self.flowers.clear();
            self.status = tick.storage().remove(KEY).map(|()| "Dug up.");
        }
    }

    fn draw(&self, screen: &mut Screen, moment: Moment) {
        screen.gradient((0, 0, 320, 104), &[54, 78, 77, 101], Axis::Vertical);
        for (x, y, radius) in
            [(50, 40, 9), (66, 34, 14), (84, 40, 10), (226, 26, 8), (240, 22, 11), (254, 27, 7)]
        {
            screen.fill_ellipse((x - radius * 3 / 2, y - radius / 2, radius * 3, radius * 3 / 2), 15);
        }
        screen.gradient((0, 100, 320, 100), &[2, 120, 119], Axis::Vertical);
        screen.fill_rect((0, 86, 320, 4), 26);
        for x in (2..320).step_by(14) {
            screen.fill_polygon(&[(x, 104), (x, 78), (x + 4, 73), (x + 8, 78), (x + 8, 104)], 15);
            screen.line((x + 8, 78), (x + 8, 104), 27);
        }
        for &root in &self.flowers {
            draw_flower(screen, root, moment);
        }
        let (message, colour) =
            self.status.as_ref().map_or_else(|error| (error.cause(), 64), |&note| (note, 15));
        let style = TextStyle::new(colour).outline(16).align(Align::Centre).wrap(304);
        screen.text_with(message, (160, 196 - style.measure(message).height), style);
    }
}

pub fn game() -> Result<Garden, Error> {
    Ok(Garden { flowers: Vec::new(), status: Ok("") })
}

fn main() -> Result<(), Error> {
    web::start(game()?);
    Ok(())
}
