//! The difficulties of Shisen-Sho and free play: the choice of one, and the wait for its board.

use i18n::{menu, rated};
use play::{Band, Indicator, Mode, Session, Shell};
use rules::{Board, Edge, Gravity, Pair, Terms, Title};
use search::{BandDealer, Marking};

use super::sizes::Size;
use crate::context::Context;
use crate::form::{Command, Form};
use crate::profile::{Field, field};
use crate::route::{Next, Route};
use crate::scene::{Scene, Shown};
use crate::setting::Setting;
use crate::step::Step;

/// The band that a setting holds. It is 0 for unrated deals.
pub(super) fn chosen(setting: Field<u8>, cx: &Context) -> Option<Band> {
    Band::ALL.get(usize::from((setting.get)(&cx.profile.settings)).checked_sub(1)?).copied()
}

/// The rows that choose the difficulty of `mode`, which is the one that `setting` holds.
pub(super) fn add_rows(form: &mut Form, mode: Mode, setting: Field<u8>, cx: &Context) {
    let spec = mode.spec();
    let command = Command::Set(Setting::Among(setting, Band::ALL.len() as u8 + 1));
    let row = form.row(cx.say(menu::DIFFICULTY), crate::Control::Stepper, command);
    row.value = cx.say(spec.variant.unwrap_or(rated::ANY)).into();
    row.about = spec.band.map_or_else(|| cx.say(rated::ANY_IS).into(), |band| meaning(band, cx));
    if spec.indicator == Indicator::OnHardDeals {
        form.setting_switch(menu::INDICATOR, field!(hard_indicator), cx);
    }
}

fn meaning(band: Band, cx: &Context) -> String {
    let (least, most) = band.percent_won().into_inner();
    cx.fill(rated::BAND_IS, &[&least, &most])
}

/// What the player has chosen for a rectangle.
#[derive(Clone, Copy)]
pub(super) struct Request {
    pub(super) size: Size,
    pub(super) rules: (Gravity, Edge),
    pub(super) kinds: usize,
    pub(super) terms: Terms,
}

impl Request {
    /// An unrated game. A board in a band takes longer, and comes from [`Dealing`].
    pub(super) fn deal_at_once(self, mode: Mode, cx: &mut Context) -> Option<Session> {
        mode.spec().band.is_none().then(|| self.deal_unrated(mode, cx))
    }

    fn deal_unrated(self, mode: Mode, cx: &mut Context) -> Session {
        let pictures = super::pictures(mode, cx);
        self.session(mode, play::deal_rectangle(self.size, self.rules, self.kinds, pictures, cx))
    }

    fn session(self, mode: Mode, (board, solution): (Board, Vec<Pair>)) -> Session {
        Session::with_terms(self.terms, mode, Title::default(), board, solution)
    }
}

/// Shows while a board in a band is dealt, and then gives way to its game. If there is no such
/// board, it says so and offers an unrated one.
pub(super) struct Dealing {
    mode: Mode,
    band: Band,
    request: Request,
    dealer: BandDealer,
    has_failed: bool,
    /// The route to the game.
    start: fn(Box<Session>) -> Route,
}

impl Dealing {
    pub(super) fn new(
        (mode, band): (Mode, Band),
        request: Request,
        start: fn(Box<Session>) -> Route,
        cx: &mut Context,
    ) -> Self {
        let shape = play::rectangle(request.size, request.rules);
        let dealer = BandDealer::new(&shape, request.kinds, Marking::default(), band, cx.seed());
        let dealer = dealer.expect("a shape with no stones can be dealt");
        Self { mode, band, request, dealer, has_failed: false, start }
    }
}

impl Scene for Dealing {
    /// An unrated board.
    type Choice = ();

    fn screen(&self) -> u32 {
        self.has_failed.into()
    }

    fn show(&self, cx: &Context) -> Shown<()> {
        let title = if self.has_failed { play::band_name(self.band) } else { rated::DEALING };
        let mut form = Form::titled(title, cx);
        form.menu.body.push(meaning(self.band, cx));
        if self.has_failed {
            form.paragraph(rated::OUT_OF_BAND);
            form.lead(rated::PLAY_UNRATED, Command::Own(()));
        }
        form.button(menu::BACK, Command::Back);
        form.into()
    }

    fn choose(&mut self, (): (), _: Step, cx: &mut Context) -> Next {
        let is_free = matches!(self.mode, Mode::RatedFree(_));
        let mode = if is_free { Mode::Free } else { Mode::Shisen };
        Next::Swap((self.start)(self.request.deal_unrated(mode, cx).into()))
    }

    fn is_thinking(&self) -> bool {
        !self.has_failed
    }

    fn is_awaited(&self) -> bool {
        true
    }

    fn think(&mut self, cx: &mut Context) {
        self.dealer.step(cx.solver_budget().slice);
    }

    fn after_thinking(&mut self, cx: &mut Context) -> Option<Next> {
        let Self { mode, request, start, .. } = *self;
        let Ok(dealt) = self.dealer.step(0)? else {
            return (!std::mem::replace(&mut self.has_failed, true)).then_some(Next::Stay);
        };
        let pictures = super::pictures(mode, cx);
        let board = play::with_pictures(&dealt.board, request.kinds, pictures, cx);
        Some(Next::Swap(start(request.session(mode, (board, dealt.solution)).into())))
    }
}
