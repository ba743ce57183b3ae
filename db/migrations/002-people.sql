-- Accounts get ids, and whatever is a person's belongs to the id. A name can pass to somebody else,
-- and an id never does. An account that has gone leaves its id behind in characters and scores; -1
-- stands for one that went before there were ids.

-- Accounts ----------------------------------------------------------------------------------------

-- Copied, here and below, since a rename parses every view and trigger several times over.
CREATE TABLE old_accounts AS SELECT * FROM accounts ORDER BY rowid;
DROP TABLE accounts;

CREATE TABLE accounts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL COLLATE NOCASE UNIQUE
        CONSTRAINT "a name is 2 to 20 letters or digits, starting with a letter"
        CHECK (length(name) BETWEEN 2 AND 20 AND name GLOB '[A-Za-z]*'
            AND name NOT GLOB '*[^A-Za-z0-9]*'),
    role TEXT NOT NULL DEFAULT 'player'
        CONSTRAINT "a role is guest, player, builder, moderator or admin"
        CHECK (role IN ('guest', 'player', 'builder', 'moderator', 'admin')),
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
CREATE INDEX accounts_of_guests ON accounts (name) WHERE role = 'guest';

INSERT INTO accounts SELECT NULL, * FROM old_accounts ORDER BY created, rowid;
DROP TABLE old_accounts;

-- The last few addresses of each account, so that banning an address cannot lock out absent staff.
CREATE TABLE account_addresses (
    account INTEGER NOT NULL,
    address TEXT NOT NULL,
    last_used TEXT NOT NULL DEFAULT CURRENT_DATE,
    PRIMARY KEY (account, address)
) STRICT, WITHOUT ROWID;

-- So that the name of a guest who has left never passes to a stranger.
CREATE TABLE last_guest (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    number INTEGER NOT NULL CONSTRAINT "a guest's number has at most 15 digits"
        CHECK (number BETWEEN 0 AND 999999999999999)
) STRICT;

-- Whose ids these are. An export carries it, so that an import can tell its own from another's.
CREATE TABLE origin (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    number INTEGER NOT NULL
) STRICT;
INSERT INTO origin VALUES (1, random());

-- Ignores -----------------------------------------------------------------------------------------

CREATE TABLE account_ignores (
    account INTEGER NOT NULL,
    ignored INTEGER NOT NULL,
    PRIMARY KEY (account, ignored)
) STRICT, WITHOUT ROWID;
CREATE INDEX account_ignores_by_ignored ON account_ignores (ignored);

INSERT INTO account_ignores SELECT listener.id, speaker.id FROM ignores
JOIN accounts AS listener ON listener.name = account
JOIN accounts AS speaker ON speaker.name = ignored;
DROP TABLE ignores;

CREATE VIEW ignores AS
SELECT listener.name AS account, speaker.name AS ignored FROM account_ignores
JOIN accounts AS listener ON listener.id = account_ignores.account
JOIN accounts AS speaker ON speaker.id = account_ignores.ignored;

CREATE TRIGGER ignore_insert INSTEAD OF INSERT ON ignores BEGIN
    SELECT RAISE(ABORT, 'there is no account of that name')
        WHERE NOT EXISTS (SELECT 1 FROM accounts WHERE name = NEW.account)
            OR NOT EXISTS (SELECT 1 FROM accounts WHERE name = NEW.ignored);
    INSERT INTO account_ignores VALUES (
        (SELECT id FROM accounts WHERE name = NEW.account),
        (SELECT id FROM accounts WHERE name = NEW.ignored));
END;

CREATE TRIGGER ignore_delete INSTEAD OF DELETE ON ignores BEGIN
    DELETE FROM account_ignores
        WHERE account = (SELECT id FROM accounts WHERE name = OLD.account)
            AND ignored = (SELECT id FROM accounts WHERE name = OLD.ignored);
END;

CREATE TRIGGER ignore_update INSTEAD OF UPDATE ON ignores BEGIN
    DELETE FROM ignores WHERE account = OLD.account AND ignored = OLD.ignored;
    INSERT INTO ignores VALUES (NEW.account, NEW.ignored);
END;

-- Characters, saves and scores --------------------------------------------------------------------

-- In format 1, only the audit shows that a name has changed hands.
CREATE TABLE removals (name TEXT PRIMARY KEY COLLATE NOCASE, at TEXT);
INSERT INTO removals SELECT detail, max(at) FROM audit
WHERE action = 'remove' AND detail NOTNULL GROUP BY detail COLLATE NOCASE;

UPDATE entities SET account = coalesce(
    (SELECT -1 FROM removals JOIN saves ON saves.id = save_id
        WHERE removals.name = entities.name AND saved_at < removals.at),
    (SELECT id FROM accounts WHERE accounts.name = entities.name),
    (SELECT -1 FROM removals WHERE removals.name = entities.name))
WHERE name NOTNULL;

CREATE INDEX saves_by_owner ON saves (owner) WHERE owner NOTNULL;

UPDATE saves SET owner_account = (SELECT id FROM accounts WHERE name = owner) WHERE owner NOTNULL;

-- A save that loses its owner keeps the id, which marks its name as a player's own words.
CREATE TRIGGER save_owner AFTER UPDATE OF owner ON saves WHEN NEW.owner NOTNULL BEGIN
    UPDATE saves SET owner_account = (SELECT id FROM accounts WHERE name = NEW.owner)
        WHERE id = NEW.id;
END;

DROP INDEX scores_by_rank;

UPDATE scores SET
    account = coalesce(
        (SELECT -1 FROM removals WHERE removals.name = scores.name AND achieved_at < at),
        (SELECT id FROM accounts WHERE accounts.name = scores.name
            AND (role <> 'guest' OR created <= achieved_at))),
    world = ifnull(
        (SELECT stage FROM saves JOIN worlds ON worlds.id = world_id WHERE saves.name = 'live'), '');
DROP TABLE removals;

CREATE INDEX scores_by_player ON scores (account, name, world, game, score DESC, moves);

UPDATE scores SET best = 1 WHERE rowid IN (
    SELECT result FROM (
        SELECT rowid AS result, row_number() OVER (
            PARTITION BY account, name, world, game ORDER BY score DESC, moves, rowid) AS place
        FROM scores)
    WHERE place = 1);

CREATE INDEX scores_by_rank ON scores (world, game, score DESC, moves) WHERE best;

-- Inserting a player and a table here sets `best` again, after one of their rows has changed.
CREATE VIEW score_changes AS SELECT account, name, world, game FROM scores WHERE false;

CREATE TRIGGER score_change INSTEAD OF INSERT ON score_changes BEGIN
    UPDATE scores SET best = 0 WHERE best AND rowid = (
        SELECT rowid FROM scores
        WHERE account IS NEW.account AND name = NEW.name AND world = NEW.world AND game = NEW.game
        ORDER BY score DESC, moves, rowid LIMIT 1 OFFSET 1);
    UPDATE scores SET best = 1 WHERE NOT best AND rowid = (
        SELECT rowid FROM scores
        WHERE account IS NEW.account AND name = NEW.name AND world = NEW.world AND game = NEW.game
        ORDER BY score DESC, moves, rowid LIMIT 1);
END;

CREATE TRIGGER score_update AFTER UPDATE OF account, name, world, game, score, moves ON scores BEGIN
    UPDATE scores SET best = 0 WHERE best AND rowid = NEW.rowid;
    INSERT INTO score_changes VALUES (NEW.account, NEW.name, NEW.world, NEW.game);
    INSERT INTO score_changes SELECT OLD.account, OLD.name, OLD.world, OLD.game WHERE OLD.best;
END;

CREATE TRIGGER score_delete AFTER DELETE ON scores WHEN OLD.best BEGIN
    INSERT INTO score_changes VALUES (OLD.account, OLD.name, OLD.world, OLD.game);
END;

-- Editing accounts --------------------------------------------------------------------------------

-- An id that is left out reads as -1 here.
CREATE TRIGGER account_id BEFORE INSERT ON accounts WHEN NEW.id <> -1 BEGIN
    SELECT RAISE(ABORT, 'an account''s id is never used again: leave it out')
        WHERE NEW.id <= ifnull((SELECT seq FROM sqlite_sequence WHERE name = 'accounts'), 0);
END;

-- REPLACE deletes the old account of that name without running account_delete.
CREATE TRIGGER account_insert AFTER INSERT ON accounts BEGIN
    UPDATE saves SET owner = NULL WHERE owner = NEW.name AND owner_account <> NEW.id;
END;

CREATE TRIGGER account_fixed BEFORE UPDATE OF id, name ON accounts BEGIN
    SELECT RAISE(ABORT,
        'an account''s id and name cannot be changed here: use rookery-admin account rename');
END;

CREATE TRIGGER account_role AFTER UPDATE OF role ON accounts BEGIN
    INSERT INTO audit (actor, action, detail)
        VALUES ('(sql)', 'promote', NEW.name || ' to ' || NEW.role);
END;

CREATE TRIGGER account_delete AFTER DELETE ON accounts BEGIN
    DELETE FROM account_ignores WHERE account = OLD.id OR ignored = OLD.id;
    DELETE FROM account_addresses WHERE account = OLD.id;
    UPDATE saves SET owner = NULL WHERE owner_account = OLD.id;
    INSERT INTO audit (actor, action, detail) VALUES ('(sql)', 'remove', OLD.name);
END;

-- Requests ----------------------------------------------------------------------------------------

CREATE TABLE old_requests AS SELECT * FROM requests;
DROP TABLE requests;

-- Served in order, at once or when the server next starts.
CREATE TABLE requests (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    action TEXT NOT NULL CONSTRAINT
        "an action is save, restore, announce, reload, kick, teleport, speed, newround, restart, approve or zone-*"
        CHECK (action IN ('save', 'restore', 'announce', 'reload', 'kick', 'teleport', 'speed',
            'newround', 'restart', 'approve') OR action GLOB 'zone-*'),
    argument TEXT NOT NULL DEFAULT '',
    value TEXT NOT NULL DEFAULT '', -- the room to teleport to
    reason TEXT NOT NULL DEFAULT '', -- for a kick
    options TEXT NOT NULL DEFAULT '' -- words, with spaces between
        CONSTRAINT "options are at most 1000 bytes" CHECK (length(CAST(options AS BLOB)) <= 1000),
    asked_by TEXT NOT NULL DEFAULT '(sql)',
    asked_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
    succeeded INTEGER, -- NULL until it is served
    result TEXT,
    CONSTRAINT "an argument is 1 to 1000 bytes"
        CHECK (action IN ('reload', 'newround', 'restart')
            OR length(CAST(argument AS BLOB)) BETWEEN 1 AND 1000),
    CONSTRAINT "a value or a reason is at most 1000 bytes"
        CHECK (max(length(CAST(value AS BLOB)), length(CAST(reason AS BLOB))) <= 1000),
    CONSTRAINT "a path is at most 4095 bytes" CHECK (length(CAST(argument AS BLOB)) <= 4095)
) STRICT;

INSERT INTO requests SELECT id, action, argument, '', '', '', asked_by, asked_at, succeeded, result
FROM old_requests;
DROP TABLE old_requests;

CREATE TRIGGER request_restore BEFORE INSERT ON requests WHEN NEW.action = 'restore' BEGIN
    SELECT RAISE(ABORT, 'there is no save of that name')
        WHERE NOT EXISTS (SELECT 1 FROM saves WHERE name = NEW.argument) AND NOT EXISTS (
            SELECT 1 FROM requests
            WHERE action = 'save' AND succeeded ISNULL AND argument = NEW.argument COLLATE NOCASE);
END;
