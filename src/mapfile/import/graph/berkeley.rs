//! Reads the graph in a `.test` file of the Berkeley Pacman projects.
//!
//! An edge is a source, the name of an action (which is ignored), a target and an optional cost:
//!
//! ```text
//! graph: """
//! start_state: A
//! goal_states: G
//! A 0:A->G G 2.0
//! """
//! heuristic: """
//! A 1.0
//! """
//! ```

use crate::grid::Endpoint;
use crate::mapfile::ReadError;
use crate::mapfile::graph_builder::GraphBuilder;
use crate::mapfile::graph_error::GraphError;
use crate::mapfile::line::{Line, lines};

const TRIPLE_QUOTE: &str = "\"\"\"";

/// Adds the graph to `builder`. Returns `None` if the text is not in this format.
pub fn read(text: &str, builder: &mut GraphBuilder) -> Option<Result<(), ReadError>> {
    let has_graph = section_lines(text, "graph").next().is_some();
    has_graph.then(|| read_sections(text, builder))
}

/// Whether the text is a test of the same projects that has no graph, such as one with a maze.
pub fn is_other_test(text: &str) -> bool {
    let names_test_class = |line: &str| line.starts_with("class: ") && line.contains("Test");
    text.lines().any(names_test_class) && section_lines(text, "graph").next().is_none()
}

fn read_sections(text: &str, builder: &mut GraphBuilder) -> Result<(), ReadError> {
    builder.knows_directions = true;
    for line in section_lines(text, "graph") {
        builder.line = line.number;
        let words: Vec<&str> = line.text.split_whitespace().collect();
        match &words[..] {
            ["start_state:", name] => builder.add_endpoint(Endpoint::Start, name)?,
            ["goal_states:", names @ ..] => {
                for name in names {
                    builder.add_endpoint(Endpoint::Goal, name)?;
                }
            }
            [from, _action, to] => builder.add_edge(from, to, None)?,
            [from, _action, to, cost] => builder.add_edge(from, to, Some(cost))?,
            _ => return Err(builder.error(GraphError::UnknownForm)),
        }
    }

    for line in section_lines(text, "heuristic") {
        builder.line = line.number;
        let words: Vec<&str> = line.text.split_whitespace().collect();
        match &words[..] {
            [name, h] => builder.set_h(name, h)?,
            _ => return Err(builder.error(GraphError::UnknownForm)),
        }
    }
    Ok(())
}

/// The trimmed, non-empty lines between the triple quotes of the section with this name.
fn section_lines<'a>(text: &'a str, name: &'a str) -> impl Iterator<Item = Line<'a>> {
    let opens_section = move |line: &str| {
        line.split_once(':').is_some_and(|(key, value)| key == name && value.trim() == TRIPLE_QUOTE)
    };
    lines(text, 1)
        .map(|line| Line { text: line.text.trim(), ..line })
        .skip_while(move |line| !opens_section(line.text))
        .skip(1)
        .take_while(|line| line.text != TRIPLE_QUOTE)
        .filter(|line| !line.text.is_empty())
}
