//! The course of a game: starting levels, losing lives, and winning.

use crate::phase::{Phase, WAIT};
use crate::{Ball, COURT, LIVES, World, brick};
use common::Rect;

impl World {
    pub fn at_first_level(seed: u64) -> World {
        let mut world = World::new(seed);
        world.start_level();
        world
    }

    pub fn start_level(&mut self) {
        let level = &self.levels[self.level - 1];
        self.bricks = brick::build_wall(level);
        let old = self.paddle.rect;
        self.paddle.rect = Rect::around(old.center(), level.number("paddle"), old.h);
        self.paddle.stay_in_bounds();
        self.serve();
        self.phase = Phase::Ready;
    }

    fn serve(&mut self) {
        let speed = self.levels[self.level - 1].number("speed");
        self.balls = vec![Ball::new(&mut self.random, speed)];
    }

    pub fn new_game(&mut self) {
        self.score = 0;
        self.lives = LIVES;
        self.level = 1;
        self.start_level();
    }

    pub fn next_level(&mut self) {
        self.lives += 1;
        self.level += 1;
        self.start_level();
    }

    /// Winning comes first: a ball that breaks the last brick can't then be lost.
    pub fn judge(&mut self) {
        if self.bricks.is_empty() {
            let last = self.level == self.levels.len();
            self.phase = if last { Phase::Won } else { Phase::Cleared };
        } else if self.phase == Phase::Playing {
            self.drop_lost_balls();
        }
    }

    fn drop_lost_balls(&mut self) {
        let floor = COURT.bottom();
        self.balls.retain(|ball| ball.bounds().top() <= floor);
        if self.balls.is_empty() {
            self.lives -= 1;
            self.serve();
            self.phase = match self.lives {
                0 => Phase::Over,
                _ => Phase::Waiting(WAIT),
            };
        }
    }
}
