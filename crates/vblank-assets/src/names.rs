//! Any text as a name in Rust.

use std::collections::HashSet;

use heck::{ToSnakeCase, ToUpperCamelCase};
use unicode_ident::{is_xid_continue, is_xid_start};
use unicode_normalization::UnicodeNormalization;

const KEYWORDS: &[&str] = &[
    "Self", "abstract", "as", "async", "await", "become", "box", "break", "const", "continue", "crate", "do",
    "dyn", "else", "enum", "extern", "false", "final", "fn", "for", "gen", "if", "impl", "in", "let", "loop",
    "macro", "match", "mod", "move", "mut", "override", "priv", "pub", "ref", "return", "self", "static",
    "struct", "super", "trait", "true", "try", "type", "typeof", "unsafe", "unsized", "use", "virtual",
    "where", "while", "yield",
];

/// The name of a function or a module.
pub fn snake(text: &str) -> String {
    legal(composed(text).to_snake_case(), "unnamed")
}

/// The name of a variant.
pub fn camel(text: &str) -> String {
    legal(composed(text).to_upper_camel_case(), "Unnamed")
}

fn legal(mut name: String, otherwise: &str) -> String {
    name.retain(is_xid_continue);
    if name.trim_matches('_').is_empty() {
        otherwise.to_owned()
    } else if !name.starts_with(is_xid_start) {
        format!("_{name}")
    } else if KEYWORDS.contains(&&*name) {
        name + "_"
    } else {
        name
    }
}

/// A function's name for each text. Where several want one name, or it is `taken`, the later get a number from 2.
pub fn distinct<'a>(texts: impl Iterator<Item = &'a str>, taken: &[&str]) -> Vec<String> {
    let mut names: Vec<_> = texts.map(snake).collect();
    let mut given: HashSet<_> = taken.iter().map(|&name| name.to_owned()).collect();
    // A text that is `run_2` itself keeps that name, wherever it stands.
    let clashing: Vec<_> = names.iter_mut().filter(|name| !given.insert(name.to_string())).collect();
    for name in clashing {
        let stem = name.trim_end_matches('_').to_owned();
        for number in 2.. {
            *name = format!("{stem}_{number}");
            if given.insert(name.clone()) {
                break;
            }
        }
    }
    names
}

/// Whether two texts differ in no more than case and the gaps between words.
pub fn are_alike(one: &str, other: &str) -> bool {
    let letters = |text: &str| composed(text).to_lowercase().replace([' ', '-', '_'], "");
    letters(one) == letters(other)
}

/// macOS writes an accent apart from its letter, which would end the word there.
fn composed(text: &str) -> String {
    text.nfc().collect()
}
