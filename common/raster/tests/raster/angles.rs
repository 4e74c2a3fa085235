//! Angles have the same bits on every platform.

use crate::Vec2;

/// The expected values are from Node's `Math`, another port of fdlibm. At each of these angles,
/// glibc gives another last bit.
#[test]
fn angles_do_not_come_from_the_system() {
    for (angle, cos, sin) in [
        (0.1, 0.9950041652780257, 0.09983341664682815),
        (2.5, -0.8011436155469337, 0.5984721441039564),
        (8.3, -0.43137684497062084, 0.9021718337562934),
    ] {
        assert_eq!(Vec2::from_angle(angle), Vec2::new(cos, sin));
    }
    for (y, angle) in [(2.4, 1.1760052070951352), (4.7, 1.361156480920684)] {
        assert_eq!(Vec2::new(1.0, y).to_angle(), angle);
    }
}
