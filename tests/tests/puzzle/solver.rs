//! The puzzle's rules written a second time, with arithmetic of their own, and a search over them.

use std::collections::{BTreeSet, HashSet, VecDeque};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// In lowest terms, with the bottom above zero.
    Fraction(i128, i128),
    Word(String),
}

impl Value {
    fn fraction(top: i128, bottom: i128) -> Value {
        let (mut a, mut b) = (top.abs(), bottom);
        while b != 0 {
            (a, b) = (b, a % b);
        }
        Value::Fraction(top / a, bottom / a)
    }

    pub fn length(&self) -> usize {
        match self {
            Value::Fraction(top, 1) => top.to_string().len(),
            Value::Fraction(top, bottom) => format!("{top}/{bottom}").len(),
            Value::Word(word) => word.len(),
        }
    }

    fn after(&self, sign: u8, tile: u8) -> Option<Value> {
        let digit = i128::from(tile) - i128::from(b'0');
        let next = match (self, sign, tile.is_ascii_digit()) {
            (&Value::Fraction(a, b), b'+', true) => Value::fraction(a + digit * b, b),
            (&Value::Fraction(a, b), b'-', true) => Value::fraction(a - digit * b, b),
            (&Value::Fraction(a, b), b'*', true) => Value::fraction(a * digit, b),
            (&Value::Fraction(a, b), b'/', true) if digit != 0 => Value::fraction(a, b * digit),
            (Value::Word(word), b'+', false) => Value::Word(format!("{word}{}", tile as char)),
            (Value::Word(word), b'-', false) => {
                let (before, after) = word.rsplit_once(tile as char)?;
                Value::Word([before, after].concat())
            }
            _ => return None,
        };
        if let Value::Fraction(top, bottom) = next {
            i32::try_from(top).and(i32::try_from(bottom)).ok()?;
        }
        (next.length() <= 12).then_some(next)
    }

    /// How far from `goal` a hasty player would think this is.
    fn distance(&self, goal: &Value) -> f64 {
        match (self, goal) {
            (&Value::Fraction(a, b), &Value::Fraction(c, d)) => {
                (a * d - c * b).abs() as f64 / (b * d) as f64
            }
            (Value::Word(word), Value::Word(goal)) if goal.starts_with(word) => {
                (goal.len() - word.len()) as f64
            }
            _ => f64::INFINITY,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub column: usize,
    pub row: usize,
    pub answer: Value,
    sign: u8,
    rows: Vec<Vec<u8>>,
    /// Each digit or letter that was used, after its sign: `+1/3*3`.
    working: String,
}

/// A level, read from a tidy file.
pub struct Maze {
    pub goal: Value,
    pub start: State,
}

pub enum Step {
    Made(State),
    Blocked,
    Refused,
}

impl Maze {
    pub fn read(text: &str) -> Maze {
        let text = text.replace('×', "*").replace('÷', "/");
        let goal = text.lines().find_map(|line| line.strip_prefix("goal: "));
        let goal = goal.unwrap();
        let (top, bottom) = goal.split_once('/').unwrap_or((goal, "1"));
        let (goal, answer) = match top.parse() {
            Ok(top) => (
                Value::fraction(top, bottom.parse().unwrap()),
                Value::Fraction(0, 1),
            ),
            Err(_) => (Value::Word(goal.into()), Value::Word(String::new())),
        };
        let rows = text.lines().filter(|l| !l.is_empty() && !l.contains(':'));
        let rows: Vec<Vec<u8>> = rows.map(|row| row.into()).collect();
        let row = rows.iter().position(|row| row.contains(&b'@')).unwrap();
        let start = State {
            column: rows[row].iter().position(|&tile| tile == b'@').unwrap(),
            row,
            answer,
            sign: b'+',
            rows,
            working: String::new(),
        };
        Maze { goal, start }
    }

    pub fn step(&self, from: &State, key: char) -> Step {
        let (column, row) = match key {
            'W' => (from.column, from.row.wrapping_sub(1)),
            'A' => (from.column.wrapping_sub(1), from.row),
            'S' => (from.column, from.row + 1),
            _ => (from.column + 1, from.row),
        };
        let tile = from.rows.get(row).and_then(|row| row.get(column));
        let tile = *tile.unwrap_or(&b'#');
        if tile == b'#' || from.is_won() {
            return Step::Blocked;
        }
        let mut to = from.clone();
        (to.column, to.row) = (column, row);
        if tile == b'>' && from.answer != self.goal {
            return Step::Refused;
        } else if b"+-*/".contains(&tile) {
            to.sign = tile;
        } else if tile.is_ascii_alphanumeric() {
            let Some(answer) = from.answer.after(from.sign, tile) else {
                return Step::Refused;
            };
            to.answer = answer;
            to.rows[row][column] = b'.';
            to.working.extend([from.sign as char, tile as char]);
        }
        Step::Made(to)
    }

    /// Every state that can be reached, nearest first, with the keys that lead to it. The search
    /// goes no further from those that `go_on` says no to.
    fn explore(&self, from: &State, go_on: impl Fn(&State) -> bool) -> Vec<(State, String)> {
        let mut seen = HashSet::from([from.clone()]);
        let mut queue = VecDeque::from([(from.clone(), String::new())]);
        let mut found = Vec::new();
        while let Some((state, keys)) = queue.pop_front() {
            for key in "WASD".chars().filter(|_| go_on(&state)) {
                if let Step::Made(next) = self.step(&state, key)
                    && seen.insert(next.clone())
                {
                    queue.push_back((next, format!("{keys}{key}")));
                }
            }
            found.push((state, keys));
        }
        found
    }

    /// The fewest keys that win, if any do, and every working that wins.
    pub fn solve(&self) -> (Option<String>, BTreeSet<String>) {
        let mut wins = self.explore(&self.start, |_| true);
        wins.retain(|(state, _)| state.is_won());
        let shortest = wins.first().map(|(_, keys)| keys.clone());
        (
            shortest,
            wins.into_iter().map(|win| win.0.working).collect(),
        )
    }

    /// Whether it is enough to keep taking the nearest tile that brings the goal closer.
    pub fn greed_wins(&self) -> bool {
        let mut now = self.start.clone();
        while !now.is_won() {
            let distance = now.answer.distance(&self.goal);
            let choices = self.explore(&now, |state| state.working == now.working);
            let better = |state: &State| state.answer.distance(&self.goal) < distance;
            match choices.into_iter().find(|c| c.0.is_won() || better(&c.0)) {
                Some((state, _)) => now = state,
                None => return false,
            }
        }
        true
    }
}

impl State {
    pub fn is_won(&self) -> bool {
        self.rows[self.row][self.column] == b'>'
    }
}
