//! The wolf: it chooses a point to run at, and runs at it.

use common::{Sprite, Vec2};

use crate::bump;
use crate::hero::Hero;
use crate::maze::Maze;

/// For how many ticks the wolf sniffs the air before it sets off.
const HEAD_START: u32 = 120;

#[derive(Clone)]
pub struct Wolf {
    /// It walks and turns as the fox does, in another coat.
    pub body: Hero,
    pub speed: f64,
    /// The point that it is running at.
    target: Vec2,
    /// The points to pass on the way to the fox. The first is in its own cell.
    pub path: Vec<Vec2>,
    /// How many ticks are left before it sets off.
    pub wait: u32,
    /// How many points along the path it may aim.
    pub look_ahead: usize,
    /// The share of the change to its velocity that it can make in one tick.
    pub agility: f64,
    velocity: Vec2,
    /// What `speed` is multiplied by. It grows as the game goes on.
    pub haste: f64,
}

impl Wolf {
    pub fn new(position: Vec2) -> Wolf {
        let sheet = Sprite::from_png(include_bytes!("../../../assets/chase/wolf.png"));
        Wolf {
            body: Hero::new(position, &sheet),
            speed: 1.8,
            target: position,
            path: Vec::new(),
            wait: HEAD_START,
            look_ahead: 6,
            agility: 0.2,
            velocity: Vec2::ZERO,
            haste: 1.0,
        }
    }

    pub fn start_again(&mut self, position: Vec2) {
        self.body.position = position;
        self.velocity = Vec2::ZERO;
        self.wait = HEAD_START;
    }

    pub fn update(&mut self, maze: &Maze, fox: Vec2) {
        self.target = fox;
        if let Some(&next) = self.path.get(1) {
            self.target = next;
        }
        self.aim_further(maze);
        if self.wait > 0 {
            self.wait -= 1;
            self.target = self.body.position;
        }
        self.run(maze);
    }

    /// Aims at the furthest point, of the next few, that it can run straight to.
    fn aim_further(&mut self, maze: &Maze) {
        for &point in self.path.iter().skip(1).take(self.look_ahead) {
            if bump::is_clear(maze, self.body.position, point) {
                self.target = point;
            }
        }
    }

    fn run(&mut self, maze: &Maze) {
        let toward = self.target - self.body.position;
        let velocity = toward.clamp_length_max(self.speed);
        let velocity = (velocity * self.haste).clamp_length_max(bump::TOP_SPEED);
        let velocity = self.velocity.lerp(velocity, self.agility);
        self.velocity = velocity;
        self.body.update(velocity);
        self.body.position = bump::push_out(maze, self.body.position);
    }
}
