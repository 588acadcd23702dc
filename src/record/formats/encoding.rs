//! Text as people really have it: UTF-8, UTF-16, GBK, Big5, Latin-1 and others, with any line ends.

use std::collections::VecDeque;
use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, Decoder, Encoding, GB18030, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{FileError, MOST_BYTES};

const BLOCK_BYTES: u64 = 256 << 10;

fn utf16(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// The likeliest encoding of text that is not UTF-8.
pub(super) fn guess(bytes: &[u8]) -> &'static Encoding {
    let moves_in = |encoding: &'static Encoding| {
        encoding.decode_without_bom_handling(bytes).0.matches(['进', '進', '退', '平']).count()
    };
    let runs = || bytes.split(u8::is_ascii).filter(|run| !run.is_empty());
    let high_bytes: usize = runs().map(<[u8]>::len).sum();
    let (gbk_moves, big5_moves) = (moves_in(GB18030), moves_in(BIG5));
    if gbk_moves != big5_moves {
        // Big5 often decodes as GBK without an error, but never into these words.
        if gbk_moves > big5_moves { GB18030 } else { BIG5 }
    } else if high_bytes * 2 < runs().count() * 3 {
        // Accents stand alone among plain letters.
        WINDOWS_1252
    } else if high_bytes < 40
        && GB18030.decode_without_bom_handling_and_without_replacement(bytes).is_some()
    {
        // Too little for statistics, and such files are mostly Chinese.
        GB18030
    } else {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        detector.guess(None, Utf8Detection::Deny)
    }
}

/// Whole lines, in any encoding but UTF-16. `legacy` remembers a guess for the rest of the file.
fn decode_lines(bytes: &[u8], legacy: &mut Option<&'static Encoding>) -> String {
    if let Ok(text) = std::str::from_utf8(bytes) {
        return text.to_owned();
    }
    let lines = || bytes.split_inclusive(|&byte| matches!(byte, b'\n' | b'\r'));
    let (readable, foreign): (Vec<&[u8]>, Vec<&[u8]>) =
        lines().filter(|line| !line.is_ascii()).partition(|line| std::str::from_utf8(line).is_ok());
    let encoding = *legacy.get_or_insert_with(|| guess(&foreign.concat()));
    // A short Chinese line can be valid UTF-8 by chance; otherwise such lines were pasted in.
    let is_mixed = encoding.is_single_byte() || readable.len() > foreign.len();
    lines()
        .map(|line| match std::str::from_utf8(line) {
            Ok(text) if is_mixed => text.into(),
            _ => encoding.decode_without_bom_handling(line).0,
        })
        .collect()
}

/// A whole file, with `\n` as its line end.
pub(super) fn decode(bytes: &[u8]) -> String {
    let text = match utf16(bytes) {
        Some(encoding) => encoding.decode_without_bom_handling(bytes).0.into_owned(),
        None => decode_lines(bytes, &mut None),
    };
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

/// Each line of a text with its number, counted from 1.
pub(super) type Lines<'a> = Box<dyn Iterator<Item = Result<(usize, String), FileError>> + 'a>;

pub(super) fn lines<'a>(source: impl Read + 'a) -> Lines<'a> {
    Box::new(LineReader {
        source: Some(source),
        utf16: None,
        legacy: None,
        unread: Vec::new(),
        ready: VecDeque::new(),
        number: 0,
        started: false,
    })
}

struct LineReader<Source> {
    /// `None` once it has ended or failed.
    source: Option<Source>,
    utf16: Option<Decoder>,
    legacy: Option<&'static Encoding>,
    /// The start of a line whose end has not been read yet.
    unread: Vec<u8>,
    ready: VecDeque<String>,
    number: usize,
    started: bool,
}

impl<Source: Read> LineReader<Source> {
    fn read_block(&mut self, mut source: Source) -> Result<(), FileError> {
        let mut block = Vec::new();
        let is_last = source.by_ref().take(BLOCK_BYTES).read_to_end(&mut block)? == 0;
        if !std::mem::replace(&mut self.started, true) {
            self.utf16 = utf16(&block).map(Encoding::new_decoder_without_bom_handling);
        }
        if let Some(decoder) = &mut self.utf16 {
            let mut text = String::with_capacity(block.len() * 2 + 16);
            let _ = decoder.decode_to_string(&block, &mut text, is_last);
            block = text.into_bytes();
        }
        // A last `\r` may be the first half of `\r\n`.
        let searched = block.strip_suffix(b"\r").unwrap_or(&block);
        let last_end = searched.iter().rposition(|&byte| matches!(byte, b'\n' | b'\r'));
        let whole = last_end
            .map_or(if is_last { self.unread.len() } else { 0 }, |end| self.unread.len() + end + 1);
        self.unread.extend(block);
        let text = decode_lines(self.unread.drain(..whole).as_slice(), &mut self.legacy);
        for line in text.split_inclusive('\n') {
            let line = line.strip_suffix('\n').unwrap_or(line);
            let parts = line.strip_suffix('\r').unwrap_or(line).split('\r');
            self.ready.extend(parts.map(|part| part.trim_start_matches('\u{feff}').to_owned()));
        }
        if self.unread.len() > MOST_BYTES {
            return Err(FileError::TooLarge);
        }
        self.source = (!is_last).then_some(source);
        Ok(())
    }
}

impl<Source: Read> Iterator for LineReader<Source> {
    type Item = Result<(usize, String), FileError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(line) = self.ready.pop_front() {
                self.number += 1;
                return Some(Ok((self.number, line)));
            }
            let source = self.source.take()?;
            if let Err(error) = self.read_block(source) {
                return Some(Err(error));
            }
        }
    }
}
