//! Hit testing: finds what is under the mouse pointer, using the same [`Layout`] that was drawn.

use ratatui::layout::Position;

use super::layout::{Layout, Pane, Target};
use super::panels::{answer_buttons, footer, map_picker, menus, progress, skills};
use super::pictures::Picture;
use crate::grid::Pos;
use crate::tui::app::App;
use crate::tui::app::dialogs::Dialog;

impl Layout {
    /// What is at a screen position, or `None` if nothing there responds to the mouse.
    pub fn target_at(&self, app: &App, position: Position) -> Option<Target> {
        if self.footer.contains(position) {
            return footer::key_at(app, self.footer, position).map(Target::Key);
        }
        if let Some((area, selection)) = self.rules_panel
            && area.contains(position)
        {
            let menu = menus::rules_menu(app, area, selection);
            return menu.item_at(area, position).map(Target::DialogRow);
        }

        // Every dialog except the rules keeps the mouse away from what is behind it.
        let row = match app.dialog() {
            None | Some(Dialog::Rules(_)) => return self.target_in_lesson(app, position),
            Some(Dialog::Picker(picker)) => map_picker::row_at(self.body, picker, position),
            Some(Dialog::Skills(panel)) => skills::item_at(self.body, panel, position),
            Some(Dialog::Notes(entry)) => {
                menus::row_at(self.main_area(), entry.row(app.input_context()), position)
            }
            Some(Dialog::Legend(panel)) => menus::row_at(self.legend_panel?, panel.row, position),
            Some(Dialog::Help(_) | Dialog::Prompt(_) | Dialog::Confirm(_)) => None,
        };
        row.map(Target::DialogRow)
    }

    fn target_in_lesson(&self, app: &App, position: Position) -> Option<Target> {
        if self.answer_buttons.contains(position) {
            let input = answer_buttons::input_at(app, self.answer_buttons, position);
            return input.map(Target::AnswerButton);
        }
        for (side, pane) in self.panes.iter().enumerate() {
            if let Some(target) = target_in_pane(app, side, pane, position) {
                return Some(target);
            }
        }
        if let Some(round) = progress::round_at(app, self.progress, position) {
            return Some(Target::Progress(round));
        }
        if self.narration.contains(position) { Some(Target::Narration) } else { None }
    }
}

fn target_in_pane(app: &App, side: usize, pane: &Pane, position: Position) -> Option<Target> {
    // Only the nodes of the main search can be chosen.
    let is_main = side == 0;

    if let Some(lists) = &pane.lists
        && lists.contains(position)
        && let Some(timeline) = app.searches.sides().get(side)
        && let Some((list, node)) = lists.row_at(app, &app.scene(side, timeline), position)
    {
        return Some(Target::List(list, if is_main { node } else { None }));
    }
    if is_main && let Some(node) = pane.pictures().find_map(|picture| picture.node_at(position)) {
        return Some(Target::Node(node));
    }
    if pane.picture.is_on_map(position) {
        let cell = captioned_cell(app, pane, position);
        return Some(Target::Cell(side, cell.unwrap_or(pane.picture.nearest_map_pos(position))));
    }
    None
}

/// The line above the start or the goal may carry its name, so as an answer it means that cell.
fn captioned_cell(app: &App, pane: &Pane, position: Position) -> Option<Pos> {
    let Picture::Grid(placement) = &pane.picture else { return None };
    if !app.is_asking() || placement.scale.line_thickness().height == 0 {
        return None;
    }
    let below = Position::new(position.x, position.y + 1);
    let mut endpoints = app.file().draft()?.endpoints().into_iter().filter_map(|(_, pos)| pos);
    endpoints.find(|&pos| placement.cell_rect(pos).is_some_and(|area| area.contains(below)))
}
