-- One row for each run of games on one screen, so that a page can go on after
-- a reload or a restart. The owner's own games are in `games` as well.
CREATE TABLE sittings (
    id      TEXT PRIMARY KEY,
    touched INTEGER NOT NULL,  -- the last move, in microseconds since 1970
    state   TEXT NOT NULL      -- JSON: the choices made and the current game
) STRICT;

-- One row for each secret that was typed for a friend. The key is its link.
CREATE TABLE challenges (
    id      TEXT PRIMARY KEY,
    touched INTEGER NOT NULL,  -- when it was typed
    setup   TEXT NOT NULL      -- JSON: the rules and the secret
) STRICT;
