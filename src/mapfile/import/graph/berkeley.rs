//! A `.test` file of the Berkeley Pacman projects.

use crate::grid::Endpoint;
use crate::mapfile::ReadError;
use crate::mapfile::graph_builder::GraphBuilder;
use crate::mapfile::graph_error::GraphError;

const QUOTES: &str = "\"\"\"";
/// The lines between a name's triple quotes.
fn section<'a>(text: &'a str, name: &'a str) -> impl Iterator<Item = (usize, &'a str)> {
    let opens = move |line: &str| {
        line.split_once(':').is_some_and(|(key, value)| key == name && value.trim() == QUOTES)
    };
    let lines = (1..).zip(text.lines().map(str::trim)).skip_while(move |(_, line)| !opens(line));
    lines.skip(1).take_while(|&(_, line)| line != QUOTES).filter(|(_, line)| !line.is_empty())
}

/// `None` if the text is not one.
pub fn read(text: &str, builder: &mut GraphBuilder) -> Option<Result<(), ReadError>> {
    section(text, "graph").next()?;
    let mut lines = section(text, "graph")
        .map(|line| (false, line))
        .chain(section(text, "heuristic").map(|line| (true, line)));
    Some(lines.try_for_each(|(is_h, (number, line))| {
        builder.line = number;
        match (is_h, &line.split_whitespace().collect::<Vec<_>>()[..]) {
            (true, [name, h]) => builder.h(name, h),
            (false, ["start_state:", name]) => builder.end(Endpoint::Start, name),
            (false, ["goal_states:", names @ ..]) => {
                names.iter().try_for_each(|name| builder.end(Endpoint::Goal, name))
            }
            (false, [from, _action, to]) => builder.edge(from, to, None),
            (false, [from, _action, to, cost]) => builder.edge(from, to, Some(cost)),
            _ => Err(builder.error(GraphError::UnknownForm)),
        }
    }))
}
