//! A 256-colour sprite engine for the browser: one linear buffer of palette indices, sprites written as text,
//! pixel-exact swept collision, and motion that ignores the frame rate.
//!
//! A [`Game`] is two functions. This one keeps ten balls bouncing off the walls and each other:
//!
//! ```no_run
//! use vblank::*;
//!
//! struct Balls(Stage);
//!
//! impl Game for Balls {
//!     fn update(&mut self, tick: &mut Tick) {
//!         self.0.step(tick.now());
//!     }
//!
//!     fn draw(&self, screen: &mut Screen, moment: Moment) {
//!         self.0.draw(screen, moment);
//!     }
//! }
//!
//! fn main() {
//!     let ball = Pixmap::from_text("4 4 2\n. 0\no 14\n.oo.\noooo\noooo\n.oo.").unwrap();
//!     let mut stage = Stage::new((320, 200));
//!     for n in 1..=10 {
//!         stage.add(Sprite::new(&ball).at((n * 29, 100)).with_velocity((60, n * 9)).solid(Response::Bounce));
//!     }
//!     web::start(Balls(stage));
//! }
//! ```
//!
//! | For | See |
//! |---|---|
//! | Pictures and animation | [`Pixmap`], [`Sheet`], [`Clip`], [`Palette`], [`TileMap`] |
//! | Sprites that move and collide | [`Stage`], [`Sprite`], [`Response`], [`Groups`], [`Trajectory`] |
//! | Platform games | [`PlatformerMover`], [`WalkLimits`], [`Sprite::carrying`] |
//! | Scrolling | [`Plane`], [`Camera`] |
//! | Drawing | [`Screen`], [`Canvas`], [`Ink`], [`TextStyle`], [`Particles`] |
//! | Input, saves and sound | [`Tick`], [`Input`], [`ActionMap`], [`MenuFocus`], [`Host`], [`Storage`], [`Sounds`] |
//! | Running it | [`web`] in a browser or a window; [`Machine`] and [`testing`] in a test |
//!
//! Distances are in pixels, with y downwards; speeds in pixels a second; times in milliseconds.
#![warn(missing_docs)]

mod assets;
mod collision;
mod draw;
mod error;
mod lanes;
mod machine;
mod motion;
mod sound;
mod stage;
pub mod testing;
mod values;
pub mod web;

#[doc(hidden)]
pub use assets::text_steps;
pub use assets::{
    Blend, Clip, Flip, Font, Frame, MapObject, MapProperties, MapShape, MapTile, Mask, Palette, Pixmap,
    Playback, Remap, Rgb, Sheet, TextSprite, TextSprites, TileFlags, TileKind, TileLayer, TileMap, Transform,
};
pub use collision::{Groups, Response, WalkLimits};
pub use draw::{
    Align, Axis, Burst, Canvas, Ink, Paint, Particles, Screen, TextStyle, line_points, polygon_contains,
};
pub use error::Error;
pub use machine::{
    ActionMap, CalendarDate, Config, Control, DisplayMode, DroppedFile, Event, Finger, Game, Host,
    HostRequest, Input, Key, Machine, MemoryStorage, MenuChoice, MenuFocus, Mouse, Pad, ShareOutcome,
    Snapshot, Storage, Tick,
};
pub use motion::{Easing, Trajectory};
#[cfg(feature = "midi")]
pub use sound::FmBank;
#[cfg(feature = "sound-files")]
pub use sound::SoundFile;
#[doc(hidden)]
pub use sound::sound_tools;
pub use sound::{Effect, Mixer, Note, SoundDevice, SoundRequest, SoundSettings, Sounds, Tune, wav};
pub use stage::{Camera, Contact, Plane, PlatformerMover, RayHit, Sprite, SpriteId, Stage, Stance};
pub use values::{Angle, Fixed, Moment, Point, Rect, Rng, Size, TickRate, Vec2};

/// Compiles the code in the manual.
#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
#[doc = include_str!("../../../docs/tutorial.md")]
#[doc = include_str!("../../../docs/techniques.md")]
#[doc = include_str!("../../../docs/drawing.md")]
#[doc = include_str!("../../../docs/sprites.md")]
#[doc = include_str!("../../../docs/walking.md")]
#[doc = include_str!("../../../docs/input.md")]
#[doc = include_str!("../../../docs/maps.md")]
#[doc = include_str!("../../../docs/sound.md")]
#[doc = include_str!("../../../docs/sound-files.md")]
#[doc = include_str!("../../../docs/testing.md")]
struct Manual;
