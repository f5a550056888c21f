//! The level in play. Open `assets/level.tmx` in Tiled to change it: each class of object there is a `Class` here.

use vblank::*;

use crate::assets::{self, Class, colour, effects, hero};

const GEMS: Groups = Groups::new(0);
const SLUGS: Groups = Groups::new(1);
const HAZARDS: Groups = Groups::new(2);
const FLAGS: Groups = Groups::new(3);
const ROCKET: Groups = Groups::new(4);

/// The backdrops are on the planes behind this one, and the hero is on the one in front.
const LEVEL_PLANE: u8 = 3;
const SPARKS: Burst = Burst::new(&[colour(0xffffff), colour(0x8ff8ff), colour(0x2a6fd0)]).count(14);
const SPLAT: Burst = Burst::new(&[colour(0xffe066), colour(0xff8fb8), colour(0x9e1f4f)]).gravity(300);

#[derive(Clone)]
pub struct World {
    pub stage: Stage,
    pub hero: SpriteId,
    pub score: u32,
    pub lives: u32,
    pub won: bool,
    checkpoint: Point,
}

impl World {
    pub fn new() -> Self {
        let map = assets::level();
        let mut stage = Stage::new(map.pixel_size());
        let backdrops =
            [(assets::sky::pixmap(), 0), (assets::peaks::pixmap(), 96), (assets::hills::pixmap(), 104)];
        for (plane, (picture, top)) in (0..).zip(backdrops) {
            let pace = Fixed::from(i32::from(plane)) / 6;
            let plane = stage.plane_mut(plane).set_backdrop(picture.clone(), (0, top));
            plane.set_parallax((pace, pace)).set_wrap(true, false);
        }
        stage.add(Sprite::from_tiles(map.clone()).on_plane(LEVEL_PLANE));

        let mut checkpoint = Point::ZERO;
        for (class, object) in assets::objects(map) {
            let route = |speed| Trajectory::waypoints(object.points().to_vec(), speed).back_and_forth();
            let sprite = match class {
                Class::Start => {
                    checkpoint = object.position;
                    continue;
                }
                Class::Flag => Sprite::new(assets::flag::down()).in_groups(FLAGS),
                Class::Gem => Sprite::new(assets::gem()).in_groups(GEMS),
                Class::Lava => Sprite::from_area(object.area).in_groups(HAZARDS),
                Class::Lift => Sprite::new(assets::lift()).one_way().travelling(route(40)),
                Class::Rocket => Sprite::new(assets::rocket()).in_groups(ROCKET),
                Class::Slug => Sprite::new(assets::slug()).with_box((14, 9)).patrolling(24).in_groups(SLUGS),
                Class::Wasp => Sprite::new(assets::wasp()).travelling(route(36)).in_groups(HAZARDS),
            };
            stage.add(sprite.at(object.position).on_plane(LEVEL_PLANE));
        }

        let moves = PlatformerMover::new().with_run_speed(100).with_jump_height(56);
        let hero = Sprite::new(hero::stand()).with_box((8, 20)).platforming(moves).at(checkpoint);
        let hero = stage.add(hero.sensing(GEMS | SLUGS | HAZARDS | FLAGS | ROCKET).on_plane(LEVEL_PLANE + 1));
        let camera = stage.camera_mut();
        camera.follow(hero, (320, 200));
        camera.set_bounds(map.pixel_size());
        camera.set_dead_zone((24, 48));
        camera.set_easing(120);
        Self { stage, hero, score: 0, lives: 3, won: false, checkpoint }
    }

    pub fn update(&mut self, tick: &mut Tick, controls: &ActionMap) {
        let way = controls.direction(tick.input());
        self.stage[self.hero].steer(way, controls.held(tick.input(), "jump"));
        self.stage.step(tick.now());

        let hero = &mut self.stage[self.hero];
        hero.face(way.x.signum());
        hero.play(match hero.stance() {
            Stance::Running => hero::run(),
            Stance::Jumping => hero::jump(),
            Stance::Falling => hero::fall(),
            Stance::Climbing => hero::climb(),
            _ => hero::stand(),
        });
        if hero.just_jumped() {
            tick.sounds().play(assets::jump());
        }
        self.meet_things(tick.sounds());
    }

    fn meet_things(&mut self, sounds: &mut Sounds) {
        for gem in self.stage.met(self.hero, GEMS) {
            self.collect(gem, 10, &SPARKS);
            sounds.play(effects::gem());
        }
        for flag in self.stage.met(self.hero, FLAGS) {
            let flag = &mut self.stage[flag];
            self.checkpoint = flag.pixel();
            flag.play(assets::flag::up());
            flag.set_groups(Groups::NONE);
            sounds.play(effects::flag());
        }
        let mut is_hurt = !self.stage.met(self.hero, HAZARDS).is_empty();
        for slug in self.stage.met(self.hero, SLUGS) {
            let hero = &mut self.stage[self.hero];
            is_hurt |= hero.stance() != Stance::Falling;
            hero.set_velocity((hero.velocity().x, -240));
            // It goes either way, or one that had crawled to the checkpoint would take every life.
            self.collect(slug, if is_hurt { 0 } else { 50 }, &SPLAT);
            sounds.play(assets::stomp());
        }
        if is_hurt {
            self.lives -= 1;
            self.stage.emit(&SPLAT, self.stage[self.hero].bounds().centre(), LEVEL_PLANE + 1);
            self.stage.camera_mut().shake(3, 250);
            self.stage[self.hero].set_position(self.checkpoint);
            self.stage[self.hero].stop();
            sounds.play(effects::ouch());
        } else if !self.stage.met(self.hero, ROCKET).is_empty() {
            self.won = true;
            self.score += 100 * self.lives;
            sounds.play_music(effects::win());
        }
    }

    fn collect(&mut self, id: SpriteId, points: u32, burst: &Burst) {
        self.stage.emit(burst, self.stage[id].bounds().centre(), LEVEL_PLANE + 1);
        self.stage.remove(id);
        self.score += points;
    }
}
