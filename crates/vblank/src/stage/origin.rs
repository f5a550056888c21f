//! Moving the origin, for a world that is larger than the coordinates.

use super::Stage;
use super::mover::Glide;
use crate::{Fixed, Point, Rect, Vec2};

impl Stage {
    /// Makes the place `offset` the new `(0, 0)`. Nothing is seen to change: the sprites with their targets
    /// and trajectories, the walls, the camera, the backdrops and the particles all move back by so much.
    ///
    /// An endless game calls it now and then, to stay clear of the end of the coordinates. A wall that is
    /// beyond that end is an open side, and stays one. Remove the sprites that are left behind.
    ///
    /// ```
    /// use vblank::{Pixmap, Sprite, Stage};
    /// let mut stage = Stage::new((i32::MAX, 200));
    /// let runner = stage.add(Sprite::new(Pixmap::new((8, 8))?).at((20_000, 100)));
    /// if stage[runner].pixel().x > 10_000 {
    ///     stage.shift_origin((10_000, 0));
    /// }
    /// assert_eq!(stage[runner].pixel(), (10_000, 100).into());
    /// # Ok::<(), vblank::Error>(())
    /// ```
    pub fn shift_origin(&mut self, offset: impl Into<Point>) {
        let offset = offset.into();
        self.walls = shifted_walls(self.walls, offset);
        self.camera.shift(offset);
        // A plane that scrolls at another pace has come another distance.
        let mut by_plane = [offset; 256];
        for (plane, its_offset) in self.planes.iter_mut().zip(&mut by_plane) {
            *its_offset = plane.shift(offset);
        }
        for sprite in self.sprites.iter_mut() {
            let offset = by_plane[usize::from(sprite.look.plane)];
            let mover = &mut sprite.mover;
            mover.position = shifted(mover.position, offset);
            mover.previous = shifted(mover.previous, offset);
            match &mut mover.glide {
                Glide::None => {}
                Glide::To { target, .. } => *target = shifted(*target, offset),
                Glide::Along { origin, .. } => *origin += offset,
            }
            sprite.solidity.walls = sprite.solidity.walls.map(|walls| shifted_walls(walls, offset));
        }
    }
}

pub(super) fn shifted(position: Vec2, offset: Point) -> Vec2 {
    let axis = |at: Fixed, offset: i32| Fixed::saturate(i64::from(at.to_bits()) - (i64::from(offset) << 16));
    Vec2::new(axis(position.x, offset.x), axis(position.y, offset.y))
}

pub(super) fn shifted_walls(walls: Rect, offset: Point) -> Rect {
    const FAR: i32 = 1 << 29;
    let edge = |at: i32, offset: i32| {
        let is_open = !(Fixed::MIN.floor()..=Fixed::MAX.floor()).contains(&at);
        at.saturating_sub(if is_open { 0 } else { offset }).clamp(-FAR, FAR)
    };
    let (right, bottom) = (edge(walls.right(), offset.x), edge(walls.bottom(), offset.y));
    Rect::from_edges(edge(walls.x, offset.x), edge(walls.y, offset.y), right, bottom)
}
