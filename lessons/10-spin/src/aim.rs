//! Two rules that bend a true bounce into a better game. Neither changes the speed.

use common::Vec2;

/// How hard the very end of the paddle steers, as a share of the ball's speed.
const STEERING: f64 = 0.6;
/// The least upward or downward motion that steering leaves, as a share of the speed.
const LEAN: f64 = 0.1;
/// The least share of the speed that goes across: 30 degrees from upright.
const HEADWAY: f64 = 0.5;

/// `place` is where the ball landed: -1 at the paddle's top end, 1 at its bottom.
pub fn steer(velocity: Vec2, place: f64) -> Vec2 {
    let mut direction = velocity.normalize_or_zero();
    direction.y += STEERING * place.clamp(-1.0, 1.0);
    // A ball sent straight across would come back to the same spot for ever.
    if direction.y.abs() < LEAN {
        direction.y = LEAN * direction.y.signum();
    }
    direction.normalize() * velocity.length()
}

/// A ball that is too steep would go from wall to wall, and reach nobody.
pub fn flatten(velocity: Vec2, normal: Vec2) -> Vec2 {
    if velocity.x.abs() >= HEADWAY * velocity.length() {
        return velocity;
    }
    // Tip it away from what it hit. Over or under that, either way is away.
    let away = if normal.x == 0.0 { velocity } else { normal };
    let down = (1.0 - HEADWAY * HEADWAY).sqrt();
    Vec2::new(HEADWAY * away.x.signum(), down * velocity.y.signum()) * velocity.length()
}
