//! The real book against the real lessons.

use std::collections::BTreeSet;
use std::path::Path;

use chapter_blocks::{Edition, PART_LIMIT, Page, prove, render};
use course::{Course, read_text};
use game_compiler::{output, target_folder};

const WITH_GIFS: Edition = Edition {
    whole: false,
    live: false,
};

fn course() -> Course {
    Course::around(Path::new(env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn following_each_chapter_gives_its_lesson() {
    let course = course();
    assert!(!course.lessons.is_empty());
    let faults: Vec<String> = course
        .lessons
        .iter()
        .filter_map(|lesson| prove(&course, lesson).err())
        .collect();
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n\n"));
}

#[test]
#[ignore = "a rule for the course's own chapters, which an instructor's need not keep"]
fn every_long_chapter_is_cut_into_parts() {
    let course = course();
    let is_too_long = |lesson: &&course::Lesson| {
        let start = course.start_of(lesson).unwrap();
        start.lines_added(&lesson.source().unwrap()) > PART_LIMIT && course.parts(lesson).is_empty()
    };
    let too_long = course.lessons.iter().filter(is_too_long);
    let names: Vec<&str> = too_long.map(|lesson| &*lesson.name).collect();
    assert!(names.is_empty(), "{names:?} need `part` blocks");
}

#[test]
fn a_block_that_finds_nothing_fails_the_build() {
    for (block, cause) in [
        ("listing\nfile: common/src/absent.rs", "absent.rs"),
        (
            "listing\nfile: common/raster/src/geometry.rs\nitem: Rect::absent",
            "no `Rect::absent`",
        ),
        ("listing\nfiel: README.md", "file, item"),
        ("diagram\nfile: absent.svg\ncaption: x", "absent.svg"),
        (
            "include\nfile: README.md\nsection: Absent",
            "no heading `Absent`",
        ),
        ("bug\nlesson: 2\nname: absent", "bug.patch"),
        ("frame\nlesson: 99", "no lesson `99`"),
        ("frame\nlesson: 3\nsound: 601", "from 1 to 600 ticks"),
        ("frame\nlesson: 3\nsound: 30 60", "from 1 to 600 ticks"),
        ("frame\nlesson: 3\nsound: on", "takes numbers, not `on`"),
        ("step\nWorld", "belongs in a lesson's chapter"),
        ("rust\nfn pasted() {}", "no block `rust`"),
    ] {
        let page = Page::new("page.md", &format!("# Title\r\n\r\n```{block}\r\n```\r\n"));
        let message = render(&course(), &[page], WITH_GIFS).err().unwrap();
        assert!(
            message.starts_with("book/src/page.md, line 3: ") && message.contains(cause),
            "{message}"
        );
    }
}

#[test]
#[ignore = "compiles a copy of a lesson"]
fn without_wasm_a_lesson_is_a_gif_with_a_still_and_the_command_to_add() {
    let page = Page::new(
        "page.md",
        "```play\nlesson: 3\nticks: 9\ncaption: It falls.\n```\n",
    );
    let html = &render(&course(), &[page], WITH_GIFS).unwrap()[0].text;
    let sources = html
        .split("src=\"")
        .skip(1)
        .filter_map(|rest| rest.split('"').next());
    let start =
        |path| std::fs::read(course().root.join("book/src").join(path)).unwrap()[..4].to_vec();
    assert_eq!(
        sources.map(start).collect::<Vec<_>>(),
        [b"GIF8", b"\x89PNG"]
    );
    assert!(html.contains("rustup target add wasm32-unknown-unknown") && !html.contains("player"));
}

#[test]
#[ignore = "compiles a copy of a lesson"]
fn a_frame_with_sound_has_a_named_player_for_that_many_ticks() {
    let block = "```frame\nlesson: 14\nticks: 9\nsound: 40\ncaption: A \"thud\".\n```\n";
    let html = &render(&course(), &[Page::new("page.md", block)], WITH_GIFS).unwrap()[0].text;
    let player = html.split("<audio controls").nth(1).unwrap();
    assert!(player.contains("aria-label=\"Listen: A &quot;thud&quot;.\""));
    let path = player.split("src=\"").nth(1).unwrap().split('"').next();
    let wav = std::fs::read(course().root.join("book/src").join(path.unwrap())).unwrap();
    let sound = common::Sound::decode(&wav).unwrap();
    assert_eq!(sound.samples().len(), 40 * 44_100 / 60);
    assert!(sound.samples().iter().any(|&sample| sample > 0.1));
}

#[test]
#[ignore = "runs rustdoc, and compiles the examples"]
fn the_page_of_calls_has_all_that_rustdoc_finds() {
    let course = course();
    let page = Page::new("page.md", "```calls\n```\n");
    let ours = &render(&course, &[page], WITH_GIFS).unwrap()[0].text;
    output(course.cargo().args(["doc", "-p", "common", "--no-deps"])).unwrap();
    let folder = target_folder(&course).unwrap().join("doc/common");
    let quoted_after = |html: &str, start: &str| -> Vec<String> {
        let rests = html.split(start).skip(1);
        rests
            .map(|rest| rest.split('"').next().unwrap().into())
            .collect()
    };

    let mut expected = BTreeSet::new();
    let all = read_text(&folder.join("all.html")).unwrap();
    let files = quoted_after(
        all.split("id=\"main-content\"").nth(1).unwrap(),
        "<li><a href=\"",
    );
    for file in files {
        let name = file.split('.').nth(1).unwrap();
        assert!(ours.contains(&format!("## {name}\n")), "{name} is missing");
        let html = read_text(&folder.join(&file)).unwrap();
        // What follows these is from other people's traits.
        let ends = [
            "trait-implementations",
            "synthetic-implementations",
            "foreign-impls",
            "implementors",
            "aliased-type",
        ];
        let end = ends
            .iter()
            .filter_map(|id| html.find(&format!(" id=\"{id}\"")))
            .min();
        for kind in [
            "method",
            "tymethod",
            "associatedconstant",
            "structfield",
            "variant",
        ] {
            let members = quoted_after(
                &html[..end.unwrap_or(html.len())],
                &format!(" id=\"{kind}."),
            );
            let members = members.iter().filter(|member| !member.contains('.'));
            expected.extend(members.map(|member| format!("{name}.{member}")));
        }
    }
    assert!(expected.contains("Canvas.fill_circle") && expected.contains("Key.Space"));
    let found = BTreeSet::from_iter(quoted_after(ours, "class=\"call\" id=\""));
    let differences: Vec<_> = found.symmetric_difference(&expected).collect();
    assert!(differences.is_empty(), "{differences:?}");
}
