//! Slopes, planks, a ladder and a lift, before three parallax planes. Arrows run and climb; Space jumps, and
//! with Down drops through a plank. Or hold the pointer: beside the fox to run, high above to jump.

use vblank::*;

const LEVEL: &str = r"
    = 0 solid
    # 1 solid
    X 2 solid
    o 3 4 5 4 every 120
    ~ 6 7 every 300
    , 8
    / 9 solid
    \ 10 solid
    a 11 solid
    b 12 solid
    - 13 one-way
    H 14 ladder
    P empty
    L empty

    ................................................................
    ................................................................
    ....................ooo.....................oo..................
    ...........oo.....,.....,..................----.................
    ..........----..H========......o.o......................ooo.....
    ................H########...............--..............ooo.....
    .......---......H########..........,,...........................
    ..........o.o...H########L.......======\....o...................
    ...........,....H########........#######\..........,........,...
    .,.P....ab===\..H########........########\,.....ab====XX========
    ========######===########........#########===..=################
    #########################~~~~~~~~############~~#################
    ################################################################";

/// Standing, then two strides.
const FOX: &str = "48 16 7
. 0
k 17
o 42
d 6
w 15
b 54
n 186
......k....k..........k....k..........k....k....
.....kok..kok........kok..kok........kok..kok...
.....kookkook........kookkook........kookkook...
.....kooooook........kooooook........kooooook...
....kdookookok......kdookookok......kdookookok..
....kdookookokk.....kdookookokk.....kdookookokk.
....kdwwooowwwnk....kdwwooowwwnk....kdwwooowwwnk
.kk..kwwwwwwwkk.kk...kwwwwwwwkk......kwwwwwwwkk.
kwwk..kbbbbbk...kwwk.bkbbbbbk....kk.bbkbbbbbk...
kwok.kobbbbok...kwookkobbbbook..kwwk.kobbbbok...
koookkodwwwok...kooookodwwwkk...kwookkodwwwok...
.kdookddwwwk.....kkddkddwwwk.....kdookddwwwk....
..kddkddoook.......kkkddoook......kkdkddoook....
...kkkdkkkok........kddkkkook.......kkkddok.....
.....knk.knk.......knnk...knnk.........knnk.....
.....kkk.kkk.......kkk.....kkk.........kkkk.....";

// Ramps of eight, from dark to light.
const SKY: u8 = 128;
const PEAK: u8 = 136;
const LEAF: u8 = 144;
const SOIL: u8 = 152;
const RAMPS: [[u32; 3]; 4] = [
    [0x3c78d0, 0x88c4f0, 0xfcf0d8],
    [0x5470b0, 0x88a0d4, 0xf4f8ff],
    [0x143c48, 0x2c8450, 0xb0e458],
    [0x2c1820, 0x84502c, 0xe8b468],
];

pub struct Platformer {
    stage: Stage,
    level: SpriteId,
    fox: SpriteId,
    start: Point,
    stand: Clip,
    run: Clip,
    coins: u32,
}

/// A wave that repeats `times` across a backdrop, so that the backdrop joins up when it wraps.
fn wave(x: i32, times: i32, height: i32) -> i32 {
    (Angle::turns(x * times, 384).sin() * height).round()
}

fn add_scenery(stage: &mut Stage) -> Result<(), Error> {
    let mut sky = Canvas::new((384, 200))?;
    sky.gradient((0, 0, 384, 150), &[0, 1, 2, 3, 4, 5, 6].map(|shade| SKY + shade), Axis::Vertical);
    for (x, y) in [(30, 34), (170, 18), (280, 48)] {
        for (drop, colour) in [(2, SKY + 5), (0, 15)] {
            sky.fill_ellipse((x, y + 8 + drop, 64, 10), colour);
            sky.fill_ellipse((x + 14, y + drop, 28, 16), colour);
        }
    }
    let ridge = |x| 108 - wave(x + 20, 2, 36).abs() + wave(x, 9, 5) + wave(x, 23, 2);
    let peaks = Pixmap::from_fn((384, 200), |x, y| match y - ridge(x) {
        ..0 => 0,
        depth if y < 82 + wave(x, 30, 3) => PEAK + 6 + u8::from(ridge(x + depth) < ridge(x + depth - 9)),
        depth => PEAK + 1 + u8::from(ridge(x + depth) < ridge(x + depth - 9)),
    })?;
    let mut forest = Canvas::new((384, 200))?;
    let mut rng = Rng::new(2);
    for (base, colour) in [(140, LEAF + 2), (158, LEAF + 1)] {
        for x in (0..384).step_by(12) {
            let top = base - rng.range(20..36);
            for x in [x, x + 384] {
                forest.fill_polygon(&[(x, top), (x + 10, base), (x - 10, base)], colour);
            }
        }
        forest.fill_rect((0, base, 384, 60), colour);
    }
    for (number, picture) in (0..).zip([sky.into_pixmap(), peaks, forest.into_pixmap()]) {
        let parallax = (Fixed::ratio(1 << number, 8), 0);
        stage.plane_mut(number).set_backdrop(picture, (0, 0)).set_wrap(true, false).set_parallax(parallax);
    }
    Ok(())
}

fn tiles() -> Result<Sheet, Error> {
    let mut strip = Canvas::new((15 * 16, 16))?;
    let mut rng = Rng::new(3);
    strip.fill_rect((0, 0, 48, 16), SOIL + 3);
    for shade in [2, 4].repeat(10) {
        strip.fill_rect(Rect::at(rng.point_in((0, 0, 30, 15)), (3, 2)), SOIL + shade);
    }
    for x in 0..16 {
        let depth = rng.range(4..7);
        strip.gradient((x, 0, 1, depth), &[LEAF + 7, LEAF + 5, LEAF + 4], Axis::Vertical);
        strip.point((x, depth), SOIL + 1);
        strip.line((128 + x, 15), (128 + x, 16 - rng.range(1..8) * (x % 2)), LEAF + 5 + x as u8 % 3);
    }
    // Slopes are the grass tile with its columns lowered: up, down, and gently up over two tiles.
    for x in 0..64 {
        let drop = match x {
            ..16 => 15 - x,
            16..32 => x - 16,
            32.. => (63 - x) / 2,
        };
        for y in 0..16 - drop {
            strip.point((144 + x, y + drop), strip.get((x % 16, y)).unwrap_or(0));
        }
    }
    strip.gradient((208, 0, 16, 4), &[SOIL + 7, SOIL + 5], Axis::Vertical);
    strip.fill_rect((208, 4, 16, 1), SOIL + 1);
    strip.fill_rect((223, 1, 1, 3), SOIL + 3);
    for y in [0, 5, 11] {
        strip.fill_rect((227, y, 10, 1), SOIL + 7);
        strip.fill_rect((227, y + 1, 10, 1), SOIL + 2);
    }
    for x in [226, 236] {
        strip.fill_rect((x, 0, 1, 16), SOIL + 6);
        strip.fill_rect((x + 1, 0, 1, 16), SOIL + 3);
    }
    strip.fill_rect((33, 1, 14, 14), SOIL + 6);
    strip.polygon(&[(34, 2), (45, 2), (34, 13), (45, 13)], SOIL + 4);
    strip.rect((34, 2, 12, 12), SOIL + 4);
    strip.rect((32, 0, 16, 16), SOIL + 1);
    for (x, reach) in [(56, 5), (72, 4), (88, 2)] {
        strip.fill_ellipse((x - reach, 2, 2 * reach, 12), 44);
        strip.ellipse((x - reach, 2, 2 * reach, 12), 6);
        strip.line((x - 1, 5), (x - 1, 10), 15);
    }
    strip.gradient((96, 5, 32, 11), &[SKY + 3, SKY], Axis::Vertical);
    (96..128).for_each(|x| strip.point((x, 4 + (x / 4 + x / 16) % 2), 15));
    Sheet::grid(strip.pixmap(), (16, 16))
}

fn lift(top_left: Point) -> Result<Sprite, Error> {
    let mut picture = Canvas::new((32, 8))?;
    picture.gradient((0, 0, 32, 8), &[PEAK + 7, PEAK + 4, PEAK], Axis::Vertical);
    picture.rect((0, 0, 32, 8), 17);
    (4..32).step_by(8).for_each(|x| picture.point((x, 4), 17));
    let way = Trajectory::line(top_left + Point::new(0, -48), top_left + Point::new(96, 16), 40);
    let sheet = Sheet::new(picture.into_pixmap()).with_hotspot((0, 0));
    Ok(Sprite::new(sheet).carrying().travelling(way.eased(Easing::InOut).back_and_forth()))
}

impl Platformer {
    fn steer(&mut self, input: Input) {
        let mut direction = input.direction();
        let mut jump = input.held(Key::Space) || input.held(Pad::A);
        if input.held(Mouse::Left) {
            let reach =
                input.pointer() + self.stage.camera().position().round() - self.stage[self.fox].pixel();
            direction = Vec2::new((reach.x / 8).signum(), (reach.y / 24).signum());
            jump = reach.y.abs() > 48 && !self.stage.is_on_ladder(self.fox);
        }
        let fox = &mut self.stage[self.fox];
        fox.steer(direction, jump);
        fox.face(direction.x.signum());
        let is_still = fox.stance() == Stance::Standing || fox.velocity() == Vec2::ZERO;
        fox.play(if is_still { &self.stand } else { &self.run });
    }

    fn meet_tiles(&mut self) -> Option<()> {
        for cell in self.stage[self.level].tiles()?.cells_in(self.stage[self.fox].bounds()) {
            let map = self.stage[self.level].tiles()?;
            match map.get(cell)? {
                'o' => {
                    let middle = map.cell_rect(cell).centre();
                    self.stage.emit(&Burst::new(&[15, 44, 42]).count(24), middle, 3);
                    self.stage[self.level].set_tile(cell, '.').ok()?;
                    self.coins += 1;
                }
                '~' => {
                    self.stage[self.fox].set_position(self.start);
                    self.stage.camera_mut().shake(4, 300);
                }
                _ => {}
            }
        }
        Some(())
    }
}

impl Game for Platformer {
    fn update(&mut self, tick: &mut Tick) {
        self.steer(tick.input());
        self.stage.step(tick.now());
        self.meet_tiles();
    }

    fn draw(&self, screen: &mut Screen, moment: Moment) {
        for (stops, first) in RAMPS.into_iter().zip((SKY..).step_by(8)) {
            screen.palette_mut().set_ramp(first..first + 8, &stops.map(Rgb::hex));
        }
        self.stage.draw(screen, moment);
        screen.text_with(&format!("COINS {}", self.coins), (6, 6), TextStyle::new(44).outline(17));
    }
}

pub fn game() -> Result<Platformer, Error> {
    let map = TileMap::from_text(LEVEL, &tiles()?)?;
    let find = |symbol| map.cell_rect(map.find(symbol).next().unwrap_or_default());
    let start = find('P').centre();
    let lift = lift(find('L').top_left())?;
    let mut stage = Stage::new(map.pixel_size());
    add_scenery(&mut stage)?;
    let level = stage.add(Sprite::from_tiles(map).on_plane(3));
    stage.add(lift.on_plane(3));

    let sheet = Sheet::grid(&Pixmap::from_text(FOX)?, (16, 16))?.with_hotspot((8, 16));
    let stand = sheet.clip(0, 1)?;
    let run = sheet.clip(1, 2)?;
    // It collides as a plain box, so that its tail cannot catch on a ledge.
    let fox = Sprite::new(&stand).with_box((8, 14)).platforming(PlatformerMover::new());
    let fox = stage.add(fox.at(start).on_plane(3));
    stage.camera_mut().follow(fox, (320, 200));
    stage.camera_mut().set_dead_zone((32, 64));
    Ok(Platformer { stage, level, fox, start, stand, run, coins: 0 })
}

fn main() -> Result<(), Error> {
    web::start(game()?);
    Ok(())
}
