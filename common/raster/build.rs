//! Under plain `cargo run`, a game runs on the PC that compiled it. So of the loops' two wide copies,
//! AVX2's and AVX-512's, only this processor's is worth waiting for. Moved to another, the game
//! still checks what that has, and draws the same pixels.

use std::env::var;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!(r#"cargo::rustc-check-cfg=cfg(skip, values("avx2", "avx512"))"#);
    if var("PROFILE").as_deref() == Ok("debug") && var("HOST") == var("TARGET") {
        // `fearless_simd` asks for AVX-512 as it is since Ice Lake, which brought this part of it.
        #[cfg(target_arch = "x86_64")]
        match is_x86_feature_detected!("avx512vbmi2") {
            true => println!(r#"cargo::rustc-cfg=skip="avx2""#),
            false => println!(r#"cargo::rustc-cfg=skip="avx512""#),
        }
    }
}
