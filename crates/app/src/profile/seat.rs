//! What is remembered of rooms: a name, a server, and the seat that a reload comes back to.

use room::{Code, Invitation, Server, Token};
use rules::Title;

use super::Profile;
use super::reports::Lesson;
use crate::Date;

/// A seat is stored as words: the day, the room's address, the secret token, and then this or a
/// lesson's id and title. It is a local setting, so it is never exported.
const CREATOR: &str = "creator";

/// How a player came by their seat.
#[derive(Clone)]
pub(crate) enum Role {
    Guest,
    Creator,
    Teacher(Lesson),
}

pub(crate) struct Seat {
    pub(crate) server: Server,
    pub(crate) code: Code,
    pub(crate) token: Token,
    pub(crate) role: Role,
}

impl Profile {
    /// The seat that was not given up, however long ago it was taken.
    pub(crate) fn last_seat(&self) -> Option<Seat> {
        let mut parts = self.settings.seat.splitn(5, ' ').skip(1);
        let Invitation { server, code, .. } = Invitation::read(parts.next()?)?;
        let token = parts.next()?.to_string().into();
        let role = match parts.next().map(|word| (word, word.parse())) {
            Some((CREATOR, _)) => Role::Creator,
            Some((_, Ok(id))) => Role::Teacher(Lesson { id, title: Title::new(parts.next()?) }),
            _ => Role::Guest,
        };
        Some(Seat { server, code, token, role })
    }

    /// The same, while its room may well be open: a seat from yesterday may be minutes old.
    pub(crate) fn seat(&self, today: Option<Date>) -> Option<Seat> {
        let day = Date::parse(self.settings.seat.split(' ').next()?);
        let is_old = day
            .zip(today)
            .is_some_and(|(day, today)| today.epoch_days().abs_diff(day.epoch_days()) > 1);
        self.last_seat().filter(|_| !is_old)
    }

    /// Remembers the name for rooms. Another name is another person, as on a school's tablet, who
    /// must not play on in a guest's seat.
    pub(crate) fn set_name(&mut self, name: &str) {
        let is_guest = self.last_seat().is_some_and(|seat| matches!(seat.role, Role::Guest));
        self.update_settings(|settings| {
            if is_guest && settings.name != name {
                settings.seat.clear();
            }
            settings.name = name.into();
        });
    }

    /// What tells this device's pupil from a namesake. `random` makes it, the first time.
    pub(crate) fn device_number(&mut self, random: u64) -> u16 {
        self.update_settings(|settings| {
            if settings.device_number == 0 {
                settings.device_number = homework::short_number(random);
            }
        });
        self.settings.device_number
    }

    pub(crate) fn keep_seat(&mut self, seat: Option<Seat>, today: Option<Date>) {
        let day = today.map(|day| day.to_string()).unwrap_or_default();
        let text = |Seat { server, code, token, role }| {
            let role = match role {
                Role::Guest => String::new(),
                Role::Creator => CREATOR.into(),
                Role::Teacher(lesson) => format!("{} {}", lesson.id, lesson.title.as_str()),
            };
            format!("{day} {} {} {role}", server.socket(code), token.reveal())
        };
        self.update_settings(|settings| settings.seat = seat.map(text).unwrap_or_default());
    }
}
