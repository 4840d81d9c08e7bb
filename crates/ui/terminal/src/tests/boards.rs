use std::collections::HashSet;

use app::{Locale, TileSet};
use crossterm::event::{Event, KeyCode, MouseButton, MouseEventKind};
use i18n::menu;
use ratatui::style::{Color, Modifier};
use rules::{Kind, Pos};

use super::Player;
use crate::canvas::width;
use crate::faces::Face;
use crate::theme::Depth;

const SMALL: &str = "A B C A\nB C D D";

fn on_hard(locale: Locale) -> Player {
    let mut player = Player::with(locale, Depth::True);
    player.go(&[
        menu::CLASSICS,
        menu::CAMPAIGN,
        menu::DIFFICULTY,
        menu::DIFFICULTY,
        menu::NEW_GAME,
    ]);
    player.start();
    player
}

fn largest_board() -> String {
    let row = |row: usize| (0..40).map(move |column| format!("{} ", (row + column / 2) % 64 + 1));
    (0..40).flat_map(|index| row(index).chain(["\n".into()])).collect()
}

#[test]
fn a_level_is_cleared_by_keys_alone() {
    let mut player = Player::new();
    player.go(&[menu::CLASSICS, menu::CAMPAIGN, menu::NEW_GAME]);
    player.start();
    player.win(Player::choose_by_keys);
    player.sees("Level 1 cleared");
}

#[test]
fn a_level_is_cleared_by_mouse_alone_on_tiles_that_grow_with_the_terminal() {
    let mut pitches = Vec::new();
    for (columns, rows) in [(80, 24), (88, 30), (100, 36)] {
        let mut player = Player::new();
        player.resize(columns, rows);
        player.click("Classics");
        player.click("Campaign");
        player.click("New game");
        player.click("Start");
        player.wait(2000);
        pitches.push(player.place(Pos::new(0, 1)).0 - player.place(Pos::new(0, 0)).0);
        player.win(Player::choose_by_mouse);
        assert_eq!(player.menu().unwrap().result_kind(), Some(&app::ResultKind::Cleared));
    }
    assert_eq!(pitches, [6, 8, 9]);
}

#[test]
fn hard_shows_every_tile_and_button_in_80_by_24() {
    for locale in [Locale::ENGLISH, Locale::CHINESE] {
        let player = on_hard(locale);
        let (screen, style) = (player.board_screen(), player.driver.app.view().style);
        assert_eq!((screen.board.columns, screen.board.rows, style.locale), (16, 9, locale));
        for tile in &screen.board.tiles {
            let shown = player.cell(player.place(tile.cell)).symbol();
            assert_eq!(shown, Face::of(tile.kind, style).text);
        }
        assert_eq!((player.place(Pos::new(0, 0)).1, player.place(Pos::new(8, 0)).1), (3, 19));
        player.sees(&screen.heading);
        player.sees(&screen.clock.unwrap().time.value);
        screen.buttons.iter().for_each(|button| player.sees(&button.label));
    }
}

#[test]
fn a_link_follows_its_path_around_the_outside_and_shows_its_points() {
    let mut player = Player::new();
    player.open(SMALL);
    let (left, right) = (player.place(Pos::new(0, 0)), player.place(Pos::new(0, 3)));
    player.click_at(left);
    player.click_at(right);
    let (x, y) = player.find("┏━━━");
    assert_eq!((x, player.find("━━━┓")), (left.0, (right.0 - 3, y)));
    assert!(y < left.1);
    assert_eq!(player.find("+30").1, y);

    player.wait(1000);
    assert!(!player.text().contains(['┏', '┓', '+']));
}

#[test]
fn gravity_shows_as_arrows_and_a_closed_edge_as_a_wall() {
    let mut player = Player::new();
    player.open(&format!("gravity: left\nedge: closed\n{SMALL}"));
    let (wall, arrow) = (player.find("╔"), player.find("←"));
    assert!(arrow.1 >= wall.1 && arrow.1 <= player.find("╝").1);
}

#[test]
fn a_right_click_marks_the_kind() {
    let mut player = Player::new();
    player.open(SMALL);
    let places = [(0, 0), (0, 3), (0, 1)].map(|(row, column)| player.place(Pos::new(row, column)));
    let before = places.map(|place| player.cell(place).clone());
    player.mouse(MouseEventKind::Down(MouseButton::Right), places[0]);
    let changed = [0, 1, 2].map(|index| player.cell(places[index]) != &before[index]);
    assert_eq!(changed, [true, true, false]);
}

#[test]
fn buttons_work_by_click_and_by_key() {
    let mut player = on_hard(Locale::ENGLISH);
    player.click("Hint 8");
    player.sees("Hint 7");
    player.type_in("s");
    player.sees("Shuffle 3");
    player.type_in("*");
    player.sees("Paused");
}

#[test]
fn losing_focus_pauses() {
    let mut player = on_hard(Locale::ENGLISH);
    player.send(Event::FocusLost);
    player.sees("Paused");
}

#[test]
fn a_small_terminal_is_told_so_and_the_game_waits() {
    let mut player = on_hard(Locale::ENGLISH);
    player.resize(79, 24);
    player.sees("too small");
    player.sees("80 × 24");
    player.sees("79 × 24");
    player.press(KeyCode::Enter);
    for (columns, rows) in [(80, 23), (10, 3), (1, 1), (0, 0), (80, 24)] {
        player.resize(columns, rows);
    }
    player.sees("Paused");
}

#[test]
fn a_large_board_scrolls_with_the_cursor() {
    let mut player = Player::new();
    player.open(&largest_board());
    let style = player.driver.app.view().style;
    for pos in [Pos::new(39, 39), Pos::new(0, 30), Pos::new(20, 0)] {
        player.choose_by_keys(pos);
        let tile =
            player.board_screen().board.tiles.into_iter().find(|tile| tile.cell == pos).unwrap();
        player.wait(1000);
        assert_eq!(player.cell(player.place(pos)).symbol(), Face::of(tile.kind, style).text);
    }
}

#[test]
fn a_large_board_scrolls_by_wheel_and_stays_put_under_a_click() {
    let mut player = Player::new();
    player.open(&largest_board());
    for _ in 0..40 {
        player.mouse(MouseEventKind::ScrollDown, (40, 12));
        player.mouse(MouseEventKind::ScrollRight, (40, 12));
    }
    let corner = player.place(Pos::new(39, 39));
    let pos = Pos::new(31, 22);
    player.choose_by_mouse(pos);
    assert!(player.board_screen().board.tiles.iter().any(|tile| tile.chosen && tile.cell == pos));
    assert_eq!(player.place(Pos::new(39, 39)), corner);
}

#[test]
fn a_title_with_terminal_escapes_stays_plain_text() {
    let mut player = Player::new();
    player.open(&format!("title: Hi\x1b[2J\x1b]0;owned\x07\u{9b}31m <b>there\n{SMALL}"));
    player.sees("Hi");
    player.sees("<b>there");
    assert!(!player.lines().concat().contains(char::is_control));
}

#[test]
fn no_color_uses_none_and_still_shows_the_cursor_the_choice_and_hints() {
    let mut player = Player::with(Locale::ENGLISH, Depth::None);
    player.go(&[menu::CLASSICS, menu::CAMPAIGN, menu::NEW_GAME]);
    player.start();
    player.choose_by_keys(Pos::new(1, 1));
    let (x, y) = player.place(Pos::new(1, 1));
    assert_eq!([player.cell((x - 3, y)).symbol(), player.cell((x + 3, y)).symbol()], ["►", "◄"]);
    assert_eq!([player.cell((x - 2, y)).symbol(), player.cell((x + 2, y)).symbol()], ["▌", "▐"]);
    assert!(!player.cell((x, y)).modifier.contains(Modifier::REVERSED));
    assert!(player.cell(player.place(Pos::new(0, 0))).modifier.contains(Modifier::REVERSED));
    player.press(KeyCode::Enter);
    player.type_in("h");
    player.sees("^^^");
    let cells = &player.screen.content;
    assert!(cells.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)));
}

#[test]
fn the_depth_of_colour_follows_the_environment() {
    for (variables, depth) in [
        (&[("NO_COLOR", "1"), ("COLORTERM", "truecolor")][..], Depth::None),
        (&[("NO_COLOR", ""), ("COLORTERM", "truecolor")], Depth::True),
        (&[("TERM", "tmux-256color")], Depth::Indexed),
        (&[("TERM", "linux")], Depth::Sixteen),
        (&[("TERM", "vt100")], Depth::None),
        (&[("TERM", "vte-256color")], Depth::Indexed),
    ] {
        let variable = |name: &str| variables.iter().find(|v| v.0 == name).map(|v| v.1.into());
        assert_eq!(Depth::detect(variable), depth, "{variables:?}");
    }
}

#[test]
fn every_kind_has_a_face_of_its_own_that_fits_a_tile() {
    let mut style = Player::new().driver.app.view().style;
    for tile_set in [TileSet::Pictures, TileSet::Mahjong] {
        for locale in [Locale::ENGLISH, Locale::CHINESE] {
            (style.tile_set, style.locale) = (tile_set, locale);
            let faces = || Kind::all().map(|kind| Face::of(kind, style));
            let texts: HashSet<_> = faces().map(|face| face.text).collect();
            assert_eq!(texts.len(), Kind::COUNT);
            assert!(texts.iter().all(|text| (1..=3).contains(&width(text))));
            let pictures: HashSet<_> = faces().filter_map(|face| face.picture).collect();
            assert_eq!(pictures.len(), if tile_set == TileSet::Pictures { Kind::COUNT } else { 0 });
        }
    }
}

#[test]
fn every_mark_shows_without_colour_and_a_veil_hides_its_tile_until_chosen() {
    let mut player = Player::with(Locale::ENGLISH, Depth::None);
    let marks = "ice: A1\ncrate: C2\nkey 2: B1\nlock 2: A2\nbomb 12: D2\nveil: D1";
    // With this many rows, tiles hold text.
    player.open(&format!("{marks}\nA B B C\nA . # C{}", "\nD D E E".repeat(4)));
    for tag in ["//", "╬╬╬", "▲¬", "∩▲", "¤12", "▒▒▒", "// ice", "¤12 bomb"] {
        player.sees(tag);
    }
    player.choose_by_mouse(Pos::new(0, 3));
    assert!(!player.text().contains("▒▒▒"));
}

#[test]
fn quick_matches_show_a_combo_until_it_lapses() {
    let mut player = Player::new();
    player.open("A A B B C C");
    (0..4).for_each(|column| player.choose_by_mouse(Pos::new(0, column)));
    player.sees("Combo 2");
    player.wait(3001);
    assert!(!player.text().contains("Combo"));
}

#[test]
fn home_end_and_the_page_keys_go_to_the_ends_of_a_menu_and_the_sides_of_a_board() {
    let mut player = Player::new();
    let last = player.menu().unwrap().rows.len() - 1;
    for (key, row) in [(KeyCode::End, last), (KeyCode::Home, 0), (KeyCode::PageDown, last.min(10))]
    {
        player.press(key);
        assert_eq!(player.menu().unwrap().selected, row);
    }
    player.go(&[i18n::menu::MORE, i18n::menu::SHISEN, i18n::menu::START]);
    player.wait(600);
    (1..=4).flat_map(|n| [format!("*{n}*"), format!("~{n}~")]).for_each(|it| player.sees(&it));
    for (key, row, column) in [
        (KeyCode::End, 0, 17),
        (KeyCode::PageDown, 7, 17),
        (KeyCode::Home, 7, 0),
        (KeyCode::PageUp, 0, 0),
    ] {
        player.press(key);
        assert_eq!(player.board_screen().board.cursor, Some(Pos::new(row, column)));
    }
}
