//! What is remembered of rooms: a name, a server, and the seat that a reload comes back to.

use alloc::format;
use alloc::string::{String, ToString};

use room::{Code, Invitation, Server, Token};
use rules::Title;

use super::Progress;
use super::reports::Lesson;
use crate::Date;

pub(crate) const NAME: &str = "name";
pub(crate) const SERVER: &str = "local.server";
/// The day, the room's address and the secret token, and for a teacher the lesson's id and title.
/// Like all that is local, it is never exported.
const SEAT: &str = "local.seat";

pub(crate) struct Seat {
    pub(crate) server: Server,
    pub(crate) code: Code,
    pub(crate) token: Token,
    /// If it is the teacher's.
    pub(crate) lesson: Option<Lesson>,
}

impl Progress {
    /// The seat that was not given up, however long ago it was taken.
    pub(crate) fn last_seat(&self) -> Option<Seat> {
        let mut parts = self.options.text(SEAT)?.splitn(5, ' ').skip(1);
        let Invitation { server, code, .. } = Invitation::read(parts.next()?)?;
        let token = parts.next()?.to_string().into();
        let id = parts.next().and_then(|id| id.parse().ok());
        let lesson = id.map(|id| Lesson { id, title: Title::new(parts.next().unwrap_or("")) });
        Some(Seat { server, code, token, lesson })
    }

    /// The same, while its room may well be open: a seat from yesterday may be minutes old.
    pub(crate) fn seat(&self, today: Option<Date>) -> Option<Seat> {
        let day = Date::parse(self.options.text(SEAT)?.split(' ').next()?);
        let is_old = day.zip(today).is_some_and(|(day, today)| today.0.abs_diff(day.0) > 1);
        self.last_seat().filter(|_| !is_old)
    }

    pub(crate) fn keep_seat(&mut self, seat: Option<Seat>, today: Option<Date>) {
        let day = today.map(|day| day.to_string()).unwrap_or_default();
        let text = |Seat { server, code, token, lesson }| {
            let lesson =
                lesson.map_or(String::new(), |it| format!(" {} {}", it.id, it.title.as_str()));
            format!("{day} {} {}{lesson}", server.socket(code), token.reveal())
        };
        self.set_text(SEAT, seat.map(text));
    }
}
