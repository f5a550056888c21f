//! What a press on the field does.

use star_rustler::cast::{Figure, Prop};
use star_rustler::rules::{FIELD, Group, Landmark, LandmarkKind, Level, Role, Route, can_be_placed, role};
use vblank::Point;

use crate::item::Item;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    /// Only moves what is there.
    Hand,
    Eraser,
    Creature(Figure),
    Prop(Prop),
    Landmark(LandmarkKind),
}

impl Brush {
    pub fn all() -> impl Iterator<Item = Self> {
        let creatures = Figure::ALL.into_iter().filter(|&figure| can_be_placed(figure)).map(Self::Creature);
        let scenery = Prop::ALL.map(Self::Prop).into_iter().chain(LandmarkKind::ALL.map(Self::Landmark));
        [Self::Hand, Self::Eraser].into_iter().chain(creatures).chain(scenery)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Hand => "move",
            Self::Eraser => "erase",
            Self::Creature(figure) => figure.name(),
            Self::Prop(prop) => prop.name(),
            Self::Landmark(kind) => kind.name(),
        }
    }

    /// The box of the page that its button is in.
    pub fn drawer(self) -> &'static str {
        match self {
            Self::Hand | Self::Eraser => "tools",
            Self::Creature(figure) => match role(figure) {
                Role::Herd => "herd",
                Role::Threat | Role::Boss | Role::Shot | Role::Saucer | Role::Bait => "threats",
                Role::PickUp | Role::Decoy => "pick-ups",
            },
            Self::Prop(_) => "props",
            Self::Landmark(_) => "landmarks",
        }
    }

    /// Tells it from a brush of the same name in another drawer.
    pub fn id(self) -> String {
        format!("{}/{}", self.drawer(), self.name())
    }

    /// Puts a new item on the field, and returns the part of it that a drag then moves.
    pub fn place(self, level: &mut Level, wave: usize, at: Point) -> Option<Item> {
        match self {
            Self::Hand | Self::Eraser => None,
            Self::Prop(prop) => {
                level.props.push((prop, at));
                Some(Item::Prop(level.props.len() - 1))
            }
            Self::Landmark(kind) => {
                let inwards = if at.x < FIELD.centre().x { 1 } else { -1 };
                level.landmarks.push(Landmark {
                    kind,
                    from: at,
                    to: FIELD.clamp(at + Point::new(44 * inwards, 20)),
                });
                Some(Item::LandmarkEnd(level.landmarks.len() - 1))
            }
            Self::Creature(figure) => {
                let reach = Point::new(if at.x < FIELD.centre().x { -70 } else { 70 }, 40);
                let route = (figure == Figure::Jeep).then(|| Route {
                    centre: at - Point::new(reach.x, 0),
                    reach,
                    eight: false,
                });
                let groups = &mut level.waves[wave].groups;
                groups.push(Group { figure, count: 1, around: route.is_none().then_some((at, 0)), route });
                Some(Item::Group(groups.len() - 1))
            }
        }
    }
}
