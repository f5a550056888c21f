//! The Lab without its page.
#![cfg(not(target_arch = "wasm32"))]

mod corpus;
mod maps;
mod sprites;
mod work;

use vblank_import::Output;
use vblank_lab::{Exported, FileFormat, InputFile, Lab, Pen, TextColours, Work};

const CORNER: &str = "3 2 2\n. 0\nx 4\nxx.\nx..\n";

fn open(lab: &mut Lab, name: &str, bytes: impl Into<Vec<u8>>) {
    assert_eq!(lab.open(&InputFile::new(name, bytes), &[]).unwrap().problems, []);
}

fn corner() -> Lab {
    let mut lab = Lab::new(Work::starter());
    open(&mut lab, "corner.txt", CORNER);
    lab
}

fn export(lab: &Lab, format: FileFormat) -> Exported {
    lab.work().export(&[lab.work().current().id], format, TextColours::KeepIndices).unwrap()
}

fn pixels(lab: &Lab) -> Vec<u8> {
    export(lab, FileFormat::Picture(Output::Raw)).bytes
}

fn drag(lab: &mut Lab, path: &[(i32, i32)]) {
    lab.pen_down(path[0].into(), Pen::Tool).unwrap();
    path.iter().for_each(|&point| lab.pen_move(point.into()).unwrap());
    lab.pen_up();
}
