//! Enlarged contact sheets: every frame of every sprite, every level in mid-play, and every screen.

use std::path::Path;

use star_rustler::cast::ramps::{INK, WHITE};
use star_rustler::cast::{Facing, Figure, Prop, clip};
use star_rustler::rules::World;
use star_rustler::view::backdrop;
use vblank::testing::png;
use vblank::{Frame, Point, Screen, TextStyle};

use super::film::{Take, liveliness};
use super::layout::{blank_screen, grey, grid, thumbnail};
use super::{Result, save};

const PAGE: (i32, i32) = (480, 300);

pub fn write_all(folder: &Path) -> Result {
    let write = |name: String, sheet: &Screen, scale: u32| {
        save(&folder.join(format!("{name}.png")), &png(sheet, scale)?)?;
        save(&folder.join(format!("{name}-grey.png")), &png(&grey(sheet), scale)?)
    };
    for (n, page) in (1..).zip(sprite_pages()) {
        write(format!("sprites-{n}"), &page, 3)?;
    }
    let mut thumbnails = Vec::new();
    for (n, world) in (1..).zip(World::ALL) {
        let takes = world.levels().map(|level| Take::best(level, 1, liveliness()));
        let shots: Vec<_> = takes.map(|(take, tick)| take.frame(tick)).collect();
        write(format!("levels-{n}"), &grid(&shots, 2), 2)?;
        thumbnails.extend(shots.iter().map(thumbnail));
    }
    write("thumbnails".into(), &grid(&thumbnails, 6), 1)?;
    let screens: Vec<_> = star_rustler::gallery().into_iter().map(|(_, screen)| screen).collect();
    for (n, page) in (1..).zip(screens.chunks(6)) {
        write(format!("screens-{n}"), &grid(page, 2), 2)?;
    }
    Ok(())
}

pub fn write_strip(folder: &Path, level: u8, first: u32, step: u32) -> Result {
    let wanted = |tick| (0..6).any(|n| tick == first + n * step);
    let mut frames = Take { level, seed: 1 }.frames(wanted);
    frames.dedup_by_key(|frame| frame.0);
    if frames.is_empty() {
        return Err(format!("level {level} is over before tick {first}").into());
    }
    let frames: Vec<_> = frames.into_iter().map(|(_, screen)| screen).collect();
    save(&folder.join("strip.png"), &png(&grid(&frames, 2), 2)?)
}

/// Lays out every pose and prop like words on a page, over a piece of the farm's ground.
fn sprite_pages() -> Vec<Screen> {
    let poses = Figure::ALL.into_iter().flat_map(|figure| {
        figure.poses().iter().map(move |&pose| {
            let name = if pose == figure.poses()[0] {
                figure.name().into()
            } else {
                format!("{pose:?}").to_lowercase()
            };
            (name, clip(figure, pose, Facing::Right).frames())
        })
    });
    let props = Prop::ALL.map(|prop| (prop.name().to_owned(), prop.sheet().frames()));
    let turf = backdrop(World::Farm, 1).cropped((100, 70, 120, 70)).expect("this is inside the field");
    let new_page = || {
        let mut page = blank_screen(PAGE);
        page.blit_wrapped(&turf, (0, 0, PAGE.0, PAGE.1), Point::ZERO);
        page
    };
    let mut pages = Vec::new();
    let mut page = new_page();
    let mut pen = Point::new(2, 2);
    let mut line_height = 0;
    for (name, frames) in poses.chain(props) {
        let size = frames[0].pixmap().size();
        let (width, height) =
            (((size.width + 1) * frames.len() as i32).max(name.len() as i32 * 8) + 6, size.height + 13);
        if pen.x + width > PAGE.0 {
            (pen, line_height) = (Point::new(2, pen.y + line_height), 0);
        }
        if pen.y + height > PAGE.1 {
            pages.push(std::mem::replace(&mut page, new_page()));
            (pen, line_height) = (Point::new(2, 2), 0);
        }
        page.text_with(&name, pen, TextStyle::new(WHITE).shadow(INK));
        for (n, pixmap) in (0..).zip(frames.iter().map(Frame::pixmap)) {
            page.blit(pixmap, pen + Point::new(n * (size.width + 1), 10));
        }
        (pen.x, line_height) = (pen.x + width, line_height.max(height));
    }
    pages.push(page);
    pages
}
