-- The views and checks of a save, for worlds that are stored in parts and attributes with types.

-- Editing entities --------------------------------------------------------------------------------

-- Counters stay far below what can be stored, so that play can go on from any allowed value.
CREATE TRIGGER save_counters BEFORE UPDATE OF tick, next_id ON saves BEGIN
    SELECT RAISE(ABORT, 'the tick or the next id is out of range: from 0, and below 2^50')
        WHERE NEW.tick >> 50 OR NEW.next_id >> 50;
END;

-- Each save's rooms in blocks. A room exists if `names ->> (cell % 32)` is not NULL.
CREATE VIEW room_blocks AS
SELECT saves.id AS save_id, block, content AS names
FROM saves CROSS JOIN version_parts USING (world_id) WHERE section = 'names';

-- The area that holds each save's rooms.
CREATE VIEW homes AS
SELECT saves.id AS save_id, area.id, area.stage FROM saves
CROSS JOIN stages USING (world_id)
CROSS JOIN entities AS area ON area.save_id = saves.id AND area.stage = stages.name
WHERE has_rooms;

CREATE TRIGGER entity_update AFTER UPDATE ON entities BEGIN
    SELECT RAISE(ABORT, 'nothing can be both in a room and held')
        WHERE NEW.area NOTNULL AND NEW.holder NOTNULL;
    SELECT RAISE(ABORT, 'an area cannot be inside anything, and a player cannot be held')
        WHERE (NEW.stage NOTNULL AND NEW.area NOTNULL)
            OR (coalesce(NEW.stage, NEW.name) NOTNULL AND NEW.holder NOTNULL);
    SELECT RAISE(ABORT, 'there is no such room')
        WHERE coalesce(NEW.area, NEW.cell) NOTNULL AND NOT EXISTS (
            SELECT 1 FROM saves
            JOIN entities AS area ON area.save_id = saves.id
            JOIN stages ON stages.world_id = saves.world_id AND stages.name = area.stage
            WHERE saves.id = NEW.save_id AND area.id = NEW.area
                AND NEW.cell BETWEEN 0 AND cells - 1
                AND (NOT has_rooms OR (
                    SELECT names ->> (NEW.cell % 32) FROM room_blocks
                    WHERE save_id = NEW.save_id AND block = NEW.cell / 32) NOTNULL));
    SELECT RAISE(ABORT, 'one of its kind must be in a room')
        FROM saves JOIN kinds USING (world_id)
        WHERE saves.id = NEW.save_id AND kinds.name = NEW.kind
            AND (needs_room OR (category = 'player' AND NEW.area NOTNULL))
            AND NOT EXISTS (SELECT 1 FROM homes WHERE save_id = NEW.save_id AND id = NEW.area);
    SELECT RAISE(ABORT, 'there is no such holder')
        WHERE NEW.holder NOTNULL AND NOT EXISTS (
            SELECT 1 FROM entities
            WHERE save_id = NEW.save_id AND id = NEW.holder AND stage ISNULL);
    SELECT CASE
        WHEN max(id = NEW.id) THEN RAISE(ABORT, 'nothing can be inside itself')
        WHEN count(*) + (
            WITH RECURSIVE held (id, depth) AS (
                SELECT NEW.id, 0
                UNION SELECT entities.id, depth + 1 FROM held JOIN entities ON holder = held.id
                WHERE save_id = NEW.save_id AND depth < 16)
            SELECT max(depth) FROM held) > 16
            THEN RAISE(ABORT, 'nothing can be held more than 16 deep')
        END
        FROM (
            WITH RECURSIVE holders (id) AS (
                SELECT NEW.holder
                UNION SELECT holder FROM entities JOIN holders USING (id)
                WHERE save_id = NEW.save_id)
            SELECT id FROM holders WHERE id NOTNULL);
    SELECT RAISE(ABORT, 'only a player can be present, or have a focus, which must be an area')
        WHERE (NEW.name ISNULL AND (NEW.present OR NEW.focus NOTNULL))
            OR (NEW.focus NOTNULL AND NOT EXISTS (
                SELECT 1 FROM entities
                WHERE save_id = NEW.save_id AND id = NEW.focus AND stage NOTNULL));
    SELECT RAISE(ABORT, 'placed or due is out of range: from 0, and below 2^50')
        WHERE NEW.placed >> 50 OR NEW.due >> 50;
    SELECT RAISE(ABORT, 'attributes must be a JSON object')
        WHERE iif(json_valid(NEW.attributes), json_type(NEW.attributes), '') <> 'object';
    SELECT CASE
        WHEN known.name ISNULL THEN RAISE(ABORT, 'its kind has no such attribute')
        WHEN known.type = 'text' THEN CASE
            WHEN given.type <> 'text' OR length(CAST(given.value AS BLOB)) > 8000
            THEN RAISE(ABORT, 'that attribute must be a text of at most 8000 bytes') END
        WHEN known.type = 'room' AND given.type = 'null' THEN NULL
        WHEN given.type <> 'integer' OR typeof(given.value) <> 'integer'
            THEN RAISE(ABORT, 'an attribute must be a whole number')
        WHEN known.type = 'room' AND (given.value < 1 OR (
                SELECT names ->> ((given.value - 1) % 32) FROM room_blocks
                WHERE save_id = NEW.save_id AND block = (given.value - 1) / 32) ISNULL)
            THEN RAISE(ABORT, 'there is no such room')
        WHEN given.value NOT BETWEEN least AND most
            THEN RAISE(ABORT, 'that is out of range: the view "attributes" has the least and most')
        END
        FROM saves JOIN json_each(NEW.attributes) AS given
        LEFT JOIN kind_attributes AS known ON known.world_id = saves.world_id
            AND known.kind = NEW.kind AND known.name = given.key
        WHERE saves.id = NEW.save_id;
    INSERT INTO save_changes VALUES (NEW.save_id, NEW.id);
END;

CREATE TRIGGER mark_room BEFORE INSERT ON marks WHEN NEW.value >= 0 BEGIN
    SELECT RAISE(ABORT, 'there is no such room: this mark is one less than a room''s number')
        FROM saves
        JOIN entities ON save_id = saves.id
        JOIN kinds ON kinds.world_id = saves.world_id AND kinds.name = kind
        WHERE saves.id = NEW.save_id AND entities.id = NEW.entity AND marks_rooms AND (
            SELECT names ->> (NEW.value % 32) FROM room_blocks
            WHERE save_id = NEW.save_id AND block = NEW.value / 32) ISNULL;
END;

-- Views -------------------------------------------------------------------------------------------

-- The details are sought once for each block. A left join to `version_parts` would read all of it.
CREATE VIEW rooms AS
SELECT saves.name AS save, part.block * 32 + room.key + 1 AS room, room.value AS name,
    CAST(ifnull(details.content ->> ('$[' || room.key || '].key'),
        part.block * 32 + room.key + 1) AS TEXT) AS key,
    ifnull(details.content ->> ('$[' || room.key || '].zone'), worlds.name) AS zone
FROM saves
CROSS JOIN worlds ON worlds.id = saves.world_id
CROSS JOIN version_parts AS part ON part.world_id = saves.world_id
LEFT JOIN world_parts AS details ON details.world = worlds.name AND details.section = 'details'
    AND details.block = part.block AND worlds.id BETWEEN since AND ifnull(until - 1, worlds.id)
CROSS JOIN json_each(part.content) AS room
WHERE part.section = 'names' AND room.value NOTNULL;

CREATE VIEW exits AS
SELECT save, room, name, destination, door ->> 'noun' AS door, door ->> 'key' AS key FROM (
    SELECT saves.name AS save, part.block * 32 + room.key + 1 AS room, exit.key AS name,
        exit.value + iif(columns, part.block * 32 + room.key + 1, 0) AS destination, (
            SELECT door.value FROM version_parts
            CROSS JOIN json_each(content, '$[' || room.key || '].doors') AS door
            WHERE world_id = saves.world_id AND section = 'details' AND block = part.block
                AND door.key = exit.key) AS door
    FROM saves
    CROSS JOIN stages USING (world_id)
    CROSS JOIN version_parts AS part USING (world_id)
    CROSS JOIN json_each(part.content) AS room
    CROSS JOIN json_each(iif(columns, json_object(
        'north', -columns, 'east', 1, 'south', columns, 'west', -1), room.value)) AS exit
    WHERE has_rooms AND part.section = 'exits'
        AND (NOT columns OR instr(room.value, substr(exit.key, 1, 1))));

-- What `players`, `characters` and `things` share.
CREATE VIEW entity_details AS
SELECT saves.name AS save, entity.id, entity.kind, kinds.category, kinds.noun, entity.name,
    iif(stages.has_rooms, entity.cell + 1, NULL) AS room,
    (SELECT content ->> (entity.cell % 32) FROM version_parts
        WHERE world_id = stages.world_id AND section = 'names' AND block = entity.cell / 32
            AND stages.has_rooms) AS room_name,
    coalesce(holder.name, holder.kind) COLLATE NOCASE AS holder, entity.holder AS holder_id,
    area.stage, entity.focus, entity.present, entity.guest, entity.save_id
FROM saves
CROSS JOIN entities AS entity ON entity.save_id = saves.id
CROSS JOIN kinds ON kinds.world_id = saves.world_id AND kinds.name = entity.kind
LEFT JOIN entities AS area ON area.save_id = saves.id AND area.id = entity.area
LEFT JOIN stages ON stages.world_id = saves.world_id AND stages.name = area.stage
LEFT JOIN entities AS holder ON holder.save_id = saves.id AND holder.id = entity.holder;

CREATE VIEW attributes AS
SELECT saves.name AS save, entity.id, entity.kind, entity.name, known.name AS attribute,
    coalesce(entity.attributes ->> known.name,
        CASE type WHEN 'text' THEN '' WHEN 'room' THEN NULL ELSE initial END) AS value,
    least, most
FROM saves
CROSS JOIN entities AS entity ON entity.save_id = saves.id
CROSS JOIN kind_attributes AS known ON known.world_id = saves.world_id AND known.kind = entity.kind
WHERE NOT hidden;

-- Editing through the views -----------------------------------------------------------------------

CREATE TRIGGER details_room INSTEAD OF UPDATE OF room ON entity_details BEGIN
    SELECT RAISE(ABORT, 'a room is given by its number: the view "rooms" has them')
        WHERE NEW.room IS NOT CAST(NEW.room AS INTEGER) OR NEW.room ISNULL;
    SELECT RAISE(ABORT, 'it is on the board of a tile game, and cannot be moved to a room')
        WHERE OLD.stage NOTNULL AND OLD.room ISNULL;
    UPDATE entities SET holder = NULL, cell = NEW.room - 1,
        area = (SELECT id FROM homes WHERE save_id = OLD.save_id)
    WHERE save_id = OLD.save_id AND id = OLD.id;
END;

CREATE TRIGGER details_holder_id INSTEAD OF UPDATE OF holder_id ON entity_details BEGIN
    SELECT RAISE(ABORT, 'a holder is a player''s name, or a kind of which there is just one')
        WHERE NEW.holder_id ISNULL;
    UPDATE entities SET area = NULL, cell = NULL, holder = NEW.holder_id
        WHERE save_id = OLD.save_id AND id = OLD.id;
END;

CREATE TRIGGER attribute_set INSTEAD OF UPDATE OF value ON attributes BEGIN
    UPDATE entities SET attributes = json_set(attributes, '$.' || OLD.attribute, NEW.value)
        WHERE save_id = (SELECT id FROM saves WHERE name = OLD.save) AND id = OLD.id;
END;

CREATE TRIGGER attribute_fixed
INSTEAD OF UPDATE OF save, id, kind, name, attribute, least, most ON attributes BEGIN
    SELECT RAISE(ABORT, 'of an attribute, only value can be changed');
END;

-- A noun may stand for the kind, and a room's name for its number. It acts at the next tick, if it
-- is of a kind that acts.
CREATE TRIGGER details_insert INSTEAD OF INSERT ON entity_details BEGIN
    SELECT RAISE(ABORT, 'there is no save of that name')
        WHERE NOT EXISTS (SELECT 1 FROM saves WHERE name = NEW.save);
    SELECT CASE
        WHEN count(*) = 0 THEN RAISE(ABORT,
            'no such kind belongs in this view: the table "kinds" has them, with their nouns')
        WHEN count(*) > 1 THEN RAISE(ABORT, 'several kinds would do: give the kind')
        END
        FROM saves JOIN kinds USING (world_id)
        WHERE saves.name = NEW.save AND category = NEW.category
            AND kinds.name = ifnull(NEW.kind, kinds.name)
            AND noun = ifnull(NEW.noun, noun) COLLATE NOCASE;
    SELECT RAISE(ABORT, 'a room is given by its number: the view "rooms" has them')
        WHERE NEW.room IS NOT CAST(NEW.room AS INTEGER)
            OR coalesce(NEW.room, NEW.room_name, NEW.holder_id) ISNULL;
    SELECT CASE
        WHEN found = 0 THEN RAISE(ABORT, 'there is no such room: the view "rooms" has their names')
        WHEN found > 1 THEN RAISE(ABORT, 'several rooms have that name: give the room''s number')
        END
        FROM (
            SELECT count(*) AS found FROM rooms
            WHERE NEW.room_name NOTNULL AND save = NEW.save AND name = NEW.room_name COLLATE NOCASE
                AND room = ifnull(CAST(NEW.room AS INTEGER), room))
        WHERE NEW.room_name NOTNULL;
    SELECT RAISE(ABORT, 'nothing can be added to the board of a tile game: leave out stage')
        WHERE NEW.stage NOTNULL AND NOT EXISTS (
            SELECT 1 FROM saves JOIN homes ON save_id = saves.id
            WHERE name = NEW.save AND stage = NEW.stage);
    INSERT INTO entities (save_id, id, kind, area, cell, holder, due)
        SELECT id, ifnull(NEW.id, next_id), kinds.name,
            (SELECT id FROM homes
                WHERE save_id = saves.id AND coalesce(NEW.room, NEW.room_name) NOTNULL),
            ifnull(NEW.room, (
                SELECT room FROM rooms WHERE NEW.room_name NOTNULL AND save = NEW.save
                    AND name = NEW.room_name COLLATE NOCASE)) - 1,
            NEW.holder_id, iif(category = 'character', tick + 1, NULL)
        FROM saves JOIN kinds USING (world_id)
        WHERE saves.name = NEW.save AND category = NEW.category
            AND kinds.name = ifnull(NEW.kind, kinds.name)
            AND noun = ifnull(NEW.noun, noun) COLLATE NOCASE;
END;

CREATE TRIGGER thing_insert INSTEAD OF INSERT ON things BEGIN
    SELECT RAISE(ABORT, 'a thing must be in a room or held')
        WHERE coalesce(NEW.room, NEW.room_name, NEW.holder, NEW.holder_id) ISNULL;
    SELECT RAISE(ABORT, 'holder and holder_id are not the same one')
        WHERE NEW.holder NOTNULL AND NEW.holder_id NOTNULL AND NOT EXISTS (
            SELECT 1 FROM entity_details WHERE save = NEW.save AND id = NEW.holder_id
                AND coalesce(name, kind) = NEW.holder COLLATE NOCASE);
    INSERT INTO entity_details (save, id, kind, noun, category, room, room_name, holder_id)
    VALUES (NEW.save, NEW.id, NEW.kind, NEW.noun, 'thing', NEW.room, NEW.room_name,
        iif(NEW.holder ISNULL OR NOT EXISTS (SELECT 1 FROM saves WHERE name = NEW.save),
            NEW.holder_id, coalesce(
                NEW.holder_id,
                (SELECT id FROM entity_details WHERE save = NEW.save AND name = NEW.holder),
                (SELECT max(id) FROM entity_details
                    WHERE save = NEW.save AND kind = NEW.holder HAVING count(*) = 1),
                RAISE(ABORT,
                    'a holder is a player''s name, or a kind of which there is just one'))));
END;

CREATE TRIGGER character_insert INSTEAD OF INSERT ON characters BEGIN
    INSERT INTO entity_details (save, id, kind, noun, category, room, room_name, stage)
    VALUES (NEW.save, NEW.id, NEW.kind, NEW.noun, 'character', NEW.room, NEW.room_name, NEW.stage);
END;
