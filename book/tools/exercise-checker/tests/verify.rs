//! Every exercise's check, against its starter, its solutions and its tempting wrong answers.

use std::process::Command;

#[test]
#[ignore = "compiles every answer to every exercise"]
fn starters_and_non_fixes_fail_and_solutions_pass() {
    let output = Command::new(env!("CARGO_BIN_EXE_exercise-checker"))
        .arg("verify")
        .output()
        .unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{report}{errors}");
    assert!(report.contains("starter: fails") && report.ends_with(" 0 judged wrongly\n"));
}
