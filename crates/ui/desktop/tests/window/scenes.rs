//! The way to each screen, from a first start.

use app::{Action, Input, Point};
use rules::{Direction, Pos};

use crate::script::Script;

pub type Scene = fn(&mut Script) -> &mut Script;

pub fn title(script: &mut Script) -> &mut Script {
    script.choose(&["Skip"])
}

pub fn normal(script: &mut Script) -> &mut Script {
    title(script).choose(&["Classics", "Campaign", "Difficulty", "New game"]).start()
}

pub fn hard(script: &mut Script) -> &mut Script {
    title(script).choose(&["Classics", "Campaign", "Difficulty", "Difficulty", "New game"]).start()
}

pub fn more(script: &mut Script) -> &mut Script {
    title(script).choose(&["More ways to play"])
}

pub fn largest_print(script: &mut Script) -> &mut Script {
    script.choose(&["Text size"; 4])
}

pub fn shisen(script: &mut Script) -> &mut Script {
    more(script).choose(&["Shisen-Sho", "Gravity", "Count open pairs", "Start"])
}

/// Wins two small boards, the second a little sooner.
fn veteran(script: &mut Script) -> &mut Script {
    more(script).choose(&["Shisen-Sho", "Size", "Size", "Size", "Size", "Gravity", "Start"]);
    script.wait(9000).clear().choose(&["New board"]).clear()
}

/// The map of a player who is past level 170.
pub fn far_along(script: &mut Script) -> &mut Script {
    let stars = include_str!("../../../../app/tests/fixtures/journey-v1/stars.txt").trim();
    let progress = format!("lianliankan progress 1\nstars {stars}\nend\n");
    title(script).send(Input::Open(progress.into())).wait(600);
    script.choose(&["Import progress", "Journey"])
}

/// A level with gravity that was played into a dead end, with a combo running.
pub fn dead_end(script: &mut Script) -> &mut Script {
    far_along(script).choose(&["Level 31"]).start();
    for pair in "A1-A5 A3-E3 F3-F4 C3-D3 A4-D4 B3-B4 G4-F5 G4-E5 H3-E5 H4-H5".split(' ') {
        for cell in pair.split('-').map(str::as_bytes) {
            script.send(Input::Tap(Point::of(Pos::new(cell[1] - b'1', cell[0] - b'A'))));
        }
        script.wait(900);
    }
    script
}

fn rewound(script: &mut Script) -> &mut Script {
    press(dead_end(script), Action::Rewind).wait(1000)
}

pub fn calendar(script: &mut Script) -> &mut Script {
    title(script).choose(&["Daily board", "Calendar"])
}

pub fn editor(script: &mut Script) -> &mut Script {
    more(script).choose(&["Editor"])
}

/// The largest board there is, with every kind in lying pairs.
pub fn huge(script: &mut Script) -> &mut Script {
    let row = |row: usize| (0..40).map(|at| format!("{} ", (row * 20 + at / 2) % 64 + 1)).collect();
    let rows: Vec<String> = (0..40).map(row).collect();
    title(script).open(&format!("gravity: down\n{}", rows.join("\n")))
}

fn press(script: &mut Script, action: Action) -> &mut Script {
    script.send(Input::Action(action)).wait(600)
}

fn win(script: &mut Script) -> &mut Script {
    for _ in 1..12 {
        script.clear().choose(&["Next level"]);
    }
    script.clear()
}

fn in_mid_match(script: &mut Script) -> &mut Script {
    let second = script.choose_tile();
    script.send(Input::Tap(second)).wait(130)
}

fn with_every_mark(script: &mut Script) -> &mut Script {
    script.send(Input::Highlight(Point::of(Pos::new(4, 4))));
    press(script, Action::Hint).send(Input::Tap(Point::of(Pos::new(5, 6))));
    script.send(Input::Direction(Direction::Left)).send(Input::Direction(Direction::Left))
}

fn against_the_computer(script: &mut Script) -> &mut Script {
    title(script).choose(&[
        "Play together",
        "Against the computer",
        "Your own rules",
        "Items",
        "Start",
    ])
}

fn handheld(script: &mut Script) -> &mut Script {
    title(script).choose(&["Classics", "Handheld"])
}

pub const SCENES: &[(&str, Scene)] = &[
    ("welcome", |script| script),
    ("lesson", |script| script.choose(&["Learn to play"])),
    ("title", title),
    ("continue", |script| press(normal(script).play(3), Action::Pause).choose(&["Main menu"])),
    ("intro", |script| normal(script).clear().choose(&["Next level"]).wait(700)),
    ("play", |script| in_mid_match(hard(script).clear().choose(&["Next level"]).start().play(9))),
    ("marks", |script| with_every_mark(normal(script).play(5))),
    ("notice", |script| press(normal(script), Action::Undo)),
    ("contrast", |script| {
        title(script).choose(&["Settings", "Display", "High contrast"]);
        script.send(Input::Back).wait(600).send(Input::Back).wait(600);
        with_every_mark(
            script.choose(&["Classics", "Campaign", "Difficulty", "New game"]).start().play(5),
        )
    }),
    ("urgent", |script| normal(script).play(30).wait(326_000)),
    ("paused", |script| press(normal(script).play(3), Action::Pause)),
    ("cleared", |script| normal(script).clear()),
    ("lost", |script| normal(script).play(4).wait(362_000)),
    ("victory", |script| win(normal(script))),
    ("grand", |script| win(hard(script))),
    ("settings", |script| title(script).choose(&["Settings"])),
    ("help", |script| title(script).choose(&["How to play"])),
    ("keys", |script| title(script).choose(&["How to play"]).send(Input::Previous(0))),
    ("about", |script| title(script).choose(&["Settings", "About"])),
    ("display", |script| title(script).choose(&["Settings", "Display"])),
    ("more", more),
    ("classics", |script| title(script).choose(&["Classics"])),
    ("daily-intro", |script| title(script).choose(&["Daily board"])),
    ("daily", |script| title(script).choose(&["Daily board"]).start().play(9)),
    ("daily-won", |script| title(script).choose(&["Daily board"]).clear()),
    ("month", |script| title(script).choose(&["Daily board"]).clear().choose(&["Calendar"])),
    ("ladder", |script| title(script).choose(&["Play together", "Against the computer"])),
    ("level-25", |script| far_along(script).choose(&["Level 25"]).start()),
    ("two", |script| {
        title(script).choose(&["Play together", "Two on one screen", "Start"]).wait(4000);
        script.send(Input::SecondPlayer(Input::Action(Action::Undo).into())).wait(100)
    }),
    ("campaign", |script| title(script).choose(&["Classics", "Campaign"])),
    ("calendar", calendar),
    ("free", |script| more(script).choose(&["Free play"])),
    ("shisen", |script| shisen(script).play(6)),
    ("shisen-page", |script| more(script).choose(&["Shisen-Sho"])),
    ("shisen-paused", |script| press(shisen(script), Action::Pause)),
    ("shisen-won", veteran),
    ("averages", |script| veteran(script).choose(&["Main menu", "Records", "Show"])),
    ("quick-keys", |script| {
        title(script).choose(&["How to play"]).send(Input::Previous(0)).send(Input::Previous(0))
    }),
    ("puzzles", |script| {
        more(script)
            .choose(&["Puzzles"])
            .send(Input::Row(1))
            .wait(900)
            .clear()
            .choose(&["Back to puzzles"])
    }),
    ("puzzle", |script| more(script).choose(&["Puzzles"]).send(Input::Row(21)).wait(900).start()),
    ("arcade", |script| title(script).choose(&["Classics", "Arcade"]).start().play(2)),
    ("huge", huge),
    ("editor", |script| press(editor(script), Action::Fill).send(Input::Tap(Point::default()))),
    ("options", |script| press(editor(script), Action::Options)),
    ("open", |script| title(script).choose(&["Open a shared board"])),
    ("share", |script| normal(script).clear().choose(&["Share"])),
    ("replay", |script| normal(script).clear().choose(&["Watch replay"]).wait(9000)),
    ("race", |script| {
        let code = normal(script).clear().choose(&["Share"]).copy("Copy ghost race");
        script.send(Input::Open(code.into())).choose(&["Race it"]).start().play(8).wait(5000)
    }),
    ("records", |script| {
        let daily = title(script).choose(&["Daily board"]).clear();
        daily.choose(&["Main menu", "Records"])
    }),
    ("journey", |script| title(script).choose(&["Journey"]).start().play(4)),
    ("late", |script| far_along(script).choose(&["Level 115"]).start()),
    ("late-falling", |script| far_along(script).choose(&["Level 118"]).start()),
    ("dead-end", dead_end),
    ("rewound", rewound),
    ("why", |script| press(rewound(script), Action::Why).wait(2000)),
    ("stars", |script| title(script).choose(&["Journey"]).clear()),
    ("map", |script| title(script).choose(&["Journey"]).clear().choose(&["Map"])),
    ("rivals", |script| against_the_computer(script).wait(9000)),
    ("podium", |script| against_the_computer(script).wait(400_000)),
    ("handheld", handheld),
    ("pocket", |script| {
        handheld(script).send(Input::Confirm).wait(600).send(Input::Confirm).wait(900)
    }),
];
