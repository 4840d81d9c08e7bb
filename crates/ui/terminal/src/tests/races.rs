//! Races against computers.

use i18n::together;

use super::*;

fn racing(boards_on: usize) -> Player {
    let mut player = Player::new();
    player.go(&[together::TOGETHER, together::COMPUTER, together::CUSTOM]);
    player.go(&vec![together::BOARD; boards_on]);
    player.go(&[menu::START]);
    (0..4).for_each(|_| player.wait(1000));
    player
}

#[test]
fn rivals_and_every_button_show_beside_a_whole_board_of_any_size() {
    for boards_on in 0..3 {
        let player = racing(boards_on);
        for text in ["Place", " Panda", " Fox", " Owl", "Hint 2", "Pause"] {
            player.sees(text);
        }
        assert!(!player.text().contains(['►', '▼']), "{}", player.text());
    }
}

#[test]
fn the_winner_stands_highest_on_the_podium() {
    let mut player = racing(0);
    while player.menu().is_none() {
        player.wait(4000);
    }
    let podium = player.menu().unwrap().result().unwrap().podium.clone();
    let heights: Vec<i32> = podium.iter().map(|step| player.find(&step.label).1).collect();
    assert_eq!(heights[1..], [heights[0] + 1, heights[0] + 2]);
    player.sees(&podium[0].value);
}
