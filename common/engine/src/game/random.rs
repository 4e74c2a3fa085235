//! Random numbers that repeat for the same seed.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// A source of random numbers. Make one from the game's seed, and keep it in the game.
///
/// The same seed gives the same numbers on every machine, so a replay repeats exactly.
///
/// ```
/// # use common::Random;
/// let mut random = Random::new(7);
/// let speed = random.between(2.0, 5.0);
/// assert!((2.0..5.0).contains(&speed));
/// assert_eq!(speed, Random::new(7).between(2.0, 5.0));
/// ```
#[derive(Clone, Debug)]
// This generator by name, because rand's default ones differ between platforms and releases.
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    /// Starts the sequence of numbers that belongs to `seed`.
    pub fn new(seed: u64) -> Random {
        Random(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A number from `low` up to `high`, each as likely as any other.
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.0.random::<f64>()
    }

    /// Either `1.0` or `-1.0`, by the toss of a coin. Multiply a speed by it to pick a direction.
    pub fn sign(&mut self) -> f64 {
        if self.0.random() { 1.0 } else { -1.0 }
    }
}
