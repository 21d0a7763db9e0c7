//! The notices from setting a show up. They may quote its answers, so they
//! have a screen of their own, and the show waits until they are gone.

use std::sync::Arc;

use blanks_app::App;
use blanks_app::show::Session;

use super::Studio;
use crate::tui::sheet::Sheet;
use crate::tui::shell::{Context, Input, Screen, Surface};
use crate::tui::theme;
use crate::tui::widgets::text;

/// The screen before a show. With nothing to say, it is never seen.
pub struct Briefing {
    app: Arc<App>,
    session: Option<Session>,
    notices: Option<Sheet>,
}

impl Briefing {
    /// Holds a show back for whatever notices the shell has gathered.
    pub fn new(app: Arc<App>, session: Session) -> Self {
        Self { app, session: Some(session), notices: None }
    }

    fn begin(&mut self, context: &mut Context) {
        if let Some(mut session) = self.session.take() {
            session.restart_wait(&self.app);
            context.replace(Studio::new(Arc::clone(&self.app), session));
        }
    }
}

impl Screen for Briefing {
    fn draw(&mut self, surface: &mut Surface) {
        if let Some(sheet) = &mut self.notices {
            sheet.draw_with(surface, &[(Input::Enter, "Begin")]);
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context) {
        match &mut self.notices {
            Some(sheet) if input != Input::Enter => {
                sheet.handle(input, context);
            }
            _ => self.begin(context),
        }
    }

    fn advance(&mut self, context: &mut Context) {
        context.notify(self.app.take_notices());
        let notices = context.take_notices().join("\n");
        if !notices.is_empty() {
            let write = move |width| text::wrap(&notices, width, theme::PLAIN);
            self.notices = Some(Sheet::new("Before the show", write));
        } else if self.notices.is_none() {
            self.begin(context);
        }
    }
}
