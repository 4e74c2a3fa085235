//! Angles have the same bits on every platform.

use crate::Vec2;

/// The sines and angles are from Node's `Math`, which is descended from fdlibm as `libm` is. For
/// each of them, glibc gives another last bit.
#[test]
fn angles_do_not_come_from_the_system() {
    for (angle, sin) in [(2.5, 0.5984721441039564), (4.4, -0.9516020738895161)] {
        assert_eq!(Vec2::from_angle(angle).y, sin);
    }
    for (y, angle) in [(2.4, 1.1760052070951352), (4.7, 1.361156480920684)] {
        assert_eq!(Vec2::new(1.0, y).to_angle(), angle);
    }
    // This one is the true value, rounded.
    assert_eq!(Vec2::from_angle(2.5).x, -0.8011436155469337);
}
