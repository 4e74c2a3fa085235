//! Pong: keep the ball in the court with a paddle that follows the mouse.

mod aim;
mod hit;
mod paddle;
mod phase;

use common::{Button, Canvas, Color, Game, Input, Inspector, Key};
use common::{Rect, Sprite, TextSize, Vec2};
use paddle::Paddle;
use phase::{Phase, WAIT};

const WIDTH: f64 = 600.0;
const HEIGHT: f64 = 400.0;
const BACKGROUND: Color = Color::rgb(220, 230, 230);
const BORDER: Color = Color::rgb(64, 64, 64);
/// The border is 2 pixels in from the window's edges.
const FRAME: Rect = Rect::new(2.0, 2.0, WIDTH - 4.0, HEIGHT - 4.0);
const RADIUS: f64 = 15.0;
const COURT: Rect = Rect::new(100.0, 50.0, 250.0, 300.0);
/// Under the pointer, which starts in the middle of the window.
const PADDLE: Rect = Rect::new(275.0, 329.0, 50.0, 20.0);
/// The court less its top, so that the ball always has room over the paddle.
const PADDLE_BOUNDS: Rect = Rect::new(COURT.x, COURT.y + 60.0, COURT.w, COURT.h - 60.0);
const PADDLE_COLOR: Color = Color::rgb(40, 90, 170);
const START: Button = Button::new("Start", Rect::new(390.0, 250.0, 140.0, 40.0));
const NEW_GAME: Button = Button::new("New game", Rect::new(390.0, 310.0, 140.0, 40.0));

fn main() {
    common::run(env!("CARGO_BIN_NAME"), World::new);
}

/// Everything that the game remembers from one tick to the next.
#[derive(Clone)]
struct World {
    ball: Ball,
    sprite: Sprite,
    random: common::Random,
    paddle: Paddle,
    /// Where the pointer was on the last tick.
    mouse: Vec2,
    phase: Phase,
    score: usize,
}

impl World {
    fn new(seed: u64) -> World {
        let mut random = common::Random::new(seed);
        World {
            ball: Ball::new(&mut random),
            sprite: Sprite::from_png(include_bytes!("../../../assets/ball.png")),
            random,
            paddle: Paddle::new(PADDLE, Vec2::X, PADDLE_BOUNDS),
            mouse: World::SIZE / 2.0,
            phase: Phase::Ready,
            score: 0,
        }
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
            self.ball = Ball::new(&mut self.random);
            self.score = 0;
            self.phase = Phase::Ready;
        }
        if start && self.phase == Phase::Ready {
            self.phase = Phase::Waiting(WAIT);
        }
    }

    /// Moves the ball on by `time`, which is one tick or a part of one.
    fn move_ball(&mut self, time: f64) {
        let was_rising = self.ball.velocity.y < 0.0;
        self.ball.position += self.ball.velocity * time;
        self.ball.collide(self.paddle.rect);
        // A point is for sending the ball back up, however often it is touched.
        if !was_rising && self.ball.velocity.y < 0.0 {
            self.score += 1;
        }
        if self.ball.bounds().top() > COURT.bottom() {
            self.phase = Phase::Over;
        }
    }
}

impl Game for World {
    const SIZE: Vec2 = Vec2::new(WIDTH, HEIGHT);
    const CONTROLS: &str = "Mouse: move the paddle   Space: start";

    fn update(&mut self, input: &Input) {
        self.move_paddle(input.mouse());
        self.phase = self.phase.one_tick_later();
        self.obey_buttons(input);
        if self.phase != Phase::Playing {
            // A ball that is not in play is still solid.
            self.ball.collide(self.paddle.rect);
        }
        // Steps shorter than the radius are too short to jump the paddle.
        let steps = 1 + (self.ball.velocity.length() / RADIUS) as usize;
        for _ in 0..steps {
            if self.phase == Phase::Playing {
                self.move_ball(1.0 / steps as f64);
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(BACKGROUND);
        canvas.outline_rect(FRAME, 1.0, BORDER);
        draw_court(canvas);
        canvas.fill_rect(self.paddle.rect, PADDLE_COLOR);
        canvas.draw_sprite(&self.sprite, self.ball.bounds());
        draw_panel(canvas, self.score);
        self.phase.draw(canvas, COURT.center());
    }

    fn inspect(&mut self, show: &mut Inspector) {
        // Listed one by one, so that their ranges can reach below the window.
        show.state("ball.x", &mut self.ball.position.x, 0.0..=600.0);
        show.state("ball.y", &mut self.ball.position.y, 0.0..=600.0);
        show.state("ball.vx", &mut self.ball.velocity.x, -1000.0..=1000.0);
        show.state("ball.vy", &mut self.ball.velocity.y, -1000.0..=1000.0);
        show.state("paddle.x", &mut self.paddle.rect.x, 0.0..=600.0);
        show.state("paddle.y", &mut self.paddle.rect.y, 0.0..=600.0);
        show.setting("paddle.w", &mut self.paddle.rect.w, 1.0..=600.0);
        show.setting("paddle.h", &mut self.paddle.rect.h, 1.0..=600.0);
        show.state("score", &mut self.score, 0..=1_000_000);
        show.readout("playing", self.phase == Phase::Playing);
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
    fn new(random: &mut common::Random) -> Ball {
        let across = random.between(1.33, 3.33) * random.sign();
        let down = random.between(1.33, 3.33);
        Ball {
            position: Vec2::new(COURT.center().x, 100.0),
            velocity: Vec2::new(across, down),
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

fn draw_panel(canvas: &mut Canvas, score: usize) {
    let score = score.to_string();
    canvas.draw_text_centered("Score", Vec2::new(460.0, 70.0), TextSize::Medium, BORDER);
    canvas.draw_text_centered(&score, Vec2::new(460.0, 105.0), TextSize::Huge, BORDER);
    START.draw(canvas);
    NEW_GAME.draw(canvas);
}
