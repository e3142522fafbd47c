//! Weighted directed graphs with named nodes, the second kind of problem to search.
//!
//! `model` defines the graph itself, and is the file to read first. This module also defines
//! `NodeId`, which identifies a node in every kind of problem.

mod adjacency;
mod change;
mod coordinates;
mod decimal;
mod edge;
pub(crate) mod generate;
mod id;
mod model;
mod name;

pub(crate) use adjacency::Adjacency;
#[cfg_attr(not(feature = "app"), expect(unused_imports))]
pub(crate) use change::GraphChange;
pub(crate) use coordinates::{BoundingBox, Coordinates};
pub(crate) use decimal::{Decimal, DecimalError};
pub(crate) use edge::Edge;
pub(crate) use id::NodeId;
pub(crate) use model::{Graph, Node};
pub(crate) use name::{default_names, is_valid_name};
