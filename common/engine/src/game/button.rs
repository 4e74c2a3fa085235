//! A button to click on.

use crate::{Canvas, Color, Input, Rect, TextSize};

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
    }
}
