//! Small sites, finished. The browser's side is in `tests/e2e/hosting.test.js` and `offline.test.js`.

use std::fs;
use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};

fn site(name: &str, files: &[(&str, &str)]) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("site").join(name);
    _ = fs::remove_dir_all(&folder);
    for (file, text) in files {
        fs::create_dir_all(folder.join(file).parent().unwrap()).unwrap();
        fs::write(folder.join(file), text).unwrap();
    }
    vblank_site::finish(&folder, "game").unwrap();
    folder
}

fn read(folder: &Path, file: &str) -> String {
    fs::read_to_string(folder.join(file)).unwrap()
}

fn url(kind: &str, text: &str) -> String {
    format!("data:{kind};base64,{}", BASE64_STANDARD.encode(text))
}

#[test]
fn the_single_file_holds_what_its_styles_and_scripts_name() {
    let page = r#"<link href=css/a.css rel=stylesheet><link href="g.js" rel="modulepreload"><img src="my hen.png">
        <script type=module>import a from './g.js'; a({ path: './g_bg.wasm' })</script>"#;
    let script = "import './snippets/s.js'; new URL('g_bg.wasm')";
    let files = [
        ("index.html", page),
        ("css/a.css", "a{b:url(../my%20hen.png)}"),
        ("my hen.png", "hen"),
        ("g.js", script),
        ("snippets/s.js", "import '../g.js'"),
        ("g_bg.wasm", "wasm"),
    ];
    let single = read(&site("single", &files), "game.html");
    let hen = url("image/png", "hen");
    let script = script.replace("./snippets/s.js", &url("text/javascript", "import '../g.js'"));
    let css = url("text/css", &format!("a{{b:url({hen})}}"));
    for wanted in [hen, css, url("text/javascript", &script), url("application/wasm", "wasm")] {
        assert!(single.contains(&wanted), "{wanted} is not in {single}");
    }
    assert!(!single.contains("modulepreload") && !single.contains("serviceWorker"));
}

#[test]
fn elements_for_the_site_are_left_out_whole() {
    let page = r#"a<div id=x data-site><div>b</div>c</div>d<img data-site="" src=e>f<p data-sites>g</p>"#;
    assert_eq!(read(&site("marked", &[("index.html", page)]), "game.html"), "adf<p data-sites>g</p>");
}

#[test]
fn finishing_again_changes_nothing_until_a_file_does() {
    let page = "<!doctype html><body><script>1</script></body>";
    let folder = site("again", &[("index.html", page), ("editor/index.html", page), (".git/HEAD", "")]);
    let results = || {
        ["index.html", "editor/index.html", "offline.js", "game.html", "game-itch.zip"]
            .map(|file| fs::read(folder.join(file)).unwrap())
    };
    let first = results();
    assert!(read(&folder, "offline.js").contains(r#"files: ["editor/index.html", "index.html"]"#));
    assert!(read(&folder, "editor/index.html").contains(r#"register("../offline.js")"#));
    fs::write(folder.join("game-linux-x86_64.zip"), "").unwrap();
    vblank_site::finish(&folder, "game").unwrap();
    assert_eq!(results(), first);
    fs::write(folder.join("editor/index.html"), "new").unwrap();
    vblank_site::finish(&folder, "game").unwrap();
    assert_ne!(results()[2], first[2]);
}

#[test]
fn a_name_that_would_replace_the_page_or_leave_the_folder_is_refused() {
    let folder = site("names", &[("index.html", "page")]);
    for name in ["", "index", "Index", "../game", "a b"] {
        assert!(vblank_site::finish(&folder, name).unwrap_err().to_string().contains("cannot name"));
    }
}
