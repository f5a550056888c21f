//! The command, run as a user runs it, each test in a folder of its own.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const TWO_SPRITES: &str = r#"char *a[] = {"2 1 2", ". 0", "x 4", ".x"};
char *broken[] = {"1 1 1", "x 300", "x"};
char *b[] = {"2 1 1", "x 14", "xx"};"#;

struct Folder(PathBuf);

impl Folder {
    fn new(name: &str) -> Self {
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        _ = fs::remove_dir_all(&path);
        fs::create_dir_all(&path).unwrap();
        fs::write(path.join("two.h"), TWO_SPRITES).unwrap();
        Self(path)
    }

    /// The status, the output and the messages.
    fn run(&self, arguments: &str) -> (i32, String, String) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_vblank"));
        command
            .args(arguments.split_whitespace())
            .current_dir(&self.0)
            .env_remove("NO_COLOR")
            .env_remove("COLUMNS");
        let done = command.output().unwrap();
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        (done.status.code().unwrap(), text(&done.stdout), text(&done.stderr))
    }

    #[track_caller]
    fn output(&self, arguments: &str) -> String {
        let (status, output, messages) = self.run(arguments);
        assert_eq!(status, 0, "{messages}");
        output
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.join(name)).unwrap()
    }
}

#[test]
fn info_lists_the_good_sprites_and_warns_of_the_broken_one() {
    let (status, output, messages) = Folder::new("info").run("info two.h --json");
    let expected = r#"{"format": "text", "images": [
  {"name": "a", "width": 2, "height": 1, "frames": 1, "colours": 2, "key": 0},
  {"name": "b", "width": 2, "height": 1, "frames": 1, "colours": 1, "key": 0}]}"#;
    assert_eq!((status, output.trim_end()), (0, expected));
    assert!(messages.starts_with("warning: two.h:2:29: in `broken`, the colour index 300"), "{messages}");
}

#[test]
fn show_draws_half_blocks_or_ascii() {
    let folder = Folder::new("show");
    assert!(folder.output("show two.h --image a").ends_with("\n\x1b[0m \x1b[0;38;2;170;0;0m▀\x1b[0m\n"));
    assert!(folder.output("show two.h --image 1 --plain").ends_with("\n@@\n"));
}

#[test]
fn convert_joins_slices_and_maps() {
    let folder = Folder::new("convert");
    folder.output("convert two.h --join --duration 70 -o both.gif");
    assert!(folder.output("info both.gif --json").contains(r#""durations_ms": [70, 70]"#));
    folder.output("convert both.gif -o sheet.PNG");
    assert_eq!(folder.output("convert sheet.PNG --grid 2x1 --frame 1 -o - --to txt"), "2 1 1\nx 14\nxx\n");
    fs::write(folder.0.join("two.hex"), "000000\nffff00\nc00000\n").unwrap();
    assert_eq!(folder.output("convert sheet.PNG --palette two.hex -o - --to raw"), "\0\x02\x01\x01");
    folder.output("convert two.h -o again.c");
    assert_eq!(folder.run("info again.c"), (0, folder.output("info two.h"), String::new()));
}

#[test]
fn a_refusal_is_status_1_and_leaves_the_output_alone() {
    let folder = Folder::new("refusal");
    fs::write(folder.0.join("out.png"), "precious").unwrap();
    fs::create_dir(folder.0.join("folder.png")).unwrap();
    for (arguments, cause) in [
        ("missing.h -o out.png", "missing.h: "),
        ("out.png -o out.png", "no sprite found"),
        ("two.h --image 2 -o out.png", "there is no image `2`"),
        ("two.h --grid 3x3 -o out.png", "does not divide"),
        ("two.h --strict -o out.png", "above 255"),
        ("two.h -o folder.png", "folder.png: "),
        ("two.h -o nowhere/out.png", "nowhere/out.png: "),
    ] {
        let (status, _, messages) = folder.run(&format!("convert {arguments}"));
        let last = messages.lines().last().unwrap();
        assert!(
            status == 1 && last.starts_with("error: ") && last.contains(cause),
            "{arguments}: {messages}"
        );
    }
    assert_eq!((&*folder.read("out.png"), fs::read_dir(&folder.0).unwrap().count()), ("precious", 3));
}

#[test]
fn a_mistake_in_the_arguments_is_status_2() {
    let folder = Folder::new("mistake");
    for arguments in [
        "",
        "paint",
        "info",
        "info a b",
        "show a --json",
        "convert a",
        "convert a -o b.jpg",
        "info a --key x",
    ] {
        let (status, output, messages) = folder.run(arguments);
        assert!(status == 2 && output.is_empty() && messages.contains("--help"), "{arguments}: {messages}");
    }
    assert!(folder.output("convert --help").contains("Exit status"));
}

#[test]
fn new_refuses_a_bad_name_or_an_existing_folder_and_quotes_the_url() {
    let folder = Folder::new("new");
    folder.output(r#"new moon-patrol --git file:///a"b"#);
    assert!(folder.read("moon-patrol/Cargo.toml").contains(r#"vblank = { git = "file:///a\"b" }"#));
    assert!(folder.read("moon-patrol/index.html").contains("<title>moon-patrol</title>"));
    for name in ["moon-patrol", "9lives", "<b>", "vblank", "."] {
        assert_eq!(folder.run(&format!("new {name}")).0, 1, "{name}");
    }
    folder.output("new local");
    let engine = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("vblank");
    assert!(folder.read("local/Cargo.toml").contains(&format!("path = {engine:?}")));
}

#[test]
fn a_command_installed_from_git_makes_games_that_depend_on_that_commit() {
    let folder = Folder::new("installed");
    let built = Path::new(env!("CARGO_BIN_EXE_vblank"));
    let installed = folder.0.join("bin").join(built.file_name().unwrap());
    fs::create_dir(folder.0.join("bin")).unwrap();
    fs::hard_link(built, &installed).unwrap();
    let entry = concat!("vblank-cli ", env!("CARGO_PKG_VERSION"), " (git+file:///engine?branch=main#ab12)");
    fs::write(folder.0.join(".crates.toml"), format!("[v1]\n{entry:?} = [\"vblank\"]\n")).unwrap();
    assert!(
        Command::new(installed)
            .args(["new", "game"])
            .current_dir(&folder.0)
            .output()
            .unwrap()
            .status
            .success()
    );
    assert!(folder.read("game/Cargo.toml").contains(r#"vblank = { git = "file:///engine", rev = "ab12" }"#));
}

#[test]
fn new_writes_every_file_of_a_template() {
    let folder = Folder::new("templates");
    for template in ["starter", "platformer"] {
        folder.output(&format!("new {template} --template {template}"));
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("templates").join(template);
        for entry in
            walkdir::WalkDir::new(&source).into_iter().flatten().filter(|entry| entry.path().is_file())
        {
            let copy = folder.0.join(template).join(entry.path().strip_prefix(&source).unwrap());
            assert_eq!(fs::read(&copy).ok(), fs::read(entry.path()).ok(), "{}", copy.display());
        }
    }
    let lines = |entry: fs::DirEntry| fs::read_to_string(entry.path()).unwrap().lines().count();
    let source = fs::read_dir(folder.0.join("platformer/src")).unwrap();
    assert!(
        source.flatten().map(lines).sum::<usize>() + folder.read("platformer/build.rs").lines().count() < 350
    );
    assert_eq!(folder.run("new other --template racer").0, 2);
}

#[test]
fn package_says_how_to_install_a_missing_tool_and_refuses_a_name_that_would_replace_the_page() {
    let folder = Folder::new("tools");
    folder.output("new game");
    let game = Folder(folder.0.join("game"));
    assert!(game.run("package --name index").2.contains("cannot name the files"));
    assert_eq!(game.run("run --port 80").0, 2);

    let cargo = Path::new(env!("CARGO")).parent().unwrap();
    if !cargo.join("trunk").exists() {
        let mut command = Command::new(env!("CARGO_BIN_EXE_vblank"));
        command.arg("package").current_dir(&game.0).env("PATH", cargo).env("XDG_CACHE_HOME", &folder.0);
        let done = command.output().unwrap();
        let messages = String::from_utf8_lossy(&done.stderr);
        assert!(
            done.status.code() == Some(1) && messages.contains("is missing. Install it with: "),
            "{messages}"
        );
    }
}
