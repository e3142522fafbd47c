//! Stage 6: combines the lines into an answer.

pub mod assembler;
mod final_pass;
mod role_inference;
mod state;
