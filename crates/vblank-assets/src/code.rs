//! The text of the generated Rust. Names are made legal by `names`, and all other text is written as a literal.

use std::collections::BTreeMap;
use std::path::Path;

/// A function that makes its value when it is first called. The same value each time is what lets
/// `Sprite::play` tell that a clip is already playing.
pub fn getter(name: &str, path: &Path, kind: &str, value: &str) -> String {
    // These would end the code span, and the rest of the name would be Markdown or HTML.
    let is_unsafe = |character: char| character == '`' || character.is_control();
    let doc = format!("From `{}`.", path.to_string_lossy().replace(is_unsafe, "\u{FFFD}"));
    format!(
        "#[doc = {doc:?}]\npub fn {name}() -> &'static {kind} {{\n    \
         static VALUE: ::std::sync::LazyLock<{kind}> = ::std::sync::LazyLock::new(|| {value});\n    &VALUE\n}}\n"
    )
}

pub fn module(name: &str, items: &str) -> String {
    format!("pub mod {name} {{\nuse super::_load;\n{items}}}\n")
}

/// `classes` gives the variant for each class of map object.
pub fn root(items: &str, palette: &str, classes: &BTreeMap<String, String>) -> String {
    let mut variants: Vec<_> = classes.values().map(|variant| format!("{variant},")).collect();
    variants.sort();
    variants.dedup();
    let arms: String =
        classes.iter().map(|(class, variant)| format!("{class:?} => Some(Class::{variant}),\n")).collect();
    let variants = variants.concat();
    let fixed = include_str!("generated.rs.in");
    format!(
        "/// The files of the assets folder.\n\
         #[allow(dead_code, unused_imports, missing_docs, non_camel_case_types, non_snake_case, unreachable_pub)]\n\
         #[allow(clippy::all, clippy::pedantic, clippy::restriction)]\n\
         pub mod assets {{\n\
         const COLOURS: &[u8; 768] = {palette};\n\
         /// Every class of object in the maps.\n\
         #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]\n\
         pub enum Class {{ {variants} }}\n\
         fn _class(name: &str) -> Option<Class> {{ match name {{\n{arms}_ => None }} }}\n\
         {fixed}{items}}}\n"
    )
}
