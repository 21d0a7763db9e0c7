//! What the application layer may ask of a server while it answers a request.

use std::path::PathBuf;

use blanks_app::Result;
use blanks_app::api::{Cost, Venue};
use blanks_app::homework::Template;
use blanks_app::invitation::{
    Invitation, Network, NetworkChoice, Whereabouts,
};
use blanks_app::records::RoomHeading;
use blanks_app::room::Reach;

use super::guard::Visitor;
use super::public::Invite;
use super::state::Server;

/// The server, as one visitor's request meets it.
pub struct Visit<'a> {
    pub server: &'a Server,
    pub visitor: Visitor,
}

impl Venue for Visit<'_> {
    fn whereabouts(&self) -> Whereabouts {
        self.server.address.whereabouts()
    }

    /// Read each time, so that the page can be added while the server runs.
    fn homework_template(&self) -> Result<Template> {
        let page = page_path().and_then(|it| std::fs::read_to_string(it).ok());
        Template::within(page.as_deref())
    }

    fn has_devices(&self) -> bool {
        true
    }

    fn spend(&self, cost: Cost) -> Result<()> {
        let limits = &self.server.limits;
        let Visitor { address, afar, .. } = self.visitor;
        match (cost, afar) {
            (Cost::Move(key), _) => limits.moves.spend(key.into()),
            (Cost::Beginning, _) | (Cost::Seat, None) => {
                limits.beginnings.spend(address)
            }
            // So that one guest cannot fill a room.
            (Cost::Seat, Some(guest)) => {
                guest.address.map_or(Ok(()), |it| limits.guest_seats.spend(it))
            }
            (Cost::Code(Some(room)), Some(guest))
                if guest.is_invited_to(room) =>
            {
                Ok(())
            }
            // A right code waits too, or a guesser could tell it by its reply.
            (Cost::Code(Some(_)), _) => limits.wrong_codes.check(address),
            (Cost::Code(None), _) => limits.wrong_codes.spend(address),
        }
    }

    fn is_invited(&self, room: &str) -> bool {
        self.visitor.afar.is_none_or(|guest| guest.is_invited_to(room))
    }

    fn note_play(&self, room: Option<&str>) {
        let Visitor { address, afar, .. } = self.visitor;
        // A guest from afar comes by the proxy, and needs no switch.
        if afar.is_none() && !address.is_loopback() {
            self.server.sharing.note_play(&self.server.address, room);
        }
    }

    fn tell(&self, room: &str, reach: Reach) {
        self.server.audiences.tell(room, reach);
    }

    fn invitation(&self, room: &RoomHeading) -> Result<Invitation> {
        let code = room.code.clone();
        let Some(public) = &self.server.address.public else {
            return Ok(Invitation::new(code, self.whereabouts(), ""));
        };
        let place = Whereabouts { address: public.address(), shared: true };
        Ok(Invitation::new(code, place, &Invite::query(&room.id)))
    }

    fn network(&self, choice: Option<NetworkChoice>) -> Result<Network> {
        let Server { address, sharing, .. } = self.server;
        choice.map(|it| self.choose(it)).transpose()?;
        Ok(Network { resumed: sharing.has_resumed(), ..address.network() })
    }
}

impl Visit<'_> {
    /// Does as the host has chosen, and ends any room's wait for its devices.
    fn choose(&self, choice: NetworkChoice) -> Result<()> {
        let Server { app, address, switch, sharing, .. } = self.server;
        choice.address.map(|it| address.prefer(it)).transpose()?;
        if choice.lan != address.is_shared() {
            switch.turn(choice.lan)?;
        }
        sharing.note_choice(choice.lan);
        if choice.lan {
            app.let_in().iter().for_each(|it| self.tell(it, Reach::Everyone));
        }
        Ok(())
    }
}

fn page_path() -> Option<PathBuf> {
    let named = std::env::var_os("BLANKS_PAGE").filter(|it| !it.is_empty());
    let beside =
        || Some(std::env::current_exe().ok()?.with_file_name("blanks.html"));
    named.map(PathBuf::from).or_else(beside)
}
