//! The errors and notices about a graph, whether it was read from a file or typed in the editor.

use crate::mapfile::graph_error::GraphError;
use crate::mapfile::graph_notice::{Directions, GraphFormat, GraphNotice};
use crate::text::{Lang, strip_control_chars};

impl Lang {
    /// Says what is wrong with a graph, without naming a file or a line.
    pub fn graph_error(self, error: &GraphError) -> String {
        strip_control_chars(&self.choose(error.to_string(), graph_error_in_chinese(error)))
    }
}

pub(super) fn graph_error_in_chinese(error: &GraphError) -> String {
    match error {
        GraphError::Line(text) => {
            format!("“{text}”不是边、h 或位置；写法如“A -> B: 5”“h(A) = 3”“at(A) = 40,10”")
        }
        GraphError::Name(text) => {
            format!("“{text}”不能作名字：名字须为 1 到 60 个字符，且不含 :、->、-- 和控制字符")
        }
        GraphError::NotANumber(text) => format!("“{text}”不是数"),
        GraphError::PointAmongCommas(text) => {
            format!("其他的数用逗号作小数点，所以 {text} 中的点可能是千位分隔符；请去掉这个点")
        }
        GraphError::Negative(text) => {
            format!("{text} 是负数；A* 要求代价和 h 不小于 0，否则绕远反而可能更便宜")
        }
        GraphError::TooLarge(text) => format!("{text} 超过了 1000000000 的上限"),
        GraphError::EndlessCost => "边的代价不能是 inf；请删去这条边，或在代价后写 closed".into(),
        GraphError::Place(text) => format!("“{text}”不是位置；写法如 40,10"),
        GraphError::NoSuchNode(name) => format!("图中没有节点“{name}”"),
        GraphError::TooManyNodes => "节点数超过了 100000 的上限".into(),
        GraphError::TooManyEdges => "边数超过了 1000000 的上限".into(),
        GraphError::NotAGrid => "文件头表明这不是网格".into(),
        GraphError::NoNodes => "图中没有节点".into(),
        GraphError::TableLine(text) => format!("h 表的每行应是一个名字和一个数，“{text}”不是"),
        GraphError::Ragged { found, expected } => {
            format!("这一行有 {found} 个代价，但矩阵有 {expected} 列")
        }
        GraphError::Syntax(format, reason) => format!("无法按 {format} 读取：{reason}"),
        GraphError::CutShort => "最后一个括号还没有闭合，文件就结束了".into(),
        GraphError::TooDeep => "嵌套太深，不可能是一张图".into(),
        GraphError::UnknownCost(attribute) => {
            format!("这条边没有代价，但有 {attribute}；如果这就是代价，请写成 weight=数")
        }
        GraphError::WrongCounts { claimed: [nodes, edges], found: [found_nodes, found_edges] } => {
            format!(
                "这一行写明有 {nodes} 个节点、{edges} 条边，但后面有 {found_nodes} 个节点、{found_edges} 条边"
            )
        }
        GraphError::UnknownForm => "这像是一张图，但格式无法读取；请写成这样：".into(),
        GraphError::UnusedNumbers(names) => {
            format!("{names} 中的数可能是代价或 h；如果是 h，请把它命名为 h，否则请把图写成这样：")
        }
        GraphError::OddNode(name) => {
            format!("“{name}”会成为节点，但它和其他节点不像；请把图写成这样：")
        }
        GraphError::CostFirst => "每一对数似乎是代价在前、节点在后；请把图写成这样：".into(),
        GraphError::NotAGraphTest => {
            "这是 Berkeley 测试文件，但不是图的测试；如果其中有迷宫，请把它单独存成一个文件".into()
        }
    }
}

pub(super) fn graph_notice_in_chinese(notice: &GraphNotice) -> String {
    match notice {
        GraphNotice::Foreign { form, nodes, edges, directions } => {
            let form = match form {
                GraphFormat::EdgeList => "边的列表",
                GraphFormat::Adjacency => "“节点、h、各条边”的格式",
                GraphFormat::Matrix => "邻接矩阵",
                GraphFormat::NumberedMatrix => "节点从 0 编号的邻接矩阵",
                GraphFormat::MatrixWithGuessedLabels => {
                    "邻接矩阵（第一行和第一列当作节点名，而不是代价）"
                }
                GraphFormat::Dictionary => "源代码中的字典",
                GraphFormat::Berkeley => " Berkeley 测试文件",
                GraphFormat::AiSpace => " AIspace 文件",
                GraphFormat::Dot => " DOT 文件",
                GraphFormat::GraphMl => " GraphML 文件",
                GraphFormat::NodeLink => " node-link JSON 文件",
                GraphFormat::Dimacs => " DIMACS 文件",
            };
            let directions = match directions {
                Directions::OneWay => "单向边（可用 --undirected 更改）",
                Directions::TwoWay => "双向边（可用 --directed 更改）",
                Directions::Mixed => "边，单向或双向按文件所写",
            };
            format!("按{form}读取，{nodes} 个节点，{edges} 条{directions}")
        }
        GraphNotice::CostFrom(names) => format!("代价取自 {names}"),
        GraphNotice::HFrom(names) => format!("h 取自 {names}"),
        GraphNotice::NoCost(line) => format!("没有代价的边（如第 {line} 行）按 1 计"),
        GraphNotice::Unused(names) => format!("没有使用 {names} 中的值"),
        GraphNotice::Rounded(line) => format!("已舍入到四位小数，首次在第 {line} 行"),
        GraphNotice::Twice(edge, line) => {
            format!("第 {line} 行再次给出 {edge}，代价不同，保留较小的")
        }
        GraphNotice::NoH(names) => format!("{names} 没有 h，按 0 计"),
        GraphNotice::NoHAtAll => "没有给出 h，全部按 0 计".into(),
        GraphNotice::Alike(first, second) => format!("“{first}”和“{second}”是两个节点"),
        GraphNotice::Title(line) => format!("跳过了到第 {line} 行为止的标题"),
        GraphNotice::NoEdge(names) => format!("{names} 没有边"),
        GraphNotice::CostInName(line) => {
            format!("第 {line} 行的数被当作名字的一部分；代价应写在冒号之后")
        }
        GraphNotice::OneOfSeveral(line) => format!("有多个字典，边取自第 {line} 行起"),
        GraphNotice::Counts(line) => format!("第 {line} 行是节点数和边数"),
        GraphNotice::DecimalCommas => "数中的逗号视为小数点".into(),
        GraphNotice::CouldBeGraph => {
            "但也可能是一张图；--kind graph 按图读取，--kind grid 按现在这样读取".into()
        }
    }
}
