//! Another program as the source of scores. It is asked thousands of times a second, so this speaks
//! just enough UCI, and sends many questions before it reads an answer, which Stockfish allows.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use super::TrainingError;
use crate::engine::Score;
use crate::rules::{Game, Move};

/// So few that they fit into any pipe, while the teacher waits for its answers to be read.
const QUESTIONS_AT_ONCE: usize = 24;

/// What some moves from a position are worth, with no search but of captures.
pub(super) struct Question {
    fen: String,
    moves: Vec<String>,
}

impl Question {
    pub(super) fn new(game: &dyn Game, moves: &[Move]) -> Self {
        let moves = moves.iter().map(|&mv| game.geometry().write(mv)).collect();
        Self { fen: game.fen().unwrap_or_default(), moves }
    }
}

pub(super) struct Teacher {
    process: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Teacher {
    pub(super) fn start(program: &mut Command) -> Result<Self, TrainingError> {
        let mut start = || {
            let mut process = program.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
            let pipes = process.stdin.take().zip(process.stdout.take());
            let (input, output) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
            let mut teacher = Self { process, input, output: BufReader::new(output) };
            teacher.input.write_all(b"uci\nsetoption name Hash value 1\n")?;
            Ok(teacher)
        };
        start().map_err(TrainingError::Teacher)
    }

    /// The mover's score for each move of each question, unless a capture or a check should follow.
    /// No question has more moves than `lines`.
    pub(super) fn ask(
        &mut self,
        questions: &[Question],
        lines: usize,
    ) -> Result<Vec<Vec<Option<Score>>>, TrainingError> {
        let mut converse = || {
            let mut text = format!("setoption name MultiPV value {lines}\n");
            let mut answers = Vec::new();
            for questions in questions.chunks(QUESTIONS_AT_ONCE) {
                for Question { fen, moves } in questions {
                    let moves = moves.join(" ");
                    text += &format!("position fen {fen}\ngo depth 1 searchmoves {moves}\n");
                }
                self.input.write_all(std::mem::take(&mut text).as_bytes())?;
                for question in questions {
                    answers.push(self.answer(question)?);
                }
            }
            Ok(answers)
        };
        converse().map_err(TrainingError::Teacher)
    }

    fn answer(&mut self, question: &Question) -> io::Result<Vec<Option<Score>>> {
        let mut scores = vec![None; question.moves.len()];
        for line in (&mut self.output).lines() {
            let line = line?;
            if line.starts_with("bestmove") {
                return Ok(scores);
            }
            let Some((figures, moves)) = line.split_once(" pv ") else { continue };
            let points =
                figures.split_once("score cp ").and_then(|(_, rest)| rest.split(' ').next());
            if let Some(index) = question.moves.iter().position(|mv| mv == moves.trim()) {
                scores[index] = points.and_then(|points| points.parse().ok()).map(Score::Points);
            }
        }
        Err(io::Error::other("it has exited"))
    }
}

impl Drop for Teacher {
    fn drop(&mut self) {
        // It may have exited already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
