//! Editing a word list in its table.

use lianliankan_app::{Action, DataTable, Focus, Input, TableInput};

use crate::player::Player;

fn new_list() -> Player {
    let mut player = Player::new(1);
    player.go_home();
    player.follow(&["Word pairs", "New list"]);
    player
}

fn editing(cells: &str) -> Player {
    let mut player = new_list();
    paste(&mut player, cells);
    player.follow(&["Done", "OK", "Edit"]);
    player
}

fn table(player: &Player) -> DataTable {
    player.menu().data_table().unwrap().clone()
}

fn rows(player: &Player) -> Vec<String> {
    table(player).rows.iter().map(|row| row.cells.join("|")).collect()
}

fn stored(player: &Player) -> Vec<String> {
    let mut player = player.restarted();
    open_first(&mut player);
    rows(&player)
}

/// Goes from the home screen into the table of the first list on the shelf.
fn open_first(player: &mut Player) {
    player.press("Word pairs");
    player.send(Input::Row(player.row("New list") + 1));
    if player.offers("Edit") {
        player.press("Edit");
    }
}

fn paste(player: &mut Player, text: &str) {
    player.send(Input::Table(TableInput::Paste(text.into())));
}

fn click(player: &mut Player, row: usize, column: usize) {
    player.send(Input::Table(TableInput::Focus(Focus::Cell { row, column })));
}

fn type_in(player: &mut Player, text: &str) {
    for (start, letter) in text.char_indices() {
        player.send(Input::Text(text[..start + letter.len_utf8()].into()));
    }
}

#[test]
fn tab_or_enter_alone_fills_a_list_and_a_cell_that_is_never_left_is_stored() {
    for key in [Input::Table(TableInput::NextCell), Input::Confirm] {
        let mut player = new_list();
        for text in ["ice cream", "冰淇淋", "a - b"] {
            type_in(&mut player, text);
            player.send(key.clone());
        }
        type_in(&mut player, "<b>c");
        player.wait(1000);
        assert_eq!(stored(&player), ["ice cream|冰淇淋", "a - b|<b>c", "|"]);
        type_in(&mut player, "d");
        player.send(Input::Hidden);
        assert_eq!(stored(&player)[1], "a - b|d");
    }
}

#[test]
fn pasted_cells_go_from_the_focus_on_and_keep_their_rows() {
    let mut player = editing("a\t1\nb\t2\nc\t3");
    click(&mut player, 0, 1);
    paste(&mut player, "\"Hi\" there\r\n\r\n\"two\nlines\"\r\nfour\r\n");
    let pasted = ["a|\"Hi\" there", "b|", "c|two lines", "|four", "|"];
    assert_eq!(rows(&player), pasted);
    paste(&mut player, "x\ty\tz");
    assert!(player.app.view().notice.unwrap().contains("two columns"));
    assert_eq!(rows(&player), pasted);
}

#[test]
fn each_change_is_one_step_of_undo() {
    let mut player = editing("10\tb\n2\tA\n");
    let mut states = vec![rows(&player)];
    player.send(Input::Table(TableInput::Sort(0)));
    states.push(rows(&player));
    player.press("Swap sides");
    states.push(rows(&player));
    type_in(&mut player, "word");
    states.push(rows(&player));
    player.send(Input::Table(TableInput::Delete(1)));
    assert_eq!(states[1], ["2|A", "10|b", "|"]);
    assert_eq!(rows(&player), ["word|2", "|"]);
    for state in states.iter().rev() {
        player.act(Action::Undo);
        assert_eq!(rows(&player), *state);
    }
}

#[test]
fn a_double_tap_deletes_one_row_and_a_key_as_many_as_it_is_pressed() {
    let mut player = editing("a\t1\nb\t2\nc\t3\nd\t4");
    player.wait(1000);
    for _ in 0..2 {
        player.send(Input::Table(TableInput::Delete(0)));
        player.wait(450);
    }
    assert_eq!(rows(&player), ["b|2", "c|3", "d|4", "|"]);
    click(&mut player, 0, 0);
    for _ in 0..2 {
        player.send(table(&player).shortcut('d').unwrap());
        player.wait(100);
    }
    assert_eq!(rows(&player), ["d|4", "|"]);
}

#[test]
fn sorting_keeps_an_accented_letter_with_its_plain_one() {
    let mut player = editing("Zèbre\t1\nêtre\t2\neau\t3\nfille\t4");
    player.send(Input::Table(TableInput::Sort(0)));
    assert_eq!(rows(&player), ["eau|3", "être|2", "fille|4", "Zèbre|1", "|"]);
}

#[test]
fn leaving_points_at_an_unfinished_row_and_keeps_it_for_later() {
    for cell in ["", &"long".repeat(21)] {
        let mut player = editing("a\t1\nb\t2");
        click(&mut player, 2, 0);
        paste(&mut player, &format!("c\t{cell}"));
        player.press("Done");
        assert!(player.app.view().notice.unwrap().starts_with("Row 3 "));
        assert_eq!(table(&player).focus, Focus::Cell { row: 2, column: 1 });
        player.press("Done");
        assert_eq!(player.value("Edit"), "Unfinished");
        assert_eq!(player.app.view().notice, None);
        assert_eq!(stored(&player), ["a|1", "b|2", &format!("c|{cell}"), "|"]);
    }
}

#[test]
fn a_full_list_is_searched_and_corrected_and_takes_no_more() {
    let cells: String = (0..5000).map(|row| format!("word{row}\t词{row}\n")).collect();
    let mut player = editing(&cells);
    let view = allocation_counter::measure(|| drop(player.app.view()));
    assert!(view.count_total < 100, "a frame copies no rows");
    player.send(Input::Table(TableInput::Focus(Focus::Search)));
    player.send(Input::Text("WORD4321".into()));
    player.send(Input::Confirm);
    type_in(&mut player, "new");
    assert_eq!((table(&player).rows[0].number, rows(&player)), (4322, vec!["new|词4321".into()]));
    paste(&mut player, "a\nb");
    assert!(player.app.view().notice.unwrap().contains("5,000"));
    player.press("Done");
    assert_eq!(stored(&player)[4320..4323], ["word4320|词4320", "new|词4321", "word4322|词4322"]);
}

#[test]
fn half_a_row_is_there_after_a_reload_and_in_an_export_and_becomes_a_list() {
    let mut player = new_list();
    type_in(&mut player, "cat");
    player.send(Input::Hidden);
    let mut other = Player::new(2);
    other.import(&player.restarted().export());
    assert_eq!(stored(&other), ["cat|", "|"]);

    let mut player = player.restarted();
    player.press("Word pairs");
    assert_eq!(player.value("cat"), "Unfinished");
    player.press("cat");
    paste(&mut player, "cat\t猫\n\t鱼\ndog\t狗");
    player.follow(&["Done", "Done"]);
    assert_eq!(player.menu().entry().unwrap().prompt, "cat, dog");
    type_in(&mut player, "Pets");
    player.press("OK");
    assert_eq!(player.menu().title, "Pets");
    assert_eq!(player.menu().table.unwrap().header, ["English", "简体中文"]);
    assert_eq!(stored(&player), ["cat|猫", "|鱼", "dog|狗", "|"]);
    player.send(Input::Back);
    assert!(!player.offers("cat"));
}

#[test]
fn two_tabs_that_edit_one_list_keep_all_that_both_typed() {
    let mut one = editing("a\t1\nb\t2\nc\t3\nd\t4");
    let mut two = one.restarted();
    open_first(&mut two);
    type_in(&mut one, "one");
    one.send(Input::Table(TableInput::Delete(2)));
    type_in(&mut two, "two");
    click(&mut two, 4, 0);
    type_in(&mut two, "half");
    one.wait(1000);
    two.wait(1000);
    one.send(Input::Shown);
    let both = ["one|1", "two|1", "b|2", "d|4", "half|", "|"];
    assert_eq!([rows(&one), rows(&two), stored(&one)], [both; 3]);
    one.go_home();
    one.press("Word pairs");
    assert_eq!(one.labels()[2], "Pictures and their names", "there is still one list");
}

#[test]
fn typing_goes_on_in_its_cell_when_another_tab_moves_the_row() {
    let mut one = editing("a\t1\nb\t2\nc\t3\nd\t4");
    let mut two = one.restarted();
    open_first(&mut two);
    one.send(Input::Table(TableInput::Delete(0)));
    click(&mut two, 2, 0);
    type_in(&mut two, "ice ");
    one.wait(1000);
    two.wait(1000);
    assert_eq!(rows(&two), ["b|2", "ice |3", "d|4", "|"]);
    assert_eq!(table(&two).focus, Focus::Cell { row: 1, column: 0 });
}

#[test]
fn a_list_that_is_deleted_in_one_tab_comes_back_with_what_the_other_types() {
    let mut one = editing("a\t1\nb\t2");
    let mut two = one.restarted();
    two.follow(&["Word pairs", "a, b", "More", "Delete"]);
    one.send(Input::Shown);
    type_in(&mut one, "new");
    one.press("Done");
    assert_eq!(one.menu().title, "a, b");
    assert_eq!(stored(&one), ["new|1", "b|2", "|"]);
}
