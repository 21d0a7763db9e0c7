//! The one way in. A server and the one-file page each make a [`Request`],
//! give it to [`App::answer`], and wait as its [`Answer`] says.

mod answer;
mod request;
mod rooms;
mod route;
mod sittings;

pub use answer::{Answer, Pace, Reply, Resume, Thinking, Watch};
pub use request::{Cost, Request, Role, Venue, no_route};
pub use route::{Body, Route};

use crate::homework::{
    Homework, HomeworkChoice, HomeworkOffer, HomeworkRequest,
};
use crate::lists::ListReading;
use crate::records::{ListHeading, SavedList};
use crate::room::Viewer;
use crate::show::TypedSettings;
use crate::{App, Result, lock, shell};
use answer::{download, json, once_stored};

/// A worksheet carries its own style, so that it can be saved as one file.
const WORKSHEET_POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// One request while it is being answered.
struct Call<'a> {
    app: &'a App,
    venue: &'a dyn Venue,
    request: &'a Request,
}

impl App {
    /// Goes as far with a request as can be gone without waiting. Its changes
    /// are stored together, and one that is refused makes none.
    pub fn answer(
        &self,
        request: &Request,
        venue: &dyn Venue,
    ) -> Result<Answer> {
        Call { app: self, venue, request }.answer(request.route)
    }

    /// Answers only what the home page and a game on one screen ask, so that
    /// a website can show its first board before the rest has come.
    #[inline]
    pub fn answer_games(
        &self,
        request: &Request,
        venue: &dyn Venue,
    ) -> Option<Result<Answer>> {
        let call = Call { app: self, venue, request };
        macro_rules! only {
            ($($name:ident)+) => {
                match request.route {
                    $(Route::$name => Some(call.answer(Route::$name)),)+
                    _ => None,
                }
            };
        }
        only! {
            Figure Home Today BeginSitting Sitting CommandSitting AddChallenge
            History Network Lists
        }
    }
}

impl Call<'_> {
    /// Inlined, so that a caller who names its route links only that arm.
    #[inline(always)]
    fn answer(&self, route: Route) -> Result<Answer> {
        let Self { app, venue, request } = *self;
        let id = request.id();
        let list = || SavedList::from_json(&request.body);
        Ok(match route {
            Route::Figure => figure(request)?,
            Route::Door => json(self.door()?),
            Route::Join => json(self.join()?),
            Route::Claim => json(self.claim()?),
            Route::Seat => json(self.watch_seat()?.view(app)?),
            Route::CommandSeat => json(self.command_seat()?),
            Route::Stars => json(app.stars(&self.watch_seat()?.room, id)?),
            Route::WatchSeat => Answer::Watch(self.watch_seat()?),

            Route::Home => {
                let (is_host, words) = (request.is_host(), request.words);
                once_stored(move |app| Ok(app.home(is_host, words)))
            }
            Route::Today => json(app.day(
                request.json()?,
                request.is_host(),
                request.words,
            )),
            Route::BeginSitting => self.begin_sitting()?,
            Route::Sitting => self.play(None)?,
            Route::CommandSitting => self.play(Some(request.command()?))?,
            Route::AddChallenge => json(self.add_challenge()?),
            Route::Solve => self.solve()?,

            Route::History => json(app.totals()),
            Route::Projectors => json(app.projectors(request.latest()?)?),
            Route::Network => json(venue.network(None)?),
            Route::ChooseNetwork => {
                json(venue.network(Some(request.json()?))?)
            }
            Route::SolverSwitch => json(app.solver_switch()),
            Route::TurnSolverSwitch => {
                json(app.turn_solver_switch(request.json()?))
            }
            Route::Backup => download(app.backup()?),
            Route::Restore => self.restore()?,
            Route::PlayHomework => play_homework(app, request)?,

            Route::Lists => json(app.list_headings()?),
            Route::AddList => receipt(app.add_list(list()?, request.json()?)?),
            Route::ReadList => {
                json(ListReading::of(&request.body, request.query()?)?)
            }
            Route::SplitList => {
                let parts = app.add_list_in_parts(list()?, request.json()?)?;
                once_stored(|app| {
                    Ok(Vec::from_iter(
                        parts.into_iter().map(|it| app.receipt(it)),
                    ))
                })
            }
            Route::CheckList => json(list()?.check()?),
            Route::SuggestClues => json(list()?.suggest_clues()?),
            Route::SpellingLists => json(SavedList::for_spelling()),
            Route::AddListFile => {
                let added =
                    app.add_list_file(&request.body, request.query()?)?;
                once_stored(|app| Ok(added.receipt(app)))
            }
            Route::List => json(app.list_view(id)?),
            Route::ReplaceList => {
                receipt(app.replace_list(id, list()?, request.json()?)?)
            }
            Route::DeleteList => app.delete_list(id).map(json)?,
            Route::ListCsv => download(app.list_download(id)?),
            Route::ListFile => download(app.list_file(id)?),
            Route::Worksheet => self.worksheet()?.into(),
            Route::OfferHomework => {
                json(self.offer_homework(&request.query()?)?.1)
            }
            Route::SendHomework => {
                let (homework, offer) =
                    self.offer_homework(&request.json()?)?;
                homework.note_sent(app)?;
                json(offer)
            }
            Route::HomeworkFile => {
                let homework = app.homework(id, &request.query()?)?;
                download(
                    homework
                        .file(request.key(1)?, &venue.homework_template()?),
                )
            }
            Route::Sendings => json(app.sendings()?),
            Route::Cards => json(app.cards(id)?),
            Route::PreviewShow => json(app.show_preview(id)?),
            Route::PlanShow => json(app.plan_show(&request.json()?)?),
            Route::ReadShowSettings => {
                json(request.json::<TypedSettings>()?.read())
            }

            Route::Registers => json(app.registers()?),
            Route::AddRegister => json(app.add_register(request.json()?)?),
            Route::ReadNames => json(app.read_names(request.json()?)?),
            Route::Term => self.term(),
            Route::CommandRegister => {
                let command = request.command()?;
                self.telling_classes(|| app.change_register(id, command))?;
                self.term()
            }
            Route::DeleteRegister => {
                self.telling_classes(|| app.delete_register(id)).map(json)?
            }
            Route::TermCsv => download(app.term_download(id)?),
            Route::TermXlsx => download(app.term_workbook(id)?),
            Route::HandIn => self.hand_in()?,
            Route::AddRevision => {
                receipt(app.add_revision(id, request.json()?)?)
            }

            Route::Rooms => json(self.rooms()?),
            Route::OpenRoom => json(self.open_room()?),
            Route::Room => {
                let watch = self.watch(id, Viewer::Host);
                once_stored(move |app| watch.view(app))
            }
            Route::CommandRoom => self.command_room().map(json)?,
            Route::DeleteRoom => self.delete_room().map(json)?,
            Route::WatchRoom => Answer::Watch(self.watch(id, Viewer::Host)),
            Route::WatchStage => Answer::Watch(self.watch(id, Viewer::Stage)),
            Route::Invitation => {
                let heading = lock(&*app.room(id)?).heading().clone();
                json(venue.invitation(&heading)?)
            }
            Route::ResultsCsv => {
                let table = request.key(1)?;
                download(lock(&*app.room(id)?).results(table)?)
            }
        })
    }

    fn need_devices(&self) -> Result<()> {
        self.venue
            .has_devices()
            .then_some(())
            .ok_or_else(request::needs_the_program)
    }

    fn worksheet(&self) -> Result<Reply> {
        let Self { app, request, .. } = *self;
        let sheet =
            app.worksheet(request.id(), &request.query()?, request.words)?;
        let reply = Reply::of("text/html; charset=utf-8", sheet);
        Ok(reply.with("content-security-policy", WORKSHEET_POLICY))
    }

    fn offer_homework(
        &self,
        choice: &HomeworkChoice,
    ) -> Result<(Homework, HomeworkOffer)> {
        let homework = self.app.homework(self.request.id(), choice)?;
        let has_template = self.venue.check_template();
        let offer =
            homework.offer(choice, has_template, self.request.words)?;
        Ok((homework, offer))
    }

    fn hand_in(&self) -> Result<Answer> {
        let order = self.request.command()?;
        let mut view = self
            .telling_classes(|| self.app.hand_in(self.request.id(), order))?;
        Ok(once_stored(move |app| {
            view.unsaved = !app.is_saving();
            Ok(view)
        }))
    }

    fn term(&self) -> Answer {
        let id = self.request.id().to_owned();
        once_stored(move |app| app.term_view(&id))
    }
}

fn receipt(heading: ListHeading) -> Answer {
    once_stored(|app| Ok(app.receipt(heading)))
}

/// Answers only the routes that homework uses, so that a homework file need
/// not carry the rest.
pub fn answer_homework(app: &App, request: &Request) -> Result<Answer> {
    match request.route {
        Route::Figure => figure(request),
        Route::PlayHomework => play_homework(app, request),
        _ => Err(no_route()),
    }
}

fn play_homework(app: &App, request: &Request) -> Result<Answer> {
    request.json::<HomeworkRequest>()?.answer(app, request.words).map(json)
}

fn figure(request: &Request) -> Result<Answer> {
    let limit = request.key::<String>(1)?.parse().unwrap_or_default();
    let moment: String = request.key(2)?;
    let svg = shell::figure(request.key(0)?, limit, &moment, request.words)?;
    let reply = Reply::of("image/svg+xml", svg)
        .with("cache-control", "max-age=3600")
        .with("vary", "accept-language");
    Ok(reply.into())
}
