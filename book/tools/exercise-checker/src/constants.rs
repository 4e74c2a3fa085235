//! The numbers that a lesson declares with `const`, for its checks to name.

use std::collections::BTreeMap;

use course::Source;

use crate::formula::{Constants, Formula};

/// Each as `target::RADIUS`, and by its name alone if it is in `main.rs` or no other has that name.
pub fn constants_of(source: &Source) -> Constants {
    let main = in_file(
        source.files.get("src/main.rs").map_or("", |text| text),
        &Constants::new(),
    );
    let mut all = Constants::new();
    let mut by_name: BTreeMap<String, Vec<f64>> = BTreeMap::new();
    for (path, text) in &source.files {
        let module = path.trim_start_matches("src/").trim_end_matches(".rs");
        for (name, value) in in_file(text, &main) {
            all.insert(format!("{}::{name}", module.replace('/', "::")), value);
            by_name.entry(name).or_default().push(value);
        }
    }
    let unique = by_name.into_iter().filter(|(_, values)| values.len() == 1);
    all.extend(unique.map(|(name, values)| (name, values[0])));
    all.extend(main);
    // A name that `inspect` gives to a value means that value.
    let is_quoted =
        |name| (source.files.values()).any(|text| text.contains(&format!("\"{name}\"")));
    all.into_iter()
        .filter(|(name, _)| !is_quoted(name.clone()))
        .collect()
}

/// Those that are numbers, or sums of numbers, `imported` constants and earlier ones.
fn in_file(text: &str, imported: &Constants) -> Constants {
    let (mut own, mut known) = (Constants::new(), imported.clone());
    for line in text.lines() {
        let declared = || {
            let rest = line.trim_start_matches("pub ").strip_prefix("const ")?;
            let (name, rest) = rest.split_once(':')?;
            let (kind, sum) = rest.split_once(';')?.0.split_once('=')?;
            // A formula would not round it as Rust does.
            let divides_wholes = sum.contains('/') && !kind.trim().starts_with('f');
            let value = Formula::parse(sum, &known).ok()?.constant();
            Some((name.to_owned(), value.filter(|_| !divides_wholes)?))
        };
        if let Some((name, value)) = declared() {
            known.insert(name.clone(), value);
            own.insert(name, value);
        }
    }
    own
}

#[test]
fn constants_are_worked_out_and_main_has_the_plain_name() {
    let files = [
        (
            "src/main.rs",
            "const R: f64 = 25.0;\nconst SIZE: f64 = 2.0 * R; // Across.\nconst G: f64 = 1.0;\n\
             const HALF: u32 = 5 / 2;\nconst INK: Color = Color::rgb(1, 2, 3);\nshow(\"G\");\n",
        ),
        (
            "src/goal.rs",
            "pub const R: f64 = 35.0;\nconst FAR: f64 = SIZE + R;\n",
        ),
    ];
    let files = files.map(|(path, text)| (path.into(), text.into())).into();
    let all = constants_of(&Source { files });
    assert_eq!(
        ["R", "SIZE", "goal::R", "FAR"].map(|name| all[name]),
        [25.0, 50.0, 35.0, 85.0]
    );
    assert!(
        ["G", "HALF", "INK"]
            .iter()
            .all(|name| !all.contains_key(*name))
    );
}
