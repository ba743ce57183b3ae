-- A world is stored as data, in parts that its versions share, and attributes have types.

-- Worlds ------------------------------------------------------------------------------------------

-- The sections are `plan`, `kinds` (in blocks), `board:NAME`, and four with a JSON array for each
-- block of 32 rooms: `names` (null for a room that was removed), and `exits`, `contents` and `details`, which
-- have no row where there is nothing to say. A world with rules may also have `flags`, `rules`,
-- `habits`, `topics` and `quests`, and one with zones `origins`. A room's exits are an object, from
-- name to room number; or in a room file just their initials, as in "nes", which is a tenth of
-- the size.
CREATE TABLE world_parts (
    world TEXT NOT NULL COLLATE NOCASE, -- the world's id
    section TEXT NOT NULL,
    block INTEGER NOT NULL,             -- (a room's number - 1) / 32
    since INTEGER NOT NULL,             -- the first version that has it
    until INTEGER,                      -- the first later one that does not
    digest BLOB NOT NULL,               -- of `content`
    content TEXT NOT NULL
) STRICT;
-- With the digest, so that a new version is compared with the last without reading any content.
CREATE INDEX world_parts_in_order ON world_parts (world, section, block, since, until, digest);

CREATE VIEW version_parts AS
SELECT worlds.id AS world_id, section, block, part.digest, content
FROM worlds CROSS JOIN world_parts AS part
ON world = worlds.name AND since <= worlds.id AND (until ISNULL OR worlds.id < until);

-- The files that were last loaded for each world. No export has them.
CREATE TABLE world_sources (
    name TEXT PRIMARY KEY COLLATE NOCASE, -- the world's id
    path TEXT,                            -- of the first file; NULL if it is built in or not known
    files TEXT NOT NULL,                  -- a JSON array of their names
    digest TEXT NOT NULL,                 -- of their content
    world_id INTEGER REFERENCES worlds    -- the version that they made, while a save uses it
) STRICT;

-- What format 1 holds -----------------------------------------------------------------------------

-- A world's id is its first file's name, without the extension. rtrim() cuts back to the last dot.
UPDATE worlds SET
    name = ifnull((
        SELECT iif(dot > 1, substr(file, 1, dot - 1), file) FROM (
            SELECT name AS file, length(rtrim(name, replace(name, '.', ''))) AS dot
            FROM world_files WHERE world_id = worlds.id ORDER BY id LIMIT 1)), ''),
    game = ifnull((SELECT game FROM stages WHERE world_id = worlds.id AND name = worlds.stage), '');

UPDATE scores SET world = ifnull(
    (SELECT worlds.name FROM saves JOIN worlds ON worlds.id = world_id WHERE saves.name = 'live'),
    '');

-- So that the views have the rooms' names meanwhile.
INSERT INTO world_parts
SELECT name, 'names', block, id, id + 1, x'', names FROM worlds JOIN room_names ON world_id = id;
DROP TABLE room_names;

UPDATE kind_attributes SET type = 'room', least = NULL, most = NULL
WHERE name IN ('origin', 'safe_room', 'post', 'destination', 'last_room', 'offer_room');

-- Rooms were kept as cells, and left out if 0. A null in a patch removes the attribute. A row that
-- is damaged is left as it is, for the loading of its save to report.
UPDATE entities SET attributes = json_patch(attributes, (
    SELECT json_group_object(name, iif(value BETWEEN 0 AND cells - 1, value + 1, NULL)) FROM (
        SELECT known.name, ifnull(entities.attributes ->> known.name, 0) AS value, cells
        FROM saves
        JOIN kind_attributes AS known USING (world_id)
        JOIN stages USING (world_id)
        WHERE saves.id = entities.save_id AND known.kind = entities.kind AND type = 'room'
            AND has_rooms)))
WHERE (save_id, kind) IN (
        SELECT id, kind FROM saves JOIN kind_attributes USING (world_id) WHERE type = 'room')
    AND iif(json_valid(attributes), json_type(attributes), '') = 'object';

UPDATE entities SET attributes = json_patch(attributes, json_object(
    'object', attributes -> 'piece', 'essentials', attributes -> 'ledger',
    'plot', attributes -> 'errand',
    'piece', NULL, 'ledger', NULL, 'errand', NULL, 'shunned', NULL, 'has_companions', NULL))
WHERE (save_id, kind) IN (
        SELECT id, kind FROM saves JOIN kind_attributes USING (world_id)
        WHERE kind_attributes.name IN ('piece', 'ledger', 'errand'))
    AND iif(json_valid(attributes), json_type(attributes), '') = 'object';

DELETE FROM kind_attributes WHERE name IN ('shunned', 'has_companions');
UPDATE OR IGNORE kind_attributes
SET name = CASE name WHEN 'piece' THEN 'object' WHEN 'ledger' THEN 'essentials' ELSE 'plot' END
WHERE name IN ('piece', 'ledger', 'errand');

UPDATE entities SET kind = iif(kind = 'tether', 'essential tracker', 'essential list')
WHERE kind IN ('tether', 'ledger');
UPDATE OR IGNORE kinds SET name = iif(name = 'tether', 'essential tracker', 'essential list')
WHERE name IN ('tether', 'ledger');
UPDATE OR IGNORE kind_attributes SET kind = 'essential tracker' WHERE kind = 'tether';

-- Editing worlds ----------------------------------------------------------------------------------

CREATE TRIGGER world_delete AFTER DELETE ON worlds BEGIN
    SELECT RAISE(ABORT, 'a save uses this world') FROM saves WHERE world_id = OLD.id;
    -- The parts that neither the version before nor the version after has.
    DELETE FROM world_parts WHERE world = OLD.name
        AND since > (SELECT ifnull(max(id), 0) FROM worlds WHERE name = OLD.name AND id < OLD.id)
        AND ifnull(until, 1e19) <= (
            SELECT ifnull(min(id), 1e19) FROM worlds WHERE name = OLD.name AND id > OLD.id);
    DELETE FROM world_files WHERE world_id = OLD.id;
    DELETE FROM stages WHERE world_id = OLD.id;
    DELETE FROM world_kinds WHERE world = OLD.name AND NOT EXISTS (
        SELECT 1 FROM worlds WHERE name = OLD.name AND id >= since AND id < ifnull(until, 1e19));
    DELETE FROM behaviour_attributes WHERE world_id = OLD.id;
    UPDATE world_sources SET world_id = NULL WHERE world_id = OLD.id;
END;

CREATE TRIGGER world_insert BEFORE INSERT ON worlds BEGIN
    SELECT RAISE(ABORT, 'a world is added by starting the server on its files, or by an import');
END;

CREATE TRIGGER world_part_insert BEFORE INSERT ON world_parts BEGIN
    SELECT RAISE(ABORT, 'a stored world cannot be changed');
END;

CREATE TRIGGER world_part_update BEFORE UPDATE ON world_parts BEGIN
    SELECT RAISE(ABORT, 'a stored world cannot be changed');
END;

CREATE TRIGGER world_part_delete BEFORE DELETE ON world_parts BEGIN
    SELECT RAISE(ABORT, 'a stored world cannot be changed') FROM worlds
        WHERE name = OLD.world AND OLD.since <= id AND (OLD.until ISNULL OR id < OLD.until);
END;

-- A row that does not say otherwise is of the account of that name, in the live game's world.
CREATE TRIGGER score_insert AFTER INSERT ON scores BEGIN
    UPDATE scores SET
        account = ifnull(NEW.account, (SELECT id FROM accounts WHERE name = NEW.name)),
        world = coalesce(nullif(NEW.world, ''), (
            SELECT worlds.name FROM saves JOIN worlds ON worlds.id = world_id
            WHERE saves.name = 'live'), '')
    WHERE rowid = NEW.rowid;
END;
