//! Setting and marking a class's homework, and the mistakes that students are known to make.

use crate::search::ProblemKind;
use crate::text::{Lang, Terms};

/// A misunderstanding that can explain a whole answer. The likelier come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Misconception {
    SwappedXy,
    CountsFromOne,
    NoUpdate,
    EarlyStop,
    CutsCorners,
    IgnoresG,
    IgnoresH,
    IgnoresTerrain,
    HInG,
    WrongHeuristic,
}

impl Misconception {
    /// As JSON and CSV have it.
    pub fn name(self) -> &'static str {
        match self {
            Self::SwappedXy => "swapped-xy",
            Self::CountsFromOne => "counts-from-one",
            Self::NoUpdate => "no-update",
            Self::EarlyStop => "early-stop",
            Self::CutsCorners => "cuts-corners",
            Self::IgnoresTerrain => "ignores-terrain",
            Self::IgnoresG => "ignores-g",
            Self::IgnoresH => "ignores-h",
            Self::HInG => "h-in-g",
            Self::WrongHeuristic => "wrong-heuristic",
        }
    }

    /// The built-in lesson that teaches it.
    pub fn lesson(self, domain: ProblemKind) -> &'static str {
        match (self, domain) {
            (Self::IgnoresG, _) => "greedy",
            (Self::IgnoresH, _) => "dijkstra",
            (Self::EarlyStop, ProblemKind::Grid) => "early-stop",
            (Self::NoUpdate | Self::CutsCorners, ProblemKind::Grid) => "diagonal",
            (Self::IgnoresTerrain, ProblemKind::Grid) => "terrain",
            (Self::WrongHeuristic, ProblemKind::Grid) => "overestimate",
            (Self::WrongHeuristic | Self::HInG, ProblemKind::Puzzle) => "puzzle",
            (_, ProblemKind::Grid) => "wall",
            _ => "graph",
        }
    }
}

impl Lang {
    /// What seems to have been done, and what to do instead.
    pub fn misconception(self, habit: Misconception, domain: ProblemKind) -> String {
        let Terms { node, nodes, F, G, H } = self.terms(domain);
        match habit {
            Misconception::SwappedXy => say!(
                self,
                "The {nodes} look written row first. Write (x,y): the column, and then the row.",
                "{node}像是先行后列写的。应写作 (x,y)：先列后行。"
            ),
            Misconception::CountsFromOne => say!(
                self,
                "The {nodes} look counted from 1. The top left {node} is (0,0).",
                "{node}像是从 1 数起的。左上角的{node}是 (0,0)。"
            ),
            Misconception::NoUpdate => say!(
                self,
                "An open {node} seems to keep its first {G}. When a cheaper route to it turns up, it should take that {G} and that parent.",
                "OpenList 中的{node}似乎一直保持最初的 {G}。出现代价更小的走法时，要更新它的 {G} 和父节点。"
            ),
            Misconception::EarlyStop => say!(
                self,
                "The search seems to stop when the goal is opened. Stop only when it is picked: until then, its {G} may still fall.",
                "似乎终点一加入 OpenList 就停止了。要等它被选出才能停：在那之前它的 {G} 还可能变小。"
            ),
            Misconception::CutsCorners => say!(
                self,
                "A diagonal step seems to pass a wall's corner. Look at the two {nodes} beside the step first.",
                "斜走时似乎穿过了墙角。先看看这一步两侧的{node}。"
            ),
            Misconception::IgnoresTerrain if domain == ProblemKind::Grid => say!(
                self,
                "Every step seems to cost the same. A step into a {node} marked ×N costs N times as much.",
                "似乎每一步的代价都一样。进入标有 ×N 的{node}，代价是 N 倍。"
            ),
            Misconception::IgnoresTerrain => say!(
                self,
                "Every edge seems to count as 1. Add the number on the edge to {G}.",
                "似乎每条边都按 1 算了。应把边上的数字加到 {G} 上。"
            ),
            Misconception::IgnoresG => say!(
                self,
                "Only {H} seems to count. Go by {F} = {G} + {H}: the cost so far counts too.",
                "似乎只看了 {H}。应按 {F} = {G} + {H}：已走的代价也要算。"
            ),
            Misconception::IgnoresH => say!(
                self,
                "Only {G} seems to count. Go by {F} = {G} + {H}: the guess at the rest counts too.",
                "似乎只看了 {G}。应按 {F} = {G} + {H}：剩余代价的估计也要算。"
            ),
            Misconception::HInG => say!(
                self,
                "The step seems to be added to the parent's {F}. Add it to the parent's {G}: {H} is only a guess, and is never carried on.",
                "似乎把这一步的代价加到了父节点的 {F} 上。应加到父节点的 {G} 上：{H} 只是估计，不往下传。"
            ),
            Misconception::WrongHeuristic if domain == ProblemKind::Puzzle => say!(
                self,
                "{H} seems to be worked out in another way. Use the heuristic that the rules give, and leave out the blank.",
                "{H} 似乎是用别的方法算的。请用规则给出的启发函数，并且不计空格。"
            ),
            Misconception::WrongHeuristic => say!(
                self,
                "{H} seems to be worked out in another way, or on another scale. Use the one that the rules give, in the same units as {G}.",
                "{H} 似乎是用别的方法或别的倍数算的。请用规则给出的那一种，单位与 {G} 相同。"
            ),
        }
    }

    /// The first of these, with the lesson that teaches it, and the names of any others that fit.
    pub fn likely(self, habits: &[Misconception], domain: ProblemKind) -> Option<String> {
        let (best, others) = habits.split_first()?;
        let (told, lesson) = (self.misconception(*best, domain), best.lesson(domain));
        let others = match others.iter().map(|habit| habit.name()).collect::<Vec<_>>().join(", ") {
            names if names.is_empty() => names,
            names => say!(self, "(This also fits: {names}.)", "（也符合：{names}。）"),
        };
        Some(self.join(&[
            told,
            others,
            say!(self, "See: astar-lab {lesson}", "参见：astar-lab {lesson}"),
        ]))
    }

    /// Why an answer on H is wrong.
    pub fn h_claim_differs(
        self,
        kind: ProblemKind,
        is_about_admissible: bool,
        truth: bool,
    ) -> String {
        let Terms { H, .. } = self.terms(kind);
        match (is_about_admissible, truth) {
            (true, true) => say!(
                self,
                "{H} is admissible: it is nowhere above the true distance.",
                "{H} 是可采纳的：它处处不超过实际距离。"
            ),
            (true, false) => say!(self, "{H} is not admissible:", "{H} 不可采纳："),
            (false, true) => say!(
                self,
                "{H} is consistent: it falls along no edge by more than that costs.",
                "{H} 是一致的：它沿每条边的降幅都不超过边的代价。"
            ),
            (false, false) => say!(self, "{H} is not consistent:", "{H} 不一致："),
        }
    }
}

messages! {
    yes() => "yes", "是";
    no() => "no", "否";
    is_admissible() using {H} => "Is {H} admissible?", "{H} 可采纳吗？";
    is_consistent() using {H} => "Is {H} consistent?", "{H} 一致吗？";
    sheet_path() => "Path:", "路径：";
    sheet_cost() => "Cost:", "代价：";
    sheet_save() => "Save my answer", "保存答案";
    sheet_number(number: u64) => "Sheet {number}", "题号 {number}";
    hand_in(number: u64) => "Hand in this paper, or the text file that the button on screen saves. A file typed by hand must have the line \"sheet: {number}\".",
        "请交这张纸，或交屏幕上的按钮保存的文本文件。自己输入的文件须有一行“sheet: {number}”。";
    wrote_sheets(count: usize, folder: &str) => "Sheets written to {folder}: {count}.", "已把 {count} 份练习写入 {folder}。";
    no_such_exercise() => "no seed that was tried gives such an exercise under these rules", "按这套规则，试过的题号里没有符合要求的题";
    exercises_repeat(count: usize) => "Only {count} different exercises were found, so some repeat.", "只找到 {count} 道不同的题，所以有重复。";
    wish_needs_no_map() => "--lowers-g and --h-kind choose among new exercises, so they take no map", "--lowers-g 和 --h-kind 用于挑选新生成的题，不能同时指定地图";
    no_sheets_in(name: &str) => "{name} holds no sheets. Give the file that \"worksheet -o\" wrote, and not the key. For older sheets, make them again with the same --seed.",
        "{name} 里没有练习题。请给出“worksheet -o”写出的文件，而不是答案。旧版的练习纸请用同样的 --seed 重新生成。";
    damaged_sheet(name: &str, place: usize) => "{name}: sheet {place} of this file has been damaged; make it again with the same --seed", "{name}：其中第 {place} 份练习已损坏；请用同样的 --seed 重新生成";
    two_sheets(name: &str, number: u64) => "{name}: another sheet has the number {number} and a different map or rules; mark the two sets apart", "{name}：另一份练习的题号也是 {number}，但地图或规则不同；请分开批改";
    sheets_have_rules() => "with --sheets, each sheet gives its own map and rules, so there are no flags for them", "使用 --sheets 时，地图和规则由每份练习给出，不能再加相应的参数";
    needs_answers() => "give a map and then the answers, or --sheets FILE and the answers", "请先给出地图再给出答案，或使用 --sheets 文件 再给出答案";
    no_answers_in(name: &str) => "{name} has no files to mark", "{name} 里没有可批改的文件";
    no_sheet_line(name: &str) => "{name}: no line such as \"sheet: 42\" says which sheet it answers", "{name}：缺少“sheet: 42”这样的一行，不知道答的是哪份题";
    no_such_sheet(name: &str, line: usize, number: &str) => "{name}: line {line}: no sheet has the number \"{number}\"", "{name}：第 {line} 行：没有题号为“{number}”的练习";
    sheets_unanswered(numbers: &str) => "Sheets with no answer: {numbers}", "没有收到答案的题号：{numbers}";
    sheet_answered_twice(number: u64, files: &str) => "Sheet {number} has more than one answer: {files}", "题号 {number} 收到了不止一份答案：{files}";
    commonest_mistakes() => "The commonest mistakes:", "最常见的错误：";
    show_takes_one() => "--show opens one answer; name just that file", "--show 一次只能打开一份答案；请只给出那个文件";
    students_pick() => "the student's pick", "学生选的";
    score_is(score: f64) => "score {score:.2}", "得分 {score:.2}";
    this_answer(verdict: &str) => "This answer is {verdict}.", "这份答案：{verdict}。";
}
