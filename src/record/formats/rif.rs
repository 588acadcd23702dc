//! RenjuNet's `.rif` database: XML, with its tables of names before its games.

use std::collections::HashMap;
use std::io::BufRead;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::draft::Draft;
use super::move_string::Row;
use super::reader::Stream;
use super::{Code, Diagnostic, FileError, Loaded};
use crate::record::{Record, Verdict};
use crate::rules::{Setup, Variant};

type Attributes = HashMap<String, String>;

struct Database<Source> {
    /// `None` once the file has ended or failed.
    reader: Option<Reader<Source>>,
    /// By the name of the element, and its id.
    tables: HashMap<(String, String), Attributes>,
}

pub(super) fn declared_charset(start: &str) -> Option<String> {
    match Reader::from_str(start).read_event() {
        Ok(Event::Decl(declaration)) => Some(declaration.encoding()?.ok()?.into_owned()),
        _ => None,
    }
}

pub(super) fn read<'a>(source: impl BufRead + 'a) -> Stream<'a> {
    let mut reader = Reader::from_reader(source);
    reader.config_mut().expand_empty_elements = true;
    let mut database = Database { reader: Some(reader), tables: HashMap::new() };
    Box::new(std::iter::from_fn(move || {
        let mut reader = database.reader.take()?;
        let game = database.next_game(&mut reader).map_err(|error| {
            FileError::Damaged(Diagnostic::new(
                None,
                Code::Syntax.about(format!("byte {}: {error}", reader.error_position())),
            ))
        });
        database.reader = matches!(game, Ok(Some(_))).then_some(reader);
        game.map(|game| game.map(Into::into)).transpose()
    }))
}

fn attributes(element: &BytesStart) -> Result<Attributes, quick_xml::Error> {
    let read = |attribute: Result<quick_xml::events::attributes::Attribute, _>| {
        let attribute = attribute?;
        Ok((
            attribute.key.as_ref().to_owned(),
            attribute.normalized_value(XmlVersion::Implicit1_0)?.into_owned(),
        ))
    };
    element.attributes().map(read).collect()
}

impl<Source: BufRead> Database<Source> {
    fn next_game(
        &mut self,
        reader: &mut Reader<Source>,
    ) -> Result<Option<Loaded>, Box<dyn std::error::Error>> {
        let mut buffer = Vec::new();
        let mut game: Option<Attributes> = None;
        let mut text = String::new();
        loop {
            buffer.clear();
            match (reader.read_event_into(&mut buffer)?, &mut game) {
                (Event::Start(element), None) if element.name().as_ref() == "game" => {
                    game = Some(attributes(&element)?)
                }
                (Event::Start(element), None) => {
                    let row = attributes(&element)?;
                    self.tables.extend(
                        row.get("id")
                            .cloned()
                            .map(|id| ((element.name().as_ref().to_owned(), id), row)),
                    );
                }
                (Event::Start(_), Some(_)) => text.clear(),
                (Event::Text(part), Some(_)) => text += &part,
                (Event::CData(part), Some(_)) => text += &part,
                (Event::GeneralRef(name), Some(_)) => {
                    text += &quick_xml::escape::unescape(&format!("&{};", &*name))?
                }
                (Event::End(element), Some(game)) if element.name().as_ref() == "game" => {
                    return Ok(Some(self.game(game)));
                }
                (Event::End(element), Some(game)) => {
                    _ = game.insert(element.name().as_ref().to_owned(), std::mem::take(&mut text))
                }
                (Event::Eof, Some(_)) => {
                    return Ok(Some(Diagnostic::new(None, Code::CutShort).into()));
                }
                (Event::Eof, None) => return Ok(None),
                _ => {}
            }
        }
    }

    fn game(&self, game: &Attributes) -> Loaded {
        let own = |name: &str| game.get(name).map_or("", String::as_str);
        let looked_up = |table: &str, attribute: &str, column: &str| {
            let row = self.tables.get(&(table.to_owned(), own(attribute).to_owned()));
            row.and_then(|row| row.get(column)).map_or("", String::as_str)
        };
        let rule = looked_up("rule", "rule", "name");
        let is_gomoku = rule.to_lowercase().contains("gomoku");
        let mut draft = Draft::new(Setup { size: Some(15), ..Setup::usual(Variant::Renju) });
        for (tag, attribute) in Record::PLAYERS.into_iter().zip(["black", "white"]) {
            draft.tag(
                tag,
                &["name", "surname"].map(|column| looked_up("player", attribute, column)).join(" "),
            );
        }
        draft.tag("Event", looked_up("tournament", "tournament", "name"));
        draft.tag("Date", &looked_up("tournament", "tournament", "start").replace('-', "."));
        draft.tag("Opening", looked_up("opening", "opening", "name"));
        draft.tag("Rule", rule);
        for (tag, attribute) in
            [("Round", "round"), ("RenjuNetId", "id"), ("Offers", "alt"), ("Swaps", "swap")]
        {
            draft.tag(tag, own(attribute));
        }
        draft.verdict = match own("bresult").parse::<f32>() {
            Ok(1.0) => Some(Verdict::FirstWins),
            Ok(0.5) => Some(Verdict::Draw),
            Ok(0.0) => Some(Verdict::SecondWins),
            _ => None,
        };
        crate::record::notes::append(&mut draft.notes(Draft::ROOT).comment, own("info"));
        let Row { moves, unread, .. } = Row::of(own("move"));
        draft.add_line(moves.into_iter().map(|mv| (mv, None)));
        if let Some(rest) = unread {
            draft.error = Some(Diagnostic::new(None, Code::NotPoint.about(rest)));
        }
        // Over the board, a foul that White did not claim was played past.
        draft.check_under_any(&[Variant::Renju, Variant::Standard][usize::from(is_gomoku)..])
    }
}
