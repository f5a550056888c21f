//! A page opened from disk may not fetch its neighbours, so each file that it names becomes a `data:` URL.

use base64::prelude::{BASE64_STANDARD, Engine};
use regex_lite::Captures;

use crate::INDEX;
use crate::folder::Folder;
use crate::page::{pattern, without_links};

/// A relative path, in quotes, in CSS's `url()`, or as the bare value of an attribute.
const PATH: &str = r#"(["'`]|url\(|\s(?:href|src)=)([^"'`()<>=:\s][^"'`()<>=:\n]*?\.(\w+))(["'`)>]|\s)"#;

fn media_type(extension: &str) -> Option<&'static str> {
    Some(match &*extension.to_ascii_lowercase() {
        "css" => "text/css",
        "js" | "mjs" => "text/javascript",
        "wasm" => "application/wasm",
        "gif" => "image/gif",
        "ico" => "image/x-icon",
        "jpg" | "jpeg" => "image/jpeg",
        "png" => "image/png",
        "svg" => "image/svg+xml",
        "webp" => "image/webp",
        "otf" => "font/otf",
        "ttf" => "font/ttf",
        "woff" => "font/woff",
        "woff2" => "font/woff2",
        _ => return None,
    })
}

pub fn of(site: &Folder) -> String {
    let html = String::from_utf8_lossy(site.get(INDEX).unwrap_or_default());
    let html = without_links(&html, "modulepreload|preload|apple-touch-icon");
    // A file with other files in it no longer has its hash.
    let html = pattern(r#"\sintegrity="?sha\d+-[\w+/=]+"?"#).replace_all(&html, "");
    embed(site, &html, &[INDEX])
}

/// `within` is the file that holds this text, after the files that led to it.
fn embed(site: &Folder, text: &str, within: &[&str]) -> String {
    let replace = |found: &Captures| match data_url(site, &found[2], &found[3], within) {
        Some(url) => [&found[1], &url, &found[4]].concat(),
        None => found[0].to_owned(),
    };
    pattern(PATH).replace_all(text, replace).into_owned()
}

fn data_url(site: &Folder, path: &str, extension: &str, within: &[&str]) -> Option<String> {
    let media_type = media_type(extension)?;
    let name = resolve(within.last()?, path)?;
    let bytes = site.get(&name).filter(|_| !within.contains(&&*name))?;
    // wasm-bindgen's script names its module too, for a page that does not.
    if media_type == "application/wasm" && within.len() > 1 && page_names(site, &name) {
        return None;
    }
    let encoded = if media_type.starts_with("text/") {
        BASE64_STANDARD.encode(embed(site, &String::from_utf8_lossy(bytes), &[within, &[&name]].concat()))
    } else {
        BASE64_STANDARD.encode(bytes)
    };
    Some(format!("data:{media_type};base64,{encoded}"))
}

fn page_names(site: &Folder, name: &str) -> bool {
    site.get(INDEX).is_some_and(|html| String::from_utf8_lossy(html).contains(name))
}

/// The file that `path` means in the file `from`, unless that is outside the site.
fn resolve(from: &str, path: &str) -> Option<String> {
    let mut parts: Vec<_> = from.split('/').collect();
    parts.pop();
    for part in path.split('/') {
        match part {
            "." => {}
            ".." => _ = parts.pop()?,
            _ => parts.push(part),
        }
    }
    Some(parts.join("/").replace("%20", " "))
}
