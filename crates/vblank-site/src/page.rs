//! What is added to a page and taken from it. Each addition is marked `data-vblank`, so that it can be found.

use regex_lite::Regex;

/// Some hosts serve a folder's page at an address with no last slash, which would misdirect its relative URLs.
/// To load the address with the slash might only be sent back.
const KEEP_FOLDER: &str = r#"<script data-vblank>/^http.*\/(?!index$)[^./]+$/.test(location.origin+location.pathname)&&history.replaceState(null,"",location.pathname+"/"+location.search+location.hash)</script>"#;

/// Where scripts cannot run, none can say so. So the message is there from the start, and a script removes it.
const SCRIPT_NOTICE: &str = r#"<p data-vblank role="alert" style="position:fixed;inset:0;margin:0;padding:2em;background:#000;color:#fff">This page cannot run: JavaScript is off, or the host's Content-Security-Policy lacks script-src 'unsafe-inline'.</p><script data-vblank>document.currentScript.previousSibling.remove()</script>"#;

const VOID_ELEMENTS: [&str; 8] = ["area", "br", "embed", "hr", "img", "input", "link", "meta"];

pub fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the patterns are constant")
}

/// The page with nothing added.
pub fn as_built(html: &str) -> String {
    let html = without_elements(html, "data-vblank");
    // The mark that `scripts/site/package.js` once gave to the worker's registration.
    pattern(r"<script data-site>try\{navigator\.serviceWorker[^<]*</script>").replace(&html, "").into_owned()
}

pub fn for_any_host(html: &str) -> String {
    let mut html = with_script_notice(&as_built(html));
    let openings = [r"(?i)<meta\s+charset[^>]*>", r"(?i)<head(\s[^>]*)?>", r"(?i)<!doctype[^>]*>"];
    let start = openings.iter().find_map(|opening| Some(pattern(opening).find(&html)?.end()));
    html.insert_str(start.unwrap_or(0), KEEP_FOLDER);
    html
}

pub fn with_script_notice(html: &str) -> String {
    if html.contains("<script") { with_at_end(html, SCRIPT_NOTICE) } else { html.to_owned() }
}

pub fn with_at_end(html: &str, addition: &str) -> String {
    let end = html.rfind("</body>").or(html.rfind("</html>")).unwrap_or(html.len());
    [&html[..end], addition, &html[end..]].concat()
}

/// The page without what needs the rest of the site.
pub fn standing_alone(html: &str) -> String {
    without_links(&without_elements(html, "data-site"), "manifest")
}

/// `relations` are alternatives, as in `preload|icon`.
pub fn without_links(html: &str, relations: &str) -> String {
    let link = pattern(&format!(r#"<link\s(?:[^>]*\s)?rel=["']?(?:{relations})\b[^>]*>"#));
    link.replace_all(html, "").into_owned()
}

fn without_elements(html: &str, attribute: &str) -> String {
    let opening = pattern(&format!(r"<([\w-]+)(?:\s[^<>]*)?\s{attribute}(?:[\s=/][^>]*)?>"));
    let mut kept = String::new();
    let mut rest = html;
    while let Some(found) = opening.captures(rest) {
        let tag = found.get(0).expect("a match has its whole");
        kept.push_str(&rest[..tag.start()]);
        rest = after_element(&rest[tag.end()..], &found[1]);
    }
    kept + rest
}

/// What follows the end of an element that has just been opened.
fn after_element<'a>(html: &'a str, name: &str) -> &'a str {
    if VOID_ELEMENTS.contains(&name) {
        return html;
    }
    let mut depth = 1;
    for tag in pattern(&format!(r"</?{name}(?:\s[^>]*)?>")).find_iter(html) {
        depth += if tag.as_str().starts_with("</") { -1 } else { 1 };
        if depth == 0 {
            return &html[tag.end()..];
        }
    }
    html
}
