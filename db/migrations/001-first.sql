-- Times are UTC, as datetime() writes them.
--
-- The triggers are for people at a shell, where foreign keys are off. Rookery's own connections
-- run without them.

-- Worlds: stored once, however many saves use them ------------------------------------------------

CREATE TABLE worlds (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    digest TEXT NOT NULL, -- of its files' content
    title TEXT NOT NULL,
    stage TEXT NOT NULL,  -- the one hosted
    UNIQUE (digest, title, stage)
) STRICT;

CREATE TABLE world_files (
    id INTEGER PRIMARY KEY, -- a world's first file names its others
    world_id INTEGER NOT NULL REFERENCES worlds ON DELETE CASCADE,
    name TEXT NOT NULL,
    content BLOB NOT NULL
) STRICT;
CREATE INDEX world_files_by_world ON world_files (world_id);

-- The next four tables repeat what the files say, for the views and triggers.

CREATE TABLE stages (
    world_id INTEGER NOT NULL REFERENCES worlds ON DELETE CASCADE,
    name TEXT NOT NULL COLLATE NOCASE,
    game TEXT NOT NULL,
    cells INTEGER NOT NULL,
    has_rooms INTEGER NOT NULL,
    PRIMARY KEY (world_id, name)
) STRICT, WITHOUT ROWID;

CREATE TABLE room_names (
    world_id INTEGER NOT NULL REFERENCES worlds ON DELETE CASCADE,
    block INTEGER NOT NULL, -- cell / 32, since a row for each of a million rooms is slow to write
    names TEXT NOT NULL,    -- a JSON array
    UNIQUE (world_id, block)
) STRICT;

CREATE TABLE kinds (
    world_id INTEGER NOT NULL REFERENCES worlds ON DELETE CASCADE,
    name TEXT NOT NULL COLLATE NOCASE,
    category TEXT NOT NULL, -- player, character, thing, area or fixture
    noun TEXT NOT NULL,
    PRIMARY KEY (world_id, name)
) STRICT, WITHOUT ROWID;

CREATE TABLE kind_attributes (
    world_id INTEGER NOT NULL REFERENCES worlds ON DELETE CASCADE,
    kind TEXT NOT NULL COLLATE NOCASE,
    name TEXT NOT NULL,
    initial INTEGER NOT NULL,
    least INTEGER, -- both NULL: any number
    most INTEGER,
    PRIMARY KEY (world_id, kind, name)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER world_update BEFORE UPDATE ON worlds BEGIN
    SELECT RAISE(ABORT, 'a stored world cannot be changed');
END;

CREATE TRIGGER world_delete AFTER DELETE ON worlds BEGIN
    SELECT RAISE(ABORT, 'a save uses this world') FROM saves WHERE world_id = OLD.id;
    DELETE FROM world_files WHERE world_id = OLD.id;
    DELETE FROM stages WHERE world_id = OLD.id;
    DELETE FROM room_names WHERE world_id = OLD.id;
    DELETE FROM kinds WHERE world_id = OLD.id;
    DELETE FROM kind_attributes WHERE world_id = OLD.id;
END;

CREATE TRIGGER world_file_insert BEFORE INSERT ON world_files BEGIN
    SELECT RAISE(ABORT, 'a stored world cannot be changed');
END;

CREATE TRIGGER world_file_update BEFORE UPDATE ON world_files BEGIN
    SELECT RAISE(ABORT, 'a stored world cannot be changed');
END;

CREATE TRIGGER world_file_delete BEFORE DELETE ON world_files BEGIN
    SELECT RAISE(ABORT, 'a stored world cannot be changed') FROM worlds WHERE id = OLD.world_id;
END;

-- Saves -------------------------------------------------------------------------------------------

CREATE TABLE saves (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- never used again, so a server can tell that live is new
    name TEXT NOT NULL COLLATE NOCASE UNIQUE,
    world TEXT NOT NULL,                  -- its title
    owner TEXT COLLATE NOCASE,            -- NULL for the admins' and the server's own
    saved_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
    world_id INTEGER NOT NULL REFERENCES worlds,
    tick INTEGER NOT NULL CONSTRAINT "the tick is out of range" CHECK (tick >> 53 = 0),
    next_id INTEGER NOT NULL CONSTRAINT "the next id is out of range" CHECK (next_id >> 53 = 0),
    random INTEGER NOT NULL,
    edits INTEGER NOT NULL DEFAULT 0      -- rises with each change that the server did not make
) STRICT;

CREATE TRIGGER save_insert BEFORE INSERT ON saves BEGIN
    SELECT RAISE(ABORT,
        'to save the game: INSERT INTO requests (action, argument) VALUES (''save'', ''NAME'')');
END;

CREATE TRIGGER save_rename BEFORE UPDATE OF name ON saves
WHEN NEW.name IS NOT OLD.name COLLATE BINARY BEGIN
    SELECT RAISE(ABORT, 'live is the game in progress, and cannot be renamed')
        WHERE OLD.name = 'live';
    SELECT RAISE(ABORT, 'live, and names that start with autosave, are reserved')
        WHERE NEW.name LIKE 'live' OR NEW.name LIKE 'autosave%';
    SELECT RAISE(ABORT, 'a save''s name is 1 to 64 characters on one line, with no space at an end')
        WHERE length(NEW.name) NOT BETWEEN 1 AND 64 OR NEW.name <> trim(NEW.name)
            OR NEW.name GLOB '*[' || char(1) || '-' || char(31, 127) || '-' || char(159) || ']*';
    SELECT RAISE(ABORT, 'another save has that name')
        FROM saves WHERE name = NEW.name AND id <> OLD.id;
    INSERT INTO audit (actor, action, detail)
        VALUES ('(sql)', 'rename', OLD.name || ' to ' || NEW.name);
END;

CREATE TRIGGER save_fixed BEFORE UPDATE OF id, world, world_id ON saves BEGIN
    SELECT RAISE(ABORT, 'a save''s id and world cannot be changed');
END;

CREATE TRIGGER save_clock AFTER UPDATE OF tick, next_id, random ON saves BEGIN
    UPDATE saves SET edits = edits + 1 WHERE id = NEW.id;
END;

CREATE TRIGGER save_delete AFTER DELETE ON saves BEGIN
    SELECT RAISE(ABORT, 'live is the game in progress, and cannot be deleted')
        WHERE OLD.name = 'live';
    DELETE FROM marks WHERE save_id = OLD.id;
    DELETE FROM entities WHERE save_id = OLD.id;
    DELETE FROM worlds WHERE id = OLD.world_id AND id NOT IN (SELECT world_id FROM saves);
    INSERT INTO audit (actor, action, detail) VALUES ('(sql)', 'delete', OLD.name);
END;

-- Entities: players, characters, things, areas, and the fixtures that run a game ------------------

CREATE TABLE entities (
    save_id INTEGER NOT NULL REFERENCES saves ON DELETE CASCADE,
    id INTEGER NOT NULL,
    kind TEXT NOT NULL COLLATE NOCASE,
    name TEXT COLLATE NOCASE,             -- players only
    stage TEXT COLLATE NOCASE,            -- areas only
    area INTEGER,                         -- its place: a cell of an area, or a holder, or neither
    cell INTEGER,                         -- from 0, so one less than the room's number
    holder INTEGER,
    placed INTEGER NOT NULL DEFAULT 0,    -- orders those in one place
    due INTEGER,                          -- the tick at which it next acts
    focus INTEGER,                        -- the area that a player is playing or watching
    present INTEGER NOT NULL DEFAULT 0,
    guest INTEGER NOT NULL DEFAULT 0,
    attributes TEXT NOT NULL DEFAULT '{}', -- a JSON object; one left out has its initial value
    PRIMARY KEY (save_id, id)
) STRICT, WITHOUT ROWID;
-- A step from cell to cell touches none of these.
CREATE INDEX entities_by_name ON entities (save_id, name) WHERE name IS NOT NULL;
CREATE INDEX entities_by_stage ON entities (save_id, stage) WHERE stage IS NOT NULL;
CREATE INDEX entities_by_holder ON entities (save_id, holder) WHERE holder IS NOT NULL;

-- Sets of numbers: the cells that a player has seen, the dots that a board has lost.
CREATE TABLE marks (
    save_id INTEGER NOT NULL,
    entity INTEGER NOT NULL,
    value INTEGER NOT NULL,
    PRIMARY KEY (save_id, entity, value),
    FOREIGN KEY (save_id, entity) REFERENCES entities ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE TRIGGER entity_identity BEFORE UPDATE OF save_id, id, kind, name, stage ON entities BEGIN
    SELECT RAISE(ABORT, 'an entity''s save, id, kind, name and stage cannot be changed');
END;

CREATE TRIGGER entity_insert AFTER INSERT ON entities BEGIN
    SELECT RAISE(ABORT, 'only characters and things of the save''s own kinds can be added')
        WHERE NEW.name NOTNULL OR NEW.stage NOTNULL OR NOT EXISTS (
            SELECT 1 FROM saves JOIN kinds USING (world_id)
            WHERE id = NEW.save_id AND kinds.name = NEW.kind
                AND category IN ('character', 'thing'));
    SELECT RAISE(ABORT, 'a new entity''s id must be at least its save''s next_id')
        FROM saves WHERE id = NEW.save_id AND NEW.id < next_id;
    UPDATE saves SET next_id = NEW.id + 1 WHERE id = NEW.save_id;
    -- Runs the checks below.
    UPDATE entities SET placed = placed WHERE save_id = NEW.save_id AND id = NEW.id;
END;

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
                AND NEW.cell BETWEEN 0 AND cells - 1);
    SELECT RAISE(ABORT, 'there is no such holder')
        WHERE NEW.holder NOTNULL AND NOT EXISTS (
            SELECT 1 FROM entities WHERE save_id = NEW.save_id AND id = NEW.holder AND stage ISNULL);
    SELECT RAISE(ABORT, 'nothing can be inside itself')
        WHERE NEW.holder NOTNULL AND NEW.id IN (
            WITH RECURSIVE holders (id) AS (
                SELECT NEW.holder
                UNION SELECT holder FROM entities JOIN holders USING (id)
                WHERE save_id = NEW.save_id)
            SELECT id FROM holders);
    SELECT RAISE(ABORT, 'only a player can be present, or have a focus, which must be an area')
        WHERE (NEW.name ISNULL AND (NEW.present OR NEW.focus NOTNULL))
            OR (NEW.focus NOTNULL AND NOT EXISTS (
                SELECT 1 FROM entities
                WHERE save_id = NEW.save_id AND id = NEW.focus AND stage NOTNULL));
    SELECT RAISE(ABORT, 'placed or due is out of range') WHERE NEW.placed >> 53 OR NEW.due >> 53;
    SELECT RAISE(ABORT, 'attributes must be a JSON object')
        WHERE iif(json_valid(NEW.attributes), json_type(NEW.attributes), '') <> 'object';
    SELECT CASE
        WHEN known.name ISNULL THEN RAISE(ABORT, 'its kind has no such attribute')
        WHEN given.type <> 'integer' OR typeof(given.value) <> 'integer'
            THEN RAISE(ABORT, 'an attribute must be a whole number')
        WHEN given.value NOT BETWEEN least AND most
            THEN RAISE(ABORT, 'that is out of range: the view "attributes" has the least and most')
        END
        FROM saves JOIN json_each(NEW.attributes) AS given
        LEFT JOIN kind_attributes AS known ON known.world_id = saves.world_id
            AND known.kind = NEW.kind AND known.name = given.key
        WHERE saves.id = NEW.save_id;
    UPDATE saves SET edits = edits + 1 WHERE id = NEW.save_id;
END;

-- What it held is left where it was.
CREATE TRIGGER entity_delete AFTER DELETE ON entities
WHEN OLD.save_id IN (SELECT id FROM saves) BEGIN
    SELECT RAISE(ABORT, 'areas and fixtures run the game, and cannot be deleted')
        FROM saves JOIN kinds USING (world_id)
        WHERE id = OLD.save_id AND kinds.name = OLD.kind AND category IN ('area', 'fixture');
    UPDATE entities SET area = OLD.area, cell = OLD.cell, holder = OLD.holder
        WHERE save_id = OLD.save_id AND holder = OLD.id;
    DELETE FROM marks WHERE save_id = OLD.save_id AND entity = OLD.id;
    UPDATE saves SET edits = edits + 1 WHERE id = OLD.save_id;
END;

CREATE TRIGGER mark_insert AFTER INSERT ON marks BEGIN
    SELECT RAISE(ABORT, 'a mark needs an entity, and a value from 0 to 2147483647')
        WHERE NEW.value >> 31
            OR NOT EXISTS (SELECT 1 FROM entities WHERE save_id = NEW.save_id AND id = NEW.entity);
    UPDATE saves SET edits = edits + 1 WHERE id = NEW.save_id;
END;

CREATE TRIGGER mark_update BEFORE UPDATE ON marks BEGIN
    SELECT RAISE(ABORT, 'a mark cannot be changed: delete it and insert another');
END;

CREATE TRIGGER mark_delete AFTER DELETE ON marks BEGIN
    UPDATE saves SET edits = edits + 1 WHERE id = OLD.save_id;
END;

-- People: no restore rolls these back -------------------------------------------------------------

CREATE TABLE accounts (
    name TEXT PRIMARY KEY COLLATE NOCASE
        CONSTRAINT "a name is 2 to 20 letters or digits, starting with a letter"
        CHECK (length(name) BETWEEN 2 AND 20 AND name GLOB '[A-Za-z]*'
            AND name NOT GLOB '*[^A-Za-z0-9]*'),
    role TEXT NOT NULL DEFAULT 'player'
        CONSTRAINT "a role is guest, player, moderator or admin"
        CHECK (role IN ('guest', 'player', 'moderator', 'admin')),
    password_hash TEXT,
    token_hash TEXT,
    token_expires TEXT,
    muted_until TEXT CONSTRAINT "muted_until is a time, as from datetime()"
        CHECK (muted_until ISNULL OR datetime(muted_until) NOTNULL),
    screen_reader INTEGER NOT NULL DEFAULT 0,
    last_seen TEXT,
    created TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "a guest has no password, and everyone else has one"
        CHECK ((role = 'guest') = (password_hash ISNULL))
) STRICT;

CREATE TABLE ignores (
    account TEXT NOT NULL COLLATE NOCASE,
    ignored TEXT NOT NULL COLLATE NOCASE,
    PRIMARY KEY (account, ignored)
) STRICT, WITHOUT ROWID;
CREATE INDEX ignores_by_ignored ON ignores (ignored);

CREATE TRIGGER account_rename BEFORE UPDATE OF name ON accounts BEGIN
    SELECT RAISE(ABORT, 'an account cannot be renamed, since saves and scores hold its name');
END;

CREATE TRIGGER account_role AFTER UPDATE OF role ON accounts BEGIN
    INSERT INTO audit (actor, action, detail)
        VALUES ('(sql)', 'promote', NEW.name || ' to ' || NEW.role);
END;

CREATE TRIGGER account_delete AFTER DELETE ON accounts BEGIN
    DELETE FROM ignores WHERE account = OLD.name OR ignored = OLD.name;
    UPDATE saves SET owner = NULL WHERE owner = OLD.name;
    INSERT INTO audit (actor, action, detail) VALUES ('(sql)', 'remove', OLD.name);
END;

CREATE TABLE bans (
    target TEXT PRIMARY KEY COLLATE NOCASE, -- an account's name, or an address
    reason TEXT,
    banned_by TEXT DEFAULT '(sql)',
    banned_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
    expires TEXT CONSTRAINT "expires is a time, as from datetime()"
        CHECK (expires ISNULL OR datetime(expires) NOTNULL)
) STRICT;

CREATE TABLE settings (
    id INTEGER PRIMARY KEY CONSTRAINT "settings has one row: update it" CHECK (id = 1),
    sign_up TEXT NOT NULL DEFAULT 'open' CONSTRAINT "sign_up is open, code or closed"
        CHECK (sign_up IN ('open', 'code', 'closed')),
    join_code TEXT CONSTRAINT "a join code is one word of at most 64 bytes"
        CHECK (length(CAST(join_code AS BLOB)) BETWEEN 1 AND 64 AND NOT instr(join_code, ' ')),
    guests INTEGER NOT NULL DEFAULT 1 CONSTRAINT "guests is 0 or 1" CHECK (guests IN (0, 1)),
    CONSTRAINT "signing up by code needs a join_code" CHECK (sign_up <> 'code' OR join_code NOTNULL)
) STRICT;
INSERT INTO settings (id) VALUES (1);

CREATE TRIGGER settings_delete BEFORE DELETE ON settings BEGIN
    SELECT RAISE(ABORT, 'settings has one row: update it');
END;

CREATE TABLE scores (
    name TEXT NOT NULL COLLATE NOCASE,
    game TEXT NOT NULL,
    score INTEGER NOT NULL,
    moves INTEGER NOT NULL,
    achieved_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
) STRICT;
CREATE INDEX scores_by_rank ON scores (game, score DESC, moves);

CREATE TABLE audit (
    id INTEGER PRIMARY KEY,
    at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
    actor TEXT NOT NULL,
    action TEXT NOT NULL,
    detail TEXT
) STRICT;

-- The server --------------------------------------------------------------------------------------

-- Served in order, at once or when the server next starts.
CREATE TABLE requests (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    action TEXT NOT NULL CONSTRAINT "an action is save, restore or announce"
        CHECK (action IN ('save', 'restore', 'announce')),
    argument TEXT NOT NULL CONSTRAINT "an argument is 1 to 1000 bytes"
        CHECK (length(CAST(argument AS BLOB)) BETWEEN 1 AND 1000),
    asked_by TEXT NOT NULL DEFAULT '(sql)',
    asked_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
    succeeded INTEGER, -- NULL until it is served
    result TEXT
) STRICT;

CREATE TRIGGER request_restore BEFORE INSERT ON requests WHEN NEW.action = 'restore' BEGIN
    SELECT RAISE(ABORT, 'there is no save of that name')
        WHERE NOT EXISTS (SELECT 1 FROM saves WHERE name = NEW.argument) AND NOT EXISTS (
            SELECT 1 FROM requests
            WHERE action = 'save' AND succeeded ISNULL AND argument = NEW.argument COLLATE NOCASE);
END;

-- The last server to run. It writes this only along with other changes.
CREATE TABLE server (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    pid INTEGER NOT NULL,
    started_at TEXT NOT NULL,
    commit_microseconds INTEGER -- the mean of recent commits
) STRICT;

-- Views -------------------------------------------------------------------------------------------

CREATE VIEW rooms AS
SELECT saves.name AS save, block * 32 + room.key + 1 AS room, room.value AS name
FROM saves JOIN room_names USING (world_id) JOIN json_each(names) AS room;

-- What the next three views share.
CREATE VIEW entity_details AS
SELECT saves.name AS save, entity.id, entity.kind, kinds.category, kinds.noun, entity.name,
    iif(stages.has_rooms, entity.cell + 1, NULL) AS room,
    (SELECT names ->> (entity.cell % 32) FROM room_names
        WHERE world_id = stages.world_id AND block = entity.cell / 32 AND stages.has_rooms)
        AS room_name,
    coalesce(holder.name, holder.kind) COLLATE NOCASE AS holder, entity.holder AS holder_id,
    area.stage, entity.focus, entity.present, entity.guest, entity.save_id
FROM saves
CROSS JOIN entities AS entity ON entity.save_id = saves.id
CROSS JOIN kinds ON kinds.world_id = saves.world_id AND kinds.name = entity.kind
LEFT JOIN entities AS area ON area.save_id = saves.id AND area.id = entity.area
LEFT JOIN stages ON stages.world_id = saves.world_id AND stages.name = area.stage
LEFT JOIN entities AS holder ON holder.save_id = saves.id AND holder.id = entity.holder;

CREATE VIEW players AS
SELECT save, name, room, room_name,
    (SELECT value FROM attributes WHERE save = player.save AND id = player.id
        AND attribute = 'health') AS health,
    (SELECT value FROM attributes WHERE save = player.save AND id = player.id
        AND attribute = 'money') AS money,
    (SELECT value FROM attributes WHERE save = player.save AND id = player.id
        AND attribute = 'battery') AS battery,
    present, guest,
    (SELECT stage FROM entities WHERE save_id = player.save_id AND id = player.focus) AS playing, id
FROM entity_details AS player WHERE name IS NOT NULL;

CREATE VIEW characters AS
SELECT save, id, kind, noun, room, room_name, stage
FROM entity_details WHERE category = 'character';

CREATE VIEW things AS
SELECT save, id, kind, noun, room, room_name, holder, holder_id
FROM entity_details WHERE category = 'thing';

CREATE VIEW attributes AS
SELECT saves.name AS save, entity.id, entity.kind, entity.name, known.name AS attribute,
    coalesce(entity.attributes ->> known.name, initial) AS value, least, most
FROM saves
CROSS JOIN entities AS entity ON entity.save_id = saves.id
CROSS JOIN kind_attributes AS known ON known.world_id = saves.world_id AND known.kind = entity.kind;

-- Editing through the views -----------------------------------------------------------------------

CREATE TRIGGER details_room INSTEAD OF UPDATE OF room ON entity_details BEGIN
    SELECT RAISE(ABORT, 'a room is given by its number: the view "rooms" has them')
        WHERE NEW.room IS NOT CAST(NEW.room AS INTEGER) OR NEW.room ISNULL;
    SELECT RAISE(ABORT, 'it is on the board of a tile game, and cannot be moved to a room')
        WHERE OLD.stage NOTNULL AND OLD.room ISNULL;
    UPDATE entities SET holder = NULL, cell = NEW.room - 1, area = (
        SELECT area.id FROM saves
        CROSS JOIN stages USING (world_id)
        CROSS JOIN entities AS area ON area.save_id = saves.id AND area.stage = stages.name
        WHERE saves.id = OLD.save_id AND has_rooms)
    WHERE save_id = OLD.save_id AND id = OLD.id;
END;

CREATE TRIGGER details_holder_id INSTEAD OF UPDATE OF holder_id ON entity_details BEGIN
    SELECT RAISE(ABORT, 'a holder is a player''s name, or a kind of which there is just one')
        WHERE NEW.holder_id ISNULL;
    UPDATE entities SET area = NULL, cell = NULL, holder = NEW.holder_id
        WHERE save_id = OLD.save_id AND id = OLD.id;
END;

-- Of a room and a holder, whichever is newly given wins.
CREATE TRIGGER thing_move INSTEAD OF UPDATE OF room, holder, holder_id ON things BEGIN
    SELECT RAISE(ABORT, 'a thing must be in a room or held')
        WHERE NEW.room ISNULL AND nullif(NEW.holder, OLD.holder) ISNULL
            AND nullif(NEW.holder_id, OLD.holder_id) ISNULL
            AND (NEW.holder ISNULL OR NEW.holder_id ISNULL);
    SELECT RAISE(ABORT, 'nothing can be both in a room and held')
        WHERE nullif(NEW.room, OLD.room) NOTNULL AND coalesce(
            nullif(NEW.holder, OLD.holder), nullif(NEW.holder_id, OLD.holder_id)) NOTNULL;
    UPDATE entity_details SET room = NEW.room
        WHERE save = OLD.save AND id = OLD.id AND nullif(NEW.room, OLD.room) NOTNULL;
    UPDATE entity_details SET holder_id = coalesce(
            (SELECT id FROM players WHERE save = OLD.save AND name = NEW.holder),
            (SELECT max(id) FROM entity_details
                WHERE save = OLD.save AND kind = NEW.holder HAVING count(*) = 1))
        WHERE save = OLD.save AND id = OLD.id AND nullif(NEW.holder, OLD.holder) NOTNULL;
    UPDATE entity_details SET holder_id = NEW.holder_id
        WHERE save = OLD.save AND id = OLD.id AND nullif(NEW.holder_id, OLD.holder_id) NOTNULL;
END;

CREATE TRIGGER character_move INSTEAD OF UPDATE OF room ON characters BEGIN
    UPDATE entity_details SET room = NEW.room WHERE save = OLD.save AND id = OLD.id;
END;

CREATE TRIGGER player_move INSTEAD OF UPDATE OF room ON players BEGIN
    UPDATE entity_details SET room = NEW.room WHERE save = OLD.save AND id = OLD.id;
END;

CREATE TRIGGER player_vitals INSTEAD OF UPDATE OF health, money, battery ON players BEGIN
    SELECT RAISE(ABORT, 'players of a tile game have no health, money or battery')
        WHERE coalesce(OLD.health, OLD.money, OLD.battery) ISNULL;
    UPDATE entities SET attributes = json_set(attributes,
            '$.health', NEW.health, '$.money', NEW.money, '$.battery', NEW.battery)
        WHERE save_id = (SELECT id FROM saves WHERE name = OLD.save) AND id = OLD.id;
END;

CREATE TRIGGER attribute_set INSTEAD OF UPDATE OF value ON attributes BEGIN
    UPDATE entities SET attributes = json_set(attributes, '$.' || OLD.attribute, NEW.value)
        WHERE save_id = (SELECT id FROM saves WHERE name = OLD.save) AND id = OLD.id;
END;

-- Nowhere at first. It acts at the next tick, if it is of a kind that acts.
CREATE TRIGGER details_insert INSTEAD OF INSERT ON entity_details BEGIN
    SELECT RAISE(ABORT, 'there is no save of that name')
        WHERE NOT EXISTS (SELECT 1 FROM saves WHERE name = NEW.save);
    SELECT RAISE(ABORT, 'no such kind belongs in this view: the table "kinds" has them')
        WHERE NOT EXISTS (
            SELECT 1 FROM saves JOIN kinds USING (world_id)
            WHERE saves.name = NEW.save AND kinds.name = NEW.kind AND category = NEW.category);
    INSERT INTO entities (save_id, id, kind, due)
        SELECT id, next_id, kinds.name, iif(category = 'character', tick + 1, NULL)
        FROM saves JOIN kinds USING (world_id)
        WHERE saves.name = NEW.save AND kinds.name = NEW.kind;
END;

CREATE TRIGGER thing_insert INSTEAD OF INSERT ON things BEGIN
    INSERT INTO entity_details (save, kind, category) VALUES (NEW.save, NEW.kind, 'thing');
    UPDATE things SET room = NEW.room, holder = NEW.holder, holder_id = NEW.holder_id
        WHERE save = NEW.save AND id = (SELECT next_id - 1 FROM saves WHERE name = NEW.save);
END;

CREATE TRIGGER character_insert INSTEAD OF INSERT ON characters BEGIN
    INSERT INTO entity_details (save, kind, category) VALUES (NEW.save, NEW.kind, 'character');
    UPDATE characters SET room = NEW.room
        WHERE save = NEW.save AND id = (SELECT next_id - 1 FROM saves WHERE name = NEW.save);
END;

CREATE TRIGGER thing_delete INSTEAD OF DELETE ON things BEGIN
    DELETE FROM entities
        WHERE save_id = (SELECT id FROM saves WHERE name = OLD.save) AND id = OLD.id;
END;

CREATE TRIGGER character_delete INSTEAD OF DELETE ON characters BEGIN
    DELETE FROM entities
        WHERE save_id = (SELECT id FROM saves WHERE name = OLD.save) AND id = OLD.id;
END;

CREATE TRIGGER player_delete INSTEAD OF DELETE ON players BEGIN
    SELECT RAISE(ABORT, 'to take a player out of the game: rookery-admin account remove NAME');
END;

CREATE TRIGGER player_fixed
INSTEAD OF UPDATE OF save, name, room_name, present, guest, playing, id ON players BEGIN
    SELECT RAISE(ABORT, 'of a player, only room, health, money and battery can be changed');
END;

CREATE TRIGGER character_fixed
INSTEAD OF UPDATE OF save, id, kind, noun, room_name, stage ON characters BEGIN
    SELECT RAISE(ABORT, 'of a character, only room can be changed');
END;

CREATE TRIGGER thing_fixed INSTEAD OF UPDATE OF save, id, kind, noun, room_name ON things BEGIN
    SELECT RAISE(ABORT, 'of a thing, only room, holder and holder_id can be changed');
END;

CREATE TRIGGER attribute_fixed
INSTEAD OF UPDATE OF save, id, kind, name, attribute, least, most ON attributes BEGIN
    SELECT RAISE(ABORT, 'of an attribute, only value can be changed');
END;
