-- Flags, counters and quests. A world declares them in its sections `flags` and `quests`.

-- Flags, and scripts' vars. A flag that is 0 has no row. A boolean var is x'00' or x'01'.
CREATE TABLE entity_variables (
    save_id INTEGER NOT NULL,
    entity INTEGER NOT NULL,
    name TEXT NOT NULL,
    value ANY NOT NULL,
    PRIMARY KEY (save_id, entity, name),
    FOREIGN KEY (save_id, entity) REFERENCES entities ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- Views -------------------------------------------------------------------------------------------

-- Each flag and each quest of each save's world, as JSON.
CREATE VIEW declarations AS
SELECT saves.name AS save, saves.id AS save_id, section, entry.key, entry.value
FROM saves CROSS JOIN version_parts USING (world_id) CROSS JOIN json_each(content) AS entry
WHERE section IN ('flags', 'quests');

-- A quest has a counter for each player: 0 until it begins, and then 1 + the steps done.
CREATE VIEW flags AS
SELECT save, iif(section = 'quests', 'quest:', '') || key AS name,
    ifnull(value ->> 'scope', 'player') AS scope,
    ifnull(json_array_length(value, '$.steps') + 1, iif(value ->> 'counter', 1000000000, 1)) AS most,
    ifnull(value ->> 'comes_back', 0) AS comes_back, save_id
FROM declarations;

-- Those who can have variables. The world's name is NULL.
CREATE VIEW variable_owners AS
SELECT save_id, id, name, 'player' AS scope FROM entities WHERE name NOTNULL
UNION ALL SELECT save_id, id, NULL, 'world' FROM homes
UNION ALL SELECT save_id, id, ('#' || id) COLLATE NOCASE, 'object' FROM entities
WHERE name ISNULL AND stage ISNULL;

-- Whatever is set, and then each declared flag that is clear. A character or a thing is named by
-- '#' and its id.
CREATE VIEW variables AS
SELECT saves.name AS save,
    iif(owner.stage ISNULL, ifnull(owner.name, '#' || owner.id), NULL) COLLATE NOCASE AS owner,
    variable.name COLLATE NOCASE AS name,
    iif(typeof(value) = 'blob', value = x'01', value) AS value
FROM saves
CROSS JOIN entity_variables AS variable ON variable.save_id = saves.id
CROSS JOIN entities AS owner ON owner.save_id = saves.id AND owner.id = entity
UNION ALL
SELECT save, player.name, flags.name COLLATE NOCASE, 0
FROM flags CROSS JOIN entities AS player INDEXED BY entities_by_name USING (save_id)
WHERE scope = 'player' AND player.name NOTNULL AND NOT EXISTS (
    SELECT 1 FROM entity_variables
    WHERE save_id = flags.save_id AND entity = player.id AND name = flags.name)
UNION ALL
SELECT save, NULL, flags.name COLLATE NOCASE, 0
FROM flags CROSS JOIN homes USING (save_id)
WHERE scope = 'world' AND NOT EXISTS (
    SELECT 1 FROM entity_variables
    WHERE save_id = flags.save_id AND entity = homes.id AND name = flags.name);

-- Those that have begun.
CREATE VIEW quests AS
SELECT save, player.name AS player, quest.key COLLATE NOCASE AS quest,
    quest.value ->> 'title' AS title,
    min(counter.value - 1, json_array_length(quest.value, '$.steps')) AS steps_done,
    json_array_length(quest.value, '$.steps') AS steps,
    quest.value ->> ('$.steps[' || (counter.value - 1) || '].name') AS next_step
FROM declarations AS quest
CROSS JOIN entities AS player INDEXED BY entities_by_name USING (save_id)
CROSS JOIN entity_variables AS counter ON counter.save_id = player.save_id
    AND entity = player.id AND counter.name = 'quest:' || quest.key
WHERE section = 'quests' AND player.name NOTNULL AND counter.value > 0;

-- Editing -----------------------------------------------------------------------------------------

CREATE TRIGGER entity_variable_insert AFTER INSERT ON entity_variables BEGIN
    SELECT CASE
        WHEN flags.name ISNULL AND owner.scope NOTNULL AND has_scripts THEN CASE
            WHEN length(CAST(NEW.name AS BLOB)) NOT BETWEEN 1 AND 64
            THEN RAISE(ABORT, 'a variable''s name is from 1 to 64 bytes long')
            WHEN NOT CASE typeof(NEW.value)
                WHEN 'text' THEN length(CAST(NEW.value AS BLOB)) <= 4000
                WHEN 'real' THEN abs(NEW.value) < 9e999
                WHEN 'blob' THEN NEW.value IN (x'00', x'01')
                ELSE 1 END
            THEN RAISE(ABORT, 'a value is a finite number, a text of up to 4000 bytes, or a boolean')
            END
        WHEN owner.scope ISNULL OR (owner.scope = 'object' AND NOT has_scripts) THEN RAISE(ABORT, 'only a player or the world has variables')
        WHEN flags.name ISNULL
            THEN RAISE(ABORT, 'the world declares no such flag: the view "flags" has them')
        WHEN flags.scope = 'player' AND owner.scope = 'world'
            THEN RAISE(ABORT, 'that flag is a player''s: give their name as its owner')
        WHEN flags.scope = 'world' AND owner.scope = 'player' AND NOT comes_back
            THEN RAISE(ABORT, 'that flag is the world''s: its owner is NULL')
        WHEN typeof(NEW.value) <> 'integer' OR NEW.value NOT BETWEEN 0 AND most
            THEN RAISE(ABORT, 'a value is a whole number from 0 to its "most" in the view "flags"')
        END
        FROM (SELECT EXISTS (
        SELECT 1 FROM saves JOIN version_parts USING (world_id)
        WHERE saves.id = NEW.save_id AND section = 'scripts') AS has_scripts)
        LEFT JOIN (SELECT scope FROM variable_owners
            WHERE save_id = NEW.save_id AND id = NEW.entity) AS owner
        LEFT JOIN (SELECT * FROM flags WHERE save_id = NEW.save_id AND name = NEW.name) AS flags
        ON owner.scope <> 'object';
    DELETE FROM entity_variables
        WHERE save_id = NEW.save_id AND entity = NEW.entity AND name = NEW.name AND value = 0
        AND name IN (SELECT name FROM flags WHERE save_id = NEW.save_id);
    INSERT INTO save_changes VALUES (NEW.save_id, NEW.entity);
END;

CREATE TRIGGER entity_variable_update BEFORE UPDATE ON entity_variables BEGIN
    SELECT RAISE(ABORT, 'a variable is changed through the view "variables"');
END;

CREATE TRIGGER entity_variable_delete AFTER DELETE ON entity_variables BEGIN
    INSERT INTO save_changes VALUES (OLD.save_id, OLD.entity);
END;

CREATE TRIGGER entity_delete_variables AFTER DELETE ON entities BEGIN
    DELETE FROM entity_variables WHERE save_id = OLD.save_id AND entity = OLD.id;
END;

-- A declared flag is in the view already, so this sets it.
CREATE TRIGGER variable_insert INSTEAD OF INSERT ON variables BEGIN
    SELECT RAISE(ABORT, 'there is no save of that name')
        WHERE NOT EXISTS (SELECT 1 FROM saves WHERE name = NEW.save);
    SELECT RAISE(ABORT, 'an owner is the name of a player in that save, or NULL for the world')
        WHERE NOT EXISTS (
            SELECT 1 FROM variable_owners
            WHERE save_id = (SELECT id FROM saves WHERE name = NEW.save) AND name IS NEW.owner);
    DELETE FROM variables WHERE save = NEW.save AND owner IS NEW.owner AND name = NEW.name
        AND (name = NEW.name COLLATE BINARY OR name IN (SELECT name FROM flags WHERE save = NEW.save));
    INSERT INTO entity_variables
        SELECT save_id, id, coalesce(flag, NEW.name, ''), CASE
            WHEN flag ISNULL THEN NEW.value
            WHEN CAST(NEW.value AS INTEGER) = NEW.value THEN CAST(NEW.value AS INTEGER)
            ELSE -1 END
        FROM variable_owners LEFT JOIN (
            SELECT name AS flag FROM flags WHERE save = NEW.save AND name = NEW.name COLLATE NOCASE)
            ON scope <> 'object'
        WHERE save_id = (SELECT id FROM saves WHERE name = NEW.save) AND name IS NEW.owner;
END;

CREATE TRIGGER variable_delete INSTEAD OF DELETE ON variables BEGIN
    DELETE FROM entity_variables WHERE name = OLD.name COLLATE BINARY AND (save_id, entity) = (
        SELECT save_id, id FROM variable_owners
        WHERE save_id = (SELECT id FROM saves WHERE name = OLD.save) AND name IS OLD.owner);
END;

-- Without scripts, one that the world no longer declares can only be cleared. A boolean that is
-- given 0 or 1 stays a boolean.
CREATE TRIGGER variable_update INSTEAD OF UPDATE OF value ON variables
WHEN NEW.value IS NOT OLD.value BEGIN
    INSERT INTO variables
    SELECT OLD.save, OLD.owner, OLD.name, CASE
        WHEN NEW.value IN (0, 1) AND EXISTS (
            SELECT 1 FROM entity_variables
            WHERE name = OLD.name COLLATE BINARY AND typeof(value) = 'blob' AND (save_id, entity) = (
                SELECT save_id, id FROM variable_owners
                WHERE save_id = (SELECT id FROM saves WHERE name = OLD.save) AND name IS OLD.owner))
        THEN iif(NEW.value, x'01', x'00') ELSE NEW.value END
    WHERE NEW.value IS NOT 0 OR EXISTS (
        SELECT 1 FROM saves JOIN version_parts USING (world_id)
        WHERE saves.name = OLD.save AND section = 'scripts');
    DELETE FROM variables
    WHERE save = OLD.save AND owner IS OLD.owner AND name = OLD.name COLLATE BINARY
        AND NEW.value IS 0 AND value IS NOT 0;
END;

CREATE TRIGGER variable_fixed INSTEAD OF UPDATE OF save, owner, name ON variables BEGIN
    SELECT RAISE(ABORT, 'of a variable, only value can be changed');
END;

CREATE TRIGGER quest_fixed INSTEAD OF UPDATE OF save, player, quest, title, steps, next_step
ON quests BEGIN
    SELECT RAISE(ABORT, 'of a quest, only steps_done can be changed');
END;

CREATE TRIGGER quest_update INSTEAD OF UPDATE OF steps_done ON quests BEGIN
    SELECT RAISE(ABORT, 'steps_done is a whole number from 0 to the quest''s steps')
        WHERE NEW.steps_done IS NOT CAST(NEW.steps_done AS INTEGER)
            OR ifnull(NEW.steps_done + 0, -1) NOT BETWEEN 0 AND OLD.steps;
    INSERT INTO variables VALUES (OLD.save, OLD.player, 'quest:' || OLD.quest, NEW.steps_done + 1);
END;
