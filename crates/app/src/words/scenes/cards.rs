//! The cards of a whole list, with no board after them.

use wordlist::List;

use super::list_name;
use crate::Input;
use crate::context::Context;
use crate::route::Next;
use crate::scene::{Nothing, Scene, Shown};
use crate::words::cards::{Cards, Exit};

pub(super) struct CardsScene {
    list: List,
    cards: Cards,
}

impl CardsScene {
    pub(super) fn new(list: List, cx: &mut Context) -> Self {
        let cards = Cards::new(&list, (0..list.pairs().len()).collect(), cx);
        Self { cards: cards.expect("a list has pairs"), list }
    }
}

impl Scene for CardsScene {
    type Choice = Nothing;

    fn show(&self, cx: &Context) -> Shown {
        self.cards.screen(list_name(&self.list.title, cx), false, cx).into()
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        Some(match self.cards.handle(input, &self.list, cx) {
            Some(Exit::Finish | Exit::Close) => Next::Pop,
            Some(Exit::Skip) | None => Next::Stay,
        })
    }
}
