//! The simpler versions of a graph: with a node or an edge removed, or with a lower number.

use crate::grading::judge::problems::graphs::lower_h_until_valid;
use crate::graph::{Decimal, Edge, Graph};

/// The graphs that are one change simpler, the largest changes first. Their H is still consistent,
/// or still admissible if nodes are reopened.
pub fn simpler_graphs(graph: &Graph, reopens: bool) -> Vec<Graph> {
    let mut simpler = Vec::new();
    let mut add = |change: &dyn Fn(&mut Graph)| {
        let mut changed = graph.clone();
        change(&mut changed);
        simpler.push(changed);
    };

    let is_endpoint = |id| graph.start == Some(id) || graph.goals.contains(&id);
    for id in graph.ids().filter(|&id| !is_endpoint(id)) {
        add(&|graph| graph.remove_node(id));
    }
    for edge in graph.edges() {
        add(&|graph| graph.remove_edge(edge.from, edge.to));
    }

    // Halving all of the numbers together keeps how they compare, which halving one would not.
    add(&|graph| {
        for edge in graph.edges().to_vec() {
            graph.set_edge(Edge { cost: half(edge.cost).max(Decimal::ONE), ..edge });
        }
        for id in graph.ids() {
            graph.set_h(id, half(graph.h(id)));
        }
    });
    for id in graph.ids() {
        for h in lower_numbers(graph.h(id), 0) {
            add(&|graph| graph.set_h(id, h));
        }
    }
    for &edge in graph.edges() {
        for cost in lower_numbers(edge.cost, 1) {
            add(&|graph| graph.set_edge(Edge { cost, ..edge }));
        }
    }

    for changed in &mut simpler {
        lower_h_until_valid(changed, reopens);
    }
    simpler
}

fn units(number: Decimal) -> u64 {
    number.0 / Decimal::ONE.0
}

fn half(number: Decimal) -> Decimal {
    Decimal::whole(units(number) / 2)
}

/// The whole numbers to try in place of this one, the lowest first.
fn lower_numbers(number: Decimal, lowest: u64) -> impl Iterator<Item = Decimal> {
    let number = units(number);
    let candidates = [lowest, number / 2, number.saturating_sub(1)].into_iter();
    candidates.filter(move |candidate| (lowest..number).contains(candidate)).map(Decimal::whole)
}
