//! The obstacles that stand in a field. Each is one text sprite in `assets/props/`. The field is seen from
//! three-quarters above, so only the lower part of a picture stands on the ground: the rows above it are
//! not solid, and figures pass behind them.

use std::sync::OnceLock;

use vblank::{Mask, Sheet};

use super::unpack::{packed, shape_of, unpack};
use crate::checksum::Checksum;

enum Height {
    Low,
    Tall,
}

/// Each row is a prop, its file, its height, and the first of its solid rows.
macro_rules! props {
    ($($prop:ident $name:literal $height:ident $first_solid_row:literal,)+) => {
        /// A fixed obstacle.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Prop {
            $(#[doc = concat!("Drawn in `assets/props/", $name, ".txt`.")] $prop,)+
        }

        impl Prop {
            /// Every prop.
            pub const ALL: [Self; [$($name),+].len()] = [$(Self::$prop),+];

            /// The name of its file, such as `hay-bale`.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$prop => $name,)+
                }
            }

            /// Whether it stops the saucer as well as the animals.
            pub const fn is_tall(self) -> bool {
                matches!([$(Height::$height),+][self as usize], Height::Tall)
            }

            const fn first_solid_row(self) -> i32 {
                match self {
                    $(Self::$prop => $first_solid_row,)+
                }
            }

            const fn packed(self) -> &'static [u8] {
                match self {
                    $(Self::$prop => packed!("props", $name),)+
                }
            }
        }
    };
}

props! {
    Barn "barn" Tall 16,
    Silo "silo" Tall 24,
    Tree "tree" Tall 20,
    HayBale "hay-bale" Low 3,
    Fence "fence" Low 3,
    Pond "pond" Low 0,
    Hangar "hangar" Tall 10,
    Mast "mast" Tall 30,
    Cactus "cactus" Tall 12,
    Crates "crates" Low 5,
    Sandbags "sandbags" Low 2,
    Rock "rock" Low 3,
    Iceberg "iceberg" Tall 16,
    Igloo "igloo" Tall 6,
    IceHole "ice-hole" Low 0,
    Drift "drift" Low 3,
    Crystal "crystal" Tall 16,
    Mushroom "mushroom" Tall 16,
    Crater "crater" Low 0,
    Pods "pods" Low 4,
}

impl Prop {
    /// Its picture: one frame, with the hotspot at the centre.
    pub fn sheet(self) -> &'static Sheet {
        &self.loaded().0
    }

    /// The part that blocks the way. It is the size of the picture, and lies over it.
    pub fn solid(self) -> &'static Mask {
        &self.loaded().1
    }

    pub(crate) fn add_shape_to(self, checksum: &mut Checksum) {
        checksum.bytes(shape_of(self.packed()));
        checksum.number(self.first_solid_row());
        checksum.number(self.is_tall());
    }

    fn loaded(self) -> &'static (Sheet, Mask) {
        static LOADED: [OnceLock<(Sheet, Mask)>; Prop::ALL.len()] = [const { OnceLock::new() }; _];
        LOADED[self as usize].get_or_init(|| {
            let picture = unpack(self.packed());
            let mut solid = Mask::from_pixmap(&picture);
            solid.fill_rect((0, 0, picture.width(), self.first_solid_row()), false);
            (Sheet::new(picture), solid)
        })
    }
}
