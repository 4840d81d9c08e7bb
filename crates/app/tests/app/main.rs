//! Every flow of the game, played through `App` as a face would.

mod campaign;
mod class;
mod editor;
mod fair_play;
mod faults;
mod fixtures;
mod full_profile;
mod importing;
mod journey;
mod large_print;
mod layers;
mod marks;
mod modes;
mod pairs;
mod photos;
mod player;
mod records;
mod rest;
mod saving;
mod screens;
mod sharing;
mod shisen;
mod slips;
mod stress;
mod switchboard;
mod together;
