//! The running answer, and what a digit or a letter does to it.

use num_rational::Rational32;
use num_traits::{CheckedAdd, CheckedDiv, CheckedMul, CheckedSub};

/// The most characters that an answer may be written in.
const LONGEST: usize = 12;

#[derive(Clone, PartialEq)]
pub enum Answer {
    /// A fraction, because neither floats nor decimals can hold a third.
    Number(Rational32),
    Word(String),
}

impl Answer {
    /// The answer that `text` stands for, such as `12`, `-3/4` or `FOX`.
    pub fn read(text: &str) -> Option<Answer> {
        let text = text.replace(" /", "/").replace("/ ", "/");
        if text.is_empty() || text.len() > LONGEST {
            None
        } else if text.chars().all(|letter| letter.is_ascii_uppercase()) {
            Some(Answer::Word(text))
        } else {
            text.parse().ok().map(Answer::Number)
        }
    }

    /// What a player starts with, when this is the goal.
    pub fn blank(&self) -> Answer {
        match self {
            Answer::Number(_) => Answer::Number(Rational32::ZERO),
            Answer::Word(_) => Answer::Word(String::new()),
        }
    }

    pub fn text(&self) -> String {
        match self {
            Answer::Number(number) => number.to_string(),
            Answer::Word(word) => word.clone(),
        }
    }

    /// The top and bottom of the fraction. A word has neither, and gives two zeros.
    pub fn parts(&self) -> (i32, i32) {
        match self {
            Answer::Number(number) => (*number.numer(), *number.denom()),
            Answer::Word(_) => (0, 0),
        }
    }

    /// The answer that `sign` and `tile` would lead to, or the reason why they can't.
    pub fn after(&self, sign: char, tile: char) -> Result<Answer, String> {
        let next = match (self, tile.to_digit(10)) {
            (Answer::Number(number), Some(digit)) => calculate(*number, sign, digit as i32)?,
            (Answer::Word(word), None) => spell(word, sign, tile)?,
            _ => return Err("Letters and numbers don't mix".into()),
        };
        if next.text().len() > LONGEST {
            return Err(format!("An answer may have only {LONGEST} characters"));
        }
        Ok(next)
    }
}

fn calculate(number: Rational32, sign: char, digit: i32) -> Result<Answer, String> {
    let other = Rational32::from_integer(digit);
    let result = match sign {
        '+' => number.checked_add(&other),
        '-' => number.checked_sub(&other),
        '*' => number.checked_mul(&other),
        _ if digit == 0 => return Err("You can't divide by zero".into()),
        _ => number.checked_div(&other),
    };
    match result {
        Some(number) => Ok(Answer::Number(number)),
        None => Err("That would need too large a number".into()),
    }
}

fn spell(word: &str, sign: char, letter: char) -> Result<Answer, String> {
    let mut word = word.to_string();
    match (sign, word.rfind(letter)) {
        ('+', _) => word.push(letter),
        ('-', Some(place)) => {
            word.remove(place);
        }
        ('-', None) => return Err(format!("There is no {letter} to take away")),
        _ => return Err("A word can't be multiplied or divided".into()),
    }
    Ok(Answer::Word(word))
}
