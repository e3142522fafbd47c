//! The top line: the title, the rules, the round and the phase. And each side's caption.

use ratatui::layout::Rect;

use crate::graph_layout::{GraphElement, tile_name};
use crate::search::{Moment, NodeEnding, Phase, ProblemKind, RuleSet, View};
use crate::text::{Tone, edge_name, name, strip_name_marks};
use crate::tui::app::editors::Editor;
use crate::tui::app::{App, Mode};
use crate::tui::ui::canvas::{Canvas, nth_row, shorten, text_width};
use crate::tui::ui::palette::Paint;
use crate::tui::ui::pictures::big_digits;

pub fn draw(canvas: &mut Canvas, app: &App, area: Rect) {
    let (lang, moment) = (app.lang, app.moment());
    canvas.fill(area, Paint::Bar);
    let mut rest = area;
    if app.main().is_some() {
        if let Some(now) = moment.phase() {
            for name in [Phase::Expand, Phase::Close, Phase::Pick].map(|phase| lang.phase(phase)) {
                // Brackets tell the present phase where color cannot.
                let (text, paint) = if name == lang.phase(now) {
                    (format!("[{name}]"), Paint::Active)
                } else {
                    (format!(" {name} "), Paint::Bar)
                };
                rest = canvas.write_right(rest, &text, paint);
            }
        }
        let paint = if moment.phase().is_some() { Paint::BarBold } else { Paint::Active };
        rest = canvas.write_right(rest, &format!(" {} ", lang.moment(moment)), paint);
    }

    let chosen = match (app.editor.cursor(), app.file().graph()) {
        _ if app.is_browsing() => app
            .chosen()
            .zip(app.main())
            .map(|(id, main)| tile_name(&strip_name_marks(&name(main.problem(), id))))
            .unwrap_or_default(),
        _ if app.kind() == ProblemKind::Puzzle => String::new(),
        (GraphElement::Node(id), Some(graph)) => tile_name(graph.name(id)),
        (GraphElement::Edge(from, to), Some(graph)) => shorten(&edge_name(graph, from, to), 24),
        (_, None) => app.editor.node().unwrap_or_default().pos().to_string(),
    };
    let mode = match (&app.mode, &app.editor) {
        (Mode::Watch, _) => None,
        (Mode::Edit, Editor::Grid(editor)) => Some(lang.editing(
            &chosen,
            &editor.brush.factor().map_or(lang.wall(), |factor| format!("×{factor}")),
        )),
        (Mode::Edit, _) => Some(lang.editing_graph(&chosen).trim_end().to_owned()),
        (Mode::Inspect, _) => Some(lang.inspecting(&chosen)),
        // The node that the cursor is on may be out of sight.
        (Mode::Quiz(_), _) if app.browsed().is_some() => Some(format!("{} {chosen}", lang.quiz())),
        (Mode::Quiz(_), _) => Some(lang.quiz()),
    };
    if let Some(mode) = mode {
        rest = canvas.write(rest, &format!(" {mode} "), Paint::Cursor);
    }
    let unsaved = if app.document.is_dirty() { "*" } else { "" };
    let title = shorten(&app.document.title(lang), rest.width.saturating_sub(3));
    rest = canvas.write(rest, &format!(" {title}{unsaved}"), Paint::BarBold);
    if let Some(rules) = rules_within(app, rest.width.saturating_sub(3)) {
        canvas.line(rest, &format!(" · {rules}"), Paint::Bar);
    }
}

/// Whole settings only, since half of "weight 1.5" would be a wrong number.
fn rules_within(app: &App, room: u16) -> Option<String> {
    let (rules, comma) = (app.document.current.rules(), app.lang.choose(", ", "，"));
    let whole = app.lang.rules_summary(&rules);
    // The textbook's rules go without saying, sooner than a change to them.
    let changes = whole.split_once(comma).filter(|_| rules.base() == RuleSet::Textbook);
    let cut = whole.rmatch_indices(comma).map(|(end, _)| format!("{}{comma}…", &whole[..end]));
    std::iter::once(whole.clone())
        .chain(changes.map(|(_, changes)| changes.to_owned()))
        .chain(cut)
        .find(|text| text_width(text) <= room)
}

/// One side's count of rounds, large where there is room, with its name and its other figures.
pub fn draw_caption(canvas: &mut Canvas, app: &App, area: Rect, view: &View, other: &View) {
    const MIN_TEXT: u16 = 16;
    let (lang, mut area) =
        (app.lang, Rect { x: area.x + 2, width: area.width.saturating_sub(2), ..area });
    // The words hold still while the count grows.
    let room = text_width(&big_digits::rows(view.timeline.rounds().0)[0]);
    if area.height >= big_digits::HEIGHT && room + MIN_TEXT <= area.width && !canvas.ascii {
        for (index, text) in big_digits::rows(view.round().0).iter().enumerate() {
            canvas.write_right(
                Rect { width: room, ..nth_row(area, index) },
                text,
                Paint::Text(Tone::Current),
            );
        }
        area = Rect { x: area.x + room + 1, width: area.width - room - 1, ..area };
    }
    let name = lang.side_name(view.problem().rules(), other.problem().rules());
    canvas.line(area, &shorten(&name, area.width), Paint::Heading);
    canvas.line(nth_row(area, 1), &lang.rounds(view.round()), Paint::Text(Tone::Current));
    let ending = view.timeline.ending().filter(|_| view.moment == Moment::End);
    let cost = ending.map(|ending| {
        ending.cost().map_or(
            if *ending == NodeEnding::GaveUp { String::new() } else { lang.side_no_path() },
            |cost| lang.side_cost(cost),
        )
    });
    let opened = lang.side_opened(
        view.opened_count(),
        lang.choose("", if app.kind() == ProblemKind::Grid { " 格" } else { " 个" }),
    );
    if let Some(text) = [opened.clone() + &cost.unwrap_or_default(), opened]
        .iter()
        .find(|text| text_width(text) <= area.width)
    {
        canvas.line(nth_row(area, 2), text, Paint::Page);
    }
}
