//! Two rules that bend a true bounce into a better game. Neither changes the speed.

use common::Vec2;

/// How hard the very end of the paddle steers, as a share of the ball's speed.
const STEERING: f64 = 0.6;
/// The least sideways motion that steering leaves, as a share of the speed.
const LEAN: f64 = 0.1;
/// The least share of the speed that goes up or down: 30 degrees from flat.
const STEEPNESS: f64 = 0.5;

/// `place` is where the ball landed: -1 at the paddle's left end, 1 at its right.
pub fn steer(velocity: Vec2, place: f64) -> Vec2 {
    let mut direction = velocity.normalize_or_zero();
    direction.x += STEERING * place.clamp(-1.0, 1.0);
    // A ball sent straight up would come back to the same spot for ever.
    if direction.x.abs() < LEAN {
        direction.x = LEAN * direction.x.signum();
    }
    direction.normalize() * velocity.length()
}

/// A ball that is too flat would cross the court many times before it came back.
pub fn steepen(velocity: Vec2, normal: Vec2) -> Vec2 {
    if velocity.y.abs() >= STEEPNESS * velocity.length() {
        return velocity;
    }
    // Tip it away from the paddle. Beside the paddle, either way is away.
    let away = if normal.y == 0.0 { velocity } else { normal };
    let across = (1.0 - STEEPNESS * STEEPNESS).sqrt();
    Vec2::new(across * velocity.x.signum(), STEEPNESS * away.y.signum()) * velocity.length()
}
