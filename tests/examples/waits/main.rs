//! `cargo waits`: times what a student waits for, in a fresh clone of the latest commit.
//!
//! `cargo waits first runs` times only those sections. It measures, and never fails for slowness.

mod builds;
mod checkout;
mod runs;

use checkout::Checkout;

type Section = (&'static str, fn(&Checkout));

/// The first must come first, since the others leave things compiled.
const SECTIONS: [Section; 8] = [
    ("first", builds::first_window_and_edits),
    ("second", builds::second_lessons),
    ("drawing", runs::drawing),
    ("runs", runs::long_runs),
    ("window", runs::frames_and_rewinds),
    ("tools", builds::diff_and_check),
    ("book", builds::book),
    ("page", runs::frame_in_the_page),
];

fn main() {
    let chosen: Vec<String> = std::env::args().skip(1).collect();
    let names = SECTIONS.map(|section| section.0);
    if let Some(unknown) = chosen.iter().find(|name| !names.contains(&name.as_str())) {
        eprintln!(
            "error: there is no section `{unknown}`; choose from {}",
            names.join(", ")
        );
        std::process::exit(2);
    }
    let checkout = Checkout::new();
    for (name, section) in SECTIONS {
        if chosen.is_empty() || chosen.iter().any(|chosen| chosen == name) {
            section(&checkout);
            checkout.restore();
        }
    }
}
