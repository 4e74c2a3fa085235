//! The one list of a game's values, which every tool reads and writes through.

use std::ops::RangeInclusive;

use super::{Keep, Kind, Value};
use crate::{Rect, Vec2};

/// The fastest velocity that can be set, in pixels a tick.
const SPEEDS: RangeInclusive<f64> = -1000.0..=1000.0;

const LETTERS: [&str; 16] = [
    ".1", ".2", ".3", ".4", ".5", ".6", ".7", ".8", ".9", ".10", ".11", ".12", ".13", ".14", ".15",
    ".16",
];

/// What [`Game::inspect`](crate::Game::inspect) shows its values to.
///
/// The calls that lend a value with `&mut` answer `true` if it has just been set from outside, so
/// that a game can rebuild whatever depends on it. A range limits what may be set from outside;
/// the game itself may go beyond it.
///
/// ```
/// # use common::{Inspector, Vec2};
/// # struct World { position: Vec2, velocity: Vec2, gravity: f64, won: bool }
/// # impl World {
/// fn inspect(&mut self, show: &mut Inspector) {
///     show.body("ball", &mut self.position, &mut self.velocity);
///     show.setting("gravity", &mut self.gravity, -5.0..=5.0);
///     show.readout("won", self.won);
/// }
/// # }
/// ```
#[derive(Clone, Debug)]
pub struct Inspector {
    window: Vec2,
    /// Where a position may be set.
    world: Rect,
    values: Vec<Value>,
    /// The position and velocity of each of [`Inspector::bodies`], if the overlay wants them.
    pub(crate) crowd: Option<Vec<(Vec2, Vec2)>>,
    /// The place in the list of a value to overwrite, and its new number.
    change: Option<(usize, f64)>,
}

impl Inspector {
    /// Shows a rule of the game that is worth playing with, such as `gravity`.
    pub fn setting<N: Number>(
        &mut self,
        name: &'static str,
        value: &mut N,
        range: RangeInclusive<N>,
    ) -> bool {
        self.show(name, "", Kind::Setting, value, range)
    }

    /// Shows something that changes as the game is played, such as `score`.
    pub fn state<N: Number>(
        &mut self,
        name: &'static str,
        value: &mut N,
        range: RangeInclusive<N>,
    ) -> bool {
        self.show(name, "", Kind::State, value, range)
    }

    /// Shows something that can be read but not set, such as `won`.
    pub fn readout<N: Number>(&mut self, name: &'static str, mut value: N) {
        let range = value..=value;
        self.show(name, "", Kind::Readout, &mut value, range);
    }

    /// Shows something that comes back in the next run, as it last was: a volume, or a level.
    pub fn saved<N: Number>(
        &mut self,
        name: &'static str,
        value: &mut N,
        range: RangeInclusive<N>,
    ) -> bool {
        self.kept(Keep::Latest, name, "", value, range)
    }

    /// Shows a best score, which comes back in the next run as the highest that it has ever been.
    ///
    /// ```
    /// # fn inspect(show: &mut common::Inspector, mut best: u32) {
    /// show.best("best", &mut best, 0..=1_000_000);
    /// # }
    /// ```
    pub fn best<N: Number>(
        &mut self,
        name: &'static str,
        value: &mut N,
        range: RangeInclusive<N>,
    ) -> bool {
        self.kept(Keep::Highest, name, "", value, range)
    }

    /// Shows a short text, such as the player's name, whose first 16 letters come back in the next
    /// run. A trace has the code of each, as `name.1` to `name.16`.
    pub fn saved_text(&mut self, name: &'static str, text: &mut String) {
        let mut codes: Vec<u32> = text.chars().map(u32::from).collect();
        codes.resize(LETTERS.len(), 0);
        let mut was_set = false;
        for (code, suffix) in codes.iter_mut().zip(LETTERS) {
            was_set |= self.kept(Keep::Letter, name, suffix, code, 0..=char::MAX.into());
        }
        if was_set {
            let letters = codes.into_iter().take_while(|&code| code != 0);
            *text = letters.filter_map(char::from_u32).collect();
        }
    }

    /// Lets the positions that are shown after it be set anywhere in `world`, and not just in the
    /// window.
    pub fn world(&mut self, world: Rect) {
        self.world = world;
    }

    /// Shows a list of things that come and go. A trace has how many there are, and the overlay
    /// marks each one. `motion` gives an item's position and velocity.
    ///
    /// ```
    /// # struct Rock { position: common::Vec2, velocity: common::Vec2 }
    /// # fn inspect(show: &mut common::Inspector, rocks: Vec<Rock>) {
    /// show.bodies("rocks", &rocks, |rock| (rock.position, rock.velocity));
    /// # }
    /// ```
    pub fn bodies<T>(&mut self, name: &'static str, list: &[T], motion: fn(&T) -> (Vec2, Vec2)) {
        self.readout(name, list.len());
        if let Some(crowd) = &mut self.crowd {
            crowd.extend(list.iter().map(motion));
        }
    }

    /// Shows a place, as `name.x` and `name.y`.
    pub fn point(&mut self, name: &'static str, position: &mut Vec2) -> bool {
        self.place(name, &mut position.x, &mut position.y)
    }

    /// Shows something that moves, as `name.x`, `name.y`, `name.vx` and `name.vy`.
    pub fn body(&mut self, name: &'static str, position: &mut Vec2, velocity: &mut Vec2) -> bool {
        self.point(name, position)
            | self.show(name, ".vx", Kind::State, &mut velocity.x, SPEEDS)
            | self.show(name, ".vy", Kind::State, &mut velocity.y, SPEEDS)
    }

    /// Shows a rectangle, as `name.x`, `name.y`, `name.w` and `name.h`.
    pub fn rect(&mut self, name: &'static str, rect: &mut Rect) -> bool {
        let Rect { w, h, .. } = self.world;
        self.place(name, &mut rect.x, &mut rect.y)
            | self.show(name, ".w", Kind::Setting, &mut rect.w, 1.0..=w)
            | self.show(name, ".h", Kind::Setting, &mut rect.h, 1.0..=h)
    }

    fn place(&mut self, name: &'static str, x: &mut f64, y: &mut f64) -> bool {
        let world = self.world;
        self.show(name, ".x", Kind::State, x, world.left()..=world.right())
            | self.show(name, ".y", Kind::State, y, world.top()..=world.bottom())
    }

    fn kept<N: Number>(
        &mut self,
        keep: Keep,
        name: &'static str,
        suffix: &'static str,
        value: &mut N,
        range: RangeInclusive<N>,
    ) -> bool {
        let place = self.values.len();
        let was_set = self.show(name, suffix, Kind::State, value, range);
        self.values[place].keep = keep;
        was_set
    }

    fn show<N: Number>(
        &mut self,
        stem: &'static str,
        suffix: &'static str,
        kind: Kind,
        value: &mut N,
        range: RangeInclusive<N>,
    ) -> bool {
        let change = self.change.filter(|&(place, _)| place == self.values.len());
        if let Some((_, number)) = change {
            *value = N::from_f64(number);
        }
        self.list(Value {
            stem,
            suffix,
            kind,
            number: value.to_f64(),
            min: range.start().to_f64(),
            max: range.end().to_f64(),
            whole: N::WHOLE,
            keep: Keep::No,
        });
        change.is_some()
    }

    fn list(&mut self, value: Value) {
        self.values.push(value);
    }

    pub(crate) fn new(window: Vec2) -> Inspector {
        Inspector {
            window,
            world: Rect::new(0.0, 0.0, window.x, window.y),
            crowd: None,
            values: Vec::new(),
            change: None,
        }
    }

    /// Gets ready for another call of `inspect`, which will make `change` if there is one.
    pub(crate) fn begin(&mut self, change: Option<(usize, f64)>) {
        self.values.clear();
        self.world = Rect::new(0.0, 0.0, self.window.x, self.window.y);
        self.change = change;
    }

    pub(crate) fn values(&self) -> &[Value] {
        &self.values
    }
}

/// The types that an [`Inspector`] can show: `f64`, `i32`, `u32`, `usize` and `bool`.
pub trait Number: Copy {
    /// Whether it has no fractions.
    const WHOLE: bool;
    /// The value as it appears in a trace, where yes and no are 1 and 0.
    fn to_f64(self) -> f64;
    /// The value that a number from `--set` stands for.
    fn from_f64(number: f64) -> Self;
}

macro_rules! numbers {
    ($($type:ty: $whole:literal),*) => {$(
        impl Number for $type {
            const WHOLE: bool = $whole;
            fn to_f64(self) -> f64 {
                self as f64
            }
            fn from_f64(number: f64) -> Self {
                number as Self
            }
        }
    )*};
}

numbers!(f64: false, i32: true, u32: true, usize: true);

impl Number for bool {
    const WHOLE: bool = true;
    fn to_f64(self) -> f64 {
        f64::from(self)
    }
    fn from_f64(number: f64) -> Self {
        number != 0.0
    }
}
