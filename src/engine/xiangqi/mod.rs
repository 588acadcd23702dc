//! Xiangqi for the shared search.

mod attack;
mod endings;
mod evaluation;
mod position;
mod terms;

pub(super) use position::XiangqiPosition;
