//! How to play, and who made what.

use i18n::{marks, shisen};
use play::{Demo, Orientation, Shell};
use rules::{Board, Colour, Edge, Gravity, Mark, Pair, Pos};

use crate::context::Context;
use crate::form::{Command, Form};
use crate::lesson_board::{LESSON, lesson_board};
use crate::route::{Destination, Next};
use crate::scene::{Scene, Shown};
use crate::step::Step;
use crate::text::{game, help, menu};
use crate::{Action, TextTable};

const PAGES: usize = 9;

pub(crate) struct Help {
    page: usize,
    demo: Option<Demo>,
}

impl Help {
    pub(crate) fn new(cx: &Context) -> Self {
        Self::on_page(0, cx)
    }

    fn on_page(page: usize, cx: &Context) -> Self {
        let demo = match page {
            0 => Some(Demo::of_links(lesson_board(), LESSON.map(|(pair, _)| pair).into(), cx.now)),
            1 => Some(Demo::of_gravity(Gravity::Down, cx.now)),
            4..=6 => Some(marks_demo(page - 4, cx)),
            _ => None,
        };
        Self { page, demo }
    }
}

impl Scene for Help {
    /// Turns the page.
    type Choice = ();

    fn show(&self, cx: &Context) -> Shown<()> {
        let (title, body): (_, &[_]) = match self.page {
            0 => (help::LINKS, &[help::LINKS_BODY]),
            1 => (help::SLIDING, &[help::SLIDING_BODY]),
            2 => (help::FAIR, &[help::FAIR_DEALS, help::FAIR_REWIND, help::FAIR_UNDO]),
            3 => (marks::HELP_COMBOS, &[marks::HELP_COMBOS_BODY]),
            4 => (marks::HELP_ICE, &[marks::HELP_ICE_BODY]),
            5 => (marks::HELP_LOCKS, &[marks::HELP_LOCKS_BODY]),
            6 => (marks::HELP_BOMBS, &[marks::HELP_BOMBS_BODY, marks::HELP_VEILS_BODY]),
            7 => (menu::SHISEN, &[menu::SHISEN_BODY, shisen::BONUS_RULE]),
            _ if cx.can().window => (help::CONTROLS, &[help::CONTROLS_BODY]),
            _ => (help::CONTROLS, &[help::CONTROLS_BODY_MOUSE]),
        };
        let mut form = Form::titled(title, cx);
        body.iter().for_each(|&paragraph| form.paragraph(paragraph));
        form.menu.figure = self.demo.as_ref().map(|demo| demo.view(Orientation::AsDealt, cx));
        form.menu.table = match self.page {
            7 => Some(quick_keys(cx)),
            8 => Some(keys(cx)),
            _ => None,
        };
        form.number_stepper(
            menu::PAGE,
            &cx.fill(menu::OF, &[&(self.page + 1), &PAGES]),
            Command::Own(()),
        );
        form.button(help::TAKE_LESSON, Command::Go(Destination::Lesson));
        form.button(i18n::coach::TECHNIQUE, Command::Go(Destination::Technique));
        form.into()
    }

    fn choose(&mut self, (): (), step: Step, cx: &mut Context) -> Next {
        *self = Self::on_page(step.within(self.page, 0, PAGES - 1), cx);
        Next::Stay
    }

    fn wake_at(&self, cx: &Context) -> Option<u64> {
        self.demo.as_ref()?.wake_at(cx)
    }
}

/// The demo of a page about marks. Its first move frees or uncovers what the second takes.
fn marks_demo(index: usize, cx: &Context) -> Demo {
    let ([round, triangle, _], at) = (Colour::ALL, Pos::new);
    let (cells, marks): (_, &[_]) = match index {
        0 => ("ABBA C#.C", &[(at(0, 0), Mark::Ice), (at(1, 1), Mark::Crate)]),
        1 => (
            "ABBA CDDC",
            &[
                (at(0, 0), Mark::Lock(round)),
                (at(0, 2), Mark::Key(round)),
                (at(1, 0), Mark::Lock(triangle)),
                (at(1, 1), Mark::Key(triangle)),
            ],
        ),
        _ => (
            "ABBA DCDC",
            &[(at(0, 0), Mark::Bomb(3)), (at(1, 2), Mark::Veil), (at(1, 1), Mark::Veil)],
        ),
    };
    let grid = cells.parse().expect("the sample is a grid");
    let board = Board::with_marks(grid, marks.iter().copied(), Gravity::None, Edge::Open);
    let moves = [Pair(at(0, 1), at(0, 2)), Pair(at(0, 0), at(0, 3))];
    Demo::new(board.expect("the marks fit the sample"), moves.into(), cx.now)
}

fn keys(cx: &Context) -> TextTable {
    let line =
        |does, key: &str, keypad: &str| Vec::from([cx.say(does), key, keypad].map(String::from));
    let mut lines =
        Vec::from([line(help::MOVE, "← ↑ → ↓", "4 2 6 8"), line(help::CHOOSE, "Enter", "5")]);
    let actions = [
        (game::HINT, Action::Hint),
        (game::SHUFFLE, Action::Shuffle),
        (game::UNDO, Action::Undo),
        (game::REDO, Action::Redo),
        (game::REWIND, Action::Rewind),
        (i18n::coach::WHY, Action::Why),
        (help::MARK, Action::Highlight),
        (game::PAUSE, Action::Pause),
        (menu::VOLUME, Action::Volume),
        (help::MUTE, Action::Mute),
    ];
    let silent = !cx.can().sound;
    for (does, action) in actions {
        if !(silent && matches!(action, Action::Volume | Action::Mute)) {
            let name = |key: Option<char>| key.map(|key| key.to_string()).unwrap_or_default();
            lines.push(line(does, &name(action.key()), &name(action.keypad_key())));
        }
    }
    TextTable { header: line(help::DOES, cx.say(help::KEY), cx.say(help::KEYPAD)), lines }
}

fn quick_keys(cx: &Context) -> TextTable {
    let line = |does, key: &str| Vec::from([cx.say(does), key].map(String::from));
    let key = |action: Action| action.key().map(String::from).unwrap_or_default();
    let lines = [
        line(shisen::NEW_DEAL, &key(Action::NewDeal)),
        line(shisen::NEXT_ALIKE, &key(Action::NextAlike)),
        line(shisen::ROW_ENDS, "Home, End"),
        line(shisen::COLUMN_ENDS, "PgUp, PgDn"),
    ];
    TextTable { header: line(help::DOES, cx.say(help::KEY)), lines: lines.into() }
}

pub(crate) fn about(cx: &Context) -> Form {
    let mut form = Form::titled(menu::ABOUT, cx);
    form.menu.body.push(cx.fill(help::ABOUT_BODY, &[&env!("CARGO_PKG_VERSION")]));
    for credit in [help::CREDIT_PICTURES, help::CREDIT_WORDS, help::CREDIT_FONTS, help::CREDIT_CODE]
    {
        form.paragraph(credit);
    }
    form.lead(menu::OK, Command::Back);
    form
}
