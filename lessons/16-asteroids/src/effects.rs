//! Sparks and a shake. They are only for show, and change nothing in the game.

use crate::space;
use common::{Camera, Canvas, Color, Inspector, Random, Vec2};

#[derive(Clone)]
struct Spark {
    position: Vec2,
    velocity: Vec2,
    color: Color,
    /// From 1, which is white hot, down to 0, which is gone.
    heat: f64,
}

#[derive(Clone)]
pub struct Effects {
    sparks: Vec<Spark>,
    /// How many pixels the picture is thrown from its place.
    shake: f64,
    /// Which way it is thrown in this tick.
    jolt: Vec2,
    /// Its own, so that one spark more would not change where the rocks go.
    random: Random,
}

impl Effects {
    pub fn new(seed: u64) -> Effects {
        Effects {
            sparks: Vec::new(),
            shake: 0.0,
            jolt: Vec2::ZERO,
            random: Random::new(seed),
        }
    }

    pub fn explode(&mut self, position: Vec2, color: Color, size: u32) {
        let power = f64::from(size);
        for _ in 0..25 * size {
            let speed = self.random.between(0.5, 4.0 + 1.5 * power);
            self.sparks.push(Spark {
                position,
                velocity: space::any_way(&mut self.random) * speed,
                color: self.random.choose(&[color, color, Color::ORANGE]),
                heat: self.random.between(0.5, 1.0),
            });
        }
        // Not a sum, or many hits at once would throw the picture out of the window.
        self.shake = self.shake.max(2.5 * power);
    }

    pub fn fade(&mut self) {
        for spark in &mut self.sparks {
            spark.velocity *= 0.96;
            spark.position = space::wrapped(spark.position + spark.velocity);
            spark.heat -= 0.02;
        }
        self.sparks.retain(|spark| spark.heat > 0.0);
        self.shake = (self.shake - 0.5).max(0.0);
        self.jolt = space::any_way(&mut self.random);
    }

    pub fn camera(&self) -> Camera {
        let mut camera = Camera::NONE;
        camera.target = self.jolt * self.shake;
        camera
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for spark in &self.sparks {
            let tail = spark.position - spark.velocity * 3.0;
            let color = spark.color.mix(Color::WHITE, spark.heat * spark.heat * 0.8);
            canvas.draw_line(tail, spark.position, 4.0 * spark.heat, color);
        }
    }

    pub fn inspect(&self, show: &mut Inspector) {
        show.readout("sparks", self.sparks.len());
        show.readout("shake", self.shake);
    }
}
