//! Dealing by difficulty.

use lianliankan_search::{Band, BandDealer, DealError, Marking, deal_in_band};
use rules::{Board, Gravity};

use crate::boards::{Dice, full};

fn percent_won(board: &Board) -> u32 {
    let mut dice = Dice::new(1);
    let mut is_won = || {
        let mut board = board.clone();
        while dice.play(&mut board).is_some() {}
        board.is_won()
    };
    (0..500).filter(|_| is_won()).count() as u32 / 5
}

#[test]
fn each_deal_can_be_won_and_random_play_wins_as_often_as_its_band_says() {
    for (gravity, marking) in [
        (Gravity::None, Marking::default()),
        (Gravity::Down, Marking::default()),
        (Gravity::Down, Marking::default().ice(3).bombs(1).slack(30)),
    ] {
        for band in Band::ALL {
            let dealt = deal_in_band(&full(12, 6, gravity), 18, marking, band, 1).unwrap();
            assert!(dealt.board.is_won_by(&dealt.solution));
            assert!(dealt.board.grid().odd_kinds().is_empty());
            let won = percent_won(&dealt.board);
            assert!(band.percent_won().contains(&won), "{gravity} {band}: {won}%");
        }
    }
}

#[test]
fn slices_do_not_change_the_deal() {
    let (shape, marking) = (full(10, 6, Gravity::None), Marking::default());
    let mut dealer = BandDealer::new(&shape, 15, marking, Band::Hard, 3).unwrap();
    assert_eq!(dealer.step(50), None);
    let sliced = std::iter::repeat_with(|| dealer.step(50)).flatten().next();
    assert_eq!(sliced, Some(deal_in_band(&shape, 15, marking, Band::Hard, 3)));
}

#[test]
fn a_board_that_cannot_be_lost_is_only_ever_easy() {
    for (columns, rows) in [(2, 1), (2, 2)] {
        let deal = |band| {
            deal_in_band(&full(columns, rows, Gravity::None), 1, Marking::default(), band, 1)
        };
        assert!(deal(Band::Easy).is_ok());
        assert_eq!(deal(Band::Medium), Err(DealError::OutOfBand(Band::Medium)));
    }
}
