//! Reads nodes that are written as their whole routes from the start, as many courses do on graphs.
//!
//! In `3. S-B  open: S-B-G, S-A-C`, the pick is B, and the open list has G and C. Each route is
//! replaced with its last node, which gets the route's cost as its G.

use super::state::Assembler;
use crate::grading::answer::lines::clause::Clause;
use crate::grading::answer::model::{Detail, DetailKind, ListRole, Mention};
use crate::graph::{Decimal, NodeId};
use crate::search::{NodeValue, Problem, ProblemData};

impl Assembler<'_> {
    /// Replaces the routes in a clause, if that is what its chains of nodes are.
    pub fn collapse_routes(&mut self, clause: &mut Clause) {
        if clause.linked.is_empty() {
            return;
        }
        match clause.role {
            None | Some(ListRole::Pick) => self.collapse_pick(clause),
            Some(ListRole::Open | ListRole::Neighbors) => self.collapse_list(clause),
            // A single chain in a closed list gives the order of closing.
            Some(ListRole::Closed) if clause.linked.len() + 1 < clause.nodes.len() => {
                self.collapse_list(clause);
            }
            Some(_) => {}
        }
    }

    /// A route is a pick if it extends the route of an earlier pick by one node.
    fn collapse_pick(&mut self, clause: &mut Clause) {
        let route: Vec<NodeId> = clause.nodes.iter().map(|node| node.id).collect();
        let Some((_, earlier_route)) = route.split_last() else { return };
        let extends_earlier = earlier_route == [self.context.start]
            || self.state.picked_routes.contains(earlier_route);
        let is_searching =
            self.answer.picks.last().is_some_and(|pick| pick.id != self.context.goal);

        // Below a marked pick, an unmarked `S → A` is more likely one of its edges.
        let is_marked = clause.role.is_some() || self.state.pending_round_number().is_some();
        let is_pick = is_marked || self.state.labeled_pick_lines == 0;
        if clause.linked.len() + 1 != route.len() || !extends_earlier || !is_searching || !is_pick {
            return;
        }

        // `S-A-B` may also list all the picks so far, and then says nothing about B's route.
        let is_order =
            self.answer.picks.iter().map(|pick| pick.id).eq(earlier_route.iter().copied());
        clause.is_guess |= !is_marked;
        clause.nodes =
            last_of_route(std::mem::take(&mut clause.nodes), is_order, self.context.problem)
                .into_iter()
                .collect();
        self.state.picked_routes.insert(route);
    }

    fn collapse_list(&self, clause: &mut Clause) {
        let mut chains: Vec<Vec<Mention>> = Vec::new();
        for (index, node) in std::mem::take(&mut clause.nodes).into_iter().enumerate() {
            match chains.last_mut() {
                Some(chain) if clause.linked.binary_search(&index).is_ok() => chain.push(node),
                _ => chains.push(vec![node]),
            }
        }

        for chain in chains {
            if chain[0].id == self.context.start {
                clause.nodes.extend(last_of_route(chain, true, self.context.problem));
            } else {
                clause.nodes.extend(chain);
            }
        }
    }
}

/// The last node of a route, with what the route says about it.
fn last_of_route(mut route: Vec<Mention>, is_guess: bool, problem: &Problem) -> Option<Mention> {
    let cost = route_cost(&route, problem);
    let mut last = route.pop()?;
    if let Some(parent) = route.last() {
        // Any of several equally cheap routes is right, so the cost is checked where there is one.
        let kind = match cost {
            Some(cost) => DetailKind::Labeled(NodeValue::G, cost.into()),
            None => DetailKind::Parent(parent.id),
        };
        last.details.push(Detail { kind, line: last.line, is_guess });
    }
    // Numbers before the route, as in `(4, S-A)`, were attached to its first node.
    if let Some(first) = route.first_mut() {
        last.details.append(&mut first.details);
    }
    Some(last)
}

/// Returns `None` if some step is not an edge, or if the algorithm does not use G.
fn route_cost(route: &[Mention], problem: &Problem) -> Option<f64> {
    let ProblemData::Graph(graph) = problem.data() else { return None };
    let mut total: u64 = 0;
    for step in route.windows(2) {
        total = total.checked_add(graph.edge(step[0].id, step[1].id)?.cost.0)?;
    }
    problem.shown_values().has(NodeValue::G).then(|| total as f64 / f64::from(Decimal::PER_UNIT))
}
