-- One row for each game show. Its scores are never stored: they come from
-- replaying the moves.
CREATE TABLE shows (
    id      TEXT PRIMARY KEY,  -- random, so that two histories can merge
    touched INTEGER NOT NULL,  -- the last move, in microseconds since 1970
    over    INTEGER NOT NULL,  -- 1 once there is nothing left to continue
    setup   TEXT NOT NULL,     -- JSON: the seats, settings and puzzles
    moves   TEXT NOT NULL      -- JSON: every move, with what chance decided
) STRICT;
