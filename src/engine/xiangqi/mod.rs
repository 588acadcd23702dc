//! Xiangqi for the shared search.

mod attack;
mod endings;
mod evaluation;
mod features;
mod position;
mod terms;

pub(super) use position::XiangqiPosition;
