-- Which entity each of the latest edits in SQL changed, so that a server need read only those again.
-- If any edit since it last looked is missing here, it reads the whole game.

CREATE TABLE recent_edits (
    slot INTEGER PRIMARY KEY, -- edit % 4096, so that the oldest are written over
    save_id INTEGER NOT NULL,
    edit INTEGER NOT NULL,    -- the save's `edits`, just after
    entity INTEGER            -- NULL for the save's clock
) STRICT;

-- Inserting a save and an entity here counts an edit. Triggers do that, for every change to a save.
CREATE VIEW save_changes AS SELECT save_id, entity FROM recent_edits WHERE false;

CREATE TRIGGER save_change INSTEAD OF INSERT ON save_changes BEGIN
    UPDATE saves SET edits = edits + 1 WHERE id = NEW.save_id;
    INSERT INTO recent_edits
        SELECT edits % 4096, id, edits, NEW.entity FROM saves WHERE id = NEW.save_id AND name = 'live'
        ON CONFLICT DO UPDATE
        SET save_id = excluded.save_id, edit = excluded.edit, entity = excluded.entity;
END;

-- These four are format 1's, but for how they count.

DROP TRIGGER save_clock;
CREATE TRIGGER save_clock AFTER UPDATE OF tick, next_id, random ON saves BEGIN
    INSERT INTO save_changes VALUES (NEW.id, NULL);
END;

-- What it held is left where it was.
DROP TRIGGER entity_delete;
CREATE TRIGGER entity_delete AFTER DELETE ON entities
WHEN OLD.save_id IN (SELECT id FROM saves) BEGIN
    SELECT RAISE(ABORT, 'areas and fixtures run the game, and cannot be deleted')
        FROM saves JOIN kinds USING (world_id)
        WHERE id = OLD.save_id AND kinds.name = OLD.kind AND category IN ('area', 'fixture');
    UPDATE entities SET area = OLD.area, cell = OLD.cell, holder = OLD.holder
        WHERE save_id = OLD.save_id AND holder = OLD.id;
    DELETE FROM marks WHERE save_id = OLD.save_id AND entity = OLD.id;
    INSERT INTO save_changes VALUES (OLD.save_id, OLD.id);
END;

DROP TRIGGER mark_insert;
CREATE TRIGGER mark_insert AFTER INSERT ON marks BEGIN
    SELECT RAISE(ABORT, 'a mark needs an entity, and a value from 0 to 2147483647')
        WHERE NEW.value >> 31
            OR NOT EXISTS (SELECT 1 FROM entities WHERE save_id = NEW.save_id AND id = NEW.entity);
    INSERT INTO save_changes VALUES (NEW.save_id, NEW.entity);
END;

DROP TRIGGER mark_delete;
CREATE TRIGGER mark_delete AFTER DELETE ON marks BEGIN
    INSERT INTO save_changes VALUES (OLD.save_id, OLD.entity);
END;
