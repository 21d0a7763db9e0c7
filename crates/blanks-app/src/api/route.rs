//! Every route: its path, who may use it, and what it may be sent.
//! `docs/routes.md` describes them.

use std::sync::LazyLock;

use percent_encoding::percent_decode_str;

use super::Role;
use crate::{Error, Result, limits};

/// What a route may be sent, and at most how many bytes of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Body {
    /// Nothing.
    None,
    /// JSON.
    Json(usize),
    /// A file of any kind.
    File(usize),
}

const NONE: Body = Body::None;
const JSON: Body = Body::Json(limits::BODY);
const LIST: Body = Body::Json(limits::LIST_BODY);
const DIARY: Body = Body::Json(limits::DIARY_BODY);
const NAMES: Body = Body::Json(limits::NAMES_BODY);
const FILE: Body = Body::File(limits::LIST_BODY);
const BACKUP: Body = Body::File(limits::BACKUP_BODY);

macro_rules! routes {
    ($($name:ident: $address:literal, $least:ident, $body:ident;)+) => {
        /// Something that can be asked.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Route {
            $(#[doc = $address] $name,)+
        }

        impl Route {
            /// Every route.
            pub const ALL: &[Self] = &[$(Self::$name),+];

            /// Its method and its path, with each key in braces.
            pub fn address(self) -> &'static str {
                match self { $(Self::$name => $address,)+ }
            }

            /// The least that its caller must be.
            fn least(self) -> Role {
                match self { $(Self::$name => Role::$least,)+ }
            }

            /// What it may be sent.
            pub fn body(self) -> Body {
                match self { $(Self::$name => $body,)+ }
            }
        }
    };
}

routes! {
    Figure: "GET /figures/{name}/{limit}/{misses}", Guest, NONE;
    Door: "GET /api/doors/{code}", Guest, NONE;
    Join: "POST /api/seats", Guest, JSON;
    Claim: "POST /api/claims", Guest, JSON;
    Seat: "GET /api/seats/{id}", Guest, NONE;
    CommandSeat: "POST /api/seats/{id}", Guest, JSON;
    Stars: "GET /api/seats/{id}/stars", Guest, NONE;
    WatchSeat: "GET /api/seats/{id}/events", Guest, NONE;

    Home: "GET /api/home", Visitor, NONE;
    Today: "POST /api/today", Visitor, DIARY;
    BeginSitting: "POST /api/sittings", Visitor, JSON;
    Sitting: "GET /api/sittings/{id}", Visitor, NONE;
    CommandSitting: "POST /api/sittings/{id}", Visitor, JSON;
    AddChallenge: "POST /api/challenges", Visitor, JSON;
    Solve: "POST /api/solver", Visitor, JSON;

    History: "GET /api/history", Host, NONE;
    Projectors: "GET /api/projectors", Host, NONE;
    Network: "GET /api/network", Host, NONE;
    ChooseNetwork: "PUT /api/network", Host, JSON;
    SolverSwitch: "GET /api/solver/switch", Host, NONE;
    TurnSolverSwitch: "PUT /api/solver/switch", Host, JSON;
    Backup: "GET /api/backup", Host, NONE;
    Restore: "POST /api/backup", Host, BACKUP;
    PlayHomework: "POST /api/homework", Host, LIST;

    Lists: "GET /api/lists", Host, NONE;
    AddList: "POST /api/lists", Host, LIST;
    ReadList: "POST /api/lists/read", Host, FILE;
    SplitList: "POST /api/lists/split", Host, LIST;
    CheckList: "POST /api/lists/check", Host, LIST;
    SuggestClues: "POST /api/lists/clues", Host, LIST;
    SpellingLists: "GET /api/spellings", Host, NONE;
    AddListFile: "POST /api/lists/file", Host, FILE;
    List: "GET /api/lists/{id}", Host, NONE;
    ReplaceList: "PUT /api/lists/{id}", Host, LIST;
    DeleteList: "DELETE /api/lists/{id}", Host, NONE;
    ListCsv: "GET /api/lists/{id}/csv", Host, NONE;
    ListFile: "GET /api/lists/{id}/file", Host, NONE;
    Worksheet: "GET /api/lists/{id}/worksheet", Host, NONE;
    OfferHomework: "GET /api/lists/{id}/homework", Host, NONE;
    SendHomework: "POST /api/lists/{id}/homework", Host, JSON;
    HomeworkFile: "GET /api/lists/{id}/homework/{form}", Host, NONE;
    Sendings: "GET /api/sendings", Host, NONE;
    Cards: "GET /api/lists/{id}/cards", Host, NONE;
    PreviewShow: "GET /api/lists/{id}/show", Host, NONE;
    PlanShow: "POST /api/shows/plan", Host, LIST;
    ReadShowSettings: "POST /api/shows/settings", Host, JSON;

    Registers: "GET /api/registers", Host, NONE;
    AddRegister: "POST /api/registers", Host, NAMES;
    ReadNames: "POST /api/registers/read", Host, NAMES;
    Term: "GET /api/registers/{id}", Host, NONE;
    CommandRegister: "POST /api/registers/{id}", Host, NAMES;
    DeleteRegister: "DELETE /api/registers/{id}", Host, NONE;
    TermCsv: "GET /api/registers/{id}/csv", Host, NONE;
    TermXlsx: "GET /api/registers/{id}/xlsx", Host, NONE;
    HandIn: "POST /api/registers/{id}/results", Host, NAMES;
    AddRevision: "POST /api/registers/{id}/revision", Host, JSON;

    Rooms: "GET /api/rooms", Host, NONE;
    OpenRoom: "POST /api/rooms", Host, LIST;
    Room: "GET /api/rooms/{id}", Host, NONE;
    CommandRoom: "POST /api/rooms/{id}", Host, JSON;
    DeleteRoom: "DELETE /api/rooms/{id}", Host, NONE;
    WatchRoom: "GET /api/rooms/{id}/events", Host, NONE;
    WatchStage: "GET /api/rooms/{id}/stage/events", Host, NONE;
    Invitation: "GET /api/rooms/{id}/invitation", Host, NONE;
    ResultsCsv: "GET /api/rooms/{id}/csv/{table}", Host, NONE;
}

impl Route {
    /// The route at a path, and the keys in that path.
    pub(super) fn at(method: &str, path: &str) -> Option<(Self, Vec<String>)> {
        static ROUTER: LazyLock<matchit::Router<Route>> =
            LazyLock::new(|| {
                let mut router = matchit::Router::new();
                for &route in Route::ALL {
                    router
                        .insert(route.address(), route)
                        .expect("no two clash");
                }
                router
            });
        let address = format!("{method} {path}");
        let found = ROUTER.at(&address).ok()?;
        let key = |(_, it)| percent_decode_str(it).decode_utf8_lossy().into();
        Some((*found.value, found.params.iter().map(key).collect()))
    }

    /// Lets a caller through, if it is for them.
    pub(super) fn admit(self, role: Role) -> Result<()> {
        match role {
            _ if role >= self.least() => Ok(()),
            Role::Guest => Err(Error::NotPublic),
            _ => Err(Error::HostOnly),
        }
    }
}
