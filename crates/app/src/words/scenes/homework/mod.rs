//! Homework: setting it, the page that a pupil's link opens, and the card that goes back.

mod card;
mod one_try;
mod page;
mod setting;

pub(super) use card::{CardPage, MyResults, Signing};
pub(super) use one_try::HomeworkTry;
pub(super) use page::HomeworkPage;
pub(super) use setting::SetHomework;
