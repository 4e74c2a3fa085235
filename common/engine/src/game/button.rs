//! A button to click on.

use std::cell::RefCell;

use crate::{Canvas, Color, Input, Rect, TextSize, Vec2};

// A page repeats a frame's buttons as its own, which a thumb can hit and a keyboard can reach.
thread_local!(static DRAWN: RefCell<Vec<Button>> = const { RefCell::new(Vec::new()) });

const FACE: Color = Color::rgb(250, 250, 250);
const INK: Color = Color::rgb(64, 64, 64);

/// A labelled box on the screen that can tell when it is clicked.
///
/// ```
/// # use common::{Button, Canvas, Input, Rect};
/// const START: Button = Button::new("Start", Rect::new(400.0, 50.0, 140.0, 40.0));
///
/// fn update(input: &Input) {
///     if START.clicked(input) {
///         println!("Off we go");
///     }
/// }
///
/// fn draw(canvas: &mut Canvas) {
///     START.draw(canvas);
/// }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Button {
    label: &'static str,
    bounds: Rect,
}

impl Button {
    /// A button that says `label` and fills `bounds`.
    pub const fn new(label: &'static str, bounds: Rect) -> Button {
        Button { label, bounds }
    }

    /// Whether the mouse button went down on it during this tick.
    pub fn clicked(&self, input: &Input) -> bool {
        input.clicks().iter().any(|&at| self.bounds.contains(at))
    }

    /// Paints the box and its label.
    ///
    /// ```
    /// # use common::{Button, Canvas, Rect};
    /// # let mut canvas = Canvas::new(200, 120);
    /// Button::new("Start", Rect::new(30.0, 40.0, 140.0, 40.0)).draw(&mut canvas);
    /// ```
    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.fill_rect(self.bounds, FACE);
        canvas.outline_rect(self.bounds, 2.0, INK);
        canvas.draw_text_centered(self.label, self.bounds.center(), TextSize::Medium, INK);
        if cfg!(target_arch = "wasm32") {
            DRAWN.with_borrow_mut(|drawn| drawn.push(*self));
        }
    }

    /// The label and the middle of each that has been drawn since the last call.
    #[doc(hidden)]
    pub fn take_drawn() -> Vec<(&'static str, Vec2)> {
        let drawn = DRAWN.take().into_iter();
        drawn.map(|it| (it.label, it.bounds.center())).collect()
    }
}
