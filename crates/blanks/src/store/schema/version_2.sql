-- What version 2 adds to the tables in version_1/.

CREATE INDEX games_by_end ON games (over, touched);
CREATE INDEX games_by_day ON games (daily) WHERE daily IS NOT NULL;
CREATE INDEX rooms_by_start ON rooms (started);
CREATE INDEX rooms_still_open ON rooms (open) WHERE open;

-- What the finished games add up to, so that only later ones are replayed.
-- A row that is missing is made again from the games.
CREATE TABLE digests (
    name    TEXT PRIMARY KEY,
    through INTEGER NOT NULL,  -- the `touched` of the last game in it
    place   INTEGER NOT NULL,  -- that game's rowid, which settles a tie
    state   TEXT NOT NULL      -- JSON
) STRICT;

CREATE TRIGGER game_added AFTER INSERT ON games WHEN new.over BEGIN
    DELETE FROM digests WHERE through >= new.touched;
END;
CREATE TRIGGER game_changed AFTER UPDATE ON games WHEN old.over OR new.over
BEGIN
    DELETE FROM digests WHERE (old.over AND through >= old.touched)
        OR (new.over AND through >= new.touched);
END;
CREATE TRIGGER game_deleted AFTER DELETE ON games WHEN old.over BEGIN
    DELETE FROM digests WHERE through >= old.touched;
END;

-- What has been dealt from each list in the current pass through it. A row
-- that is missing is made again from the games.
CREATE TABLE decks (
    list  TEXT PRIMARY KEY,  -- JSON, as in `games`
    dealt TEXT NOT NULL      -- JSON: the secrets, oldest first
) STRICT;

-- 1 for a list that was deleted, and stays only while a sitting plays it.
ALTER TABLE lists ADD COLUMN deleted INTEGER NOT NULL DEFAULT 0;

-- In version 1 a slash or a bracket was played as written, and so it stays.
UPDATE lists SET entries = (
    SELECT json_group_array(
        iif(
            type = 'object' AND value ->> 'text' GLOB '*[/([]*',
            json_set(value, '$.literal', json('true')),
            lists.entries -> key
        ) ORDER BY key
    )
    FROM json_each(lists.entries)
) WHERE iif(json_valid(entries), json_type(entries), '') = 'array';

-- Each version that a list has had. By these an import tells a later version
-- from one that was changed on both sides.
CREATE TABLE list_saves (
    list    TEXT NOT NULL REFERENCES lists ON DELETE CASCADE,
    touched INTEGER NOT NULL,
    PRIMARY KEY (list, touched)
) STRICT, WITHOUT ROWID;

INSERT INTO list_saves SELECT id, touched FROM lists;

ALTER TABLE sittings ADD COLUMN mode TEXT
    AS (iif(json_valid(state), state ->> '$.plan.mode', NULL));
ALTER TABLE sittings ADD COLUMN list TEXT
    AS (iif(json_valid(state), state ->> '$.plan.list', NULL));
CREATE INDEX sittings_at_projectors ON sittings (touched)
    WHERE mode = 'projector';
CREATE INDEX sittings_by_list ON sittings (list);

-- One row for each move of a show, so that a move costs the same however many
-- came before it. Moves that could not be read are kept whole, as move 0.
CREATE TABLE show_moves (
    show   TEXT NOT NULL,     -- a key of `shows`, or of `rooms`
    number INTEGER NOT NULL,  -- from 0
    move   TEXT NOT NULL,     -- JSON, with what chance decided
    PRIMARY KEY (show, number)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER room_deleted AFTER DELETE ON rooms BEGIN
    DELETE FROM show_moves WHERE show = old.id;
END;

INSERT INTO show_moves
    SELECT shows.id, key, moves -> key
    FROM shows, json_each(iif(json_valid(moves), moves, '[]'))
    WHERE typeof(key) = 'integer';
INSERT INTO show_moves
    SELECT id, 0, moves FROM shows
    WHERE iif(json_valid(moves), json_type(moves), '') != 'array';
ALTER TABLE shows DROP COLUMN moves;

INSERT INTO show_moves
    SELECT room, key, progress -> '$.moves' -> key
    FROM room_shows,
        json_each(iif(json_valid(progress), progress, '{}'), '$.moves')
    WHERE typeof(key) = 'integer';
UPDATE room_shows SET progress = json_remove(progress, '$.moves')
    WHERE iif(json_valid(progress), json_type(progress, '$.moves'), '')
        = 'array';

-- JSON: the room's fixed language, its register, its date, and its teaching.
ALTER TABLE rooms ADD COLUMN options TEXT NOT NULL DEFAULT '{}';

-- What a seat's device proves itself by. If it is null, that is the seat's key.
ALTER TABLE seats ADD COLUMN pass TEXT;
CREATE INDEX seats_by_pass ON seats (pass);
-- JSON: the support that this pupil has, beyond the list's.
ALTER TABLE seats ADD COLUMN support TEXT NOT NULL DEFAULT '{}';

-- One row for each register. A seat is a pupil's if it has their name.
CREATE TABLE registers (
    id      TEXT PRIMARY KEY,
    touched INTEGER NOT NULL,  -- the last change, in microseconds since 1970
    name    TEXT NOT NULL,
    pupils  TEXT NOT NULL      -- JSON: each name, with any support
) STRICT;
