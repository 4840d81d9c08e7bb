//! The passing message, and when it goes.

use alloc::string::String;

/// What takes a notice down before its time is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Scope {
    /// It was raised by the input being handled, and may be about the screen that this leads to.
    NextScreen,
    /// It is about the screen that shows, and goes with it.
    ThisScreen,
    /// It stays whatever shows.
    Everywhere,
}

#[derive(Debug)]
struct Notice {
    text: String,
    until: u64,
    scope: Scope,
}

/// Holds one message at a time. A new one replaces the one before.
#[derive(Debug, Default)]
pub struct Notices(Option<Notice>);

impl Notices {
    /// Shows a message that goes when the player leaves the screen that it is about.
    pub fn remark(&mut self, text: &str, now: u64) {
        self.show(text, Scope::NextScreen, now);
    }

    /// Shows a message that a quick player must not skip.
    pub fn warn(&mut self, text: &str, now: u64) {
        self.show(text, Scope::Everywhere, now);
    }

    fn show(&mut self, text: &str, scope: Scope, now: u64) {
        let reading_ms = (1500 + 45 * text.len() as u64).min(10_000);
        self.0 = Some(Notice { text: text.into(), until: now + reading_ms, scope });
    }

    /// Takes down this message, if it is the one showing.
    pub fn withdraw(&mut self, text: &str) {
        self.0.take_if(|notice| notice.text == text);
    }

    /// The message that shows now.
    pub fn text(&self, now: u64) -> Option<&str> {
        self.showing(now).map(|notice| notice.text.as_str())
    }

    /// When that message goes.
    pub fn ends_at(&self, now: u64) -> Option<u64> {
        self.showing(now).map(|notice| notice.until)
    }

    fn showing(&self, now: u64) -> Option<&Notice> {
        self.0.as_ref().filter(|notice| now < notice.until)
    }

    /// Takes down a remark that was about the screen being left.
    pub fn leave_screen(&mut self) {
        self.0.take_if(|notice| notice.scope == Scope::ThisScreen);
    }

    /// Ties a new remark to the screen that shows, once an input has had all its effects.
    pub fn tie_to_screen(&mut self) {
        if let Some(notice) = self.0.as_mut().filter(|notice| notice.scope == Scope::NextScreen) {
            notice.scope = Scope::ThisScreen;
        }
    }
}
