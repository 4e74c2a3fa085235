//! The page that goes back to a student. It needs no other file, and runs no script.

use base64::prelude::{BASE64_STANDARD, Engine};
use course::Result;
use game_compiler::escape;

use super::sheet::Status;
use crate::sandbox::{Failure, Outcome, Played};

pub fn document(title: &str, body: &str) -> String {
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{}</title>\n<style>\n{}</style>\n{body}\n</html>\n",
        escape(title),
        include_str!("page.css")
    )
}

/// An error as the `outcome` is why the hand-in could not be read.
pub fn feedback(name: &str, exercise: &str, status: Status, outcome: &Result<Outcome>) -> String {
    let title = format!("{exercise}: {name}");
    let score = match (status, status.score()) {
        (Status::Played { passed, of }, Some(score)) => {
            format!("{passed} of {of} plays passed, which scores {score}%.")
        }
        (_, Some(score)) => format!("It scores {score}%. Start with the first error."),
        (_, None) => "It has no score yet. Ask your instructor how to hand it in again.".into(),
    };
    let details = match outcome {
        Err(cause) | Ok(Outcome::DoesNotCompile(cause)) => format!("<pre>{}</pre>", escape(cause)),
        Ok(Outcome::Played(plays)) => {
            let sections = plays.iter().zip(1..);
            (sections.map(|(play, number)| section(play, number, exercise))).collect()
        }
    };
    let body = format!(
        "<main>\n<h1>{}</h1>\n<p>Result: <strong>{}</strong>. {score}</p>\n{details}</main>",
        escape(&title),
        status.name()
    );
    document(&title, &body)
}

fn section(play: &Played, number: usize, exercise: &str) -> String {
    let (class, word) = match play.passed {
        true => ("passed", "Passed"),
        false => ("failed", "Failed"),
    };
    let details = match &play.failure {
        _ if play.hidden && !play.passed => "<p>This play is hidden.</p>".into(),
        Some(failure) => explain(failure, number, &escape(exercise)),
        None => String::new(),
    };
    let name = escape(&play.name);
    format!("<section class=\"{class}\">\n<h2>{word}: {name}</h2>\n{details}</section>\n")
}

fn explain(failure: &Failure, number: usize, exercise: &str) -> String {
    let (tick, happened) = (failure.tick, escape(&failure.happened));
    let stop = if happened.ends_with(['?', '.']) {
        ""
    } else {
        "."
    };
    let mut html = format!(
        "<p>Expected {}.<br>At tick {tick}, {happened}{stop}</p>\n",
        escape(&failure.expected)
    );
    if let Some(picture) = &failure.picture {
        html += &format!(
            "<figure><img alt=\"Two frames of the game\" src=\"data:image/png;base64,{}\">\n\
             <figcaption>Your game, beside a right one.</figcaption></figure>\n",
            BASE64_STANDARD.encode(picture)
        );
    }
    let Some(replay) = &failure.replay else {
        return html;
    };
    let file = format!("{exercise}-{number}.replay");
    let how = match tick {
        0 => "at its start",
        _ => "just before that tick, and the right arrow steps on",
    };
    html + &format!(
        "<p>To see it, save <a download=\"{file}\" \
         href=\"data:application/octet-stream;base64,{}\">{file}</a> in the course's folder, and \
         run this there. Your game opens paused {how}.</p>\n\
         <pre>cargo course play {exercise} -- --replay {file} --overlay --pause-at {}</pre>\n",
        BASE64_STANDARD.encode(replay),
        tick.saturating_sub(1)
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_shows_open_failures_as_text_and_only_names_hidden_ones() {
        let play = |name: &str, hidden| Played {
            name: name.into(),
            hidden,
            passed: false,
            failure: Some(Failure {
                tick: 12,
                expected: format!("{name} to rest"),
                happened: "it said <script>".into(),
                replay: Some("Man".into()),
                picture: None,
            }),
        };
        let plays = Outcome::Played(vec![play("Open", false), play("Secret", true)]);
        let status = Status::Played { passed: 0, of: 2 };
        let page = feedback("<b>&", "wind", status, &Ok(plays));
        for text in [
            "<h1>wind: &lt;b&gt;&amp;</h1>",
            "Expected Open to rest.<br>At tick 12, it said &lt;script&gt;.",
            "base64,TWFu\"",
            "play wind -- --replay wind-1.replay --overlay --pause-at 11",
            "Failed: Secret",
        ] {
            assert!(page.contains(text), "{text}");
        }
        assert!(!page.contains("Secret to rest") && !page.contains("wind-2"));
    }
}
