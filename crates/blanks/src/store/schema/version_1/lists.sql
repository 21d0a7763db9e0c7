-- One row for each saved list. Names are not unique here, so that merging two
-- histories loses nothing: a name means the list that was saved last.
CREATE TABLE lists (
    id       TEXT PRIMARY KEY,
    name     TEXT NOT NULL,
    touched  INTEGER NOT NULL,  -- the last save, in microseconds since 1970
    settings TEXT NOT NULL,     -- JSON: language, accents, figure and misses
    entries  TEXT NOT NULL      -- JSON: each text, with its clue and category
) STRICT;
