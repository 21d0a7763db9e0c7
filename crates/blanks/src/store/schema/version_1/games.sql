-- One row for each game of Hangman or phrase puzzle. Whether it was won is
-- never stored: it comes from replaying the moves.
CREATE TABLE games (
    id      TEXT PRIMARY KEY,  -- random, so that two histories can merge
    started TEXT NOT NULL,     -- RFC 3339, in UTC
    touched INTEGER NOT NULL,  -- the last move, in microseconds since 1970
    over    INTEGER NOT NULL,  -- 1 once there is nothing left to continue
    daily   TEXT,              -- the date of a daily game, as YYYY-MM-DD
    list    TEXT NOT NULL,     -- JSON: where the list came from
    setup   TEXT NOT NULL,     -- JSON: the rules and the secret
    moves   TEXT NOT NULL      -- JSON: every move, with its reply
) STRICT;

CREATE INDEX games_by_list ON games (list);
