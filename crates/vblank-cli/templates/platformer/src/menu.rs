//! The pages that stop the game: what is on each, and how it looks.

use vblank::*;

use crate::assets::colour;

const INK: u8 = colour(0x1a1030);
const GOLD: [u8; 4] = [colour(0xfdf6ec), colour(0xffe066), colour(0xf0b030), colour(0xff8a2a)];
pub const TEXT: TextStyle = TextStyle::new(colour(0xfdf6ec)).outline(INK);

#[derive(Clone, Copy, PartialEq)]
pub enum Page {
    Title,
    Paused,
    Controls,
    Rebinding(&'static str),
    Won,
    Lost,
}

#[derive(Clone, Copy)]
pub enum Item {
    Play,
    Controls,
    Rebind(&'static str),
    Back,
    Quit,
}

impl Page {
    pub fn items(self) -> Vec<(Item, Rect)> {
        let items = match self {
            Self::Title => vec![Item::Play, Item::Controls],
            Self::Paused => vec![Item::Back, Item::Controls, Item::Quit],
            Self::Controls => ["left", "right", "up", "down", "jump"]
                .map(Item::Rebind)
                .into_iter()
                .chain([Item::Back])
                .collect(),
            Self::Rebinding(_) => vec![Item::Back],
            Self::Won | Self::Lost => vec![Item::Play, Item::Quit],
        };
        let top = 118 - 11 * items.len() as i32;
        items.into_iter().zip(0..).map(|(item, row)| (item, Rect::new(88, top + 22 * row, 144, 19))).collect()
    }

    pub fn draw(self, screen: &mut Screen, focus: usize, controls: &ActionMap) {
        let (heading, scale, top) = match self {
            Self::Title => ("COMET KID".into(), 4, 23),
            Self::Paused => ("PAUSED".into(), 3, 46),
            Self::Controls => ("CONTROLS".into(), 2, 28),
            Self::Rebinding(action) => (format!("Press a key or button for {action}"), 1, 84),
            Self::Won => ("LIFT OFF!".into(), 3, 54),
            Self::Lost => ("GAME OVER".into(), 3, 54),
        };
        let centred = TEXT.align(Align::Centre);
        screen.text_with(&heading, (160, top), centred.scale(scale).gradient(&GOLD));
        for (row, (item, area)) in self.items().into_iter().enumerate() {
            let label = match item {
                Item::Play => "Play".into(),
                Item::Controls => "Controls".into(),
                Item::Rebind(action) => controls
                    .controls(action)
                    .next()
                    .map(|control| format!("{action}: {control}"))
                    .unwrap_or_default(),
                Item::Back => if self == Self::Paused { "Resume" } else { "Back" }.into(),
                Item::Quit => "Quit".into(),
            };
            screen.fill_rect(area, INK);
            screen.fill_rect(area.grown(-1), if row == focus { colour(0xc9491f) } else { colour(0x3d3f72) });
            screen.rect(area.grown(-1), if row == focus { GOLD[1] } else { colour(0x7f84b4) });
            screen.text_with(&label, (160, area.y + 6), centred);
        }
    }
}
