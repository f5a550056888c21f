//! The stage, and the sprites that it holds.

use std::cell::RefCell;
use std::ops::{Index, IndexMut};

use super::contact::ContactList;
use super::sprite_list::SpriteList;
use super::step::{CAMERA_HOOKS, CameraHooks, Workspace};
use super::{Camera, Contact, Plane, Sprite, SpriteId};
use crate::{Burst, Groups, Moment, Point, Rect, Rng, TickRate};

/// Holds sprites, moves them with pixel-exact collision, and draws them on planes.
///
/// Call [`step`](Self::step) from `update` and [`draw`](Self::draw) from `draw`. To pause, stop stepping:
/// its sprites, tiles, camera and particles all stand still. Positions run from -32768 to 32767; a sprite that
/// gets to either end meets a wall there, unless you [shift the origin](Self::shift_origin) first.
///
/// ```
/// use vblank::{Moment, Pixmap, Response, Sprite, Stage, TickRate};
/// let ball = Pixmap::from_text("2 2 1\no 14\noo\noo")?;
/// let mut stage = Stage::new((320, 200));
/// let ball = stage.add(Sprite::new(ball).at((310, 50)).with_velocity((700, 0)).solid(Response::Bounce));
/// stage.step(Moment::at(1, TickRate::VGA));
/// assert_eq!(stage[ball].pixel(), (319, 50).into());
/// assert_eq!(stage[ball].velocity(), (-700, 0).into());
/// # Ok::<(), vblank::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Stage {
    pub(super) sprites: SpriteList,
    pub(super) walls: Rect,
    pub(super) rng: Rng,
    pub(super) contacts: ContactList,
    pub(super) planes: Vec<Plane>,
    pub(super) camera: Camera,
    pub(super) camera_hooks: Option<&'static CameraHooks>,
    /// The game's tick at the last step, and the stage's own time, which stands still in a pause.
    pub(super) stepped_at: u64,
    pub(super) time: Moment,
    pub(super) workspace: Workspace,
    pub(super) draw_order: RefCell<Vec<u64>>,
}

impl Stage {
    /// An empty stage with walls round an area of `size`, usually the screen's.
    pub fn new(size: impl Into<crate::Size>) -> Self {
        Self {
            sprites: SpriteList::default(),
            walls: size.into().into(),
            rng: Rng::new(0),
            contacts: ContactList::default(),
            planes: Vec::new(),
            camera: Camera::new(),
            camera_hooks: None,
            stepped_at: 0,
            time: Moment::at(0, TickRate::VGA),
            workspace: Workspace::default(),
            draw_order: RefCell::default(),
        }
    }

    /// Seeds the chance behind [`Response::Perturb`](crate::Response::Perturb).
    #[must_use]
    pub fn with_seed(mut self, seed: u64) -> Self {
        self.rng = Rng::new(seed);
        self
    }

    /// The area that the walls enclose.
    pub const fn walls(&self) -> Rect {
        self.walls
    }

    /// Moves the walls. To leave a side open, put its wall far off the screen, and give a camera that follows
    /// [bounds](Camera::set_bounds) of its own.
    pub fn set_walls(&mut self, walls: impl Into<Rect>) {
        self.walls = walls.into();
    }

    /// Adds a sprite, and gives its id.
    pub fn add(&mut self, sprite: Sprite) -> SpriteId {
        self.sprites.add(sprite)
    }

    /// Takes a sprite off the stage, if it is still there.
    pub fn remove(&mut self, id: SpriteId) -> Option<Sprite> {
        self.sprites.place_of(id).map(|place| self.sprites.remove_at(place))
    }

    /// Removes every sprite for which `keep` is false.
    pub fn retain(&mut self, keep: impl FnMut(&Sprite) -> bool) {
        self.sprites.retain(keep);
    }

    /// A sprite, unless it has been removed. `stage[id]` is for one known to be there.
    pub fn get(&self, id: SpriteId) -> Option<&Sprite> {
        self.sprites.place_of(id).map(|place| self.sprites.at(place))
    }

    /// A sprite to change, unless it has been removed. One that is assigned in its place takes over its id.
    pub fn get_mut(&mut self, id: SpriteId) -> Option<&mut Sprite> {
        self.sprites.place_of(id).map(|place| self.sprites.at_mut(place))
    }

    /// Every sprite, in the order added.
    pub fn sprites(&self) -> impl DoubleEndedIterator<Item = &Sprite> + ExactSizeIterator + Clone {
        self.sprites.iter()
    }

    /// Every sprite, in the order added, to change.
    pub fn sprites_mut(&mut self) -> impl DoubleEndedIterator<Item = &mut Sprite> + ExactSizeIterator {
        self.sprites.iter_mut()
    }

    /// What met what in the last step. A moving sprite's contacts are in the order in which they happened.
    pub fn contacts(&self) -> &[Contact] {
        &self.contacts.all
    }

    /// One sprite's contacts in the last step.
    pub fn contacts_of(&self, id: SpriteId) -> impl Iterator<Item = &Contact> {
        self.contacts.of(id)
    }

    /// The sprites in `groups` that a sprite met in the last step and that are still there, each once.
    /// The list borrows nothing, so they can be changed or removed while going through it.
    pub fn met(&self, id: SpriteId, groups: Groups) -> Vec<SpriteId> {
        let is_wanted = |&other: &SpriteId| self.get(other).is_some_and(|other| other.groups().meets(groups));
        self.contacts.met_by(id).filter(is_wanted).collect()
    }

    /// Whether a sprite was stopped from going in `direction` in the last step. `(0, 1)` asks if it is
    /// standing on something.
    pub fn is_blocked(&self, id: SpriteId, direction: impl Into<Point>) -> bool {
        let direction = direction.into();
        self.contacts_of(id).any(|contact| !contact.overlap && contact.direction == direction)
    }

    /// A plane, to give a backdrop, parallax or an order. All 256 are there to begin with.
    pub fn plane_mut(&mut self, number: u8) -> &mut Plane {
        let number = usize::from(number);
        self.planes.resize(self.planes.len().max(number + 1), Plane::PLAIN);
        &mut self.planes[number]
    }

    /// Sets off `burst` at a place, in front of the sprites of `plane`. The stage draws these particles, and
    /// they scroll and pause with it. Call it after the tick's [`step`](Self::step), or they start a tick old.
    pub fn emit(&mut self, burst: &Burst, at: impl Into<Point>, plane: u8) {
        let now = self.time;
        self.plane_mut(plane).emit(burst, at.into(), now);
    }

    /// The camera.
    pub const fn camera(&self) -> &Camera {
        &self.camera
    }

    /// The camera, to move or shake.
    pub const fn camera_mut(&mut self) -> &mut Camera {
        self.camera_hooks = Some(&CAMERA_HOOKS);
        &mut self.camera
    }
}

/// # Panics
/// If the sprite has been removed. [`Stage::get`] does not.
impl Index<SpriteId> for Stage {
    type Output = Sprite;
    #[track_caller]
    fn index(&self, id: SpriteId) -> &Sprite {
        self.get(id).expect("that sprite is not on this stage")
    }
}

impl IndexMut<SpriteId> for Stage {
    #[track_caller]
    fn index_mut(&mut self, id: SpriteId) -> &mut Sprite {
        self.get_mut(id).expect("that sprite is not on this stage")
    }
}
