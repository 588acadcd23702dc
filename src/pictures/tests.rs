use resvg::tiny_skia::Pixmap;
use resvg::usvg::roxmltree::Document;

use super::*;
use crate::folders::Folders;
use crate::record::{Drawing, Pen, formats};
use crate::rules::Point;
use crate::theme::{Loader, Picture};

const GAMES: [&str; 3] = [
    "1. e4 {[%cal Rg1f3] [%csl Bd5]} f5 2. Qh5+ {[%cal Gg7g6]} *",
    "1. 炮二平五 马8进7 2. 炮五进四 {[%cal Yg7e6]} *",
    "h8h9i8i9j8j9k8k9l8",
];
const STYLE: Style = Style {
    bottom: Side::First,
    coordinates: Some(Notation::Coordinates),
    stone_numbers: true,
    size: 240,
    ..Style::BARE
};

fn record(text: &str) -> Record {
    formats::read(text.as_bytes()).unwrap().next().unwrap().unwrap().record.unwrap()
}

fn theme(name: &str) -> Theme {
    Loader::new(Folders::at(Path::new("no such folder"))).load(name)
}

fn png(record: &Record, node: NodeId, theme: &Theme, style: Style) -> Pixmap {
    Pixmap::decode_png(&encode(record, node, theme, style, PictureFormat::Png).unwrap()).unwrap()
}

fn svg(record: &Record, theme: &Theme, style: Style) -> String {
    String::from_utf8(encode(record, record.end(), theme, style, PictureFormat::Svg).unwrap())
        .unwrap()
}

/// The share of the bytes that differ by more than `slack`.
fn difference(one: &[u8], other: &[u8], slack: u8) -> f32 {
    assert_eq!(one.len(), other.len());
    one.iter().zip(other).filter(|(a, b)| a.abs_diff(**b) > slack).count() as f32 / one.len() as f32
}

#[track_caller]
fn assert_svg_looks_like_png(record: &Record, theme: &Theme, style: Style) {
    let expected = png(record, record.end(), theme, style);
    let text = svg(record, theme, style);
    let Ok(Picture::Vector { tree, .. }) = Picture::decode_svg(text.as_bytes()) else { panic!() };
    let mut drawn = Pixmap::new(expected.width(), expected.height()).unwrap();
    resvg::render(&tree, Default::default(), &mut drawn.as_mut());
    let share = difference(drawn.data(), expected.data(), 40);
    assert!(share < 0.004, "{share}");
}

#[test]
fn the_svg_of_every_shipped_theme_is_all_shapes_and_looks_like_the_png() {
    let style = Style { bottom: Side::Second, ..STYLE };
    for name in Folders::at(Path::new("no such folder")).subfolders("themes") {
        let theme = theme(&name);
        for record in GAMES.map(record) {
            assert!(!svg(&record, &theme, style).contains("<image"), "{name}");
            assert_svg_looks_like_png(&record, &theme, style);
        }
    }
}

#[test]
fn a_themes_scripts_stay_out_of_the_svg_and_its_bitmaps_go_in() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("themes/mine/chess");
    std::fs::create_dir_all(&folder).unwrap();
    let pawn = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 1' onload='run()'>\
        <script>run()</script><rect width='2' height='1' fill='red'/></svg>";
    std::fs::write(folder.join("wP.svg"), pawn).unwrap();
    let mut blue = Pixmap::new(64, 64).unwrap();
    blue.fill(resvg::tiny_skia::Color::from_rgba8(0, 0, 255, 255));
    for name in ["bP.png", "board.png"] {
        blue.save_png(folder.join(name)).unwrap();
    }
    let theme = Loader::new(Folders::at(home.path())).load("mine");
    let text = svg(&record(GAMES[0]), &theme, STYLE);
    assert!(!text.contains("run()") && text.matches("<image").count() == 2);
    assert_svg_looks_like_png(&record(GAMES[0]), &theme, STYLE);
}

#[test]
fn names_stay_text_in_svg() {
    let mut record = record(GAMES[0]);
    record.tags.push(("First".to_owned(), "</title><script>&\"棋\0".to_owned()));
    let text = svg(&record, &theme("default"), STYLE);
    let document = Document::parse(&text).unwrap();
    let title = document.descendants().find(|node| node.has_tag_name("title")).unwrap();
    assert_eq!(title.text(), Some("</title><script>&\"棋  – ?"));
}

#[test]
fn marks_and_arrows_follow_the_pieces_when_the_board_is_turned() {
    let (theme, mut record) = (theme("default"), record("1. a4 *"));
    let node = record.end();
    let arrow = Drawing { pen: Pen::Blue, from: Point::new(7, 1), to: Point::new(7, 4) };
    record.notes_mut(node).drawings.push(arrow);
    // The middles of h4 and of a2, in cells of 30 pixels.
    for (bottom, [h4, a2]) in
        [(Side::First, [[225, 135], [15, 195]]), (Side::Second, [[15, 105], [225, 45]])]
    {
        let picture = png(&record, node, &theme, Style { bottom, ..STYLE });
        let [h4, a2] = [h4, a2].map(|[x, y]| picture.pixel(x, y).unwrap());
        assert!(h4.blue() > 150 && h4.red() < 80, "{h4:?}");
        assert!(a2.red() > 220 && a2.blue() < 125, "{a2:?}");
    }
}

#[test]
fn every_label_has_its_outlines() {
    let theme = theme("default");
    let shapes = |text: &str, coordinates| {
        let game = record(text).final_position().unwrap();
        Scene::new(&theme, &*game, &[], Style { coordinates, ..STYLE }).items.len()
    };
    let added = |text, notation| shapes(text, Some(notation)) - shapes(text, None);
    assert_eq!(added(GAMES[0], Notation::San), 16);
    assert_eq!(added(GAMES[1], Notation::Chinese), 18);
    assert_eq!(added("t20", Notation::Coordinates), 20 + 9 + 2 * 11);
}

#[test]
fn a_gif_shows_each_position_of_the_line() {
    let theme = theme("default");
    for record in GAMES.map(record) {
        let bytes = encode(&record, Record::ROOT, &theme, STYLE, PictureFormat::Gif).unwrap();
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut frames = options.read_info(&bytes[..]).unwrap();
        let mut screen = vec![[0; 4]; usize::from(frames.width()) * usize::from(frames.height())];
        let line = record.line_after(Record::ROOT).map(|(node, _)| node);
        for node in std::iter::once(Record::ROOT).chain(line) {
            let frame = frames.read_next_frame().unwrap().unwrap();
            let changes = screen.iter_mut().zip(frame.buffer.as_chunks::<4>().0);
            changes.filter(|(_, new)| new[3] > 0).for_each(|(old, new)| *old = *new);
            let share =
                difference(screen.as_flattened(), png(&record, node, &theme, STYLE).data(), 24);
            assert!(share < 0.0005, "{share}");
        }
        assert!(frames.read_next_frame().unwrap().is_none());
    }
}

#[test]
fn a_caption_names_the_game_and_shows_who_is_to_move() {
    let theme = theme("default");
    let strip = |title: &str, moves: &str, caption, mover| {
        let record = record(&format!("[Title \"{title}\"]\n\n{moves} *"));
        let picture = png(&record, record.end(), &theme, Style { caption, mover, ..STYLE });
        assert!(picture.height() <= STYLE.size && picture.height() > picture.width());
        picture.data()[4 * picture.width().pow(2) as usize..].to_vec()
    };
    assert_ne!(strip("七星", "1. e4", true, false), strip("聚会", "1. e4", true, false));
    assert_eq!(strip("Study", "1. e4", true, false), strip("Study", "1. e4 e5", true, false));
    assert_ne!(strip("Study", "1. e4", false, true), strip("Study", "1. e4 e5", false, true));
    assert_eq!(strip("Study", "1. e4", false, true), strip("Other", "1. d4", false, true));
}
