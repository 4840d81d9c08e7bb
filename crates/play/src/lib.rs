//! One board being played, by anyone, on anything from a desktop to the handheld's chip.
//!
//! | Type | Does |
//! |---|---|
//! | [`BoardController`] | turns presses into pairs, and animates and announces what happens to a board |
//! | [`Session`] | holds a solo game with its mode and history, and is what gets saved |
//! | [`SoloGame`] | runs a session: its clock, its aids, and its phases from intro to result |
//! | [`ModeSpec`] | says how one [`Mode`] differs from the others |
//!
//! Nothing here has a menu, a clock or storage of its own. Those belong to a [`Shell`]: the app, or
//! the handheld's much smaller one.

#![no_std]

extern crate alloc;

mod controller;
mod date;
mod deal;
pub mod levels;
mod mode;
mod notice;
mod orientation;
mod press_guard;
mod records;
mod session;
mod shell;
mod slot;
mod solo;
mod sound;
pub mod text;
mod view;

pub use controller::{Attempt, BoardController, BoardInput, Demo, Layout, Miss, Reward, Scoring};
pub use date::Date;
pub use deal::{deal_rectangle, rectangle, relabel, with_pictures};
pub use mode::{
    Again, Band, Category, Difficulty, Indicator, Intro, ItemCounts, Items, Level, Mode, ModeSpec,
    Ranking, Source, TileSet, band_name, campaign_gravity,
};
pub use notice::Notices;
pub use orientation::{Orientation, Turning};
pub use press_guard::{Arrival, PressGuard};
pub use records::{Record, RecordTable, RecordTables};
pub use session::{
    RunFlags, Session, SolverBudget, Totals, WinTracker, Winnability, read_saved_game,
};
pub use shell::{CellInfo, Pace, Shell, Speech};
pub use slot::Slot;
pub use solo::{
    Aid, AidOffer, Changes, Ending, LAST_SECONDS, LONGEST_TICK_MS, NextGame, Phase, SoloGame,
    Summary,
};
pub use sound::{Sound, Volume};
pub use view::{Arrow, BoardView, Bonus, ClearedMark, LinkView, Point, Tile, WordTile};
