//! One line that names each color in sight.

use ratatui::layout::Rect;

use crate::grid::Endpoint;
use crate::scene::{NodeRole, Overlay, Scene};
use crate::search::{Moment, Outcome, Phase, ProblemKind};
use crate::tui::app::App;
use crate::tui::app::camera::Detail;
use crate::tui::ui::canvas::{Canvas, text_width};
use crate::tui::ui::palette::Paint;

pub fn draw(canvas: &mut Canvas, app: &App, scenes: &[Scene], detail: Detail, area: Rect) {
    let lang = app.lang;
    let mut items: Vec<(Paint, String)> =
        scenes.iter().flat_map(|scene| items(app, scene, detail)).collect();
    // A shorter path comes first, and a path with its cost outranks one without.
    items.sort_by_key(|(paint, name)| {
        (
            !matches!(paint, Paint::ShorterPath | Paint::WrongPick),
            *paint,
            std::cmp::Reverse(name.len()),
        )
    });
    items.dedup_by_key(|(paint, _)| *paint);
    let is_tree = app.camera.viewport.tree.is_some();
    if app.kind() == ProblemKind::Puzzle
        && !is_tree
        && scenes.iter().any(|scene| scene.problem().has_h())
    {
        items.insert(0, (Paint::CountedTile, lang.counted(app.kind())));
    }
    if app.kind() == ProblemKind::Graph && !is_tree {
        let ends = [Endpoint::Start, Endpoint::Goal]
            .map(|end| (Paint::of_endpoint(end), lang.endpoint(end)));
        // Before the search there is room to name them first.
        let at = if app.moment() == Moment::Start { 0 } else { items.len() };
        items.splice(at..at, ends);
    }
    let has_arrows = app.kind() == ProblemKind::Grid
        && !is_tree
        && detail == Detail::Numbers
        && items.iter().any(|(paint, _)| *paint == Paint::Role(NodeRole::Closed));
    items.extend(has_arrows.then(|| (Paint::Muted, lang.to_parent())));
    let mut rest = area;
    for (paint, name) in items {
        let (swatch, style) = match paint.style(canvas.theme) {
            _ if paint == Paint::Muted => ('↖', paint.style(canvas.theme)),
            style if canvas.has_marks && paint == Paint::Start => ('»', style),
            style if canvas.has_marks && paint == Paint::Goal => ('★', style),
            style if canvas.has_marks => (paint.glyph(), style),
            style => ('■', Paint::Page.style(canvas.theme).fg(style.bg.unwrap_or_default())),
        };
        if text_width(&name) + 3 <= rest.width {
            rest = canvas.write(rest, " ", Paint::Page);
            rest = canvas.write_styled(rest, &swatch.to_string(), style);
            rest = canvas.write(rest, &format!(" {name}{}", lang.choose(" ", "")), Paint::Page);
        }
    }
}

fn items(app: &App, scene: &Scene, detail: Detail) -> Vec<(Paint, String)> {
    let (lang, view) = (app.lang, &scene.view);
    match (scene.options.overlay, scene.paths()) {
        (Some(Overlay::Heuristic), _) => {
            let is_inconsistent =
                scene.options.heuristic_check.is_some_and(|audit| !audit.is_consistent());
            return [(Paint::Overestimate, lang.h_too_high(app.kind()))]
                .into_iter()
                .chain(is_inconsistent.then(|| (Paint::Inconsistent, lang.inconsistent())))
                .collect();
        }
        (Some(Overlay::ClosingOrder), _) => return Vec::new(),
        (_, Some([found, better])) => {
            return vec![
                (Paint::Role(NodeRole::Path), lang.found_path(found.cost)),
                (Paint::ShorterPath, lang.shortest_path(better.cost)),
            ];
        }
        _ => {}
    }
    let (is_fine, is_lively) = (!matches!(detail, Detail::Blocks(_)), scene.current().is_some());
    let has = |outcomes: &[Outcome]| {
        is_fine && is_lively && view.neighbors().iter().any(|next| outcomes.contains(&next.outcome))
    };
    let is_tie =
        is_fine && is_lively && view.moment.phase() == Some(Phase::Pick) && view.tie_count() > 1;
    let roles = [
        (NodeRole::Open, true),
        (NodeRole::Tied, is_tie),
        (NodeRole::Added, has(&[Outcome::Added])),
        (NodeRole::Improved, has(&[Outcome::Improved, Outcome::Reopened])),
        (NodeRole::Rerouted, has(&[Outcome::Rerouted])),
        (NodeRole::Current, is_lively),
        (NodeRole::Closed, true),
        (NodeRole::Path, view.path().is_some()),
    ];
    // With marks, a cell of its own shows its cost as a digit.
    let shows_ground = detail > Detail::FOnly
        && !(is_fine && app.display.has_marks())
        && view.problem().has_terrain();
    let others = [
        (Paint::WrongPick, scene.options.wrong.is_some(), lang.students_pick()),
        (Paint::Terrain, shows_ground, lang.rough_ground()),
        (Paint::ClosedTerrain, shows_ground, lang.closed_ground()),
        (
            Paint::InspectedPath,
            scene.options.inspected.is_some() && !app.is_browsing(),
            lang.chain(),
        ),
    ];
    let roles = roles.into_iter().map(|(role, is_there)| {
        (
            Paint::Role(role),
            is_there,
            if role == NodeRole::Closed && view.problem().is_tree() {
                lang.expanded()
            } else {
                lang.role(app.kind(), role)
            },
        )
    });
    roles
        .chain(others)
        .filter(|(_, is_there, _)| *is_there)
        .map(|(paint, _, name)| (paint, name))
        .collect()
}
