-- A world may have tens of thousands of kinds, so its versions share their rows, as they share
-- parts, and all the kinds of one behaviour share its attributes. The two tables of format 1 become
-- views.

CREATE TABLE world_kinds (
    world TEXT NOT NULL COLLATE NOCASE, -- the world's id
    name TEXT NOT NULL COLLATE NOCASE,
    since INTEGER NOT NULL,             -- the first version that has it
    until INTEGER,                      -- the first later one that does not
    behaviour TEXT NOT NULL COLLATE NOCASE,
    category TEXT NOT NULL,             -- player, character, thing, area or fixture
    noun TEXT NOT NULL,
    needs_room INTEGER NOT NULL,        -- never held, or nowhere
    marks_rooms INTEGER NOT NULL,       -- its marks are cells of rooms
    PRIMARY KEY (world, name, since)
) STRICT, WITHOUT ROWID;

CREATE TABLE behaviour_attributes (
    world_id INTEGER NOT NULL REFERENCES worlds ON DELETE CASCADE,
    behaviour TEXT NOT NULL COLLATE NOCASE,
    name TEXT NOT NULL,
    initial INTEGER NOT NULL,
    least INTEGER,           -- both NULL: any number
    most INTEGER,
    -- number, text, room (its number; null or left out for none) or entity (an id, or 0)
    type TEXT NOT NULL,
    hidden INTEGER NOT NULL, -- its module is off in this world: a row may hold it, but no view shows it
    PRIMARY KEY (world_id, behaviour, name)
) STRICT, WITHOUT ROWID;

INSERT INTO world_kinds
SELECT worlds.name, kinds.name, id, id + 1, kinds.name, category, noun, 0, 0
FROM worlds JOIN kinds ON world_id = id;
INSERT INTO behaviour_attributes
SELECT world_id, kind, name, initial, least, most, type, 0 FROM kind_attributes;
DROP TABLE kinds;
DROP TABLE kind_attributes;

CREATE VIEW kinds AS
SELECT worlds.id AS world_id, kind.name, category, noun, needs_room, marks_rooms, behaviour
FROM worlds CROSS JOIN world_kinds AS kind
ON world = worlds.name AND since <= worlds.id AND (until ISNULL OR worlds.id < until);

CREATE VIEW kind_attributes AS
SELECT kinds.world_id, kinds.name AS kind, known.name, initial, least, most, type, hidden
FROM kinds CROSS JOIN behaviour_attributes AS known
ON known.world_id = kinds.world_id AND known.behaviour = kinds.behaviour;
