//! Rooms, played through their messages.

mod absence;
mod addresses;
mod classroom;
mod faults;
mod items;
mod lines;
mod protocol;
mod races;
mod rivals;
mod seats;
mod table;
