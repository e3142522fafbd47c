//! The English and Chinese words that the reader knows, and what each one means.
//!
//! Synonyms share one `Word`, so later stages treat `pick`, `expand` and `选出` alike.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::grading::answer::model::ListRole;
use crate::search::NodeValue;

/// The meaning of a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Word {
    /// A label that gives nodes their role, such as `pick`, `open` or `path`.
    Role(ListRole),
    /// The name of a node's value: `F`, `G` or `H`.
    ValueName(NodeValue),
    /// Introduces a round's number, as in `round 3`.
    Round,
    /// Marks a count, as in `12 rounds`.
    Rounds,
    Cost,
    Parent,
    X,
    Y,
    /// `row` means the y coordinate only when a column is given too.
    Row,
    /// A general word for a node, such as `cell` or `node`.
    Node,
    /// The letter `S`, which may stand for the start node.
    S,
    To,
    Of,
    /// Begins the next part of a sentence, as a comma does.
    And,
    Already,
    No,
    Empty,
    /// Says that a list is incomplete, as in `3 more`.
    More,
    /// Marks a statement about the rules rather than the result, as in `each step costs 1`.
    Each,
    SquareRoot,
    Infinity,
    /// A word that only completes another, like the `value` of `G value`.
    Qualifier,
    /// A word that only holds a sentence together, such as `the` or `then`.
    Filler,
    Unknown,
}

/// Each meaning with its spellings, which are lowercase and separated by spaces.
#[rustfmt::skip]
const VOCABULARY: &[(Word, &str)] = &[
    (Word::Role(ListRole::Pick), "pick picks picked picking select selects selected selection choose chooses chose chosen choice \
        expand expands expanded expanding expansion expansions current cur curr pop pops popped dequeue dequeued take takes took taken \
        visit visits visiting remove removed extract extracted process processed explore examine order sequence trace lowest best \
        选出 选择 选中 选取 选 取出 弹出 扩展 拓展 展开 当前 访问 顺序 移出 最小 出队"),
    (Word::Role(ListRole::Open), "open openlist openset frontier fringe queue pq heap agenda candidates 开放 开启 开列表 开表 边界 队列 待扩展 待访问 待探索"),
    (Word::Role(ListRole::Closed), "close closes closed closing closelist closedlist closedset explored visited 关闭 封闭 闭合 闭表 已访问 已扩展 已探索"),
    (Word::Role(ListRole::Neighbors), "neighbor neighbors neighbour neighbours successor successors child children add adds added adding \
        new opened opens push pushed insert inserted generate generates generated discover discovered joins update updates updated \
        improve improved skip skipped 相邻 邻居 邻接 后继 子节点 子结点 加入 放入 添加 新增 更新 跳过 入队"),
    (Word::Role(ListRole::Ties), "tie ties tied 并列 平局"),
    (Word::Role(ListRole::Path), "path route solution back backtrack backtracking 路径 路线 最短路 回溯"),
    (Word::Role(ListRole::Walls), "wall walls obstacle obstacles blocked 墙 障碍 障碍物"),
    (Word::Role(ListRole::Start), "start starts starting begin source origin 起点 开始 起始 出发"),
    (Word::Role(ListRole::Goal), "goal target destination 终点 目标"),
    (Word::ValueName(NodeValue::F), "f fn fcost fscore fvalue priority 估价"),
    (Word::ValueName(NodeValue::G), "g gn gcost gscore gvalue"),
    (Word::ValueName(NodeValue::H), "h hn hcost hscore hvalue heuristic estimate 启发"),
    (Word::Round, "round step iteration iter turn r rd 轮次 步骤 回合 迭代 序号"),
    (Word::Rounds, "rounds steps iterations moves length 轮数 步数 长度 轮 步 次"),
    (Word::Cost, "cost costs total distance 代价 花费 成本 耗费 开销 距离"),
    (Word::Parent, "parent parents from via prev previous predecessor pred p 父节点 父结点 父 来自 前驱 从"),
    (Word::X, "x col column 列 横坐标"),
    (Word::Y, "y 纵坐标"),
    (Word::Row, "row 行"),
    (Word::Node, "cell cells node nodes square squares tile state position id point coordinate coordinates coords location vertex board boards \
        方格 棋局 格子 节点 结点 坐标 位置 点 格"),
    (Word::S, "s"),
    (Word::To, "to 到"),
    (Word::Of, "of"),
    (Word::And, "and 将 把"),
    (Word::Already, "already 已 已经"),
    (Word::No, "no 没有 无 不存在"),
    (Word::Empty, "empty none null nil 空"),
    (Word::More, "more etc 另有"),
    (Word::Each, "each every per diagonal diagonals straight move edge uniform 每 斜 直走"),
    (Word::SquareRoot, "sqrt 根号"),
    (Word::Infinity, "inf infinity 无穷"),
    (Word::Qualifier, "list lists set score value values n number shortest optimal final 列表 表 集合 值 最短 最优 最终 总"),
    (Word::Filler, "a an the then next now so after before that this it its is are was were be i we my our in into at on with \
        has have as by for go goes went put get got reach reached reaches found done end finally last first second third st nd th \
        initial initially there exist exists also right answer result \
        的 是 为 了 和 与 在 中 后 前 再 我 然后 接着 最后 首先 到达 找到 得到 经过 共 个 第 移入 所以 作为 也对 答案 结果 \
        一 二 三 四 五 六 七 八 九 十"),
];

/// The number of characters in the longest Chinese word of the vocabulary.
pub const MAX_CHINESE_WORD_LENGTH: usize = 3;

/// Looks up a word, which must be lowercase.
pub fn meaning(word: &str) -> Option<Word> {
    static MEANINGS: LazyLock<HashMap<&str, Word>> = LazyLock::new(|| {
        let mut meanings = HashMap::new();
        for &(meaning, spellings) in VOCABULARY {
            for spelling in spellings.split_whitespace() {
                meanings.insert(spelling, meaning);
            }
        }
        meanings
    });
    MEANINGS.get(word).copied()
}
