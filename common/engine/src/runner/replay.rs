//! Replays: everything that was done to a game, as lines of text.

use super::any_game::Program;
use super::names::{key, setting};
use crate::game::{BACKSPACE, Value};
use crate::typed_text::{check_is_text, number, numbered_lines, quoted, whole_number};
use crate::{Key, Vec2};

/// How far from the window's corner a replay may put the pointer, in pixels.
const POINTER_LIMIT: f64 = 10_000.0;

/// How many notches the wheel may turn in one event.
pub const WHEEL_LIMIT: f64 = 1000.0;

/// Stands for a level's `#` in a replay, where that would start a comment.
const WALL: &str = "█";

const FORMS: &str = "`click X Y`, `move X Y`, `press KEY`, `release KEY`, `wheel N`, `type WORD`, `set NAME VALUE` or `wait`";

/// One thing that can happen to a game from outside.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Move(Vec2),
    /// Moves there, presses the mouse button and releases it.
    Click(Vec2),
    Press(Key),
    Release(Key),
    Wheel(f64),
    Type(char),
    /// Gives the value at this place in the game's list a new number.
    Set(usize, f64),
    /// Does nothing, but makes a replay last until its tick.
    Wait,
}

impl Event {
    /// Its line in a replay. Every number has just the digits that read back as that number.
    pub fn line(self, tick: u64, values: &[Value]) -> String {
        match self {
            Event::Move(to) => format!("{tick} move {} {}\n", to.x, to.y),
            Event::Click(at) => format!("{tick} click {} {}\n", at.x, at.y),
            Event::Press(key) => format!("{tick} press {}\n", key.name()),
            Event::Release(key) => format!("{tick} release {}\n", key.name()),
            Event::Wheel(notches) => format!("{tick} wheel {notches}\n"),
            Event::Type(letter)
                if is_gap(letter)
                    || ['#', BACKSPACE, char::REPLACEMENT_CHARACTER].contains(&letter) =>
            {
                format!("{tick} type U+{:04X}\n", letter as u32)
            }
            Event::Type(letter) => format!("{tick} type {letter}\n"),
            Event::Set(place, number) => format!("{tick} set {} {number}\n", values[place]),
            Event::Wait => format!("{tick} wait\n"),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Replay {
    pub seed: Option<u64>,
    /// Each event with its tick, in the order in which they happen.
    pub events: Vec<(u64, Event)>,
}

impl Replay {
    /// Reads a replay for the game that has these `values`. An error begins with the line number.
    pub fn parse(text: &str, values: &[Value]) -> Result<Replay, String> {
        Replay::read(text, Some(values))
    }

    /// With no game's `values` to hold it against, a `set` is read as a `wait`.
    pub fn read(text: &str, values: Option<&[Value]>) -> Result<Replay, String> {
        let mut replay = Replay::default();
        let mut words = Vec::new();
        for (number, line) in numbered_lines(text) {
            let code = without_comment(line);
            // No line needs more than four words, and a fifth is enough to refuse it.
            words.clear();
            words.extend(code.split(is_gap).filter(|word| !word.is_empty()).take(5));
            let read = check_is_text(code)
                .and_then(|()| check_level_is_whole(line, &words))
                .and_then(|()| replay.read_line(&words, values));
            read.map_err(|cause| format!("line {number}: {cause}"))?;
        }
        // The sort is stable, so the events of one tick stay in file order.
        replay.events.sort_by_key(|&(tick, _)| tick);
        Ok(replay)
    }

    /// The text of the level that a replay carries, with every line at its number in the replay.
    pub fn level_in(text: &str) -> Option<String> {
        let level_line = |line| {
            let (first, rest) = without_comment(line)
                .trim_start_matches(is_gap)
                .split_once(char::is_whitespace)?;
            first
                .eq_ignore_ascii_case("level")
                .then(|| rest.replace(WALL, "#"))
        };
        let lines =
            numbered_lines(text).map(|(_, line)| level_line(line).unwrap_or_default() + "\n");
        Some(lines.collect::<String>()).filter(|level| !level.trim().is_empty())
    }

    /// The lines that begin a replay of `program`: its seed, and its level if it has its own.
    pub fn head(program: &Program, seed: u64) -> String {
        let level = level_lines(program.level.as_ref().map_or("", |(_, text)| text));
        format!("# A recording of {}\nseed {seed}\n{level}", program.name)
    }

    /// The lines after the head, for a run that lasts until tick `end`.
    pub fn lines(events: &[(u64, Event)], end: u64, values: &[Value]) -> String {
        let played = events
            .iter()
            .filter(|&&(tick, event)| tick <= end && event != Event::Wait);
        let all = played.copied().chain([(end, Event::Wait)]);
        all.map(|(tick, event)| event.line(tick, values)).collect()
    }

    fn read_line(&mut self, words: &[&str], values: Option<&[Value]>) -> Result<(), String> {
        let [first, rest @ ..] = words else {
            return Ok(());
        };
        if first.eq_ignore_ascii_case("seed") {
            return self.read_seed(rest);
        }
        if first.eq_ignore_ascii_case("level") {
            return Ok(());
        }
        if !first.starts_with(|c: char| c.is_ascii_digit() || c == '-' || c == '+') {
            let first = quoted(first);
            return Err(format!(
                "a line begins with a tick or `seed`, as in `30 click 120 200`, not with {first}"
            ));
        }
        let tick = whole_number(first, "a tick")?;
        match rest {
            [action, words @ ..] if action.eq_ignore_ascii_case("type") => {
                let letters = read_letters(words)?.into_iter();
                self.events
                    .extend(letters.map(|letter| (tick, Event::Type(letter))));
            }
            _ => self.events.push((tick, read_event(rest, values)?)),
        }
        Ok(())
    }

    fn read_seed(&mut self, words: &[&str]) -> Result<(), String> {
        let [word] = words else {
            return Err("`seed` takes one number, as in `seed 7`".into());
        };
        let seed = whole_number(word, "the seed")?;
        match self.seed.replace(seed) {
            Some(old) if old != seed => {
                Err(format!("the seed is already {old}; keep one `seed` line"))
            }
            _ => Ok(()),
        }
    }
}

/// A level's text, as a replay carries it.
pub fn level_lines(level: &str) -> String {
    let mut lines = String::new();
    for (_, line) in numbered_lines(level) {
        // Only a comment can hold anything but text, and a replay would refuse it.
        let line = line.replace(['\u{feff}', '\0', char::REPLACEMENT_CHARACTER], "");
        if !line.trim().is_empty() {
            lines += &format!("level {}\n", line.trim().replace('#', WALL));
        }
    }
    lines
}

fn without_comment(line: &str) -> &str {
    line.split('#').next().unwrap_or_default()
}

/// Refuses a `level` line with a `#` in it, which could be a tile as well as a comment.
fn check_level_is_whole(line: &str, words: &[&str]) -> Result<(), String> {
    if words
        .first()
        .is_some_and(|word| word.eq_ignore_ascii_case("level"))
        && line.contains('#')
    {
        return Err(format!(
            "`#` starts a comment in a replay; in a `level` line, write {WALL} for that tile"
        ));
    }
    Ok(())
}

/// What may stand between words: also a byte-order mark, and the `=` of `set gravity=0.2`.
fn is_gap(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}' || c == '='
}

fn read_event(words: &[&str], values: Option<&[Value]>) -> Result<Event, String> {
    let is = |word: &str, action: &str| word.eq_ignore_ascii_case(action);
    Ok(match *words {
        [action, x, y] if is(action, "click") => Event::Click(read_point(x, y)?),
        [action, x, y] if is(action, "move") => Event::Move(read_point(x, y)?),
        [action, name] if is(action, "press") => Event::Press(key(name)?),
        [action, name] if is(action, "release") => Event::Release(key(name)?),
        [action, word] if is(action, "wheel") => {
            Event::Wheel(number(word, &"the wheel", -WHEEL_LIMIT, WHEEL_LIMIT)?)
        }
        [action, name, word] if is(action, "set") => {
            let Some(values) = values else {
                return Ok(Event::Wait);
            };
            let (place, number) = setting(values, name, word)?;
            Event::Set(place, number)
        }
        [action] if is(action, "wait") => Event::Wait,
        [] => return Err(format!("after the tick, write {FORMS}")),
        _ => {
            let found = quoted(&words.join(" "));
            return Err(format!("{found} is not an event; write {FORMS}"));
        }
    })
}

/// The letters of one word, or the one that has a code such as `U+0020`.
fn read_letters(words: &[&str]) -> Result<Vec<char>, String> {
    let [word] = words else {
        return Err("`type` takes one word; for a space write `type U+0020`, for # U+0023, and for = U+003D".into());
    };
    let Some(code) = word.strip_prefix("U+").or(word.strip_prefix("u+")) else {
        return Ok(word.chars().collect());
    };
    let letter = u32::from_str_radix(code, 16).ok().and_then(char::from_u32);
    let letter = letter.filter(|&letter| letter == BACKSPACE || !letter.is_control());
    Ok(vec![letter.ok_or(format!(
        "{} is not the code of a letter",
        quoted(word)
    ))?])
}

fn read_point(x: &str, y: &str) -> Result<Vec2, String> {
    let read = |word, what: &str| number(word, &what, -POINTER_LIMIT, POINTER_LIMIT);
    Ok(Vec2::new(read(x, "X")?, read(y, "Y")?))
}
