//! A file's bytes as text, a block at a time. chardetng names the encoding, and encoding_rs decodes.

use std::io::{self, Read};

use encoding_rs::{Decoder, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::folders::likely_encoding;

const BLOCK_BYTES: usize = 1 << 20;

/// What is known of a file's encoding before it is read.
#[derive(Clone, Copy, Default)]
pub(super) struct Charset {
    /// By a byte-order mark, or by the user.
    pub(super) named: Option<&'static Encoding>,
    /// The legacy code page that the file's own text names.
    pub(super) declared: Option<&'static Encoding>,
}

impl Charset {
    pub(super) fn new(start: &[u8], named: Option<&'static Encoding>) -> Self {
        let marked = Encoding::for_bom(start).map(|(encoding, _)| encoding);
        Self { named: marked.or(named), declared: None }
    }

    pub(super) fn of(self, bytes: &[u8]) -> &'static Encoding {
        self.named.unwrap_or_else(|| match likely_encoding(bytes) {
            // An editor that saves a file as UTF-8 leaves its declaration as it was.
            likely if likely == UTF_8 => likely,
            likely => self.declared.unwrap_or(likely),
        })
    }
}

pub(super) struct Block {
    pub(super) text: String,
    pub(super) encoding: &'static Encoding,
    /// Whether some bytes were no text, and became U+FFFD.
    pub(super) is_damaged: bool,
}

/// Each block has its own encoding, since a large file's first accent may come late.
pub(super) struct Blocks<'a> {
    /// `None` once it has ended or failed.
    source: Option<Box<dyn Read + 'a>>,
    charset: Charset,
    unread: Vec<u8>,
    /// Kept where a character may go on into the next block.
    decoder: Option<Decoder>,
}

impl<'a> Blocks<'a> {
    pub(super) fn new(source: impl Read + 'a, charset: Charset) -> Self {
        Self { source: Some(Box::new(source)), charset, unread: Vec::new(), decoder: None }
    }

    /// The next bytes, and the decoder for them.
    fn next_bytes(&mut self) -> io::Result<Option<(Vec<u8>, Decoder)>> {
        let Some(mut source) = self.source.take() else { return Ok(None) };
        // Reading ahead keeps the last block from being too short to tell its encoding.
        let wanted = 2 * BLOCK_BYTES - self.unread.len();
        let mut end = source.by_ref().take(wanted as u64).read_to_end(&mut self.unread)?;
        if end == wanted {
            self.source = Some(source);
            let last = self.unread[..BLOCK_BYTES].iter().rposition(stands_alone);
            end = last.map_or(BLOCK_BYTES, |last| last + 1);
        } else {
            end = self.unread.len();
        }
        let later = self.unread.split_off(end);
        let bytes = std::mem::replace(&mut self.unread, later);
        let fresh = || self.charset.of(&bytes).new_decoder_without_bom_handling();
        let decoder = self.decoder.take().unwrap_or_else(fresh);
        Ok(Some((bytes, decoder)))
    }

    fn keep(&mut self, bytes: &[u8], decoder: Decoder) {
        let goes_on = self.charset.named.is_some() || !bytes.last().is_some_and(stands_alone);
        self.decoder = goes_on.then_some(decoder);
    }

    /// How many bytes of the file make the first `length` bytes of its text, and the encoding there.
    pub(super) fn locate(mut self, mut length: usize) -> io::Result<(usize, &'static Encoding)> {
        let (mut offset, mut encoding) = (0, self.charset.declared.unwrap_or(UTF_8));
        let mut has_shown = false;
        while (length > 0 || !has_shown)
            && let Some((bytes, mut decoder)) = self.next_bytes()?
        {
            // A block of ASCII says nothing of the file's encoding.
            if !bytes.is_ascii() || self.charset.named.is_some() {
                (encoding, has_shown) = (decoder.encoding(), true);
            }
            let mut rest = &bytes[..];
            while length > 0 && !rest.is_empty() {
                // No byte gives more than three, so this never goes too far.
                let (part, later) = rest.split_at((length / 4).clamp(1, rest.len()));
                length = length.saturating_sub(decode(&mut decoder, part, false).text.len());
                (offset, rest) = (offset + part.len(), later);
            }
            self.keep(&bytes, decoder);
        }
        Ok((offset, encoding))
    }
}

/// No code page has such a byte inside a character.
fn stands_alone(byte: &u8) -> bool {
    *byte < b'0'
}

/// Unless it `is_last`, a character that is cut off at the end is held back.
pub(super) fn decode(decoder: &mut Decoder, bytes: &[u8], is_last: bool) -> Block {
    let room = decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default();
    let mut text = String::with_capacity(room);
    let (_, _, is_damaged) = decoder.decode_to_string(bytes, &mut text, is_last);
    Block { text, encoding: decoder.encoding(), is_damaged }
}

impl Iterator for Blocks<'_> {
    type Item = io::Result<Block>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.next_bytes().transpose()?.map(|(bytes, mut decoder)| {
            let block = decode(&mut decoder, &bytes, self.source.is_none());
            self.keep(&bytes, decoder);
            block
        }))
    }
}

/// The text's bytes, or the first character that the encoding lacks.
pub(crate) fn encode(text: &str, encoding: &'static Encoding) -> Result<Vec<u8>, char> {
    // encoding_rs reads UTF-16, but does not write it.
    if encoding == UTF_16LE || encoding == UTF_16BE {
        let bytes = if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
        return Ok(text.encode_utf16().flat_map(bytes).collect());
    }
    let is_lacking = |letter: &char| encoding.encode(letter.encode_utf8(&mut [0; 4])).2;
    match encoding.encode(text) {
        (bytes, _, false) => Ok(bytes.into_owned()),
        _ => Err(text.chars().find(is_lacking).unwrap_or(char::REPLACEMENT_CHARACTER)),
    }
}
