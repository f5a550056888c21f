//! Fireworks, a fountain and chimney smoke, each a few numbers in a constant. Click to set one off.

use vblank::*;

const UP: Angle = Angle::degrees(-90);
const FOUNTAIN: Burst = Burst::new(&[15, 78, 53, 54, 55])
    .count(5)
    .direction(UP, 30)
    .speed(80..=100)
    .gravity(150)
    .life(900..=1200);
const SMOKE: Burst = Burst::new(&[25, 23, 22, 21, 20])
    .count(1)
    .direction(UP, 40)
    .speed(14..=22)
    .wind(7)
    .life(1800..=2600)
    .size(2, 7);
const FLASH: Burst = Burst::new(&[15, 92, 68]).count(1).speed(0..=0).life(120..=120).size(18, 2);
const COLOURS: [[u8; 6]; 4] =
    [[15, 92, 44, 43, 42, 6], [15, 85, 61, 37, 5, 108], [15, 100, 76, 53, 54, 1], [15, 95, 71, 47, 2, 120]];

pub struct Fireworks {
    town: Pixmap,
    particles: Particles,
    rng: Rng,
}

fn town(rng: &mut Rng) -> Result<Pixmap, Error> {
    let mut town = Canvas::new((320, 200))?;
    town.gradient(town.size(), &[16, 16, 176, 104, 106, 108], Axis::Vertical);
    for x in (0..320).step_by(32) {
        let eaves = if x == 32 { 156 } else { rng.range(154..176) };
        town.fill_polygon(&[(x, 199), (x, eaves), (x + 15, eaves - 12), (x + 30, eaves), (x + 30, 199)], 17);
        town.fill_rect((x + 22, eaves - 14, 4, 12), 17);
        for y in (eaves + 3..190).step_by(10) {
            for x in [x + 5, x + 14, x + 23] {
                town.fill_rect((x, y, 3, 5), if rng.chance(2, 5) { 67 } else { 19 });
            }
        }
    }
    town.fill_ellipse((212, 189, 57, 16), 22);
    town.fill_ellipse((215, 190, 51, 8), 55);
    town.fill_rect((238, 182, 5, 12), 25);
    Ok(town.into_pixmap())
}

impl Game for Fireworks {
    fn update(&mut self, tick: &mut Tick) {
        let now = tick.now();
        self.particles.emit(&FOUNTAIN, (240, 182), now);
        if now.ticks().is_multiple_of(6) {
            self.particles.emit(&SMOKE, (56, 141), now);
        }
        let planned = now.ticks().is_multiple_of(30).then(|| self.rng.point_in((40, 30, 240, 60)));
        if let Some(at) = tick.input().click().or(planned) {
            let shell =
                Burst::new(&COLOURS[self.rng.range(0..4) as usize]).gravity(18).slowing().life(1300..=1900);
            self.particles.emit(&shell.count(140).speed(56..=64).size(2, 1), at, now);
            self.particles.emit(&shell.count(160).speed(5..=50), at, now);
            self.particles.emit(&FLASH, at, now);
        }
    }

    fn draw(&self, screen: &mut Screen, moment: Moment) {
        screen.blit(&self.town, (0, 0));
        self.particles.draw(screen, moment);
    }
}

pub fn game() -> Result<Fireworks, Error> {
    let mut rng = Rng::new(5);
    Ok(Fireworks { town: town(&mut rng)?, particles: Particles::new(1), rng })
}

fn main() -> Result<(), Error> {
    web::start(game()?);
    Ok(())
}
