//! The things on a level's field that can be picked up.

use star_rustler::cast::{Facing, Figure, Pose, clip};
use star_rustler::rules::{FIELD, Group, Level};
use vblank::{Frame, Point, Rect};

/// How far from a handle a press takes it, which is generous for a finger's sake.
const HANDLE: i32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Start,
    Prop(usize),
    /// A group of the wave on show.
    Group(usize),
    /// A landmark's first point, which carries the second with it.
    Landmark(usize),
    /// A landmark's second point.
    LandmarkEnd(usize),
}

pub fn frame_of(figure: Figure) -> &'static Frame {
    &clip(figure, Pose::Idle, Facing::Right).frames()[0]
}

/// Where a group is shown. Those that may appear anywhere wait in a row along the sky.
pub fn group_place(group: &Group, index: usize) -> Point {
    let waiting = Point::new(14 + index as i32 % 13 * 24, 12);
    group
        .route
        .map(|route| route.at(0).round())
        .or(group.around.map(|(at, _)| at))
        .map_or(waiting, |at| FIELD.clamp(at))
}

impl Item {
    /// All there are, from the back to the front.
    pub fn all(level: &Level, wave: usize) -> impl Iterator<Item = Self> {
        let landmarks =
            (0..level.landmarks.len()).flat_map(|index| [Self::LandmarkEnd(index), Self::Landmark(index)]);
        let groups = level.waves.get(wave).map_or(0, |wave| wave.groups.len());
        (0..level.props.len())
            .map(Self::Prop)
            .chain(landmarks)
            .chain([Self::Start])
            .chain((0..groups).map(Self::Group))
    }

    /// The one under a press: of several, the one whose middle is nearest.
    pub fn under(level: &Level, wave: usize, at: Point) -> Option<Self> {
        let distance = |item: &Self| {
            let away = item.place(level, wave) - at;
            away.x * away.x + away.y * away.y
        };
        Self::all(level, wave).filter(|item| item.area(level, wave).contains(at)).min_by_key(distance)
    }

    pub fn place(self, level: &Level, wave: usize) -> Point {
        match self {
            Self::Start => level.start,
            Self::Prop(index) => level.props[index].1,
            Self::Group(index) => group_place(&level.waves[wave].groups[index], index),
            Self::Landmark(index) => level.landmarks[index].from,
            Self::LandmarkEnd(index) => level.landmarks[index].to,
        }
    }

    pub fn frame(self, level: &Level, wave: usize) -> Option<&'static Frame> {
        match self {
            Self::Start => Some(frame_of(Figure::Saucer)),
            Self::Prop(index) => Some(&level.props[index].0.sheet().frames()[0]),
            Self::Group(index) => Some(frame_of(level.waves[wave].groups[index].figure)),
            Self::Landmark(_) | Self::LandmarkEnd(_) => None,
        }
    }

    pub fn area(self, level: &Level, wave: usize) -> Rect {
        let at = self.place(level, wave);
        let handle = Rect::at(at, (1, 1)).grown(HANDLE);
        self.frame(level, wave).map_or(handle, |frame| frame.solid_bounds().moved(at).union(handle))
    }

    pub fn name(self, level: &Level, wave: usize) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Prop(index) => level.props[index].0.name(),
            Self::Group(index) => level.waves[wave].groups[index].figure.name(),
            Self::Landmark(index) | Self::LandmarkEnd(index) => level.landmarks[index].kind.name(),
        }
    }

    pub fn move_to(self, level: &mut Level, wave: usize, to: Point) {
        let to = FIELD.clamp(to);
        let by = to - self.place(level, wave);
        match self {
            Self::Start => level.start = to,
            Self::Prop(index) => level.props[index].1 = to,
            Self::LandmarkEnd(index) => level.landmarks[index].to = to,
            Self::Landmark(index) => {
                let landmark = &mut level.landmarks[index];
                landmark.from = to;
                landmark.to = FIELD.clamp(landmark.to + by);
            }
            Self::Group(index) => {
                let group = &mut level.waves[wave].groups[index];
                match &mut group.route {
                    Some(route) => route.centre = FIELD.clamp(route.centre + by),
                    None => {
                        group.around =
                            Some((to, group.around.map_or(spread_for(group.count), |(_, spread)| spread)))
                    }
                }
            }
        }
    }

    /// Returns whether it could be taken away. The start cannot.
    pub fn remove(self, level: &mut Level, wave: usize) -> bool {
        match self {
            Self::Start => return false,
            Self::Prop(index) => _ = level.props.remove(index),
            Self::Group(index) => _ = level.waves[wave].groups.remove(index),
            Self::Landmark(index) | Self::LandmarkEnd(index) => _ = level.landmarks.remove(index),
        }
        true
    }
}

/// Room enough for so many to stand apart.
pub fn spread_for(count: u32) -> i32 {
    if count == 1 { 0 } else { (count as i32 * 260).isqrt() }
}
