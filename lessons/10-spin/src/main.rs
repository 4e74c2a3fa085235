//! Spin: a ball that gains speed, curves, and leaves a trail.

mod aim;
mod computer;
mod hit;
mod paddle;
mod phase;
mod player;
mod spin;
mod trail;

use common::{Button, Canvas, Color, Game, Input, Inspector, Key};
use common::{Rect, TextSize, Vec2};
use computer::Computer;
use phase::{Phase, WAIT};
use player::Player;
use trail::Trail;

const WIDTH: f64 = 800.0;
const HEIGHT: f64 = 600.0;
const BACKGROUND: Color = Color::BLACK;
const BORDER: Color = Color::WHITE;
/// The border is 2 pixels in from the window's edges.
const FRAME: Rect = Rect::new(2.0, 2.0, WIDTH - 4.0, HEIGHT - 4.0);
const RADIUS: f64 = 10.0;
const COURT: Rect = Rect::new(40.0, 90.0, 720.0, 440.0);
const NET_COLOR: Color = Color::rgb(64, 64, 64);
const WINNING_SCORE: usize = 7;
/// The speed that the ball gains at each hit.
const SPEED_UP: f64 = 0.1;
const START: Button = Button::new("Start", Rect::new(520.0, 550.0, 110.0, 30.0));
const NEW_GAME: Button = Button::new("New game", Rect::new(650.0, 550.0, 110.0, 30.0));
const ONE_PLAYER: Button = Button::new("1 player", Rect::new(40.0, 550.0, 110.0, 30.0));
const TWO_PLAYERS: Button = Button::new("2 players", Rect::new(170.0, 550.0, 110.0, 30.0));
/// How many ticks a rally may last with both paddles at rest: two minutes.
const PATIENCE: u32 = 2 * 60 * 60;

fn main() {
    common::run(env!("CARGO_BIN_NAME"), World::new);
}

/// Everything that the game remembers from one tick to the next.
#[derive(Clone)]
struct World {
    ball: Ball,
    random: common::Random,
    left: Player,
    right: Player,
    /// How many people are playing. With 1, the computer has the right paddle.
    players: usize,
    /// How many played the match. A choice made after its end is for the next one.
    players_in_match: usize,
    computer: Computer,
    /// How many ticks of this rally have gone by since a paddle moved.
    quiet: u32,
    phase: Phase,
    max_speed: f64,
    /// How much of a paddle's motion becomes the ball's spin.
    spin: f64,
}

impl World {
    fn new(seed: u64) -> World {
        let mut random = common::Random::new(seed);
        World {
            ball: Ball::new(&mut random),
            random,
            left: Player::new(COURT.left() + 26.0),
            right: Player::new(COURT.right() - 26.0),
            players: 1,
            players_in_match: 1,
            computer: Computer::new(),
            quiet: 0,
            phase: Phase::Ready,
            max_speed: 10.0,
            spin: 0.1,
        }
    }

    fn move_paddles(&mut self, input: &Input) {
        let left = player::keys(input, Key::W, Key::S);
        let right = player::keys(input, Key::Up, Key::Down);
        let (left, right) = if self.players == 1 {
            self.computer.plan(&self.ball, &mut self.random);
            let chase = self.computer.chase(&self.ball, self.right.paddle.rect);
            // Someone who plays alone may use either pair of keys.
            (left + right, chase)
        } else {
            (left, right)
        };
        self.left.slide(left);
        self.right.slide(right);
    }

    fn choose_players(&mut self, input: &Input) {
        if ONE_PLAYER.clicked(input) {
            self.players = 1;
        }
        if TWO_PLAYERS.clicked(input) {
            self.players = 2;
        }
        if self.phase != Phase::Over {
            self.players_in_match = self.players;
        }
    }

    fn obey_buttons(&mut self, input: &Input) {
        let start = START.clicked(input) || input.pressed(Key::Space);
        if NEW_GAME.clicked(input) || (start && self.phase == Phase::Over) {
            self.ball = Ball::new(&mut self.random);
            self.left.score = 0;
            self.right.score = 0;
            self.phase = Phase::Ready;
        }
        if start && self.phase == Phase::Ready {
            self.phase = Phase::Waiting(WAIT);
        }
    }

    /// Moves the ball on by `time`, which is one tick or a part of one.
    fn move_ball(&mut self, time: f64) {
        let old_vx = self.ball.velocity.x;
        self.ball.position += self.ball.velocity * time;
        self.ball.collide(self.nearest_player().paddle.rect);
        // A hit sends the ball back. Only opposite signs multiply to less than 0.
        if old_vx * self.ball.velocity.x < 0.0 {
            self.strike_ball();
        }
        if self.ball.bounds().left() > COURT.right() {
            self.left.score += 1;
            self.end_rally();
        } else if self.ball.bounds().right() < COURT.left() {
            self.right.score += 1;
            self.end_rally();
        }
    }

    fn strike_ball(&mut self) {
        let speed = (self.ball.velocity.length() + SPEED_UP).min(self.max_speed);
        self.ball.velocity = self.ball.velocity.normalize_or_zero() * speed;
        self.ball.spin = self.spin * self.nearest_player().motion;
    }

    /// What happens to a ball in play once a tick, however many steps it takes.
    fn fly(&mut self) {
        self.ball.trail.remember(self.ball.position);
        // A serve, or `--set`, can be over the limit without any hit.
        self.ball.velocity = self.ball.velocity.clamp_length_max(self.max_speed);
        self.ball.curve();
    }

    /// Each paddle keeps to its own end, so the ball can touch only this one.
    fn nearest_player(&self) -> &Player {
        if self.ball.position.x < COURT.center().x {
            &self.left
        } else {
            &self.right
        }
    }

    fn end_rally(&mut self) {
        self.ball = Ball::new(&mut self.random);
        if self.left.score.max(self.right.score) >= WINNING_SCORE {
            self.phase = Phase::Over;
        } else {
            self.phase = Phase::Waiting(WAIT);
        }
    }

    /// Ends a rally that goes round and round. `old` is the world before this tick.
    fn end_stall(&mut self, old: &World) {
        let left_rests = self.left.paddle.rect == old.left.paddle.rect;
        let right_rests = self.right.paddle.rect == old.right.paddle.rect;
        let is_quiet = left_rests && right_rests && self.phase == Phase::Playing;
        self.quiet = if is_quiet { self.quiet + 1 } else { 0 };
        let turned = (self.ball.velocity.x < 0.0) != (old.ball.velocity.x < 0.0);
        if turned && self.quiet > PATIENCE {
            let steered = aim::steer(self.ball.velocity, self.random.between(-1.0, 1.0));
            self.ball.velocity = aim::flatten(steered, Vec2::Y);
        }
    }

    fn headline(&self) -> &str {
        let left_leads = self.left.score > self.right.score;
        match (self.phase, self.players_in_match, left_leads) {
            (Phase::Over, 1, true) => "You win!",
            (Phase::Over, 1, false) => "The computer wins",
            (Phase::Over, _, true) => "Left wins!",
            (Phase::Over, _, false) => "Right wins!",
            _ if self.players == 1 => "You against the computer",
            _ => "W and S against the arrows",
        }
    }
}

impl Game for World {
    const SIZE: Vec2 = Vec2::new(WIDTH, HEIGHT);
    const CONTROLS: &str = "W/S or Up/Down: move your paddle   Space: start";

    fn update(&mut self, input: &Input) {
        let old = self.clone();
        self.choose_players(input);
        self.move_paddles(input);
        self.phase = self.phase.one_tick_later();
        self.obey_buttons(input);
        if self.phase != Phase::Playing {
            // A ball that is not in play is still solid.
            self.ball.collide(self.nearest_player().paddle.rect);
        }
        if self.phase == Phase::Playing {
            self.fly();
        }
        // Steps shorter than the radius are too short to jump the paddle.
        let steps = 1 + (self.ball.velocity.length() / RADIUS) as usize;
        for _ in 0..steps {
            if self.phase == Phase::Playing {
                self.move_ball(1.0 / steps as f64);
            }
        }
        self.end_stall(&old);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(BACKGROUND);
        canvas.outline_rect(FRAME, 1.0, BORDER);
        draw_court(canvas);
        self.ball.trail.draw(canvas);
        self.left.draw(canvas);
        self.right.draw(canvas);
        canvas.fill_circle(self.ball.position, RADIUS, Color::WHITE);
        draw_panel(canvas, self.headline());
        self.phase.draw(canvas, COURT.center() - 60.0 * Vec2::Y);
    }

    fn inspect(&mut self, show: &mut Inspector) {
        show.body("ball", &mut self.ball.position, &mut self.ball.velocity);
        show.rect("left", &mut self.left.paddle.rect);
        show.rect("right", &mut self.right.paddle.rect);
        show.state("left.score", &mut self.left.score, 0..=WINNING_SCORE - 1);
        show.state("right.score", &mut self.right.score, 0..=WINNING_SCORE - 1);
        show.setting("players", &mut self.players, 1..=2);
        show.setting("max_speed", &mut self.max_speed, 1.0..=1000.0);
        show.setting("spin", &mut self.spin, 0.0..=1.0);
        show.readout("speed", self.ball.velocity.length());
        show.readout("ball.spin", self.ball.spin);
        show.readout("playing", self.phase == Phase::Playing);
    }
}

#[derive(Clone)]
struct Ball {
    /// Where its centre is.
    position: Vec2,
    /// How far it moves in one tick.
    velocity: Vec2,
    /// How much its path has still to bend: downward if more than 0.
    spin: f64,
    trail: Trail,
}

impl Ball {
    /// A ball ready to be served: along any of the four diagonals.
    fn new(random: &mut common::Random) -> Ball {
        let across = 4.0 * random.sign();
        let down = 4.0 * random.sign();
        Ball {
            position: COURT.center(),
            velocity: Vec2::new(across, down),
            spin: 0.0,
            trail: Trail::new(),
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
        // Where the centre may go. There are no walls at the sides.
        let room = COURT.grown(-RADIUS);
        // Only a ball that is heading into a wall is turned. One that is
        // already leaving would be turned back in, and would shiver there.
        let hits_top = self.position.y < room.top() && self.velocity.y < 0.0;
        let hits_bottom = self.position.y > room.bottom() && self.velocity.y > 0.0;
        if hits_top || hits_bottom {
            self.velocity.y = -self.velocity.y;
            self.velocity = aim::flatten(self.velocity, Vec2::Y);
            // A wall mirrors the whole path, so it mirrors the bend too.
            self.spin = -self.spin;
        }
        self.position.y = self.position.y.clamp(room.top(), room.bottom());
    }
}

fn draw_court(canvas: &mut Canvas) {
    // The floor covers all of this but a rim, on the two sides with a wall.
    let walls = Rect::new(COURT.x, COURT.y - 2.0, COURT.w, COURT.h + 4.0);
    canvas.fill_rect(walls, BORDER);
    canvas.fill_rect(COURT, BACKGROUND);
    canvas.fill_rect(Rect::around(COURT.center(), 2.0, COURT.h), NET_COLOR);
}

fn draw_panel(canvas: &mut Canvas, headline: &str) {
    let center = Vec2::new(COURT.center().x, 60.0);
    canvas.draw_text_centered(headline, center, TextSize::Large, BORDER);
    START.draw(canvas);
    NEW_GAME.draw(canvas);
    ONE_PLAYER.draw(canvas);
    TWO_PLAYERS.draw(canvas);
}
