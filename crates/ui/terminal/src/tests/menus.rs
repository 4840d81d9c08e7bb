use std::collections::HashSet;

use app::{Control, Effect, Input, Locale, Page};
use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};
use i18n::menu;
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::Player;
use crate::canvas::width;
use crate::theme::Depth;

const LOCALES: [Locale; 2] = [Locale::ENGLISH, Locale::CHINESE];

/// Every word of the menu is on the screen, but for the rows of a picker that are scrolled away.
fn assert_whole(player: &Player) {
    let Some(menu) = player.menu() else { return };
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    let screen = squeezed(&player.text());
    let scrolls =
        matches!(menu.page, Page::Picker { .. } | Page::Calendar { .. } | Page::Map { .. });
    let rows = if scrolls { &menu.rows[menu.selected..=menu.selected] } else { &menu.rows };
    let sheet = menu.table.iter().flat_map(|s| s.header.iter().chain(s.lines.iter().flatten()));
    let texts = [&menu.title]
        .into_iter()
        .chain(&menu.back)
        .chain(&menu.body)
        .chain(menu.facts.iter().flat_map(|fact| [&fact.label, &fact.value]))
        .chain(sheet)
        .chain(rows.iter().flat_map(|row| [&row.label, &row.value]));
    for text in texts {
        assert!(screen.contains(&squeezed(text)), "{text:?} is cut on\n{}", player.text());
    }
}

#[test]
fn every_menu_within_reach_of_the_title_fits_80_by_24() {
    for locale in LOCALES {
        assert_whole(&Player::newcomer(locale, Depth::True));
        let mut titles = HashSet::new();
        let mut paths = vec![Vec::new()];
        while let Some(path) = paths.pop() {
            let mut player = Player::with(locale, Depth::True);
            path.iter().for_each(|&row| player.driver.app.handle(Input::Row(row)));
            player.wait(0);
            if player.menu().is_none() {
                player.type_in("p");
            }
            assert_whole(&player);
            let Some(menu) = player.menu().filter(|menu| titles.insert(menu.title.clone())) else {
                continue;
            };
            for (index, row) in menu.rows.iter().enumerate() {
                if row.control == Control::Stepper {
                    for _ in 0..13 {
                        player.driver.app.handle(Input::Row(index));
                        player.wait(0);
                        assert_whole(&player);
                    }
                } else if menu.page != Page::Paused {
                    paths.push([&path[..], &[index]].concat());
                }
            }
        }
        assert!(titles.len() > 30, "{titles:?}");
    }
}

#[test]
fn the_campaign_fits_from_its_first_level_to_the_victory() {
    for locale in LOCALES {
        let mut player = Player::with(locale, Depth::Indexed);
        player.go(&[menu::CLASSICS, menu::CAMPAIGN]);
        for _ in 0..12 {
            player.press(KeyCode::Enter);
            assert_whole(&player);
            player.start();
            player.win_unseen();
            assert_whole(&player);
        }
        let banner = player.menu().unwrap().banner().unwrap().text.clone();
        let before = player.find(&banner);
        player.wait(300);
        assert_ne!(player.find(&banner), before);
    }
}

#[test]
fn every_mode_plays_to_its_end_and_its_records_fit() {
    let mut modes = vec![vec![menu::DAILY], vec![menu::CLASSICS, menu::ARCADE]];
    modes.extend([menu::SHISEN, menu::PUZZLES, menu::FREE_PLAY].map(|it| vec![menu::MORE, it]));
    for locale in LOCALES {
        let mut player = Player::with(locale, Depth::True);
        for mode in &modes {
            player.go(mode);
            player.press(KeyCode::Enter);
            player.start();
            player.win_unseen();
            assert_eq!(player.menu().unwrap().result_kind(), Some(&app::ResultKind::Cleared));
            assert_whole(&player);
            while player.menu().unwrap().page != Page::Title {
                player.press(KeyCode::Esc);
            }
        }
        player.go(&[menu::RECORDS]);
        for _ in 0..=modes.len() {
            assert_whole(&player);
            player.press(KeyCode::Right);
        }
        assert!(player.menu().unwrap().table.is_some());
    }
}

#[test]
fn running_out_of_time_offers_a_retry() {
    let mut player = Player::new();
    player.go(&[menu::CLASSICS, menu::CAMPAIGN, menu::NEW_GAME]);
    player.start();
    for _ in 0..91 {
        player.wait(4000);
    }
    assert_whole(&player);
    player.sees("Out of time");
    player.click("Retry");
    player.start();
    player.sees("Time left 5:5");
}

#[test]
fn a_result_is_watched_as_a_replay_and_raced_from_its_pasted_code() {
    let mut player = Player::new();
    player.open("A B B A\nC D D C");
    player.win(Player::choose_by_mouse);
    player.click("Watch replay");
    player.click("Next");
    player.sees("Pairs 3");
    player.click("Close");
    player.click("Share ");
    player.click("Copy ghost race");
    let Some(code) = player.driver.app.take_effects().into_iter().find_map(|effect| match effect {
        Effect::Copy(code) => Some(code),
        _ => None,
    }) else {
        panic!("nothing was copied")
    };

    let mut friend = Player::new();
    friend.send(Event::Paste(code));
    friend.click("Race it");
    friend.start();
    friend.sees("Ghost ━");
    friend.sees(&friend.board_screen().solo().ghost.as_ref().unwrap().lead);
    friend.wait(1000);
    friend.win(Player::choose_by_keys);
    assert_whole(&friend);
    friend.sees("The ghost won");
}

#[test]
fn the_lesson_shows_each_instruction_and_ends() {
    let mut player = Player::newcomer(Locale::ENGLISH, Depth::Sixteen);
    player.click("Learn to play");
    player.wait(2000);
    player.sees("A straight line");
    while player.menu().is_none() {
        let screen = player.board_screen();
        screen.caption.unwrap().split(' ').for_each(|word| player.sees(word));
        let hinted: Vec<_> = screen.board.tiles.iter().filter(|tile| tile.hinted).collect();
        assert_eq!(hinted.len(), 2);
        hinted.iter().for_each(|tile| player.choose_by_mouse(tile.cell));
        player.wait(3000);
    }
    assert_whole(&player);
}

#[test]
fn the_pointer_selects_rows_and_steps_values_both_ways() {
    let mut player = Player::new();
    player.mouse(MouseEventKind::Moved, player.find("Settings"));
    player.sees("► Settings");
    player.go(&[menu::CLASSICS, menu::CAMPAIGN]);
    let difficulty = |player: &Player| {
        player.menu().unwrap().rows.into_iter().find(|row| row.label == "Difficulty").unwrap().value
    };
    let first = difficulty(&player);
    player.click("Difficulty");
    assert_ne!(difficulty(&player), first);
    player.click("◄");
    assert_eq!(difficulty(&player), first);
}

#[test]
fn the_picker_follows_the_selection_with_its_list_and_its_picture() {
    let mut player = Player::new();
    player.click("More ways");
    player.click("Puzzles");
    let picture = |player: &Player| -> Vec<_> {
        (4..22)
            .flat_map(|y| (36..78).map(move |x| (x, y)))
            .map(|at| player.cell(at).clone())
            .collect()
    };
    for _ in 1..player.menu().unwrap().rows.len() {
        let before = picture(&player);
        player.press(KeyCode::Down);
        assert_whole(&player);
        assert_ne!(picture(&player), before);
    }
    player.click("Esc");
    player.sees("Free play");
}

#[test]
fn the_selected_way_to_play_is_described() {
    let mut player = Player::new();
    player.click("More ways");
    for row in player.menu().unwrap().rows {
        assert!(!row.about.is_empty());
        player.sees(&row.about);
        player.press(KeyCode::Down);
    }
}

#[test]
fn a_field_takes_letters_that_are_otherwise_keys() {
    let mut player = Player::new();
    player.click("Open a");
    player.type_in("hp5x");
    player.press(KeyCode::Backspace);
    player.send(Event::Paste("-more\n".into()));
    player.sees("> hp5-more ");
    player.send(Event::Paste(format!("{}end", "z".repeat(5000))));
    player.sees("zzend");
    player.send(Event::Key(KeyEvent::new(KeyCode::Char('u'), KeyModifiers::CONTROL)));
    player.sees(&player.menu().unwrap().entry().unwrap().prompt);
}

#[test]
fn a_list_is_typed_and_pasted_into_a_table_that_scrolls_to_its_focus() {
    let mut player = Player::new();
    player.click("Word pairs");
    player.click("New list");
    player.type_in("cat");
    player.press(KeyCode::Tab);
    player.type_in("chat");
    player.press(KeyCode::Enter);
    player.send(Event::Paste((2..=500).map(|row| format!("word{row}\tmot{row}\n")).collect()));
    player.sees("chat");
    player.press(KeyCode::End);
    player.sees("500  word500");
    assert!(!player.text().contains("chat"));
}

#[test]
fn backspace_removes_a_whole_flag() {
    let mut player = Player::new();
    player.click("Open a");
    player.type_in("ab🇩🇪");
    player.press(KeyCode::Backspace);
    assert_eq!(player.menu().unwrap().entry().unwrap().text, "ab");
}

#[test]
fn the_keys_in_a_tables_footer_work_while_a_button_has_the_focus() {
    let mut player = Player::new();
    player.click("Word pairs");
    player.click("New list");
    let focus = |player: &Player| player.menu().unwrap().data_table().unwrap().focus;
    player.driver.app.handle(app::Input::Table(app::TableInput::Focus(app::Focus::Buttons)));
    assert_eq!(focus(&player), app::Focus::Buttons);
    player.send(Event::Key(KeyEvent::new(KeyCode::Char('f'), KeyModifiers::CONTROL)));
    assert_eq!(focus(&player), app::Focus::Search);
}

#[test]
fn an_idle_menu_is_not_drawn_again() {
    let mut player = Player::new();
    player.driver.app.tick(4000);
    assert_eq!(player.driver.fresh_view(), None);
    assert!(player.driver.app.wake_in_ms().is_none_or(|ms| ms >= 60_000));
}

#[test]
fn random_events_never_break_the_screen() {
    use KeyCode::{Backspace, Down, Enter, Esc, Left, Right, Up};
    for (depth, seed) in [Depth::None, Depth::True].into_iter().zip(0..) {
        let mut random = Pcg32::seed_from_u64(seed);
        let mut below = |bound: usize| random.next_u32() as usize % bound;
        let mut player = Player::with(LOCALES[seed as usize], depth);
        for _ in 0..300 {
            let place = (below(100) as i32, below(30) as i32);
            match below(16) {
                0 => player.resize(78 + below(30) as u16, 23 + below(12) as u16),
                1 => player
                    .send(Event::Paste(format!("title: {}\nAA", "长e\u{301}\u{200d}".repeat(30)))),
                2 => player.wait(below(900) as u64),
                3 => player.mouse(MouseEventKind::ScrollDown, place),
                4 => player.mouse(MouseEventKind::Down(MouseButton::Right), place),
                5..8 => player.click_at(place),
                8 => player.press(KeyCode::Char(char::from(32 + below(95) as u8))),
                _ => player
                    .press([Up, Down, Down, Left, Right, Enter, Enter, Esc, Backspace][below(9)]),
            }
            let columns = i32::from(player.screen.area.width);
            for line in player.lines() {
                assert!(width(&line) <= columns && !line.contains(char::is_control), "{line:?}");
            }
        }
    }
}
