//! Every flow of the game, played through `App` as a face would.

mod campaign;
mod editor;
mod fair_play;
mod faults;
mod fixtures;
mod modes;
mod player;
mod saving;
mod screens;
mod sharing;
mod stress;
