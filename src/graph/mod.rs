//! Nodes and edges, which every space that can be searched is made of.

mod adjacency;
mod change;
mod coordinates;
mod decimal;
pub(crate) mod generate;
mod id;
mod model;
mod name;

pub(crate) use adjacency::{Adjacency, Edge};
#[cfg_attr(not(feature = "cli"), expect(unused_imports))]
pub(crate) use change::GraphChange;
pub(crate) use coordinates::{BoundingBox, Coordinates};
pub(crate) use decimal::{Decimal, DecimalError};
pub(crate) use id::NodeId;
pub(crate) use model::{Graph, Node};
pub(crate) use name::{is_name, letters};
