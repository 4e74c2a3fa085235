//! Breakout: knock down walls of bricks, each built from a text file.

mod aim;
mod brick;
mod hit;
mod level;
mod paddle;
mod phase;
mod wall;

use common::{Button, Canvas, Color, Game, Input, Inspector, Key};
use common::{Rect, TextSize, Vec2};
use paddle::Paddle;
use phase::{Phase, WAIT};
use wall::Wall;

const WIDTH: f64 = 600.0;
const HEIGHT: f64 = 600.0;
const BACKGROUND: Color = Color::rgb(220, 230, 230);
const BORDER: Color = Color::rgb(64, 64, 64);
/// The border is 2 pixels in from the window's edges.
const FRAME: Rect = Rect::new(2.0, 2.0, WIDTH - 4.0, HEIGHT - 4.0);
const RADIUS: f64 = 8.0;
const COURT: Rect = Rect::new(20.0, 40.0, 440.0, 530.0);
/// Under the pointer, which starts in the middle of the window.
const PADDLE: Rect = Rect::new(250.0, 545.0, 100.0, 12.0);
/// The foot of the court, so that the paddle never pushes a ball into a brick.
const PADDLE_BOUNDS: Rect = Rect::new(COURT.x, COURT.bottom() - 150.0, COURT.w, 150.0);
const PADDLE_COLOR: Color = Color::rgb(40, 90, 170);
const START: Button = Button::new("Start", Rect::new(470.0, 470.0, 120.0, 40.0));
const NEW_GAME: Button = Button::new("New game", Rect::new(470.0, 530.0, 120.0, 40.0));
const LIVES: usize = 3;

fn main() {
    common::run(env!("CARGO_BIN_NAME"), World::at_first_level);
}

/// Everything that the game remembers from one tick to the next.
#[derive(Clone)]
struct World {
    /// Never empty: when the last ball is lost, another is served.
    balls: Vec<Ball>,
    random: common::Random,
    paddle: Paddle,
    /// Where the pointer was on the last tick.
    mouse: Vec2,
    phase: Phase,
    score: usize,
    levels: Vec<common::Level>,
    /// Which level is being played, counted from 1.
    level: usize,
    wall: Wall,
    lives: usize,
    /// How many ticks have gone by since a serve, a broken brick or a move of the paddle.
    quiet: f64,
}

impl World {
    fn new(seed: u64) -> World {
        World {
            balls: Vec::new(),
            random: common::Random::new(seed),
            paddle: Paddle::new(PADDLE, Vec2::X, PADDLE_BOUNDS),
            mouse: World::SIZE / 2.0,
            phase: Phase::Ready,
            score: 0,
            levels: level::built_in(),
            level: 1,
            wall: Wall::default(),
            lives: LIVES,
            quiet: 0.0,
        }
    }

    fn at_first_level(seed: u64) -> World {
        let mut world = World::new(seed);
        world.start_level();
        world
    }

    fn move_paddle(&mut self, mouse: Vec2) {
        // A resting mouse leaves the paddle alone, so `--set paddle.x` lasts.
        if mouse != self.mouse {
            self.mouse = mouse;
            self.paddle.center_on(mouse);
        }
        self.paddle.stay_in_bounds();
    }

    fn obey_buttons(&mut self, input: &Input) {
        let start = START.clicked(input) || input.pressed(Key::Space);
        if NEW_GAME.clicked(input) || (start && self.phase == Phase::Over) {
            self.new_game();
        }
        if start && self.phase == Phase::Won {
            self.new_game();
        }
        if start && self.phase == Phase::Cleared {
            self.next_level();
        }
        if start && self.phase == Phase::Ready {
            self.phase = Phase::Waiting(WAIT);
        }
    }

    /// A ball is solid even when it is not in play, and no brick can share its place.
    fn settle_balls(&mut self) {
        for ball in &mut self.balls {
            ball.collide(self.paddle.rect);
            self.wall.bricks.retain(|brick| !ball.overlaps(brick.rect));
        }
    }

    fn move_balls(&mut self) {
        let standing = self.wall.bricks.len();
        for ball in &mut self.balls {
            // Steps shorter than the radius are too short to jump the paddle.
            let steps = 1 + (ball.velocity.length() / RADIUS) as usize;
            for _ in 0..steps {
                self.wall.fly(ball, 1.0 / steps as f64);
                let was_falling = ball.velocity.y > 0.0;
                ball.collide(self.paddle.rect);
                if was_falling && ball.velocity.y < 0.0 {
                    self.wall.end_stall(ball, self.quiet);
                }
            }
        }
        self.score += standing - self.wall.bricks.len();
        self.balls.append(&mut self.wall.freed);
    }

    fn start_level(&mut self) {
        let level = &self.levels[self.level - 1];
        self.wall.bricks = brick::build_wall(level);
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

    fn new_game(&mut self) {
        self.score = 0;
        self.lives = LIVES;
        self.level = 1;
        self.start_level();
    }

    fn next_level(&mut self) {
        self.lives += 1;
        self.level += 1;
        self.start_level();
    }

    /// Winning comes first: a ball that breaks the last brick can't then be lost.
    fn judge(&mut self) {
        if self.wall.bricks.is_empty() {
            let last = self.level == self.levels.len();
            self.phase = if last { Phase::Won } else { Phase::Cleared };
        }
        if self.phase == Phase::Playing {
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

impl Game for World {
    const SIZE: Vec2 = Vec2::new(WIDTH, HEIGHT);
    const CONTROLS: &str = "Mouse: move the paddle   Space: start";
    const LEVELS: Option<common::LevelFormat> = Some(level::FORMAT);

    fn use_level(&mut self, level: common::Level) {
        self.levels = vec![level];
        self.start_level();
    }

    fn update(&mut self, input: &Input) {
        let before = (self.paddle.rect, self.wall.bricks.len());
        self.move_paddle(input.mouse());
        self.phase = self.phase.one_tick_later();
        self.obey_buttons(input);
        self.settle_balls();
        if self.phase == Phase::Playing {
            self.move_balls();
        }
        self.judge();
        let after = (self.paddle.rect, self.wall.bricks.len());
        let is_quiet = after == before && self.phase == Phase::Playing;
        self.quiet = if is_quiet { self.quiet + 1.0 } else { 0.0 };
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(BACKGROUND);
        canvas.outline_rect(FRAME, 1.0, BORDER);
        draw_court(canvas);
        canvas.fill_rect(self.paddle.rect, PADDLE_COLOR);
        for brick in &self.wall.bricks {
            brick.draw(canvas);
        }
        for ball in &self.balls {
            canvas.fill_circle(ball.position, RADIUS, PADDLE_COLOR);
        }
        draw_panel(canvas, self);
        self.phase.draw(canvas, COURT.center());
    }

    fn inspect(&mut self, show: &mut Inspector) {
        let ball = &mut self.balls[0];
        show.body("ball", &mut ball.position, &mut ball.velocity);
        show.rect("paddle", &mut self.paddle.rect);
        show.state("score", &mut self.score, 0..=1_000_000);
        show.readout("playing", self.phase == Phase::Playing);
        show.readout("balls", self.balls.len());
        show.readout("bricks", self.wall.bricks.len());
        show.state("lives", &mut self.lives, 1..=99);
        if show.state("level", &mut self.level, 1..=self.levels.len()) {
            // The game may have been over, and a level needs a life to play it.
            self.lives = self.lives.max(1);
            self.start_level();
        }
        show.readout("won", self.wall.bricks.is_empty());
    }
}

#[derive(Clone)]
struct Ball {
    /// Where its centre is.
    position: Vec2,
    /// How far it moves in one tick.
    velocity: Vec2,
}

impl Ball {
    /// A ball ready to be served: always downward, to the left or the right.
    fn new(random: &mut common::Random, speed: f64) -> Ball {
        let across = random.between(0.2, 0.6) * random.sign();
        Ball {
            position: Vec2::new(COURT.center().x, 350.0),
            velocity: Vec2::new(across, 1.0).normalize() * speed,
        }
    }

    /// The square that the ball just fits in.
    fn bounds(&self) -> Rect {
        Rect::around(self.position, 2.0 * RADIUS, 2.0 * RADIUS)
    }

    fn collide(&mut self, paddle: Rect) {
        self.bounce_off_paddle(paddle);
        // Walls come after moving, so that the ball is never drawn inside one.
        self.bounce_off_walls();
        self.escape(paddle);
    }

    fn bounce_off_walls(&mut self) {
        // Where the centre may go. There is no wall at the bottom.
        let room = COURT.grown(-RADIUS);
        // Only a ball that is heading into a wall is turned. One that is
        // already leaving would be turned back in, and would shiver there.
        let hits_left = self.position.x < room.left() && self.velocity.x < 0.0;
        let hits_right = self.position.x > room.right() && self.velocity.x > 0.0;
        if hits_left || hits_right {
            self.velocity.x = -self.velocity.x;
        }
        let hits_top = self.position.y < room.top() && self.velocity.y < 0.0;
        if hits_top {
            self.velocity.y = -self.velocity.y;
        }
        self.position.x = self.position.x.clamp(room.left(), room.right());
        self.position.y = self.position.y.max(room.top());
    }
}

fn draw_court(canvas: &mut Canvas) {
    // The floor covers all of this but a rim, on the three sides with a wall.
    let walls = Rect::new(COURT.x - 2.0, COURT.y - 2.0, COURT.w + 4.0, COURT.h + 2.0);
    canvas.fill_rect(walls, BORDER);
    canvas.fill_rect(COURT, Color::WHITE);
}

fn draw_number(canvas: &mut Canvas, label: &str, number: usize, y: f64) {
    let number = number.to_string();
    canvas.draw_text_centered(label, Vec2::new(530.0, y), TextSize::Medium, BORDER);
    canvas.draw_text_centered(&number, Vec2::new(530.0, y + 35.0), TextSize::Huge, BORDER);
}

fn draw_panel(canvas: &mut Canvas, world: &World) {
    draw_number(canvas, "Score", world.score, 70.0);
    draw_number(canvas, "Lives", world.lives, 170.0);
    draw_number(canvas, "Level", world.level, 270.0);
    START.draw(canvas);
    NEW_GAME.draw(canvas);
}
