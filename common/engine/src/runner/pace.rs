//! Turns real time into ticks: 60 a second, however often frames are shown.

/// Seconds from one tick to the next.
const TICK: f64 = 1.0 / 60.0;

/// The most ticks that one frame may run. A longer delay is a stall, such as a dragged window.
const CATCH_UP: u32 = 5;

/// A frame that has run a tick leaves the next for later, if it has been due for less than this.
/// Otherwise a 60 Hz screen whose frames fall close to the deadlines stutters: 0, 2, 0, 2.
const SLACK: f64 = TICK / 4.0;

/// Keeps the time at which the next tick is due. Times are in seconds from any fixed moment.
#[derive(Debug)]
pub struct Pace {
    due: f64,
}

impl Pace {
    pub fn starting_at(now: f64) -> Pace {
        Pace { due: now }
    }

    /// How long there is to wait for the next tick.
    pub fn wait(&self, now: f64) -> f64 {
        (self.due - now).max(0.0)
    }

    /// How many ticks to run now.
    pub fn take_ticks(&mut self, now: f64) -> u32 {
        if now - self.due >= f64::from(CATCH_UP) * TICK {
            // Carry on from here: making up for a stall would be a leap that nobody can play.
            self.due = now;
        }
        let mut ticks = 0;
        while self.due + if ticks == 0 { 0.0 } else { SLACK } <= now {
            // Counting from the deadline, not from now, keeps small delays from adding up.
            self.due += TICK;
            ticks += 1;
        }
        ticks
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sixty_ticks_a_second_on_any_screen() {
        for hertz in [24, 30, 59, 60, 75, 144, 240] {
            let mut pace = Pace::starting_at(0.0);
            let times = (0..=10 * hertz).map(|frame| f64::from(frame) / f64::from(hertz) + 0.005);
            let ticks: u32 = times.map(|now| pace.take_ticks(now)).sum();
            assert_eq!(ticks, 601, "{hertz} Hz");
        }
    }

    #[test]
    fn frames_on_either_side_of_the_deadlines_run_one_tick_each() {
        let mut pace = Pace::starting_at(0.0);
        let time = |frame: u32| f64::from(frame) * TICK + [0.001, -0.001][frame as usize % 2];
        let ticks: Vec<u32> = (0..600).map(|frame| pace.take_ticks(time(frame))).collect();
        assert_eq!(ticks[2..], [1; 598]);
    }

    #[test]
    fn a_stall_is_not_made_up_for() {
        let mut pace = Pace::starting_at(0.0);
        assert_eq!(pace.take_ticks(0.0), 1);
        assert_eq!(pace.take_ticks(3.0), 1);
        assert_eq!(pace.take_ticks(3.01), 0);
        assert_eq!(pace.take_ticks(3.02), 1);
    }
}
