//! The words for the rules of the search loop: what it picks, what it keeps, and when it stops.

use super::words::RuleWords;
use crate::search::{ProblemKind, Round, RuleSet, Rules, SearchMode, Stop, Ties, Update};
use crate::text::{Lang, Terms};

impl Lang {
    pub(super) fn base_words(self, rules: &Rules) -> RuleWords {
        let base = rules.base();
        let value = match base {
            RuleSet::Simple => "简化",
            RuleSet::Textbook => "教科书",
            RuleSet::Diagonal => "斜走",
            RuleSet::Benchmark => "基准测试",
        };
        RuleWords {
            chinese_name: "规则集",
            chinese_value: Some(value.to_owned()),
            chinese_valid_values: None,
            phrase: say!(self, "{base} rules", "{value}规则"),
            explanation: self.explain_base(rules),
            help: "A named set of rules, which replaces all of the map's own",
        }
    }

    fn explain_base(self, rules: &Rules) -> String {
        let Terms { open_list, .. } = self.terms(rules.kind);
        match rules.base() {
            RuleSet::Simple => say!(
                self,
                "The least that works: stop once the goal is opened, and never update.",
                "最简版本：终点进入 {open_list:#}就停止，从不更新。"
            ),
            RuleSet::Textbook => match rules.kind {
                ProblemKind::Grid => say!(
                    self,
                    "A* as textbooks give it, with 4 moves.",
                    "教科书上的 A*，4 个方向。"
                ),
                ProblemKind::Graph | ProblemKind::Puzzle => {
                    say!(self, "A* as textbooks give it.", "教科书上的 A*。")
                }
            },
            RuleSet::Diagonal => say!(
                self,
                "A* as game tutorials give it: 8 moves that cost 10 and 14.",
                "游戏教程里的 A*：8 个方向，代价为 10 和 14。"
            ),
            RuleSet::Benchmark => say!(
                self,
                "Moving AI's rules: 8 moves with exact costs.",
                "Moving AI 的规则：8 个方向，精确代价。"
            ),
        }
    }

    pub(super) fn algorithm_rule_words(self, rules: &Rules) -> RuleWords {
        let words = self.algorithm_words(rules.algorithm(), rules.kind);
        let name = words.full_name;
        RuleWords {
            chinese_name: "算法",
            chinese_value: Some(Self::Zh.algorithm_name(rules.algorithm())),
            chinese_valid_values: None,
            phrase: say!(self, "algorithm: {name}", "算法：{name}"),
            explanation: words.explanation,
            help: "Which open node is picked: the lowest G + H, the lowest G, the lowest H, the \
                   oldest, or the newest. ucs is another name for dijkstra. ids is iterative \
                   deepening, and ida is IDA*",
        }
    }

    pub(super) fn limit_words(self, rules: &Rules) -> RuleWords {
        RuleWords {
            chinese_name: "限深",
            chinese_value: rules.depth_limit.is_none().then(|| "不限".to_owned()),
            chinese_valid_values: Some("从 0 起的整数，或 none".to_owned()),
            phrase: match rules.depth_limit {
                None => say!(self, "depth limit: none", "限深：不限"),
                Some(limit) => say!(self, "depth limit: {limit}", "限深：{limit}"),
            },
            explanation: self.explain_limit(rules),
            help: "The depth beyond which dfs does not go",
        }
    }

    fn explain_limit(self, rules: &Rules) -> String {
        match rules.depth_limit {
            None => say!(self, "The search may go to any depth.", "搜索的深度不受限制。"),
            Some(limit) => say!(
                self,
                "Depth-limited search: cut every node that is deeper than {limit}.",
                "深度受限搜索：剪掉深度超过 {limit} 的节点。"
            ),
        }
    }

    pub(super) fn search_mode_words(self, rules: &Rules) -> RuleWords {
        let (english, value) = match rules.search_mode() {
            SearchMode::Graph => ("graph search", "图搜索"),
            SearchMode::Tree => ("tree search", "树搜索"),
            SearchMode::Acyclic => ("tree search without cycles", "无环树搜索"),
        };
        RuleWords {
            chinese_name: "搜索方式",
            chinese_value: Some(value.to_owned()),
            chinese_valid_values: None,
            phrase: self.choose(english, value).to_owned(),
            explanation: self.explain_search_mode(rules),
            help: "Graph search, which has a closed list; tree search, which has none; or tree \
                   search that skips cycles",
        }
    }

    fn explain_search_mode(self, rules: &Rules) -> String {
        let Terms { node, closed_list, .. } = self.terms(rules.kind);
        match rules.search_mode() {
            SearchMode::Graph => say!(
                self,
                "Graph search: a closed list keeps a {node} from being searched twice.",
                "图搜索：{closed_list:#}使同一个{node}不会被重复搜索。"
            ),
            SearchMode::Tree => say!(
                self,
                "Tree search: there is no closed list, and each route to a {node} is an entry of its own.",
                "树搜索：没有 {closed_list}，通向{node}的每条路线都是单独的一项。"
            ),
            SearchMode::Acyclic => say!(
                self,
                "Tree search: each route is an entry of its own, but none goes back to a {node} that it has passed.",
                "无环树搜索：每条路线都是单独的一项，但不回到这条路线已经过的{node}。"
            ),
        }
    }

    pub(super) fn ties_words(self, rules: &Rules) -> RuleWords {
        let Terms { H, .. } = self.terms(rules.kind);
        let (english, value) = match rules.ties() {
            Ties::LowH => (format!("lowest {H} first"), format!("{H} 最小")),
            Ties::Oldest => ("oldest first".into(), "最先加入".into()),
            Ties::Newest => ("newest first".into(), "最后加入".into()),
            Ties::Reading => ("reading order".into(), "先行后列".into()),
            Ties::Name => ("by name".into(), "按名字".into()),
        };
        RuleWords {
            chinese_name: "并列",
            chinese_value: Some(value.clone()),
            chinese_valid_values: None,
            phrase: say!(self, "ties: {english}", "并列：{value}"),
            explanation: self.explain_ties(rules),
            help: "Which node is picked when several have the lowest F",
        }
    }

    fn explain_ties(self, rules: &Rules) -> String {
        let Terms { F, H, .. } = self.terms(rules.kind);
        match rules.ties() {
            Ties::LowH => say!(
                self,
                "Among equal {F}, take the lowest {H}, then the first in.",
                "{F} 相同时选 {H} 最小的；仍相同则选最先加入的。"
            ),
            Ties::Oldest => {
                say!(self, "Among equal {F}, take the first in.", "{F} 相同时选最先加入的。")
            }
            Ties::Newest => {
                say!(self, "Among equal {F}, take the last in.", "{F} 相同时选最后加入的。")
            }
            Ties::Name => say!(
                self,
                "Among equal {F}, take the name that sorts first.",
                "{F} 相同时选名字排在最前的。"
            ),
            Ties::Reading => say!(
                self,
                "Among equal {F}, take the top row, then the leftmost.",
                "{F} 相同时选最上面一行里最靠左的。"
            ),
        }
    }

    pub(super) fn stop_words(self, rules: &Rules) -> RuleWords {
        let (value, phrase) = match rules.stop() {
            Stop::Open => {
                ("终点加入时", say!(self, "stop when the goal is opened", "终点加入时停止"))
            }
            Stop::Closed => {
                ("终点关闭时", say!(self, "stop when the goal is picked", "终点被选出时停止"))
            }
        };
        RuleWords {
            chinese_name: "停止",
            chinese_value: Some(value.to_owned()),
            chinese_valid_values: None,
            phrase,
            explanation: self.explain_stop(rules),
            help: "Whether the search stops as soon as the goal is opened, or when it is closed",
        }
    }

    fn explain_stop(self, rules: &Rules) -> String {
        let Terms { open_list, closed_list, .. } = self.terms(rules.kind);
        match rules.stop() {
            Stop::Open => say!(
                self,
                "Stop after the round that puts the goal in the open list.",
                "终点进入 {open_list:#}的那一轮结束后停止。"
            ),
            Stop::Closed if rules.is_tree() => {
                say!(self, "Stop when the goal is picked.", "终点被选出时停止。")
            }
            Stop::Closed => say!(
                self,
                "Stop when the goal is picked and closed.",
                "终点被选出并移入 {closed_list:#}时停止。"
            ),
        }
    }

    pub(super) fn update_words(self, rules: &Rules) -> RuleWords {
        let Terms { node, nodes, .. } = self.terms(rules.kind);
        let (value, phrase) = match rules.update() {
            Update::Never => ("从不", say!(self, "never update a {node}", "从不更新")),
            Update::Open => ("关闭之前", say!(self, "update open {nodes}", "关闭之前可以更新")),
            Update::Reopen => {
                ("可重新打开", say!(self, "update, and reopen closed {nodes}", "更新，可重新打开"))
            }
        };
        RuleWords {
            chinese_name: "更新",
            chinese_value: Some(value.to_owned()),
            chinese_valid_values: None,
            phrase,
            explanation: self.explain_update(rules),
            help: "Which nodes take a cheaper route that is found later: none, open ones, or closed \
                   ones too",
        }
    }

    fn explain_update(self, rules: &Rules) -> String {
        let Terms { node, G, open_list, .. } = self.terms(rules.kind);
        if rules.is_tree() {
            return say!(
                self,
                "Tree search updates nothing: a cheaper route is one more entry.",
                "树搜索不做更新：代价更小的走法只是新的一项。"
            );
        }
        match rules.update() {
            Update::Never => say!(
                self,
                "A {node} keeps its first {G} and parent, even if a cheaper route turns up.",
                "{node}保持最初的 {G} 和父节点，即使出现代价更小的走法。"
            ),
            Update::Open => say!(
                self,
                "A cheaper route gives an open {node} a new {G} and parent.",
                "出现代价更小的走法时，更新 {open_list:#}中{node}的 {G} 和父节点。"
            ),
            Update::Reopen => say!(
                self,
                "A cheaper route gives any {node} a new {G} and parent, and reopens it if closed.",
                "出现代价更小的走法时，更新 {G} 和父节点；已关闭的{node}重新打开。"
            ),
        }
    }

    pub(super) fn picks_words(self, rules: &Rules) -> RuleWords {
        let valid_values = match rules.kind {
            ProblemKind::Grid => "方格，例如 '1,2 2,2 2,3'",
            ProblemKind::Graph => "名字，例如 'S, A, C'",
            ProblemKind::Puzzle => "棋局，例如 '283164705, 283104765'",
        };
        RuleWords {
            chinese_name: "手动指定",
            chinese_value: None,
            chinese_valid_values: Some(valid_values.to_owned()),
            phrase: self.picks_phrase(rules),
            explanation: self.explain_picks(rules),
            help: "Your own choice among the tied nodes, for each round from the first",
        }
    }

    fn picks_phrase(self, rules: &Rules) -> String {
        if !rules.has_picks() {
            return say!(self, "no picks by hand", "没有手动改选");
        }
        let count = match rules.kind {
            ProblemKind::Grid => rules.picks.len(),
            ProblemKind::Graph | ProblemKind::Puzzle => rules.named_picks.split(',').count(),
        };
        let rounds = self.round_count(Round(count as u32));
        say!(self, "picks by hand: {rounds}", "手动改选：{rounds}")
    }

    fn explain_picks(self, rules: &Rules) -> String {
        let Terms { node, .. } = self.terms(rules.kind);
        say!(
            self,
            "Your own choices among ties, one a round. To make them part of the map, press Enter and accept them.",
            "并列时手动指定的{node}，每轮一个。按 Enter 并确定，就把它们记入地图。"
        )
    }
}
