//! Says what an expansion did with one neighbor, in a full form and in a short one.
//!
//! There are three cases. The neighbor cannot be entered, it is reached for the first time, or it
//! already has a G, which the new route may replace.

use super::arithmetic::{
    all_equations, compact_values, f_equation, g_equation, g_expression_and_result, h_equation,
};
use crate::search::{Cost, NodeNeighbor, Outcome, Problem, ProblemKind, ScoredNode, View};
use crate::text::{Lang, Sentence, Terms, Tone, node_name};

impl Lang {
    /// Says what happened to a neighbor of `current`. `before` is the search just before the expansion.
    pub fn narrate_neighbor(
        self,
        before: &View,
        current: ScoredNode,
        neighbor: &NodeNeighbor,
    ) -> Sentence {
        let problem = before.problem();
        let name = node_name(problem, neighbor.id);
        let outcome = neighbor.outcome;

        // The offer holds the numbers that the neighbor would have by way of the current node.
        let Some(offer) = neighbor.offer else { return self.blocked_neighbor(&name, outcome) };
        if outcome == Outcome::Cut {
            return self.narrate_cut(problem, offer);
        }
        let Some(previous) = before.scored_node(neighbor.id) else {
            let full = Tone::Added.sentence(self.new_neighbor(problem, &name, current, offer));
            return Sentence {
                shorter_forms: vec![self.new_neighbor_briefly(problem, &name, offer)],
                ..full
            };
        };
        let full = self.known_neighbor(problem, &name, outcome, current, offer, previous.g);
        let brief = self.known_neighbor_briefly(problem, &name, outcome, offer, previous.g);
        Sentence { shorter_forms: vec![brief], ..full }
    }

    fn blocked_neighbor(self, name: &str, outcome: Outcome) -> Sentence {
        use Outcome::{Added, Closed, Cut, Improved, Kept, Reopened, Rerouted};
        let (full, brief) = match outcome {
            Outcome::Wall => (
                say!(self, "{name} is a wall", "{name} 是墙"),
                say!(self, "{name} wall", "{name} 是墙"),
            ),
            Outcome::Corner => (
                say!(self, "{name} is past a wall's corner", "{name} 被墙角挡住"),
                say!(self, "{name} past a corner", "{name} 被墙角挡住"),
            ),
            Outcome::Blocked => (
                say!(self, "the road to {name} is closed", "通往 {name} 的路已封闭"),
                say!(self, "{name} road closed", "{name} 路已封闭"),
            ),
            Outcome::Cycle => (
                say!(self, "{name} is already on this route", "{name} 已经在这条路线上"),
                say!(self, "{name} on this route", "{name} 已在路线上"),
            ),
            // These come with an offer. They are listed so that a new outcome must be given words.
            Added | Improved | Kept | Reopened | Closed | Rerouted | Cut => {
                (name.to_owned(), name.to_owned())
            }
        };
        Sentence { shorter_forms: vec![brief], ..Tone::Plain.sentence(full) }
    }

    fn new_neighbor(
        self,
        problem: &Problem,
        name: &str,
        current: ScoredNode,
        offer: ScoredNode,
    ) -> String {
        let Terms { open_list, .. } = self.terms(problem.kind());
        let equations = all_equations(problem, current, offer);
        // A tree search makes a new entry each time that it reaches the same state.
        let is_repeat = problem.node_ref(offer.id).occurrence > Some(1);
        if is_repeat {
            say!(self, "{name} joins once more: {equations}", "{name} 再次加入：{equations}")
        } else {
            say!(
                self,
                "{name} joins the open list: {equations}",
                "{name} 加入 {open_list}：{equations}"
            )
        }
    }

    fn new_neighbor_briefly(self, problem: &Problem, name: &str, offer: ScoredNode) -> String {
        let Terms { G, .. } = self.terms(problem.kind());
        let shows_h_equation = match problem.kind() {
            ProblemKind::Grid | ProblemKind::Graph => false,
            ProblemKind::Puzzle => problem.has_h(),
        };
        if shows_h_equation {
            let g = offer.g;
            let h_equation = h_equation(problem, offer.id);
            let f_equation = f_equation(problem, offer);
            say!(
                self,
                "{name} new: {G} = {g}, {h_equation}, {f_equation}",
                "{name} 新加入：{G} = {g}，{h_equation}，{f_equation}"
            )
        } else {
            let values = compact_values(problem, offer);
            say!(self, "{name} {values}, new", "{name} {values}，新加入")
        }
    }

    /// The sentence for a neighbor that is already open or closed, with a G of `old_g`.
    fn known_neighbor(
        self,
        problem: &Problem,
        name: &str,
        outcome: Outcome,
        current: ScoredNode,
        offer: ScoredNode,
        old_g: Cost,
    ) -> Sentence {
        let Terms { G, open_list, closed_list, .. } = self.terms(problem.kind());
        let is_cheaper = offer.g < old_g;
        let new_g = g_expression_and_result(problem, current, offer);
        let g_equation = g_equation(problem, current, offer);
        let f_equation = f_equation(problem, offer);
        match outcome {
            Outcome::Improved => Tone::Improved.sentence(say!(
                self,
                "{name} gets a new parent: {G} falls from {old_g} to {new_g}, {f_equation}",
                "{name} 换了父节点：{G} 从 {old_g} 降为 {new_g}，{f_equation}"
            )),
            Outcome::Rerouted => Tone::Improved.sentence(say!(
                self,
                "{name} takes this deeper route: {g_equation}, where it was {old_g}",
                "{name} 改走这条更深的路线：{g_equation}，原来是 {old_g}"
            )),
            Outcome::Reopened => Tone::Improved.sentence(say!(
                self,
                "{name} reopens with a new parent: {G} falls from {old_g} to {new_g}",
                "{name} 换了父节点，回到 {open_list}：{G} 从 {old_g} 降为 {new_g}"
            )),
            Outcome::Kept if is_cheaper => Tone::Warning.sentence(say!(
                self,
                "{name} keeps {G} {old_g}: {g_equation} is lower, but these rules never update",
                "{name} 保持 {G} = {old_g}：{g_equation} 更小，但这套规则从不更新"
            )),
            Outcome::Kept => Tone::Plain.sentence(say!(
                self,
                "{name} already has {G} {old_g}, and this way is no better: {g_equation}",
                "{name} 原来的 {G} 是 {old_g}，这条走法并不更好：{g_equation}"
            )),
            _ if is_cheaper => Tone::Warning.sentence(say!(
                self,
                "{name} stays closed: {g_equation} beats {old_g}, but these rules never reopen",
                "{name} 留在 {closed_list}：{g_equation} 比 {old_g} 小，但这套规则不会重新打开它"
            )),
            _ => Tone::Plain.sentence(say!(
                self,
                "{name} is already closed",
                "{name} 已在 {closed_list:#}中"
            )),
        }
    }

    fn known_neighbor_briefly(
        self,
        problem: &Problem,
        name: &str,
        outcome: Outcome,
        offer: ScoredNode,
        old_g: Cost,
    ) -> String {
        let Terms { G, .. } = self.terms(problem.kind());
        let new_g = offer.g;
        let is_cheaper = new_g < old_g;
        let values = compact_values(problem, offer);
        match outcome {
            Outcome::Improved | Outcome::Rerouted => {
                say!(self, "{name} {values}, {G} was {old_g}", "{name} {values}，{G} 原为 {old_g}")
            }
            Outcome::Reopened => {
                say!(self, "{name} {values}, reopened", "{name} {values}，重新打开")
            }
            Outcome::Kept if is_cheaper => say!(
                self,
                "{name} keeps {G} {old_g}, ignoring {new_g}",
                "{name} 保持 {G} = {old_g}，不理会 {new_g}"
            ),
            Outcome::Kept => say!(
                self,
                "{name} keeps {G} {old_g}; {new_g} is no better",
                "{name} 保持 {G} = {old_g}，{new_g} 不更小"
            ),
            _ if is_cheaper => say!(
                self,
                "{name} stays closed, ignoring {new_g}",
                "{name} 仍然关闭，不理会 {new_g}"
            ),
            _ => say!(self, "{name} closed", "{name} 已关闭"),
        }
    }
}
