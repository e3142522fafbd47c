//! Nodes and edges, which every space that can be searched is made of.

mod amount;
mod change;
pub(crate) mod generate;
mod id;
mod links;
mod model;
mod name;
mod place;

pub(crate) use amount::{Amount, BadAmount};
#[cfg_attr(not(feature = "cli"), expect(unused_imports))]
pub(crate) use change::Change;
pub(crate) use id::NodeId;
pub(crate) use links::{Edge, Links};
pub(crate) use model::{Graph, Node};
pub(crate) use name::{is_name, letters};
pub(crate) use place::{Frame, Place};
