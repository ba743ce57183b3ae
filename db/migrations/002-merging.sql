-- What it takes to merge a world's files with what has been built in the game.

-- The versions that hold something built in the game.
CREATE TABLE built_versions (
    world_id INTEGER PRIMARY KEY REFERENCES worlds,
    base_id INTEGER NOT NULL REFERENCES worlds, -- what the files said at the time
    is_latest INTEGER NOT NULL DEFAULT 0        -- the last of its world to be live
) STRICT;

-- What the files at a path said when they were last loaded, or written by `export-world`.
CREATE TABLE world_bases (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL COLLATE NOCASE, -- the world's id
    path TEXT NOT NULL,                -- of the first file; '' if it is built in or not known
    world_id INTEGER NOT NULL REFERENCES worlds,
    UNIQUE (name, path)
) STRICT;

-- The versions that stay even when no save uses them.
CREATE VIEW versions_for_merging AS
SELECT world_id FROM world_bases
UNION SELECT world_id FROM built_versions WHERE is_latest
UNION SELECT base_id FROM built_versions WHERE is_latest OR world_id IN (SELECT world_id FROM saves);

CREATE TRIGGER world_delete_merging BEFORE DELETE ON worlds BEGIN
    SELECT RAISE(IGNORE) FROM versions_for_merging WHERE world_id = OLD.id;
    DELETE FROM built_versions WHERE OLD.id IN (world_id, base_id);
END;
