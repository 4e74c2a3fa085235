//! Random numbers that repeat for the same seed.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};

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

    /// A whole number from `low` to `high`, both included: `whole(1, 6)` rolls a die.
    /// The two may be either way round.
    pub fn whole(&mut self, low: i32, high: i32) -> i32 {
        let step = self.below(u64::from(low.abs_diff(high)) + 1);
        low.min(high).wrapping_add_unsigned(step as u32)
    }

    /// A copy of one of the `items`. If there are none, the program stops and says so.
    ///
    /// ```
    /// # let mut random = common::Random::new(7);
    /// let prize = random.choose(&["coin", "heart", "star"]);
    /// ```
    #[track_caller]
    pub fn choose<T: Clone>(&mut self, items: &[T]) -> T {
        if items.is_empty() {
            let caller = std::panic::Location::caller();
            raster::stop(&format!(
                "{caller}: there is nothing to choose from; check `is_empty()` first"
            ));
        }
        items[self.below(items.len() as u64) as usize].clone()
    }

    /// Puts the `items` in a new order, each order as likely as any other.
    ///
    /// ```
    /// # let mut random = common::Random::new(7);
    /// let mut cards = vec![1, 2, 3, 4, 5];
    /// random.shuffle(&mut cards);
    /// ```
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u64 + 1) as usize);
        }
    }

    /// One of the first `count` whole numbers: 64 random bits, read as a fraction of `count`.
    // Our own sum, because rand is free to change how it makes ranges and shuffles.
    fn below(&mut self, count: u64) -> u64 {
        ((u128::from(self.0.next_u64()) * u128::from(count)) >> 64) as u64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The expected values are from SplitMix64 and xoshiro256++, worked out in Python's integers.
    #[test]
    fn a_seed_gives_the_same_values_for_ever() {
        let mut random = Random::new(7);
        assert_eq!([0; 8].map(|_| random.whole(1, 6)), [1, 2, 5, 3, 6, 3, 5, 2]);
        assert_eq!(random.whole(i32::MAX, i32::MIN), 2071560013);
        assert_eq!(random.choose(&[10, 20, 30, 40, 50]), 10);
        let mut cards = [0, 1, 2, 3, 4, 5, 6, 7];
        random.shuffle(&mut cards);
        assert_eq!(cards, [3, 2, 5, 6, 7, 4, 1, 0]);
        assert_eq!(random.between(0.0, 1.0), 0.18442811236560408);
    }

    #[test]
    fn every_number_and_every_order_is_as_likely_as_any_other() {
        let mut random = Random::new(1);
        let (mut numbers, mut orders) = ([0; 6], std::collections::BTreeMap::new());
        for _ in 0..6000 {
            numbers[(random.whole(2, -3) + 3) as usize] += 1;
            let mut order = [0, 1, 2];
            random.shuffle(&mut order);
            *orders.entry(order).or_insert(0) += 1;
        }
        assert_eq!(orders.len(), 6);
        // The standard deviation is √(6000 × 1/6 × 5/6), about 29.
        for count in numbers.iter().chain(orders.values()) {
            assert!((900..1100).contains(count), "{numbers:?} {orders:?}");
        }
    }
}
