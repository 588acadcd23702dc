//! Positions as the fit sees them: inputs, and what the network should make of them.

use std::ops::Range;

use crate::engine::network::Input;

/// One use of the network: inputs that are summed, and a row of outputs.
#[derive(Clone)]
pub(super) struct Pass {
    pub(super) inputs: Range<u32>,
    pub(super) output: u16,
    /// What the linear terms add to its points.
    pub(super) base: i16,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::engine) enum Goal {
    /// The passes add up to the mover's lead.
    Value {
        /// The mover's expected score, from 0 to 1.
        target: f32,
        /// How much of the lead counts if it is the mover's, and if it is the other side's.
        shares: [f32; 2],
    },
    /// Each pass rates a move, and this one was the best.
    Choice {
        best: u16,
        /// The points that make a move e times as likely.
        unit: f32,
    },
}

#[derive(Clone)]
pub(super) struct Example {
    pub(super) passes: Range<u32>,
    pub(super) goal: Goal,
}

/// An example is built from the inside out: inputs, the end of their pass, more passes, its end.
#[derive(Default)]
pub(in crate::engine) struct Examples {
    inputs: Vec<Input>,
    passes: Vec<Pass>,
    pub(super) list: Vec<Example>,
}

impl Examples {
    #[inline(always)]
    pub(in crate::engine) fn input(&mut self, row: usize, count: i16) {
        self.inputs.push(Input { row: row as u16, count });
    }

    pub(in crate::engine) fn end_pass(&mut self, output: usize, base: i32) {
        let inputs = self.passes.last().map_or(0, |pass| pass.inputs.end)..self.inputs.len() as u32;
        let base = base.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        self.passes.push(Pass { inputs, output: output as u16, base });
    }

    pub(in crate::engine) fn end_example(&mut self, goal: Goal) {
        let first = self.list.last().map_or(0, |example| example.passes.end);
        self.list.push(Example { passes: first..self.passes.len() as u32, goal });
    }

    #[inline(always)]
    pub(super) fn passes(&self, example: &Example) -> &[Pass] {
        &self.passes[example.passes.start as usize..example.passes.end as usize]
    }

    #[inline(always)]
    pub(super) fn inputs(&self, pass: &Pass) -> &[Input] {
        &self.inputs[pass.inputs.start as usize..pass.inputs.end as usize]
    }

    pub(super) fn input_count(&self) -> usize {
        self.inputs.len()
    }

    /// Appends copies of some of another store's examples.
    pub(super) fn extend(&mut self, other: &Self, examples: &[Example]) {
        for example in examples {
            for pass in other.passes(example) {
                self.inputs.extend_from_slice(other.inputs(pass));
                self.end_pass(pass.output.into(), pass.base.into());
            }
            self.end_example(example.goal);
        }
    }

    pub(super) fn clear(&mut self) {
        self.inputs.clear();
        self.passes.clear();
        self.list.clear();
    }
}
