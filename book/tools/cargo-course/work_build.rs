//! Makes sure that `cargo run` runs the code in this folder. You can leave it as it is.
//!
//! Cargo knows a crate by its name, and its files by their dates. So it could take a copy of this
//! crate, or one that was moved back here, for the one that it compiled last.

fn main() {
    let folder = std::env::var("CARGO_MANIFEST_DIR").unwrap_or_default();
    // A copy has another path.
    println!("cargo::rerun-if-changed={folder}");
    // Moving a crate into work/ changes the date of work/, though not of the crate.
    let around = std::path::Path::new(&folder).parent();
    if around.is_some_and(|around| around.ends_with("work")) {
        println!("cargo::rerun-if-changed=..");
    }
}
