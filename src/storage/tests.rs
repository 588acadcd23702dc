use std::path::PathBuf;
use std::time::Duration;

use tempfile::TempDir;

use super::*;
use crate::folders::Folders;
use crate::locale::Locale;

/// A folder that is also the user's, with `games.pgn` in it.
fn folder() -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("games.pgn");
    fs::write(&file, "old").unwrap();
    (folder, file)
}

fn named(home: &TempDir) -> Purpose {
    Purpose::Named { home: home.path().to_owned() }
}

fn derived(home: &TempDir, source: &Path, omission: Option<Omission>) -> Purpose {
    let mut source = Source::at(source);
    source.omission = omission;
    Purpose::Derived { home: home.path().to_owned(), source }
}

fn refusal<T>(result: io::Result<T>) -> Option<Refusal> {
    result.err().map(|error| Refusal::within(&error).expect("a refusal"))
}

fn text(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

fn protect(path: &Path) {
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(path, permissions).unwrap();
}

#[test]
fn a_write_protected_file_is_refused_for_every_purpose() {
    let (home, file) = folder();
    let started = Replacement::start(&file, named(&home)).unwrap();
    protect(&file);
    assert_eq!(refusal(started.finish()), Some(Refusal::Protected));
    for purpose in [Purpose::Own, named(&home), derived(&home, &file, None)] {
        assert_eq!(refusal(write(&file, purpose, b"new")), Some(Refusal::Protected));
    }
    assert_eq!(refusal(Appender::open(&file, home.path())), Some(Refusal::Protected));
    assert_eq!((text(&file).as_str(), home.path().read_dir().unwrap().count()), ("old", 1));
}

#[test]
fn a_source_is_replaced_only_by_the_whole_of_itself_whatever_it_is_called() {
    let (home, file) = folder();
    let at = |name| home.path().join(name);
    fs::create_dir(at("sub")).unwrap();
    fs::hard_link(&file, at("hard.pgn")).unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink("games.pgn", at("soft.pgn")).unwrap();
    let lossy = || derived(&home, &file, Some(Omission::Unread));
    let names = ["games.pgn", "sub/../games.pgn", "hard.pgn"];
    for name in names.into_iter().chain(cfg!(unix).then_some("soft.pgn")) {
        let refused = refusal(write(&at(name), lossy(), b"new"));
        assert_eq!(refused, Some(Refusal::WouldLose(Omission::Unread)), "{name}");
        assert_eq!(text(&at(name)), "old");
    }
    fs::copy(&file, at("copy.pgn")).unwrap();
    write(&at("copy.pgn"), lossy(), b"less").unwrap();
    write(&file, derived(&home, &file, None), b"whole").unwrap();
    assert_eq!([text(&at("copy.pgn")), text(&file)], ["less", "whole"]);
}

#[test]
fn an_omission_found_on_the_way_counts_even_if_its_refusal_is_not_heeded() {
    let (home, file) = folder();
    let mut replacement = Replacement::start(&file, derived(&home, &file, None)).unwrap();
    let expected = Some(Refusal::WouldLose(Omission::BadGames));
    assert_eq!(refusal(replacement.omit(Omission::BadGames)), expected);
    assert_eq!(refusal(replacement.finish()), expected);
    assert_eq!(text(&file), "old");
}

#[test]
fn a_source_that_has_changed_since_it_was_read_stays() {
    let (home, file) = folder();
    let replacement = Replacement::start(&file, derived(&home, &file, None)).unwrap();
    fs::write(&file, "old and more").unwrap();
    assert_eq!(refusal(replacement.finish()), Some(Refusal::Changed));
    assert_eq!(text(&file), "old and more");
}

#[test]
fn only_the_program_writes_its_own_files() {
    let (home, _) = folder();
    let at = |name| home.path().join(name);
    for name in ["library.sqlite", "autosave-12.ron", "tabs/1.ron", "tabs-2/index", "unfiled/1.ron"]
    {
        write_own(&at(name), b"own").unwrap();
        assert_eq!(refusal(write(&at(name), named(&home), b"")), Some(Refusal::Own), "{name}");
        assert_eq!(refusal(Appender::open(&at(name), home.path())), Some(Refusal::Own));
        assert_eq!(text(&at(name)), "own");
    }
    for name in ["library.sqlite-wal", "Progress.RON", "unfiled/../settings.ron"] {
        assert_eq!(refusal(write(&at(name), named(&home), b"")), Some(Refusal::Own), "{name}");
    }
    for name in ["games.pgn", "library.ron", "autosave-copy.ron"] {
        write(&at(name), named(&home), b"new").unwrap();
    }
}

#[test]
fn what_must_be_new_replaces_nothing() {
    let (home, file) = folder();
    let other = home.path().join("other");
    write(&other, Purpose::New, b"other").unwrap();
    assert_eq!(refusal(write(&file, Purpose::New, b"")), Some(Refusal::Exists));
    assert_eq!(refusal(rename(&other, &file)), Some(Refusal::Exists));
    assert_eq!(refusal(create_private(&file)), Some(Refusal::Exists));
    assert_eq!([text(&file), text(&other)], ["old", "other"]);
}

#[cfg(unix)]
#[test]
fn a_link_stays_and_is_judged_by_the_file_behind_it() {
    let (home, _) = folder();
    let link_to = |name: &str| {
        let link = home.path().join(format!("link-to-{name}"));
        std::os::unix::fs::symlink(name, &link).unwrap();
        link
    };
    for name in ["games.pgn", "absent.pgn"] {
        let link = link_to(name);
        write(&link, named(&home), b"new").unwrap();
        assert!(link.is_symlink() && text(&home.path().join(name)) == "new");
    }
    assert_eq!(refusal(write(&link_to("autosave.ron"), named(&home), b"")), Some(Refusal::Own));
    let pipe = home.path().join("pipe");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    assert_eq!(refusal(write(&link_to("pipe"), named(&home), b"")), Some(Refusal::Device));
}

#[test]
fn a_held_file_is_tried_again_for_about_a_second() {
    let run = |failures: u32, may_pass: bool| {
        let (mut tries, mut waited) = (0, Duration::ZERO);
        let attempt = || {
            tries += 1;
            if tries > failures { Ok(()) } else { Err(io::ErrorKind::ResourceBusy.into()) }
        };
        let result = replacement::retry(attempt, |_| may_pass, |wait| waited += wait);
        (result.is_ok(), tries, waited.as_millis())
    };
    assert_eq!(run(2, true), (true, 3, 30));
    assert_eq!(run(100, true), (false, 8, 1270));
    assert_eq!(run(1, false), (false, 1, 0));
}

#[test]
fn every_refusal_has_words_in_every_language() {
    use Refusal::*;
    let losses = Omission::ALL.iter().copied().map(WouldLose);
    for refusal in [Protected, Own, Exists, Device, Changed].into_iter().chain(losses) {
        let [english, chinese] = ["en", "zh-TW"]
            .map(|tag| refusal.describe(&Locale::load(&Folders::at("".as_ref()), tag)));
        assert!(english.contains(' ') && !chinese.is_ascii(), "{refusal:?}");
    }
}
