//! Finding the tables, and refusing those that are not sound.

use std::{env, fs};

use super::*;
use crate::engine::Exact;
use crate::engine::tablebase::catalogue::reach;
use crate::folders::Folders;
use crate::locale::Locale;
use crate::record::formats::Describe;

#[test]
fn checksums_are_those_of_the_generator_of_the_tables() {
    for (length, sum) in [
        (64, 0x266c_bd6e_bb02_7997_2064_8342_e2f1_710c),
        (256, 0xf7b0_ce9f_3073_a674_ed24_3b55_6ae8_592e),
        (320, 0xd02b_2ba6_42d4_95dc_0e88_284c_f9f4_cd1a),
        (960, 0x8434_8914_1e19_30cf_0fb7_06b9_32ce_c5be),
        ((1 << 24) + 64, 0xbad7_e543_8420_eef5_2028_8ed2_946e_dcbc),
    ] {
        let bytes: Vec<u8> = (0..length).map(|place| (place % 251) as u8).collect();
        assert_eq!(u128::from_be_bytes(checksum(&bytes[..]).unwrap()), sum, "{length}");
    }
}

#[test]
fn every_ending_has_its_usual_name() {
    let count = |men| Material::all().iter().filter(|material| material.men() == men).count();
    assert_eq!([3, 4, 5, 6, 7].map(count), [5, 30, 110, 365, 1001]);
    let name = |fen| Material::of(chess(fen, "").board()).to_string();
    assert_eq!(name("k7/1rp5/8/8/8/8/8/1Q5K w - - 0 1"), "KRPvKQ");
    assert_eq!(name("k7/1qp5/8/8/8/8/8/2RR3K w - - 0 1"), "KQPvKRR");
}

#[test]
fn a_probe_reaches_the_endings_after_captures_and_promotions() {
    let names = |name, metric| {
        let mut names: Vec<_> =
            reach(material(name), metric).iter().map(Material::to_string).collect();
        names.sort();
        names.join(" ")
    };
    assert_eq!(names("KPvK", Metric::Wdl), "KPvK KvK");
    assert_eq!(names("KPvK", Metric::Dtz), "KBvK KNvK KPvK KQvK KRvK KvK");
    assert_eq!(names("KRvKP", Metric::Wdl), "KBvK KNvK KPvK KQvK KRvK KRvKP KvK");
}

#[test]
fn several_folders_count_as_one() {
    let one = TestTables::new().wdl("KQvK", [WIN, LOSS]).dtz("KQvK", 9);
    let other = TestTables::new().wdl("KQvK", [DRAW, DRAW]).wdl("KQRvKR", [WIN, LOSS]);
    let tables = Tablebase::open(env::join_paths([one.0.path(), other.0.path()]).unwrap()).unwrap();
    assert_eq!((tables.count(), tables.men()), (3, 5));
    let (second, game) = (other.open().unwrap(), chess("8/8/8/4k3/8/8/8/KQ6 w - - 0 1", ""));
    for _ in 0..2 {
        assert_eq!(tables.result(game.board()), Some(Exact::Win));
        assert_eq!(second.result(game.board()), Some(Exact::Draw));
    }
}

#[test]
fn a_folder_without_tables_is_refused() {
    let folder = TestTables::new();
    let empty = Err(TablebaseError::NoTables(folder.0.path().into()));
    assert_eq!(folder.open(), empty);
    let folder = folder.dtz("KQvK", 9);
    assert_eq!(folder.open(), empty);
    for path in [folder.path("nothing"), folder.path("KQvK.rtbz")] {
        assert_eq!(Tablebase::open(&path), Err(TablebaseError::NoFolder(path)));
    }
    assert_eq!(Tablebase::open(""), Err(TablebaseError::Unnamed));
}

#[test]
fn a_table_that_is_cut_changed_or_renamed_is_refused() {
    let folder = TestTables::new().wdl("KQvK", [WIN, LOSS]);
    let (name, path) = ("KQvK.rtbw", folder.path("KQvK.rtbw"));
    let sound = fs::read(&path).unwrap();
    for place in 0..sound.len() {
        folder.write(name, &sound[..place]);
        assert_eq!(folder.open(), Err(TablebaseError::Incomplete(path.clone())));
        folder.write(name, &sound);
        folder.damage(name, place);
        assert_eq!(folder.open(), Err(TablebaseError::Damaged(path.clone())));
    }
    folder.write(name, &sound);
    for other in ["KRvK.rtbw", "KQvK.rtbz", "KQQQvKQ.rtbw"] {
        folder.write(other, &sound);
        assert_eq!(folder.open(), Err(TablebaseError::Damaged(folder.path(other))));
        fs::remove_file(folder.path(other)).unwrap();
    }
}

#[test]
fn every_language_names_the_results_and_the_faulty_path() {
    use TablebaseError::*;
    let unreadable = |path| Unreadable(path, String::new());
    for tag in ["en", "zh-CN", "zh-TW"] {
        let locale = Locale::load(&Folders::at("".as_ref()), tag);
        for error in [NoFolder, NoTables, UnfitPath, Incomplete, Damaged, Changed, unreadable] {
            assert!(error("my tables".into()).describe(&locale).contains("my tables"));
        }
        for key in ["exact", "unnamed"] {
            assert!(!locale.text(&format!("tablebase-{key}")).contains("tablebase-"));
        }
    }
}
