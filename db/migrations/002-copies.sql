-- A server copies and deletes a large save a slice at a time, between turns. Meanwhile its rows have
-- no row in `saves`, so no view shows them.

CREATE TABLE unfinished_saves (
    id INTEGER PRIMARY KEY, -- the save_id of its rows
    -- A copy holds the entities of the save `source` whose ids are below `next_entity`, unless that
    -- has been edited since `source_edits`. With no source, its rows are being deleted.
    source INTEGER,
    source_edits INTEGER,
    next_entity INTEGER
) STRICT;

-- A statement that names no save passes over them.

CREATE TRIGGER unfinished_entity_update BEFORE UPDATE ON entities
WHEN OLD.save_id IN (SELECT id FROM unfinished_saves) BEGIN
    SELECT RAISE(IGNORE);
END;

CREATE TRIGGER unfinished_entity_delete BEFORE DELETE ON entities
WHEN OLD.save_id IN (SELECT id FROM unfinished_saves) BEGIN
    SELECT RAISE(IGNORE);
END;

CREATE TRIGGER unfinished_mark_insert BEFORE INSERT ON marks
WHEN NEW.save_id IN (SELECT id FROM unfinished_saves) BEGIN
    SELECT RAISE(IGNORE);
END;

CREATE TRIGGER unfinished_mark_delete BEFORE DELETE ON marks
WHEN OLD.save_id IN (SELECT id FROM unfinished_saves) BEGIN
    SELECT RAISE(IGNORE);
END;

CREATE TRIGGER unfinished_variable_delete BEFORE DELETE ON entity_variables
WHEN OLD.save_id IN (SELECT id FROM unfinished_saves) BEGIN
    SELECT RAISE(IGNORE);
END;
