//! Tells the app how much of the map its window shows.

use ratatui::layout::Rect;

use crate::tui::app::App;
use crate::tui::ui::layout::Layout;

/// Adjusts the app's camera to a window of size `area`, and returns the resulting layout.
///
/// Returns `None` if the window is too small.
pub fn fit_to_window(app: &mut App, area: Rect) -> Option<Layout> {
    // The camera and the layout depend on each other. A first layout tells the camera how much of
    // the map is visible, and a second one takes the camera's new position into account.
    let trial_layout = Layout::new(app, area)?;
    app.camera.viewport = trial_layout.viewport(app);
    app.graph_layout = trial_layout.panes[0].picture.graph_layout();
    app.camera.follow(app.camera_target(), app.narrated_area());

    let layout = Layout::new(app, area)?;
    app.camera.viewport = layout.viewport(app);
    Some(layout)
}
