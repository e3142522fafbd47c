//! Nodes and edges, which every space that can be searched is made of.

mod id;

pub(crate) use id::NodeId;
