//! Requests that change a room, or come from a player in one.

use super::answer::once_stored;
use super::{Answer, Call, Cost, Watch};
use crate::records::RoomHeading;
use crate::room::{
    ClaimState, Door, JoinRequest, Joined, NewRoom, Reach, RoomView, Viewer,
};
use crate::{Error, Result, backup, lock};

impl Call<'_> {
    pub(super) fn rooms(&self) -> Result<Vec<RoomHeading>> {
        self.app.rooms(self.request.latest()?)
    }

    pub(super) fn open_room(&self) -> Result<RoomHeading> {
        let room = NewRoom::from_json(&self.request.body)?;
        if matches!(room, NewRoom::Class(_)) {
            self.need_devices()?;
        }
        self.app.open_room(&room)
    }

    /// The reply is empty, since the command may have come from the stage.
    pub(super) fn command_room(&self) -> Result<()> {
        let room = self.app.room(self.request.id())?;
        let reach =
            lock(&room).obey_host(self.app, self.request.command()?)?;
        self.venue.tell(self.request.id(), reach);
        Ok(())
    }

    pub(super) fn delete_room(&self) -> Result<()> {
        self.app.delete_room(self.request.id())?;
        self.venue.tell(self.request.id(), Reach::Everyone);
        Ok(())
    }

    /// Makes a change to a register, which any of its classes may show.
    pub(super) fn telling_classes<T>(
        &self,
        change: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        let classes = self.app.classes_of(self.request.id())?;
        let done = change()?;
        classes.iter().for_each(|it| self.venue.tell(&it.id, Reach::Everyone));
        Ok(done)
    }

    pub(super) fn restore(&self) -> Result<Answer> {
        let restored = self.app.restore(backup::read(&self.request.body)?)?;
        for room in &restored.rooms {
            self.venue.tell(room, Reach::Everyone);
        }
        Ok(once_stored(move |app| Ok(restored.receipt(app))))
    }

    pub(super) fn watch(&self, room: &str, viewer: Viewer) -> Watch {
        Watch { room: room.into(), viewer, words: self.request.words }
    }

    /// A seat's place, at the cost of one of that seat's requests.
    pub(super) fn watch_seat(&self) -> Result<Watch> {
        let pass = self.request.id();
        let room = self.app.room_of_seat(pass)?;
        self.venue.spend(Cost::Move(pass))?;
        Ok(self.watch(&room, Viewer::Seat(pass.into())))
    }

    pub(super) fn command_seat(&self) -> Result<RoomView> {
        let Self { app, venue, request } = *self;
        let watch = self.watch_seat()?;
        venue.note_play(Some(&watch.room));
        let shared = app.room(&watch.room)?;
        let mut room = lock(&shared);
        let reach = room.obey_seat(app, request.id(), &request.body)?;
        venue.tell(&watch.room, reach);
        room.view(app, &watch.viewer, request.words)
    }

    pub(super) fn door(&self) -> Result<Door> {
        let room = self.app.room(&self.room_with_code(self.request.id())?)?;
        Ok(lock(&room).door())
    }

    pub(super) fn join(&self) -> Result<Joined> {
        let asked: JoinRequest = self.request.json()?;
        let id = self.room_with_code(&asked.code)?;
        let pay = || self.venue.spend(Cost::Seat);
        let (joined, reach) =
            lock(&*self.app.room(&id)?).join(self.app, &asked, pay)?;
        self.venue.note_play(Some(&id));
        self.venue.tell(&id, reach);
        Ok(joined)
    }

    pub(super) fn claim(&self) -> Result<ClaimState> {
        let asked: JoinRequest = self.request.json()?;
        let id = self.room_with_code(&asked.code)?;
        let state = lock(&*self.app.room(&id)?).claim(self.app, &asked)?;
        self.venue.tell(&id, Reach::Host);
        Ok(state)
    }

    /// The key of the open room that a code means.
    fn room_with_code(&self, code: &str) -> Result<String> {
        self.need_devices()?;
        let room = self.app.room_with_code(code);
        self.venue.spend(Cost::Code(room.as_deref().ok()))?;
        let id = room?;
        // A code can be guessed, and must not give children's names to the world.
        let has_names =
            lock(&*self.app.room(&id)?).heading().options.register.is_some();
        if has_names && !self.venue.is_invited(&id) {
            return Err(Error::NotPublic);
        }
        Ok(id)
    }
}
