//! Lessons 09 and 10: a rally between two paddles at rest comes to an end.

use common::{Random, Vec2};
use course_tests::Lesson;

const TWO_MINUTES: usize = 2 * 60 * 60;

#[test]
fn a_rally_that_goes_round_and_round_ends_soon_after_two_minutes() {
    // Only a few serves in 100,000 loop. These are the seeds of three, with their paddles.
    for (seed, left, right) in [
        (254_558, 366, 282),
        (270_310, 450, 366),
        (347_927, 234, 318),
    ] {
        let mut random = Random::new(seed);
        let y = random.between(100.0, 520.0);
        let way = Vec2::new(random.sign(), random.between(-1.7, 1.7));
        let Vec2 { x: vx, y: vy } = way.normalize() * 32.0_f64.sqrt();
        let ball = format!("ball.y={y} ball.vx={vx} ball.vy={vy}");
        let settings = format!("players=2 left.y={left} right.y={right} {ball}");
        for name in ["09-versus", "10-spin"] {
            let trace = Lesson::named(name).play(TWO_MINUTES + 1200, &settings, "1 press Space");
            let points = |tick| trace.row(tick)["left.score"] + trace.row(tick)["right.score"];
            assert_eq!(points(TWO_MINUTES), 0.0, "{name}: {settings}");
            assert!(points(TWO_MINUTES + 1200) > 0.0, "{name}: {settings}");
        }
    }
}
