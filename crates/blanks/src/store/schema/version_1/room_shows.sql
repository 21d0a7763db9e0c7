-- One row for each game show in a room, once anything has happened in it. Its
-- seats, settings and puzzles are the room's set-up.
CREATE TABLE room_shows (
    room     TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    progress TEXT NOT NULL  -- JSON: the moves, and which phone has which seat
) STRICT;
