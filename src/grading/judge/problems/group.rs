//! The groups into which the problems are sorted, by what they test.

use crate::search::Instance;
use crate::text::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    Simple,
    NoPath,
    Ties,
    OneWay,
    CheaperLater,
    CostlierLater,
    FirstRouteToGoal,
    MisleadingH,
    Reopening,
    Terrain,
    Random,
}

pub struct TestProblem {
    pub group: Group,
    pub instance: Instance,
}

impl Group {
    /// The English title is also its name in JSON.
    pub fn title(self, lang: Lang) -> String {
        match self {
            Self::Simple => say!(lang, "simple problems", "简单的问题"),
            Self::NoPath => say!(lang, "no path", "没有路径"),
            Self::Ties => say!(lang, "ties", "并列"),
            Self::OneWay => say!(lang, "one-way edges", "单向边"),
            Self::CheaperLater => {
                say!(lang, "a cheaper route is found later", "后来找到更便宜的走法")
            }
            Self::CostlierLater => {
                say!(lang, "a costlier route is found later", "后来找到更贵的走法")
            }
            Self::FirstRouteToGoal => {
                say!(
                    lang,
                    "the first route to the goal is not the best",
                    "到终点的第一条路不是最好的"
                )
            }
            Self::MisleadingH => say!(lang, "the heuristic misleads", "启发函数有误导"),
            Self::Reopening => {
                say!(lang, "a closed node must be reopened", "必须重新打开已关闭的节点")
            }
            Self::Terrain => say!(lang, "terrain", "地形"),
            Self::Random => say!(lang, "random problems", "随机的问题"),
        }
    }
}
