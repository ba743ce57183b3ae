-- Building in the game. `world` is a world's id, and `account` an account's, so that a name which
-- passes to somebody else takes nothing with it. No restore rolls these back.

CREATE TABLE zone_builders (
    world TEXT NOT NULL COLLATE NOCASE,
    zone TEXT NOT NULL COLLATE NOCASE,
    account INTEGER NOT NULL,
    PRIMARY KEY (world, zone, account)
) STRICT, WITHOUT ROWID;

-- Only for zones that do not have the usual one.
CREATE TABLE zone_quotas (
    world TEXT NOT NULL COLLATE NOCASE,
    zone TEXT NOT NULL COLLATE NOCASE,
    rooms INTEGER NOT NULL CONSTRAINT "a quota is 1 to 1000000 rooms"
        CHECK (rooms BETWEEN 1 AND 1000000),
    PRIMARY KEY (world, zone)
) STRICT, WITHOUT ROWID;

-- Exits between zones, until both sides have agreed and both are open.
CREATE TABLE waiting_links (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    world TEXT NOT NULL COLLATE NOCASE,
    link TEXT NOT NULL -- JSON
) STRICT;

-- A builder's script is no part of the world until an admin has approved it.
CREATE TABLE waiting_scripts (
    world TEXT NOT NULL COLLATE NOCASE,
    file TEXT NOT NULL COLLATE NOCASE,
    zone TEXT NOT NULL COLLATE NOCASE,
    account INTEGER NOT NULL,
    source TEXT NOT NULL,
    PRIMARY KEY (world, file)
) STRICT;

CREATE TABLE building_history (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    world TEXT NOT NULL COLLATE NOCASE,
    at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
    account INTEGER NOT NULL, -- 0 for rookery-admin
    name TEXT NOT NULL,       -- only for rookery-admin, since an account's name may change
    zone TEXT NOT NULL COLLATE NOCASE,
    summary TEXT NOT NULL,
    undone_by INTEGER,        -- the row that took it back
    changes TEXT              -- JSON; NULL if it cannot be undone or redone
) STRICT;
CREATE INDEX building_history_by_account ON building_history (account, id);
