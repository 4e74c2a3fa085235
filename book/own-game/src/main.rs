//! Fireflies: catch as many as you can before the night is over.

use common::{Camera, Canvas, Color, Game, Input, Inspector, Key, Random, Rect};
use common::{Sound, Speaker, Sprite, TextSize, Vec2, Wave};

const MEADOW: Rect = Rect::new(0.0, 0.0, 640.0, 360.0);
const NIGHT_TICKS: u32 = 30 * 60;

fn main() {
    common::run("fireflies", World::new);
}

#[derive(Clone)]
struct World {
    picture: Sprite,
    chime: Sound,
    fox: Vec2,
    flies: Vec<Vec2>,
    ticks_left: u32,
    has_just_caught: bool,
    score: u32,
    best: u32,
}

impl World {
    fn new(seed: u64) -> World {
        let sheet = Sprite::from_png(include_bytes!("../../../assets/hero.png"));
        let mut random = Random::new(seed);
        let mut flies = Vec::new();
        for _ in 0..60 {
            let x = random.between(0.0, MEADOW.w);
            flies.push(Vec2::new(x, random.between(0.0, MEADOW.h)));
        }
        World {
            picture: sheet.part(0, 0, 16, 16),
            chime: Sound::tone(Wave::Triangle, 660.0, 990.0, 0.15),
            fox: MEADOW.center(),
            flies,
            ticks_left: NIGHT_TICKS,
            has_just_caught: false,
            score: 0,
            best: 0,
        }
    }

    fn walk_and_catch(&mut self, input: &Input) {
        let held = |key| f64::from(input.is_down(key));
        let x = held(Key::Right) - held(Key::Left);
        let y = held(Key::Down) - held(Key::Up);
        self.fox += Vec2::new(x, y).normalize_or_zero() * 2.0;
        self.fox = self.fox.clamp(MEADOW.top_left(), MEADOW.bottom_right());

        let (fox, before) = (self.fox, self.flies.len());
        self.flies.retain(|fly| fly.distance(fox) > 10.0);
        self.has_just_caught = self.flies.len() < before;
        self.score += (before - self.flies.len()) as u32;
        self.best = self.best.max(self.score);
    }
}

impl Game for World {
    const SIZE: Vec2 = Vec2::new(240.0, 160.0);
    const SCALE: u32 = 3;
    const CONTROLS: &str = "Arrows: walk   Space: another night";

    fn update(&mut self, input: &Input) {
        self.has_just_caught = false;
        if self.ticks_left > 0 {
            self.ticks_left -= 1;
            self.walk_and_catch(input);
        } else if input.pressed(Key::Space) {
            let best = self.best;
            *self = World::new(u64::from(self.score));
            self.best = best;
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::rgb(10, 14, 30));
        canvas.set_camera(Camera::looking_at(self.fox.round(), World::SIZE));
        canvas.fill_rect(MEADOW.grown(8.0), Color::rgb(22, 52, 48));
        for &fly in &self.flies {
            canvas.fill_circle(fly, 5.0, Color::YELLOW.with_alpha(40));
            canvas.fill_circle(fly, 1.5, Color::YELLOW);
        }
        canvas.draw_pixel_art(&self.picture, Rect::around(self.fox.round(), 16.0, 16.0));

        canvas.reset_camera();
        let seconds = self.ticks_left.div_ceil(60);
        let words = format!("{} caught, best {}, {seconds} s", self.score, self.best);
        canvas.draw_text(&words, Vec2::new(6.0, 142.0), TextSize::Small, Color::WHITE);
    }

    fn sound(&self, speaker: &mut Speaker) {
        if self.has_just_caught {
            speaker.play_at_pitch(&self.chime, 0.6, 1.0 + f64::from(self.score) / 40.0);
        }
    }

    fn inspect(&mut self, show: &mut Inspector) {
        show.world(MEADOW);
        show.point("fox", &mut self.fox);
        show.bodies("flies", &self.flies, |&fly| (fly, Vec2::ZERO));
        show.readout("score", self.score);
        show.best("best", &mut self.best, 0..=60);
    }
}

#[test]
fn every_fly_is_either_caught_or_still_flying() {
    let world = common::play_replay(World::new, include_str!("../walk.replay"));
    assert!(world.score > 0);
    assert_eq!(world.score as usize + world.flies.len(), 60);
}
