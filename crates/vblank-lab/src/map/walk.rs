//! A walk through a map: a small game on the engine, which reads the map from the text that is exported.

use vblank::{
    Clip, Config, Error, Game, Input, Key, Machine, Mask, Moment, Mouse, Palette, Pixmap, PlatformerMover,
    Point, Rect, Response, Rgb, Screen, Sheet, Size, SpriteId, Stage, Stance, Tick, TileFlags, TileMap, Vec2,
};

use super::{marker_name, no_map};
use crate::sprite::Sprite;
use crate::{Kind, Lab};

const SKY: Rgb = Rgb::hex(0x2B3A67);
/// The engine's places are 16.16 fixed point.
const MAX_SIDE: i32 = 32_000;
const START_NAMES: [&str; 5] = ["start", "player", "hero", "playerstart", "spawn"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mover {
    #[default]
    Platformer,
    TopDown,
}

pub struct Walk {
    stage: Stage,
    hero: SpriteId,
    mover: Mover,
    start: Point,
    /// Below this the hero has fallen off the map.
    depth: i32,
    speed: i32,
    standing: Clip,
    moving: Clip,
    view: Size,
}

impl Lab {
    /// The chosen hero, or else the first sprite that is no map's tile set.
    pub fn hero(&self) -> Option<crate::DocumentId> {
        let tile_sets: Vec<_> = self
            .work
            .documents
            .iter()
            .filter_map(|each| each.content.as_map())
            .map(|map| map.tile_set)
            .collect();
        let sprites = || self.work.of_kind(Kind::Sprite).filter(|each| !tile_sets.contains(&each.id));
        let likeliest = sprites().rfind(|each| each.name.starts_with("hero")).or_else(|| sprites().next());
        self.map_tools.hero.or(likeliest.map(|document| document.id)).or(tile_sets.first().copied())
    }

    /// The open map, from its start marker, or else from the free cell nearest to `middle`.
    pub fn walk(&self, middle: Point) -> Result<Machine<Walk>, Error> {
        let (map, tile_set) = self.work.map_with_tiles().ok_or_else(no_map)?;
        let Size { width, height } = map.tiles.pixel_size();
        if width.max(height) > MAX_SIDE {
            return Err(Error::new(format!(
                "a walk reaches {MAX_SIDE} pixels, and this map is {width}×{height}"
            )));
        }
        let hero = self.hero().and_then(|id| self.work.sprite_with(id)).unwrap_or(tile_set);
        let (tile_set, hero) = tile_set.in_one_palette_with(hero)?;
        let mut palette = tile_set.to_picture()?.to_palette();
        palette[0] = SKY;
        let mut tiles = TileMap::from_text(&map.tiles.to_text(), &tile_set.to_sheet()?)?;
        tiles.build_blend_tables(&palette);
        Walk::machine(tiles, &hero, palette, self.map_tools.mover, middle)
    }
}

/// The first clip with one of these words in its name, or else these frames.
fn clip(hero: &Sprite, words: &[&str], otherwise: Vec<usize>) -> Result<Clip, Error> {
    let named =
        hero.clips.iter().find(|clip| words.iter().any(|word| clip.name.to_lowercase().contains(word)));
    let numbers = named.map_or(otherwise, |clip| clip.frames.clone());
    let sheet = hero.to_sheet()?;
    let pixmaps = numbers.iter().map(|&number| Pixmap::clone(sheet.frames()[number].pixmap()));
    let times: Vec<_> = numbers.iter().map(|&number| hero.frames[number].duration_ms).collect();
    Clip::from(Sheet::from_pixmaps(pixmaps)?).with_durations(&times)
}

impl Walk {
    fn machine(
        tiles: TileMap,
        hero: &Sprite,
        palette: Palette,
        mover: Mover,
        middle: Point,
    ) -> Result<Machine<Self>, Error> {
        let standing = clip(hero, &["stand", "idle"], vec![0])?;
        let moving = clip(hero, &["run", "walk"], (0..hero.frames.len()).collect())?;
        let size = tiles.pixel_size();
        let cell = tiles.tile_size();
        // The view and the mover's numbers suit tiles of 16 pixels, and grow with larger ones.
        let scale = ((cell.height + 8) / 16).clamp(1, 4);
        let view = Size::new(320 * scale, 200 * scale);

        // A box round the feet that fits through a gap of one cell.
        let painted = standing.frames()[0].mask().solid_bounds();
        let painted = if painted.is_empty() { hero.size().into() } else { painted };
        let tallest = if mover == Mover::Platformer { 2 * cell.height } else { cell.height };
        let body =
            Size::new(painted.width.min(cell.width - 2).max(1), painted.height.min(tallest - 2).max(1));
        let corner = Point::new((hero.size().width - body.width) / 2, painted.bottom() - body.height);
        let hotspot = Rect::from(hero.size()).centre() - corner;
        let start = free_place(&tiles, body, middle)
            .ok_or_else(|| Error::new("the map has no room for the hero"))?
            + hotspot;

        let sprite =
            vblank::Sprite::new(&standing).with_mask(Mask::filled(body)?, hotspot).at(start).on_plane(1);
        let sprite = match mover {
            Mover::Platformer => {
                let moves = PlatformerMover::new().with_run_speed(100 * scale).with_gravity(900 * scale);
                let moves = moves
                    .with_jump_height(56 * scale)
                    .with_max_fall_speed(360 * scale)
                    .with_climb_speed(60 * scale);
                // Open above, to jump, and below, to fall.
                sprite.platforming(moves).with_walls((
                    0,
                    -200,
                    size.width,
                    size.height + 400 + hero.size().height,
                ))
            }
            Mover::TopDown => sprite.solid(Response::Slide).with_corner_slide(5),
        };
        let mut stage = Stage::new(size);
        stage.add(vblank::Sprite::from_tiles(tiles));
        let hero = stage.add(sprite);
        let camera = stage.camera_mut();
        camera.follow(hero, view);
        camera.set_bounds(size);
        let walk = Self {
            stage,
            hero,
            mover,
            start,
            depth: size.height + 100,
            speed: 90 * scale,
            standing,
            moving,
            view,
        };
        Ok(Machine::with_config(walk, Config::new().with_size(view)?.with_palette(palette)))
    }

    pub fn position(&self) -> Point {
        self.stage[self.hero].pixel()
    }

    /// The keys' direction, or towards a held pointer, and whether to jump.
    fn wishes(&self, input: Input) -> (Vec2, bool) {
        if !input.held(Mouse::Left) {
            return (input.direction(), input.held(Key::Space) || input.held(Key::Z) || input.held(Key::X));
        }
        let way = input.pointer() + self.stage.camera().position().round() - self.position();
        let sign = |length: i32, slack: i32| if length.abs() > slack { length.signum() } else { 0 };
        let high = self.view.height / 8;
        let way =
            Point::new(sign(way.x, 4), sign(way.y, if self.mover == Mover::Platformer { high } else { 4 }));
        (Vec2::from(way), way.y < 0 && !self.stage.is_on_ladder(self.hero))
    }
}

/// Where the corner of a box goes to stand in the free cell nearest to the start.
fn free_place(tiles: &TileMap, body: Size, middle: Point) -> Option<Point> {
    let is_start = |object: &&vblank::MapObject| {
        [marker_name(object), &object.name].iter().any(|name| START_NAMES.contains(&&*name.to_lowercase()))
    };
    let wanted =
        tiles.objects().iter().find(is_start).map_or(middle, |object| tiles.cell_at(object.position));
    let wanted = Rect::from(tiles.size()).clamp(wanted);
    let mut cells: Vec<_> =
        tiles.cells_in(tiles.cell_rect(wanted).grown(64 * tiles.tile_size().width)).collect();
    cells.sort_by_key(|cell| ((cell.x - wanted.x).abs() + (cell.y - wanted.y).abs(), cell.y));
    let corner = |cell| {
        let cell = tiles.cell_rect(cell);
        Point::new(cell.x + (cell.width - body.width) / 2, cell.bottom() - body.height)
    };
    let is_free = |corner: &Point| {
        tiles.mask_of(TileFlags::SOLID, Rect::at(*corner, body)).is_ok_and(|mask| mask.count() == 0)
    };
    cells.into_iter().map(corner).find(is_free)
}

impl Game for Walk {
    fn update(&mut self, tick: &mut Tick) {
        let (way, jumps) = self.wishes(tick.input());
        let hero = &mut self.stage[self.hero];
        let is_moving = match self.mover {
            Mover::Platformer => {
                hero.steer(way, jumps);
                hero.stance() != Stance::Standing
            }
            Mover::TopDown => {
                hero.set_velocity(way.with_length(self.speed));
                way != Vec2::ZERO
            }
        };
        hero.play(if is_moving { &self.moving } else { &self.standing });
        hero.face(way.x.signum());
        if hero.pixel().y > self.depth {
            hero.set_position(self.start);
            hero.stop();
        }
        self.stage.step(tick.now());
    }

    fn draw(&self, screen: &mut Screen, moment: Moment) {
        self.stage.draw(screen, moment);
    }
}
