//! The result card: asking for the name on it, showing it, and finding it again.

use homework::{HomeworkResult, clean_name, name_key};
use i18n::{homework as text, together};
use play::Shell;
use rules::Title;

use super::super::saved::discard_try;
use super::super::{link_to, list_form, list_name};
use crate::context::Context;
use crate::form::{Command, Form};
use crate::profile::reports::ResultCard;
use crate::route::{ListRoute, Next};
use crate::scene::{Scene, Shown};
use crate::step::Step;
use crate::text::{clock, game, menu, pairs, typed_name};
use crate::{Control, Fact, Qr};

/// A code is shown in groups of this many symbols, to be read out or typed.
const GROUP: usize = 5;

/// The name that a pupil is typing for a finished try.
#[derive(Default)]
pub(crate) struct Signing(Option<String>);

impl Signing {
    /// Until something is typed, the name that was last used on this device.
    fn name(&self, cx: &Context) -> String {
        self.0.clone().unwrap_or_else(|| typed_name(&cx.profile.settings.name))
    }

    pub(crate) fn type_in(&mut self, typed: &str) {
        self.0 = Some(typed_name(typed));
    }

    pub(crate) fn form<C>(&self, ok: C, cx: &Context) -> Form<C> {
        let (mut form, name) = (Form::titled(pairs::LIST_CLEARED, cx), self.name(cx));
        form.paragraph(text::ASK_NAME);
        form.text_entry(&name, together::YOUR_NAME);
        form.lead(menu::OK, Command::Own(ok)).enabled = clean_name(&name).is_some();
        form
    }

    /// Turns the saved try into a card. A try is signed once, so it serves for one pupil only.
    pub(crate) fn sign(&self, result: HomeworkResult, title: Title, cx: &mut Context) -> Next {
        let (name, key) = (self.name(cx), result.key);
        let random = cx.seed();
        let device = cx.profile.device_number(random);
        let card = cx.profile.update_result_cards(|result_cards| {
            let earlier = result_cards.all().iter().filter_map(|card| {
                let it = card.result()?;
                // A corrected homework shares its column in the class table.
                let is_corrected = card.title == title
                    && it.key.is_amended_by(key, it.outcome.day, result.outcome.day);
                (it.key == key || is_corrected).then_some(it)
            });
            let own = earlier.filter(|it| name_key(&it.pupil) == name_key(&name));
            let number = own.map(|it| it.number).max().unwrap_or(0).saturating_add(1);
            let card = ResultCard { title, code: result.signed(&name, device, number)?.code() };
            result_cards.add(card.clone());
            Some(card)
        });
        let Some(card) = card else { return Next::Stay };
        cx.profile.set_name(&name);
        discard_try(key, cx);
        Next::Swap(ListRoute::Card(card).into())
    }
}

pub(crate) struct CardPage {
    card: ResultCard,
    /// The code as a link, or bare where there is no site.
    link: String,
    qr: Option<Qr>,
}

fn date(result: &HomeworkResult) -> Option<String> {
    result.outcome.day.map(|day| day.to_string())
}

impl CardPage {
    pub(crate) fn new(card: ResultCard, cx: &Context) -> Self {
        let link = link_to(&card.code, cx);
        Self { qr: Qr::of(&link), link, card }
    }

    fn facts(result: &HomeworkResult, cx: &Context) -> Vec<Fact> {
        let hints = result.outcome.hints;
        let mut facts = vec![
            cx.fact(text::RIGHT, &cx.fill(menu::OF, &[&result.right(), &result.key.pairs])),
            cx.fact(game::TIME, &clock(result.outcome.seconds.saturating_mul(1000))),
            cx.fact(pairs::MISTAKES, &result.outcome.mistakes),
        ];
        facts.extend((hints > 0).then(|| cx.fact(text::HINTS, &hints)));
        facts
    }

    fn who_and_when(result: &HomeworkResult) -> String {
        crate::widgets::with_remark(homework::numbered(&result.pupil, result.device), date(result))
    }

    fn message(&self, result: &HomeworkResult, cx: &Context) -> String {
        let facts = Self::facts(result, cx).into_iter();
        let facts =
            Vec::from_iter(facts.map(|it| cx.fill(together::SAYS, &[&it.label, &it.value])));
        let (title, who) = (list_name(&self.card.title, cx), Self::who_and_when(result));
        format!("{title} · {who}\n{}\n{}", facts.join(" · "), self.link)
    }
}

impl Scene for CardPage {
    type Choice = ();

    fn show(&self, cx: &Context) -> Shown<()> {
        let mut form = list_form(&self.card.title, cx);
        if let Some(result) = self.card.result() {
            let groups = self.card.code.as_bytes().chunks(GROUP).map(String::from_utf8_lossy);
            form.share(self.qr.as_ref());
            form.menu.body.push(Self::who_and_when(&result));
            form.menu.body.push(Vec::from_iter(groups).join(" "));
            form.menu.facts = Self::facts(&result, cx);
            let send = if cx.can().share_sheet { menu::SEND_RESULT } else { menu::COPY_RESULT };
            form.lead(send, Command::Own(())).about = cx.say(text::SEND_CARD).into();
        }
        form.lead(pairs::DONE, Command::Back);
        form.into()
    }

    fn choose(&mut self, (): (), _: Step, cx: &mut Context) -> Next {
        if let Some(result) = self.card.result() {
            cx.emit(cx.share_or_copy(self.message(&result, cx)));
        }
        Next::Stay
    }
}

/// Every card on this device.
pub(crate) struct MyResults;

impl Scene for MyResults {
    type Choice = usize;

    fn show(&self, cx: &Context) -> Shown<usize> {
        let mut form = Form::titled(text::MY_RESULTS, cx);
        for (index, card) in cx.profile.result_cards.all().iter().enumerate() {
            let row = form.row(&list_name(&card.title, cx), Control::Button, Command::Own(index));
            if let Some(result) = card.result() {
                (row.value, row.about) = (date(&result).unwrap_or_default(), result.pupil);
            }
        }
        form.into()
    }

    fn choose(&mut self, index: usize, _: Step, cx: &mut Context) -> Next {
        Next::Push(ListRoute::Card(cx.profile.result_cards.all()[index].clone()).into())
    }
}
