//! A part as a stage: `list`, `diff`, `start` and `check`, on lesson 03 cut in two.

mod support;

use support::Sandbox;

const CHAPTER: &str = "# 03 Gravity

```part
title: Falling
idea: Speed is gained
```

```step
World > gravity
World::new > gravity
World::update > velocity.y +=
```

```run
```

```part
title: The rest
idea: Speed is lost
```

```step
main.rs
```

```run
```
";

fn cut(sandbox: Sandbox) -> Sandbox {
    sandbox.write("book/src/lessons/03-gravity.md", CHAPTER);
    sandbox
}

#[test]
fn parts_are_listed_and_named_without_compiling() {
    let sandbox = cut(Sandbox::new());
    let list = sandbox.course("list").ok().out;
    let row = list.lines().find(|row| row.starts_with("  3.2")).unwrap();
    assert!(
        row.contains(" 3.1 ") && row.ends_with("The rest: Speed is lost"),
        "{row}"
    );
    for line in ["diff 3.3", "start 3.0", "start mine --from 3.x", "hint 3."] {
        sandbox.course(line).refused("3.1 to 3.2");
    }
    sandbox.course("diff 2.1").refused("has no parts");
    assert_eq!(
        sandbox.course("diff 2 3.2").ok().out,
        sandbox.course("diff 3").ok().out
    );
}

#[test]
#[ignore = "compiles the tools and a lesson's parts"]
fn a_student_can_join_at_a_part_and_is_told_which_pass() {
    let sandbox = cut(Sandbox::for_compiling());
    let first = sandbox.course("diff 3.1").ok().out;
    assert!(
        first.contains("+    gravity: f64,") && !first.contains("drag"),
        "{first}"
    );
    sandbox.course("start 3.2").ok();
    assert_eq!(sandbox.course("diff work/03-gravity 3.1").ok().out, "");
    sandbox.course("check 3.1").ok();
    let whole = sandbox.course("check 3");
    assert!(
        whole
            .out
            .contains("passes  Part 3.1: Falling\nnot yet Part 3.2"),
        "{whole:?}"
    );
    assert_eq!(whole.status, Some(1));
    let parent = sandbox.read("lessons/02-ball/src/main.rs");
    sandbox.write("work/03-gravity/src/main.rs", &parent);
    assert_eq!(sandbox.course("check 3.1").status, Some(1));
}
