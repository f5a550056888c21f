//! Star Rustler's level editor. The field is a [`vblank::Game`] on a canvas; the controls round it are HTML, which
//! sends [`Request`]s and shows what [`Editor::form`] says. This library is private to the site.

mod brush;
mod draft;
mod editor;
mod field;
mod form;
mod item;
#[cfg(target_arch = "wasm32")]
mod page;
mod request;
mod shelf;

pub use editor::Editor;
pub use form::{Control, Presence};
pub use request::Request;

use star_rustler::{film_best_catch, link};
use vblank::Error;
use vblank::testing::Gif;

/// The best catch of a link's flight, as a GIF at twice the game's size.
pub fn best_catch_gif(address: &str) -> Result<Vec<u8>, Error> {
    let flight = link::read(address).map_err(|why| Error::new(why.to_string()))?;
    let mut gif = Gif::new(2);
    film_best_catch(&flight, &mut |screen, millis| gif.add(screen, millis))?;
    gif.finish()
}
