//! The way into a room: a name, a server, and a code or a link. Nothing here contacts anything.

use i18n::together;
use play::Shell;
use room::{Code, Invitation, Server};
use wordlist::List;

use super::offer_ways_without_server;
use crate::Input;
use crate::context::Context;
use crate::form::{Command, Form};
use crate::route::{Next, RoomEntry, Route};
use crate::scene::{Scene, Shown};
use crate::step::Step;
use crate::text::{self, Text, menu};

const LONGEST_NAME: usize = 24;
const LONGEST_ADDRESS: usize = 2000;

/// What is being asked for.
enum Asking {
    Nothing,
    Server,
    Code,
    /// The player's name, which is the last step before entering.
    Name(RoomEntry),
}

#[derive(Clone, Copy)]
pub(crate) enum Choice {
    Create,
    Host,
    Join,
    Server,
    /// Takes what was typed.
    Accept,
    Watch,
}

pub(crate) struct Friends {
    asking: Asking,
    typed: String,
    problem: Option<String>,
    /// A teacher's, who opens a classroom and is asked for no name.
    list: Option<Box<List>>,
}

/// The one that the player named, or else the page's own.
fn server(cx: &Context) -> Option<Server> {
    let named = Some(&cx.profile.settings.server)
        .filter(|it| !it.is_empty())
        .and_then(|it| it.parse().ok());
    named.or_else(|| cx.network.as_ref()?.home())
}

impl Friends {
    /// With an entry, it asks only for the player's name.
    pub(crate) fn new(entry: Option<RoomEntry>, cx: &Context) -> Self {
        let mut friends =
            Self { asking: Asking::Nothing, typed: String::new(), problem: None, list: None };
        friends.ask(entry.map_or(Asking::Nothing, Asking::Name), cx);
        friends
    }

    pub(crate) fn for_class(list: Box<List>, cx: &Context) -> Self {
        Self { list: Some(list), ..Self::new(None, cx) }
    }

    /// Where a teacher who has raced before need not be asked again: at the page's own server.
    pub(crate) fn usual_classroom(cx: &Context) -> Option<RoomEntry> {
        let has_raced = cx.profile.gradebook.tasks.iter().any(|task| task.key().is_none());
        let home = cx.network.as_ref().filter(|network| !network.can_host())?.home()?;
        (has_raced && cx.profile.settings.server.is_empty()).then_some(RoomEntry::Create(home))
    }

    fn ask(&mut self, asking: Asking, cx: &Context) {
        let known = match asking {
            // The name on a result card may be longer than a room takes.
            Asking::Name(_) => Some(cx.profile.settings.name.chars().take(LONGEST_NAME).collect()),
            Asking::Server => Some(cx.profile.settings.server.clone()),
            Asking::Nothing | Asking::Code => None,
        };
        (self.asking, self.typed, self.problem) = (asking, known.unwrap_or_default(), None);
    }

    fn ways(&self, cx: &Context) -> Form<Choice> {
        let is_class = self.list.is_some();
        let mut form = Form::titled(if is_class { together::CLASS } else { together::FRIENDS }, cx);
        let (server, network) = (server(cx), cx.network.as_ref());
        let can_host = network.is_some_and(|network| network.can_host());
        form.menu.body.extend(self.problem.clone());
        form.paragraph(match server {
            None if is_class && !can_host => together::CLASS_NEEDS_SERVER,
            _ if is_class => together::CLASS_BODY,
            Some(_) => together::FRIENDS_BODY,
            None if can_host => together::NO_SERVER_BUT_HOST,
            None => together::NO_SERVER,
        });
        if server.is_some() {
            form.lead(together::CREATE, Command::Own(Choice::Create));
        }
        if can_host {
            form.lead(together::HOST, Command::Own(Choice::Host));
        }
        if !is_class {
            form.button(together::JOIN, Command::Own(Choice::Join));
        }
        form.button(together::SERVER, Command::Own(Choice::Server)).value =
            server.as_ref().map(|server| server.name().into()).unwrap_or_default();
        if server.is_none() && !is_class {
            offer_ways_without_server(&mut form, cx);
        }
        form
    }

    fn question(&self, title: String, prompt: Text, body: String, cx: &Context) -> Form<Choice> {
        let mut form = Form::new(crate::Page::Plain, title, cx).with_back();
        form.menu.body.push(self.problem.clone().unwrap_or(body));
        form.text_entry(&self.typed, prompt);
        form
    }

    fn accept(&mut self, watches: bool, cx: &mut Context) -> Result<Next, Text> {
        let typed = self.typed.trim();
        match &self.asking {
            Asking::Nothing => {}
            Asking::Server => {
                let parsed = (!typed.is_empty()).then(|| typed.parse::<Server>()).transpose();
                let address = parsed.map_err(|_| together::BAD_SERVER)?.map(|it| it.to_string());
                cx.profile
                    .update_settings(|settings| settings.server = address.unwrap_or_default());
                self.ask(Asking::Nothing, cx);
            }
            Asking::Code => {
                let entry = match Invitation::read(typed) {
                    Some(Invitation { server, code, .. }) => RoomEntry::Join(server, code),
                    None => {
                        let code = typed.parse::<Code>().map_err(|_| together::BAD_CODE)?;
                        RoomEntry::Join(server(cx).ok_or(together::CODE_NEEDS_SERVER)?, code)
                    }
                };
                self.ask(Asking::Name(entry), cx);
            }
            Asking::Name(entry) => {
                let entry = match entry.clone() {
                    RoomEntry::Join(server, code) if watches => RoomEntry::Watch(server, code),
                    entry => entry,
                };
                cx.profile.set_name(typed);
                self.ask(Asking::Nothing, cx);
                return Ok(Next::Push(Route::Room(entry)));
            }
        }
        Ok(Next::Stay)
    }
}

impl Scene for Friends {
    type Choice = Choice;

    fn screen(&self) -> u32 {
        match self.asking {
            Asking::Nothing => 0,
            Asking::Server => 1,
            Asking::Code => 2,
            Asking::Name(_) => 3,
        }
    }

    fn show(&self, cx: &Context) -> Shown<Choice> {
        let say = |text| String::from(cx.say(text));
        let (accept, has_text) =
            (Command::Own(Choice::Accept), !self.typed.chars().all(room::is_invisible));
        let mut form;
        match &self.asking {
            Asking::Nothing => form = self.ways(cx),
            Asking::Server => {
                let body = say(together::SERVER_BODY);
                form = self.question(say(together::SERVER), together::SERVER_PROMPT, body, cx);
                form.lead(text::editor::DONE, accept);
            }
            Asking::Code => {
                let body = say(together::JOIN_BODY);
                form = self.question(say(together::JOIN), menu::OPEN_PROMPT, body, cx);
                form.lead(together::NEXT, accept).enabled = has_text;
            }
            Asking::Name(RoomEntry::Join(server, code) | RoomEntry::Watch(server, code)) => {
                let title = cx.fill(together::ROOM, &[code]);
                let body = cx.fill(together::WILL_CONNECT, &[&server.name()]);
                form = self.question(title, together::YOUR_NAME, body, cx);
                form.lead(together::ENTER, accept).enabled = has_text;
                form.button(together::ONLY_WATCH, Command::Own(Choice::Watch)).enabled = has_text;
            }
            Asking::Name(entry) => {
                let body = match entry {
                    RoomEntry::Create(server) => cx.fill(together::WILL_CONNECT, &[&server.name()]),
                    _ => say(together::WILL_HOST),
                };
                form = self.question(say(together::CREATE), together::YOUR_NAME, body, cx);
                form.lead(together::CREATE, accept).enabled = has_text;
            }
        }
        form.into()
    }

    fn choose(&mut self, choice: Choice, _: Step, cx: &mut Context) -> Next {
        let asking = match choice {
            Choice::Create => {
                server(cx).map_or(Asking::Server, |it| Asking::Name(RoomEntry::Create(it)))
            }
            Choice::Host => Asking::Name(RoomEntry::Host),
            Choice::Join => Asking::Code,
            Choice::Server => Asking::Server,
            Choice::Accept | Choice::Watch => {
                return self.accept(matches!(choice, Choice::Watch), cx).unwrap_or_else(
                    |problem| {
                        cx.announce(cx.say(problem));
                        self.problem = Some(cx.say(problem).into());
                        Next::Stay
                    },
                );
            }
        };
        if let (Asking::Name(entry), Some(list)) = (&asking, &self.list) {
            return Next::Swap(Route::Classroom(entry.clone(), list.clone()));
        }
        self.ask(asking, cx);
        Next::Stay
    }

    fn back(&mut self, cx: &mut Context) -> Next {
        if matches!(self.asking, Asking::Nothing) {
            return Next::Pop;
        }
        self.ask(Asking::Nothing, cx);
        Next::Stay
    }

    fn input(&mut self, input: &Input, _: &mut Context) -> Option<Next> {
        let Input::Text(text) = input else { return None };
        let most =
            if matches!(self.asking, Asking::Name(_)) { LONGEST_NAME } else { LONGEST_ADDRESS };
        self.typed = text::plain(&text.chars().take(most).collect::<String>());
        self.problem = None;
        Some(Next::Stay)
    }
}
