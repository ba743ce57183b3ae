-- The names that the adventure's modules have in the views. A column is NULL in a world that does
-- not use its module.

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

-- Each attribute that is written runs all of an entity's checks, so only those that differ are.
CREATE TRIGGER player_gauges INSTEAD OF UPDATE OF health, money, battery ON players BEGIN
    SELECT CASE
        WHEN coalesce(OLD.health, OLD.money, OLD.battery) ISNULL
            THEN RAISE(ABORT, 'players of this world have no health, money or battery')
        WHEN OLD.health ISNULL AND NEW.health NOTNULL
            THEN RAISE(ABORT, 'players of this world have no health')
        WHEN OLD.money ISNULL AND NEW.money NOTNULL
            THEN RAISE(ABORT, 'players of this world have no money')
        WHEN OLD.battery ISNULL AND NEW.battery NOTNULL
            THEN RAISE(ABORT, 'players of this world have no battery')
        END;
    UPDATE attributes
        SET value = CASE attribute
            WHEN 'health' THEN NEW.health WHEN 'money' THEN NEW.money ELSE NEW.battery END
        WHERE save = OLD.save AND id = OLD.id AND attribute IN (
            iif(NEW.health IS OLD.health, NULL, 'health'), iif(NEW.money IS OLD.money, NULL, 'money'),
            iif(NEW.battery IS OLD.battery, NULL, 'battery'));
END;

CREATE TRIGGER player_move INSTEAD OF UPDATE OF room ON players BEGIN
    UPDATE entity_details SET room = NEW.room WHERE save = OLD.save AND id = OLD.id;
END;

CREATE TRIGGER player_delete INSTEAD OF DELETE ON players BEGIN
    SELECT RAISE(ABORT, 'to take a player out of the game: rookery-admin account remove NAME');
END;

CREATE TRIGGER player_fixed
INSTEAD OF UPDATE OF save, name, room_name, present, guest, playing, id ON players BEGIN
    SELECT RAISE(ABORT, 'of a player, only room, health, money and battery can be changed');
END;
