-- Classes and clubs: who is behind each account, the groups that they are in, and a pause that
-- lasts. All of it is for the staff, and no export has any of it.

CREATE TABLE real_names (
    account INTEGER PRIMARY KEY,
    real_name TEXT NOT NULL CONSTRAINT "a real name is 1 to 200 bytes"
        CHECK (length(CAST(real_name AS BLOB)) BETWEEN 1 AND 200),
    roster_key TEXT -- a digest of the pupil's number or address in a roster, to tell namesakes apart
) STRICT;

-- A group exists for as long as it has a member.
CREATE TABLE group_members (
    name TEXT NOT NULL COLLATE NOCASE CONSTRAINT "a group's name is 1 to 64 bytes"
        CHECK (length(CAST(name AS BLOB)) BETWEEN 1 AND 64),
    account INTEGER NOT NULL,
    PRIMARY KEY (account, name)
) STRICT, WITHOUT ROWID;

-- So that erasing a person finds them under every name that they have had, even once their account
-- is removed.
CREATE TABLE former_names (
    account INTEGER NOT NULL,
    name TEXT NOT NULL COLLATE NOCASE,
    last_line INTEGER NOT NULL -- of the audit, when the name was given up
) STRICT;

-- Who set each account's latest mute. Nobody of a lower role can end it.
CREATE TABLE mute_authors (
    account INTEGER PRIMARY KEY,
    muted_by TEXT NOT NULL COLLATE NOCASE,
    role TEXT NOT NULL
) STRICT;

CREATE TRIGGER account_details_delete AFTER DELETE ON accounts BEGIN
    DELETE FROM real_names WHERE account = OLD.id;
    DELETE FROM group_members WHERE account = OLD.id;
    INSERT INTO former_names SELECT OLD.id, OLD.name, (SELECT ifnull(max(id), 0) + 1 FROM audit)
    WHERE OLD.role <> 'guest';
    DELETE FROM mute_authors WHERE account = OLD.id;
END;

UPDATE bans SET role = 'moderator'
WHERE banned_by COLLATE NOCASE IN (SELECT name FROM accounts WHERE role <> 'admin');

CREATE INDEX bans_of_ranges ON bans (target) WHERE instr(target, '/');

-- It has a row while the game is paused.
CREATE TABLE pause (
    id INTEGER PRIMARY KEY CONSTRAINT "the game is paused already" CHECK (id = 1),
    paused_by TEXT NOT NULL DEFAULT '(sql)' COLLATE NOCASE,
    paused_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
) STRICT;
