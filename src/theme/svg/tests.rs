//! Small files that ask for endless work, and ordinary ones that use the same features.

use resvg::tiny_skia::Pixmap;

use crate::corpus;
use crate::theme::Picture;
use crate::theme::error::ErrorKind::{self, *};

const SQUARE: &str = r#"<rect width="90" height="90"/>"#;

fn svg(body: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>"#)
}

fn error_kind(text: impl AsRef<[u8]>) -> Option<ErrorKind> {
    Picture::decode_svg(text.as_ref()).err().map(|(error_kind, _)| error_kind)
}

/// Levels from `a1` on, each with `$ID` for its own id and `$BELOW` for that of the one before.
fn levels(count: usize, level: &str) -> String {
    let numbered =
        |n: usize| level.replace("$ID", &format!("a{n}")).replace("$BELOW", &format!("a{}", n - 1));
    (1..=count).map(numbered).collect()
}

fn square_with(attribute: &str) -> String {
    format!(r#"<rect width="90" height="90" {attribute}/>"#)
}

fn embedded_png(side: u32) -> String {
    let png = Pixmap::new(side, side).unwrap().encode_png().unwrap();
    let data: String = png.iter().map(|byte| format!("%{byte:02x}")).collect();
    format!(r#"<image id="i" width="90" height="90" href="data:image/png,{data}"/>"#)
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs SANQI_CORPUS")]
fn the_known_cases_are_refused() {
    let read = |name| std::fs::read(corpus::path(name)).unwrap();
    assert_eq!(error_kind(read("faults/huge-pattern.svg")), Some(TooCostly));
    assert_eq!(error_kind(read("faults/nested-patterns.svg")), Some(TooComplex));
}

#[test]
fn references_that_multiply_are_refused_however_they_are_made() {
    let twice = |attribute: &str| square_with(attribute).repeat(2);
    let zigzag = r#"<path d="M0 0 1 1 2 0 3 1 4 0 5 1"/>"#;
    let tile = r#"id="$ID" width="1" height="1""#;
    for level in [
        r##"<g id="$ID"><use href="#$BELOW"/><use href="#$BELOW"/></g>"##.to_owned(),
        format!("<pattern {tile}>{}</pattern>", twice(r#"fill="url(#$BELOW)""#)),
        format!("<pattern {tile}>{}</pattern>", twice(r#"style="stroke: url( '#$BELOW' )""#)),
        format!(r#"<g fill="url(#$BELOW)"><pattern {tile}>{}</pattern></g>"#, twice("")),
        format!(
            "<style>#$ID rect{{fill:url(#$BELOW)}}</style><pattern {tile}>{}</pattern>",
            twice("")
        ),
        format!(r#"<mask id="$ID">{}</mask>"#, twice(r#"mask="url(#$BELOW)""#)),
        format!(
            r#"<mask id="$ID"><g mask="url(#$BELOW)">{}</g></mask>"#,
            twice(r#"mask="inherit""#)
        ),
        format!(r#"<clipPath id="$ID">{}</clipPath>"#, twice(r#"clip-path="url(#$BELOW)""#)),
        format!(r#"<marker id="$ID" marker-mid="url(#$BELOW)">{zigzag}</marker>"#),
        r##"<filter id="f$ID"><feImage href="#$BELOW"/><feImage href="#$BELOW"/></filter>
            <rect id="$ID" width="9" height="9" filter="url(#f$ID)"/>"##
            .to_owned(),
    ] {
        assert_eq!(error_kind(svg(&(levels(24, &level) + SQUARE))), Some(TooComplex), "{level}");
    }
    let circle =
        r##"<g id="a"><use href="#b"/></g><g id="b"><use href="#c"/></g><use id="c" href="#a"/>"##;
    assert_eq!(error_kind(svg(circle)), Some(TooDeep));
}

#[test]
fn markup_that_takes_too_long_to_read_is_refused() {
    let with_entities = |entities: &str, uses: &str| {
        format!("<!DOCTYPE svg [{entities}]>{}", svg(&format!("<title>{uses}</title>{SQUARE}")))
    };
    let deep = |body: &str| "<g>".repeat(60) + body + &"</g>".repeat(60);
    for text in [
        with_entities(&format!("<!ENTITY a '{}'>", "x".repeat(50_000)), &"&a;".repeat(50_000)),
        with_entities(&levels(9, r#"<!ENTITY $ID "&$BELOW;&$BELOW;">"#), "&a9;"),
        svg(&square_with(&levels(20_000, "$ID='' "))),
        svg(&format!("<style>a {}{{fill:red}}</style>{}", "g ".repeat(20), deep(SQUARE))),
        svg(&format!("<style>{}a{{{}}}</style>{SQUARE}", "a,".repeat(9000), "a:b;".repeat(9000))),
        svg(r#"<path d="M0 0A1e60 1e60 0 1 1 9 9"/>"#),
        svg(&r#"<circle font-size="1e30" r="1e7em"/>"#.repeat(9)),
        svg(&(embedded_png(1500) + &r##"<use href="#i"/>"##.repeat(40))),
    ] {
        assert_eq!(error_kind(&text), Some(TooComplex), "{text:.150}");
    }
    assert_eq!(error_kind(b"\x1f\x8b\x08\0\0\0\0\0"), Some(BadSvg), "gzip is not unpacked");
    assert_eq!(error_kind(svg(&embedded_png(4097))), Some(TooManyPixels));
}

#[test]
fn a_drawing_that_takes_too_long_to_paint_is_refused() {
    let filtered = |region: &str, steps: &str| {
        format!(r#"<filter id="f" {region}>{steps}</filter>{}"#, square_with(r#"filter="url(#f)""#))
    };
    let wide = r#"x="-99" y="-99" width="999" height="999""#;
    let kernel = format!(r#"<feConvolveMatrix order="99" kernelMatrix="{}"/>"#, "1 ".repeat(9801));
    let scribble: String = (0..60_000).map(|n| format!("{} {} ", n % 97, n % 2 * 99)).collect();
    for body in [
        format!(
            r#"<pattern id="p" width="9" height="9" patternTransform="scale(99)">{SQUARE}</pattern>{}"#,
            square_with(r#"fill="url(#p)""#)
        ),
        filtered(wide, &r#"<feTurbulence numOctaves="9"/>"#.repeat(9)),
        filtered("", &r#"<feGaussianBlur stdDeviation="9"/>"#.repeat(2000)),
        filtered("", &kernel),
        format!(r#"<g transform="skewX(89.99)">{}</g>"#, filtered(wide, "<feFlood/>")),
        format!(r#"<mask id="m">{SQUARE}</mask>{}"#, square_with(r#"mask="url(#m)""#).repeat(2000)),
        format!(r#"<g opacity="0.5">{SQUARE}{SQUARE}</g>"#).repeat(5000),
        square_with(r#"stroke="red" stroke-dasharray="0.0003""#),
        format!(r#"<polygon points="{scribble}"/>"#),
    ] {
        assert_eq!(error_kind(svg(&body)), Some(TooCostly), "{body:.150}");
    }
}

#[test]
fn ordinary_uses_of_the_same_features_are_drawn() {
    let body = format!(
        r##"<style>.a, g > .b {{ fill: url(#g) }} path {{ marker-end: url(#k) }}</style>
        <linearGradient id="g"><stop stop-color="red"/><stop offset="1"/></linearGradient>
        <pattern id="p" width="0.1" height="0.1"><circle class="a" r="4"/></pattern>
        <marker id="k"><path d="M0 0 3 1 0 3z"/></marker>
        <filter id="f"><feTurbulence numOctaves="4"/><feGaussianBlur stdDeviation="2"/></filter>
        <mask id="m"><circle r="80" fill="white"/></mask><clipPath id="c">{SQUARE}</clipPath>
        <g id="u" clip-path="url(#c)" mask="url(#m)" style="&look;">{}{}</g>{}{}
        <path d="M9 9A40 40 0 1 1 9 90" stroke="blue" stroke-dasharray="1 0.5"/>"##,
        square_with(r#"fill="url(#p)""#),
        square_with(r#"filter="url(#f)""#),
        r##"<use href="#u"/>"##.repeat(3),
        embedded_png(64),
    );
    let text = format!(r#"<!DOCTYPE svg [<!ENTITY look "opacity:0.9">]>{}"#, svg(&body));
    let drawn = Picture::decode_svg(text.as_bytes()).unwrap().in_square(64).unwrap();
    assert!(drawn.pixel(20, 20).unwrap().alpha() > 0);
    let traced = r#"<path d="M9 9c1 0 2 1 2 2s-1 2-2 2-2-1-2-2z" fill="url(#g)"/>"#.repeat(5000);
    assert_eq!(
        error_kind(svg(&(body.replace("&look;", "").replace("marker-end", "x") + &traced))),
        None
    );
}

#[test]
fn what_is_too_costly_only_when_large_is_drawn_smaller_and_enlarged() {
    // At 1024 pixels its tile would take 1.6 GiB.
    let tile = r#"<pattern id="p" width="2000" height="2000" patternUnits="userSpaceOnUse">"#;
    let body = format!(r#"{tile}<rect width="50" height="90" fill="red"/></pattern>"#);
    let text = svg(&(body + &square_with(r#"fill="url(#p)""#)));
    let drawn = Picture::decode_svg(text.as_bytes()).unwrap().in_square(1024).unwrap();
    assert_eq!([490, 530].map(|x| drawn.pixel(x, 500).unwrap().red()), [255, 0]);
}
