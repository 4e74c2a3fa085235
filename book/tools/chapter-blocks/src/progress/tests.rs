use super::*;

const OLD: &str = "use a::B;

const GONE: u8 = 1;

impl Ball {
    fn update(&mut self) {
        let speed = self.old();
        self.position += speed;
    }
}
";

const NEW: &str = "use a::{B, C};

impl Ball {
    fn update(&mut self, drag: f64) {
        // Why.
        self.fall();
        let speed = self.new(drag);
        self.position += speed * 2.0;
    }

    fn fall(&mut self) {
        if self.y < 0.0 {
            self.up();
            self.down();
        }
    }
}
";

fn source(files: &[(&str, &str)]) -> Source {
    let files = files
        .iter()
        .map(|&(path, text)| (path.into(), text.into()))
        .collect();
    Source { files }
}

fn progress() -> Progress {
    let old = source(&[
        ("src/main.rs", OLD),
        ("Cargo.toml", "[dependencies]\na = \"1\"\n"),
    ]);
    let new = source(&[
        ("src/main.rs", NEW),
        ("src/wall.rs", "use a::C;\n"),
        ("Cargo.toml", "[dependencies]\na = \"1\"\nb = \"2\"\n"),
    ]);
    Progress::new(old, new).unwrap()
}

fn main_after(step: &str) -> String {
    let mut progress = progress();
    progress.step(step.lines()).unwrap();
    progress.source().files["src/main.rs"].clone()
}

#[test]
fn the_reader_starts_with_the_parent() {
    assert_eq!(progress().source(), progress().start);
}

#[test]
fn a_statement_is_replaced_in_its_place_and_brings_the_signature() {
    let expected = OLD
        .replace("self.old()", "self.new(drag)")
        .replace("(&mut self)", "(&mut self, drag: f64)");
    assert_eq!(main_after("Ball::update > let speed"), expected);
}

#[test]
fn an_inner_statement_brings_its_blocks_but_not_its_neighbors() {
    let fall = "    }\n\n    fn fall(&mut self) {\n        if self.y < 0.0 {\n            self.down();\n        }\n    }\n";
    assert_eq!(
        main_after("Ball::fall > down"),
        OLD.replace("    }\n", fall)
    );
}

#[test]
fn leaving_out_any_step_fails_and_names_it() {
    let steps = [
        "main.rs use a",
        "main.rs GONE",
        "main.rs Ball::fall",
        "main.rs Ball::update > self.fall();",
        "main.rs Ball::update > let speed",
        "main.rs Ball::update > self.position +=",
        "wall.rs use a",
        "Cargo.toml [dependencies]",
    ];
    for left_out in steps {
        let mut progress = progress();
        progress
            .step(steps.into_iter().filter(|&step| step != left_out))
            .unwrap();
        let message = progress.arrive().unwrap_err();
        assert!(
            message
                .lines()
                .skip(1)
                .all(|line| line.starts_with(left_out)),
            "{message}"
        );
        progress.step([left_out].into_iter()).unwrap();
        assert_eq!(progress.source(), progress.goal);
        progress.arrive().unwrap();
    }
}

#[test]
fn a_name_that_is_unknown_ambiguous_or_used_up_is_refused() {
    for (step, cause) in [
        ("Ball::jump", "names nothing"),
        ("Ball::update > jump", "names nothing"),
        ("GONE\nGONE", "names nothing"),
        ("use a", "main.rs and wall.rs"),
    ] {
        assert!(
            progress().step(step.lines()).unwrap_err().contains(cause),
            "{step}"
        );
    }
}

#[test]
fn a_listing_marks_its_lines_and_copies_the_item_as_it_now_stands() {
    let html = progress()
        .step(["Ball::update > self.position"].into_iter())
        .unwrap();
    assert!(html.contains("src/main.rs") && html.contains("<b>Ball::update</b>"));
    assert!(html.contains("line kept\">    let speed = self.old();"));
    assert!(html.contains("line removed\">    self.position += speed;"));
    assert!(html.contains("line added\">    self.position += speed * 2.0;"));
    let copy = "    fn update(&amp;mut self, drag: f64) {&#10;        let speed = self.old();&#10;        \
                self.position += speed * 2.0;&#10;    }&#10;";
    assert!(html.contains(&format!("data-copy=\"{copy}\"")), "{html}");
}

#[test]
fn a_new_item_says_where_it_goes() {
    let html = progress()
        .step(["Ball::fall", "wall.rs"].into_iter())
        .unwrap();
    assert!(html.contains("add in <b>impl Ball</b> after <b>Ball::update</b>"));
    assert!(html.contains("a new file") && html.contains("self.y &lt; 0.0"));
}

#[test]
fn a_comment_that_stays_is_not_shown_as_changed() {
    let version = |call| {
        source(&[(
            "src/main.rs",
            &format!("fn f() {{\n    // Why.\n    {call}();\n}}\n"),
        )])
    };
    let html = Progress::new(version("a"), version("b")).unwrap().finish();
    let classes: Vec<&str> = html
        .split("\"line ")
        .skip(1)
        .filter_map(|row| row.split('"').next())
        .collect();
    assert_eq!(classes, ["kept", "kept", "removed", "added", "kept"]);
}
