//! Workbooks, and the limits on them.

use lianliankan_wordlist::{Choice, Reading, Source};

use crate::xlsx::{rows, workbook};
use crate::{notes, sketch};

fn open(bytes: &[u8]) -> Reading {
    lianliankan_wordlist::read(Source::Workbook(bytes), &Choice::default())
}

fn sheet(xml: &str) -> Reading {
    open(&workbook(&[("Sheet", xml)]))
}

fn pets() -> String {
    rows([["cat", "chat"], ["dog", "chien"]])
}

#[test]
fn a_cell_reads_as_the_workbook_shows_it() {
    let number = |style: usize, value: &str| format!(r#"<c s="{style}"><v>{value}</v></c>"#);
    let run = |place: &str, text: &str| {
        format!(r#"<r><rPr><vertAlign val="{place}"/></rPr><t>{text}</t></r>"#)
    };
    let rich = |runs: &[String]| {
        format!(r#"<c t="inlineStr"><is>{}<rPh><t>x</t></rPh></is></c>"#, runs.concat())
    };
    let cells = [
        [number(1, "0.75"), number(2, "0.75")],
        [number(3, "3.5"), number(0, "0.30000000000000004")],
        [number(4, "6.25E-2"), number(5, "1")],
        [number(6, "46381"), r#"<c t="b"><v>1</v></c>"#.into()],
        [
            rich(&[run("baseline", "10"), run("superscript", "-2")]),
            rich(&[run("baseline", "CO"), run("subscript", "2")]),
        ],
    ];
    let reading = sheet(&rows(cells.iter().map(|row| row.iter().map(String::as_str))));
    assert_eq!(sketch(&reading), "3/4=75% £3.50=0.3 1:30=24:00 25 Dec 2026=TRUE 10⁻²=CO₂");
}

/// Both were written by other programs' libraries: `xlwt` and `odfpy`.
#[test]
fn xls_and_ods_read_as_xlsx_does() {
    for bytes in [&include_bytes!("../shown.xls")[..], include_bytes!("../shown.ods")] {
        let reading = open(bytes);
        assert_eq!(sketch(&reading), "1/2=50% £3.50=1:30 2³=8 猫=-7");
        assert_eq!(
            notes(&reading),
            [
                "line 1 is left out as a header",
                "line 3 is left out as hidden",
                "column 2 is left out"
            ]
        );
        assert_eq!(reading.sheets, ["Empty", "Sums"]);
        for cut in (0..bytes.len()).step_by(97) {
            let mut damaged = bytes.to_vec();
            damaged[cut] ^= 0xa5;
            assert!(open(&damaged).lines.len() <= 6 && open(&bytes[..cut]).lines.len() <= 6);
        }
    }
}

#[test]
fn what_is_hidden_is_skipped_and_named() {
    let cells = rows([["cat", "old", "chat"], ["owl", "x", "hibou"], ["dog", "older", "chien"]]);
    let cells = cells.replacen("</row><row>", r#"</row><row hidden="1">"#, 1);
    let reading = sheet(&format!(r#"<cols><col min="2" max="2" hidden="1"/></cols>{cells}"#));
    assert_eq!(sketch(&reading), "cat=chat dog=chien");
    assert_eq!(notes(&reading), ["line 2 is left out as hidden", "column 2 is left out"]);
}

#[test]
fn the_list_is_found_on_any_sheet() {
    let cover = rows([["Teacher", "Ms Lee"], ["Class", "7B"]]);
    let remarks = rows([["First, learn these."], ["Then, play."]]);
    let reading =
        open(&workbook(&[("A", &cover), ("B", &remarks), ("C", &pets()), ("D", &pets())]));
    assert_eq!(sketch(&reading), "cat=chat dog=chien");
    assert_eq!(notes(&reading), ["the sheet C is read, and not A, B, D"]);

    let names = Vec::from_iter((1..=120).map(|number| number.to_string()));
    let pets = pets();
    let bytes = workbook(&Vec::from_iter(names.iter().map(|name| (&**name, &*pets))));
    let choice = Choice { sheet: Some("101".into()), ..Choice::default() };
    let reading = lianliankan_wordlist::read(Source::Workbook(&bytes), &choice);
    assert_eq!(reading.list.unwrap().title.as_str(), "101");

    let long = rows(names.chunks(2).map(|pair| pair.iter().map(String::as_str)));
    assert_eq!(sketch(&open(&workbook(&[("A", &pets), ("B", &long)]))), "Unclear(Sheet)");
}

#[test]
fn bold_rows_at_the_top_are_headers_and_one_column_may_hold_typed_pairs() {
    let bold = |text: &str| format!(r#"<c s="7" t="str"><v>{text}</v></c>"#);
    let [a, b, c, d] = ["Pets", "Animaux", "Ours", "Theirs"].map(bold);
    let headed = rows([[&*a, &*b], [&*c, &*d], ["cat", "chat"], ["dog", "chien"]]);
    for xml in [headed, rows([["cat - chat"], ["dog - chien"]])] {
        assert_eq!(sketch(&sheet(&xml)), "cat=chat dog=chien");
    }
}

#[test]
fn rows_that_are_numbered_out_of_order_are_read_as_they_stand() {
    let row = |(line, word)| format!(r#"<row r="{line}"><c t="str"><v>{word}</v></c></row>"#);
    let rows = String::from_iter([(90, "cat"), (5, "dog"), (3, "owl")].map(row));
    let reading = sheet(&format!("<sheetData>{rows}</sheetData>"));
    assert_eq!(reading.words.unwrap().words, ["cat", "dog", "owl"]);
}

#[test]
fn formulas_need_their_values() {
    let sums = |value: &str| {
        let formula = format!("<c><f>1+1</f>{value}</c>");
        sketch(&sheet(&rows([["1+1", &formula, "easy"], ["3-1", &formula, "hard"]])))
    };
    assert_eq!(
        [sums("<v>2</v>"), sums("<v/>"), sums("")],
        ["1+1=2 3-1=2", "UnsavedFormulas", "UnsavedFormulas"]
    );
}

#[test]
fn a_total_or_a_count_of_rows_needs_no_value() {
    let formula = "<c><f>ROW()</f></c>";
    let total = rows([["cat", "chat"], ["dog", "chien"], ["Total", formula]]);
    for xml in [total, rows([[formula, "cat", "chat"], [formula, "dog", "chien"]])] {
        assert_eq!(sketch(&sheet(&xml)), "cat=chat dog=chien");
    }
    let products = rows([["6", "7", formula], ["8", "9", formula]]);
    assert_eq!(sketch(&sheet(&products)), "UnsavedFormulas");
}

#[test]
fn memory_grows_only_with_the_cells_that_hold_something() {
    let far =
        r#"<row><c t="str"><v>cat</v></c><c r="XFD1" t="str"><v>x</v></c></row>"#.repeat(2000);
    let formatted = r#"<row><c s="1"/><c s="1"/></row>"#.repeat(200_000);
    let many_rows = pets().replace("</sheetData>", &(formatted + "</sheetData>"));
    let bytes =
        workbook(&[("Pets", &many_rows), ("Far", &format!("<sheetData>{far}</sheetData>"))]);
    let choice = Choice { sheet: Some("pets".into()), ..Choice::default() };
    let read = || lianliankan_wordlist::read(Source::Workbook(&bytes), &choice);
    let used = allocation_counter::measure(|| assert_eq!(sketch(&read()), "cat=chat dog=chien"));
    assert!(used.bytes_max < 2 << 20, "{used:?}");
}

#[test]
fn a_workbook_that_is_cut_off_or_unpacks_too_far_is_refused() {
    let mut bytes = workbook(&[("Pets", &pets())]);
    assert_eq!(sketch(&open(&bytes[..200])), "BrokenWorkbook");
    // The first entry of the archive's directory claims 256 MiB.
    let entry = bytes.windows(4).position(|start| start == b"PK\x01\x02").unwrap();
    bytes[entry + 27] = 0x10;
    assert_eq!(sketch(&open(&bytes)), "TooManyCells");
}
