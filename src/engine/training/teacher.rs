//! Another program as the source of scores. It is asked thousands of times a second, so this
//! speaks just enough UCI on the caller's own thread, and waits for as long as an answer takes.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use super::TrainingError;
use super::games::Chooser;
use crate::engine::Score;
use crate::rules::{Game, Move, Strictness};

pub(super) struct Teacher {
    process: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    depth: u32,
}

impl Teacher {
    pub(super) fn start(program: &mut Command, depth: u32) -> Result<Self, TrainingError> {
        let mut start = || {
            let mut process = program.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
            let pipes = process.stdin.take().zip(process.stdout.take());
            let (input, output) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
            let mut teacher = Self { process, input, output: BufReader::new(output), depth };
            teacher.input.write_all(b"uci\nsetoption name Hash value 1\n")?;
            Ok(teacher)
        };
        start().map_err(TrainingError::Teacher)
    }

    fn ask(&mut self, game: &dyn Game) -> io::Result<(Move, Score)> {
        let (fen, depth) = (game.fen().unwrap_or_default(), self.depth);
        self.input.write_all(format!("position fen {fen}\ngo depth {depth}\n").as_bytes())?;
        let mut score = None;
        for line in (&mut self.output).lines() {
            let line = line?;
            let mut words = line.split_whitespace();
            if words.next() == Some("bestmove") {
                let mv = words.next().and_then(|text| game.read(text).ok());
                let choice = mv.and_then(|mv| game.judge(mv, Strictness::FoulsLose).ok());
                let failure = || io::Error::other(format!("no score or no legal move in {fen}"));
                return choice.map(|choice| choice.mv).zip(score).ok_or_else(failure);
            }
            let mut words = words.skip_while(|&word| word != "score").skip(1);
            match (words.next(), words.next().and_then(|number| number.parse().ok())) {
                (Some("cp"), Some(points)) => score = Some(Score::Points(points)),
                (Some("mate"), Some(moves)) => score = Some(Score::Mate(moves)),
                _ => {}
            }
        }
        Err(io::Error::other("it has exited"))
    }
}

impl Chooser for Teacher {
    fn choose(&mut self, game: &dyn Game) -> Result<Option<(Move, Score)>, TrainingError> {
        self.ask(game).map(Some).map_err(TrainingError::Teacher)
    }

    fn is_teacher(&self) -> bool {
        true
    }
}

impl Drop for Teacher {
    fn drop(&mut self) {
        // It may have exited already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
