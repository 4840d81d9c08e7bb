//! Lists in JSON, Markdown and HTML.

use crate::{all_read_as, each_reads_as, notes, read, sketch};

const PETS: &str = "cat=chat dog=chien";

#[test]
fn json_holds_a_list_in_many_shapes() {
    all_read_as(
        PETS,
        &[
            r#"{"cat": "chat", "dog": "chien"}"#,
            "```json\n{\n\"cat\": \"chat\",\n\"dog\": \"chien\"\n}\n```",
            r#"[["cat", "chat"], ["dog", "chien"]]"#,
            r#"[{"cat": "chat"}, {"dog": "chien"}]"#,
            r#"["cat - chat", "dog - chien"]"#,
            r#"[{"id": 7, "en": "cat", "fr": "chat"}, {"fr": "chien", "id": 9, "en": "dog"}]"#,
            r#"[{"back": "chat", "front": "cat"}, {"back": "chien", "front": "dog"}]"#,
            r#"[{"name": "cat", "usphone": "kæt", "trans": ["chat"]}, {"name": "dog", "usphone": "dɔɡ", "trans": ["chien"]}]"#,
            r#"{"title": "Pets", "cards": [{"q": "cat", "a": "chat"}, {"q": "dog", "a": "chien"}]}"#,
            r#"{"title": "Pets", "words": {"cat": "chat", "dog": "chien"}}"#,
            r#"{"cat": {"pos": "n.", "meaning": "chat"}, "dog": {"pos": "n.", "meaning": "chien"}}"#,
            "{\"x\": \"cat\", \"y\": \"chat\"}\n{\"x\": \"dog\", \"y\": \"chien\"}",
        ],
    );
    each_reads_as(&[
        (r#"{"big": ["grand", "gros"], "2+2": 4}"#, "big=grand; gros 2+2=4"),
        ("[\n{\"a\": \"b\"},\n{\"a\": ", "BrokenJson(3)"),
        (r#"[{"x": "cat", "x": "chat"}, {"x": "dog", "x": "chien"}]"#, "OneColumn"),
        ("[a] - car\n[i] - bee", "[a]=car [i]=bee"),
    ]);
}

#[test]
fn markdown_gives_its_tables_or_its_items() {
    let notes_around = "# Pets\n\nLearn these - soon.\n\n| Katze | Tier |\n|--|--|\n| **cat** | chat |\n\n## More\n\n| Katze | Tier |\n|--|--|\n| `dog` | [chien](x) |\n\n- Tip: say them";
    all_read_as(
        PETS,
        &[
            notes_around,
            "# Pets\n* **cat**: chat\n* *dog*: `chien`",
            "---\ntitle: Pets\ntags: fr\n---\n- cat: chat\n- dog: chien",
            "**cat** chat\n**dog** chien",
            "1. **cat** – chat\n2. **dog** – chien",
            "- **cat:** chat\n- **dog:** chien",
            "| cat | chat |\n| dog | chien |",
        ],
    );
    let left_out = "lines 1, 3, 9, 15 are left out as a heading, a total or a remark";
    assert!(notes(&read(notes_around)).contains(&left_out.into()));
    all_read_as("cat=猫 a|b=或", &["| cat | 猫 |\n|---|---|\n| a\\|b | 或 |"]);
}

#[test]
fn ankis_html_is_read_with_or_without_its_header() {
    each_reads_as(&[
        ("<b>c</b>at\t<div>chat</div>\ndog\tchien&nbsp;<br><img src=\"a.png\">", PETS),
        ("#html:true\n<b>cat\tchat<style>p{}</style>\ndog\tchien", PETS),
        (
            "5<sup>2</sup>\t25\nH<sub>2</sub>O\twater\n1<sup>st</sup>\tx<sup>a+b</sup>",
            "5²=25 H₂O=water 1st=x^(a+b)",
        ),
        ("<ruby>山<rp>(</rp><rt>やま</rt></ruby>\thill\n川\triver", "山=hill 川=river"),
        (
            "{{c1::Oslo}} is in {{c2::Norway::land}}\t\nIce is {{c1::cold}}\t",
            "___ is in Norway=Oslo Oslo is in ___=Norway Ice is ___=cold",
        ),
        ("the {{c1::cat}}\tle chat\nthe {{c1::dog}}\tle chien", "the cat=le chat the dog=le chien"),
    ]);
}

#[test]
fn a_list_that_teaches_markup_keeps_it() {
    each_reads_as(&[
        (
            "<b>\tbold\n<br>\tline break\n&amp;\tampersand",
            "<b>=bold <br>=line break &amp;=ampersand",
        ),
        ("<b>x</b>\tbold\n<i>x</i>\titalic", "<b>x</b>=bold <i>x</i>=italic"),
        ("** - power\n* - times\n// x - y\n2*3*4 - 24", "**=power *=times 2*3*4=24"),
        ("List<String>\ta list\n1<2\ttrue", "List<String>=a list 1<2=true"),
        (
            "| Sign | Meaning |\n|-|-|\n| `**` | bold |\n| `<b>` | tag |\n| 2*3*4 | 24 |",
            "**=bold <b>=tag 2*3*4=24",
        ),
        ("#html:false\n<b>a</b>\tb\nc\td", "<b>a</b>=b c=d"),
    ]);
}

#[test]
fn a_page_gives_its_table() {
    let page = "<meta charset=utf-8><p>Pets<table><tr><th>Tier<th>Bête<tr><td colspan=2>Small\n<tr><td><p>cat</p>\n<td>chat<tr><td>dog<td><span>chien</span></table>";
    assert_eq!(sketch(&read(page)), PETS);
    all_read_as(PETS, &["<ul><li>cat - chat</li><li>dog - chien</li></ul>"]);
}
