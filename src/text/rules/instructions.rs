//! Turns a problem's rules into instructions for doing the search by hand.

use crate::search::{Problem, ProblemKind, Rule, Ties, Weight};
use crate::text::{Lang, Terms};

impl Lang {
    /// Everything that a student needs to know to do the search by hand, in four paragraphs.
    /// Rules that have no effect on this problem are left out.
    pub fn hand_search_instructions(self, problem: &Problem) -> Vec<String> {
        vec![
            self.how_to_move(problem),
            self.how_to_score_nodes(problem),
            self.how_to_do_a_round(problem),
            self.how_to_update_and_stop(problem),
        ]
    }

    fn how_to_move(self, problem: &Problem) -> String {
        let rules = problem.rules();
        match problem.kind() {
            ProblemKind::Grid => {
                let mut sentences = vec![
                    say!(
                        self,
                        "A cell is (x,y): column, then row, from 0. Black cells are walls, and cannot be entered.",
                        "方格写作 (x,y)：先列后行，从 0 开始。黑色方格是墙，不能进入。"
                    ),
                    self.explain_rule(rules, Rule::Moves),
                ];
                if problem.has_diagonals() {
                    sentences.push(self.explain_rule(rules, Rule::Corners));
                }
                sentences.push(self.explain_rule(rules, Rule::Costs));
                self.join_sentences(&sentences)
            }
            ProblemKind::Graph => say!(
                self,
                "The number on an edge is its cost. An edge with an arrow runs one way, and one without runs both.",
                "边上的数字是它的代价。带箭头的边是单向的，不带箭头的是双向的。"
            ),
            ProblemKind::Puzzle => say!(
                self,
                "A move slides a tile into the blank, and costs 1.",
                "每步把一个数码滑进空格，代价为 1。"
            ),
        }
    }

    fn how_to_score_nodes(self, problem: &Problem) -> String {
        let Terms { node, G, .. } = self.terms(problem.kind());
        let rules = problem.rules();

        let mut sentences =
            vec![say!(self, "{G} is the cost from the start.", "{G} 是从起点走到这里的代价。")];
        if problem.has_terrain() {
            sentences.push(say!(
                self,
                "A step into a {node} marked ×N costs N times as much.",
                "进入标有 ×N 的{node}，代价是 N 倍。"
            ));
        }
        if problem.has_h() {
            sentences.push(self.explain_rule(rules, Rule::Heuristic));
            if rules.weight() != Weight::ONE {
                sentences.push(self.explain_rule(rules, Rule::Weight));
            }
        }
        self.join_sentences(&sentences)
    }

    fn how_to_do_a_round(self, problem: &Problem) -> String {
        let Terms { node, open_list, closed_list, .. } = self.terms(problem.kind());
        let rules = problem.rules();
        let picks_by_f = problem.algorithm().picks_by_f();

        let mut sentences = vec![self.explain_rule(rules, Rule::Algorithm)];
        if picks_by_f {
            sentences.push(self.explain_rule(rules, Rule::Ties));
        }
        sentences.push(if problem.is_tree() {
            say!(
                self,
                "Take it out, and add its neighbors to the open list.",
                "把它移出，再把相邻{node}加入 {open_list}。"
            )
        } else {
            say!(
                self,
                "Close it, and add its new neighbors to the open list.",
                "把它移入 {closed_list}，再把新的相邻{node}加入 {open_list}。"
            )
        });

        // The order of the neighbors matters only if a pick can depend on which was opened first.
        let order_matters = !picks_by_f || !matches!(problem.ties(), Ties::Reading | Ties::Name);
        if order_matters {
            sentences.push(self.explain_rule(rules, Rule::Order));
        }
        self.join_sentences(&sentences)
    }

    fn how_to_update_and_stop(self, problem: &Problem) -> String {
        let rules = problem.rules();
        let mut sentences = Vec::new();
        if problem.is_tree() {
            sentences.push(self.explain_rule(rules, Rule::Search));
        } else if problem.algorithm().picks_by_f() {
            sentences.push(self.explain_rule(rules, Rule::Update));
        }
        sentences.push(self.explain_rule(rules, Rule::Stop));
        self.join_sentences(&sentences)
    }
}
