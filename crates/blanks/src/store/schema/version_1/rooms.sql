-- One row for each room that people have been invited into.
CREATE TABLE rooms (
    id      TEXT PRIMARY KEY,
    code    TEXT NOT NULL,     -- what players type; it is free again once closed
    kind    TEXT NOT NULL,     -- what goes on in it, such as 'class'
    title   TEXT NOT NULL,
    started INTEGER NOT NULL,  -- in microseconds since 1970
    touched INTEGER NOT NULL,  -- the last move, to within a minute
    open    INTEGER NOT NULL,  -- 0 once it has been ended or has expired
    setup   TEXT NOT NULL      -- JSON: whatever its kind fixes at the start
) STRICT;

CREATE INDEX rooms_by_code ON rooms (code);

-- One row for each player in a room. The key is also that player's pass.
CREATE TABLE seats (
    id       TEXT PRIMARY KEY,
    room     TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    nickname TEXT NOT NULL
) STRICT;

CREATE INDEX seats_by_room ON seats (room);

-- One row for each game that a pupil has begun in a class.
CREATE TABLE attempts (
    id     TEXT PRIMARY KEY,
    seat   TEXT NOT NULL REFERENCES seats ON DELETE CASCADE,
    word   INTEGER NOT NULL,  -- its place in the room's set-up, from 0
    moves  TEXT NOT NULL      -- JSON: every move, with its reply
) STRICT;

CREATE INDEX attempts_by_seat ON attempts (seat);
