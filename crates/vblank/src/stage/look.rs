//! How a sprite looks: its clip, transform, ink and place in the drawing order.
//!
//! Transforms, inks and tile maps are reached through function pointers that only their setters name,
//! so a program that uses none of them downloads none of their code.

use super::Sprite;
use crate::{Canvas, Clip, Flip, Frame, Ink, Moment, Point, TickRate, Transform};

#[derive(Clone, Debug)]
pub(super) struct Look {
    clip: Clip,
    /// Ticks since the clip began.
    age: u64,
    index: u32,
    finished: bool,
    pub(super) visible: bool,
    pub(super) plane: u8,
    pub(super) depth: i32,
    pose: Option<Box<Pose>>,
    pub(super) style: Option<Box<Style>>,
}

/// The current frame, transformed. Picture and mask come from it, so they always agree.
#[derive(Clone, Debug)]
struct Pose {
    transform: Transform,
    frame: Frame,
    render: fn(&Frame, Transform, &mut Frame),
}

#[derive(Clone, Debug)]
pub(super) struct Style {
    ink: Ink,
    pub(super) shadow: Option<(Point, Ink)>,
    pub(super) blit: fn(&mut Canvas, &Frame, Point, &Ink),
}

impl Look {
    pub(super) fn new(clip: Clip) -> Self {
        Self {
            clip,
            age: 0,
            index: 0,
            finished: false,
            visible: true,
            plane: 0,
            depth: 0,
            pose: None,
            style: None,
        }
    }

    #[inline(always)]
    pub(super) fn frame(&self) -> &Frame {
        match &self.pose {
            Some(pose) => &pose.frame,
            None => &self.clip.frames()[self.index as usize],
        }
    }

    fn restart(&mut self) {
        self.age = 0;
        self.index = 0;
        self.finished = false;
        self.render_pose();
    }

    fn render_pose(&mut self) {
        if let Some(pose) = &mut self.pose {
            (pose.render)(&self.clip.frames()[self.index as usize], pose.transform, &mut pose.frame);
        }
    }

    #[inline(always)]
    pub(super) fn paint(&self, canvas: &mut Canvas, at: Point) {
        match &self.style {
            Some(style) => (style.blit)(canvas, self.frame(), at, &style.ink),
            None => canvas.draw_frame(self.frame(), at),
        }
    }

    fn style_mut(&mut self) -> &mut Style {
        let blit = |canvas: &mut Canvas, frame: &Frame, at: Point, ink: &Ink| {
            canvas.blit_with(frame.pixmap(), at - frame.hotspot(), Flip::None, ink);
        };
        self.style.get_or_insert_with(|| Box::new(Style { ink: Ink::Plain, shadow: None, blit }))
    }
}

/// # Animation and drawing
impl Sprite {
    #[inline(always)]
    pub(super) fn advance_clip(&mut self, rate: TickRate) {
        self.look.age += 1;
        if !self.look.clip.is_still() {
            self.animate(Moment::at(self.look.age, rate).millis());
        }
    }

    #[inline(never)]
    fn animate(&mut self, millis: u64) {
        self.look.finished = self.look.clip.is_finished(millis);
        let index = self.look.clip.index_at(millis) as u32;
        if index != self.look.index {
            self.remember_frame();
            self.look.index = index;
            self.look.render_pose();
        }
    }

    /// Plays `clip` from its first frame, unless that is the clip already playing.
    pub fn play(&mut self, clip: impl Into<Clip>) {
        let clip = clip.into();
        if !clip.is_same(&self.look.clip) {
            self.remember_frame();
            self.look.clip = clip;
            self.look.restart();
        }
    }

    /// Plays its clip again from the first frame.
    pub fn restart(&mut self) {
        self.remember_frame();
        self.look.restart();
    }

    /// The clip that it plays.
    pub const fn clip(&self) -> &Clip {
        &self.look.clip
    }

    /// The frame that it shows, transform included.
    pub fn frame(&self) -> &Frame {
        self.look.frame()
    }

    /// The place of that frame in the clip.
    pub const fn frame_index(&self) -> usize {
        self.look.index as usize
    }

    /// Whether its clip plays [once](crate::Playback::Once) and is over.
    pub const fn is_finished(&self) -> bool {
        self.look.finished
    }

    /// Flips, scales and turns it about its hotspot. The mask that it collides with follows. From then on index 0
    /// is transparent, even in an [opaque](crate::Pixmap::opaque) picture.
    pub fn set_transform(&mut self, transform: impl Into<Transform>) {
        let transform = transform.into();
        if transform != self.transform() {
            self.remember_frame();
            let fresh = || Box::new(Pose { transform, frame: Frame::empty(), render: Frame::transform_into });
            self.look.pose.get_or_insert_with(fresh).transform = transform;
            self.look.render_pose();
        }
    }

    /// [`set_transform`](Self::set_transform), while building.
    #[must_use]
    pub fn with_transform(mut self, transform: impl Into<Transform>) -> Self {
        self.set_transform(transform);
        self
    }

    /// Mirrors it for a `way` below 0, and not for one above. At 0 it stays as it is. One that is upside down
    /// stays so.
    pub fn face(&mut self, way: i32) {
        if way != 0 {
            self.set_transform(self.transform().mirrored(way < 0));
        }
    }

    /// Its flip, scale and rotation.
    pub fn transform(&self) -> Transform {
        self.look.pose.as_ref().map_or(Transform::new(), |pose| pose.transform)
    }

    /// Draws it tinted, as a silhouette, translucent or outlined.
    pub fn set_ink(&mut self, ink: Ink) {
        self.look.style_mut().ink = ink;
    }

    /// [`set_ink`](Self::set_ink), while building.
    #[must_use]
    pub fn with_ink(mut self, ink: Ink) -> Self {
        self.set_ink(ink);
        self
    }

    /// Draws its shape again at `offset` in `ink`, under every sprite of its plane.
    pub fn set_shadow(&mut self, offset: impl Into<Point>, ink: Ink) {
        self.look.style_mut().shadow = Some((offset.into(), ink));
    }

    /// [`set_shadow`](Self::set_shadow), while building.
    #[must_use]
    pub fn with_shadow(mut self, offset: impl Into<Point>, ink: Ink) -> Self {
        self.set_shadow(offset, ink);
        self
    }

    /// Shows or hides it. A hidden sprite still moves and collides.
    pub const fn set_visible(&mut self, visible: bool) {
        self.look.visible = visible;
    }

    /// Whether it is drawn.
    pub const fn is_visible(&self) -> bool {
        self.look.visible
    }

    /// Puts it on a [`Plane`](crate::Plane). Higher planes are in front; it starts on plane 0.
    pub const fn set_plane(&mut self, plane: u8) {
        self.look.plane = plane;
    }

    /// [`set_plane`](Self::set_plane), while building.
    #[must_use]
    pub fn on_plane(mut self, plane: u8) -> Self {
        self.set_plane(plane);
        self
    }

    /// Sets its order within its plane: higher is in front, and of equals, the one added later.
    pub const fn set_depth(&mut self, depth: i32) {
        self.look.depth = depth;
    }

    /// [`set_depth`](Self::set_depth), while building.
    #[must_use]
    pub fn with_depth(mut self, depth: i32) -> Self {
        self.set_depth(depth);
        self
    }
}
