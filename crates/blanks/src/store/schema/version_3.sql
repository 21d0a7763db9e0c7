-- What version 3 adds. `version_3.rs` then gives each pupil a key.

-- When the register's own name was last changed, in microseconds since 1970.
ALTER TABLE registers ADD COLUMN named INTEGER NOT NULL DEFAULT 0;
UPDATE registers SET named = touched;
-- JSON: the keys of the pupils who were merged or deleted.
ALTER TABLE registers ADD COLUMN markers TEXT NOT NULL DEFAULT '{}';

-- The key of the pupil whose seat it is, if they are on its room's register.
ALTER TABLE seats ADD COLUMN pupil TEXT;
-- What the browser that took the seat goes by.
ALTER TABLE seats ADD COLUMN device TEXT;
-- When the seat was taken or last changed, in microseconds since 1970.
ALTER TABLE seats ADD COLUMN changed INTEGER NOT NULL DEFAULT 0;

-- When the game began, likewise. Earlier games have only their order.
ALTER TABLE attempts ADD COLUMN started INTEGER NOT NULL DEFAULT 0;
UPDATE attempts SET started = ordered.place FROM (
    SELECT id, row_number() OVER (PARTITION BY seat ORDER BY rowid) AS place
    FROM attempts
) AS ordered WHERE ordered.id = attempts.id;

-- Loose accents were the default in Spell it, and so were nobody's choice.
UPDATE lists SET settings = json_set(settings, '$.accents', 'strict')
    WHERE iif(json_valid(settings), settings ->> 'rules', '') = 'spelling';
