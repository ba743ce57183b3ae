-- Each new column makes SQLite parse the whole schema again, so they are added while it is at its
-- smallest. The later files fill them in, and replace what is dropped here.

DROP TRIGGER world_delete;
DROP TRIGGER entity_update;
DROP VIEW rooms;
DROP VIEW entity_details;
DROP VIEW attributes;
DROP TRIGGER thing_insert;
DROP TRIGGER character_insert;
DROP VIEW players;

-- Players only. NULL for one from another database, whom the account of that name may claim.
ALTER TABLE entities ADD COLUMN account INTEGER;
-- `owner` repeats this account's name, for as long as the account lasts.
ALTER TABLE saves ADD COLUMN owner_account INTEGER;
-- NULL for someone who played alone, with no account.
ALTER TABLE scores ADD COLUMN account INTEGER;
-- The id of the world that was hosted. Each world has its own tables.
ALTER TABLE scores ADD COLUMN world TEXT NOT NULL DEFAULT '';
-- 1 for each player's best in a table, so that the top ten are the first ten rows of an index.
ALTER TABLE scores ADD COLUMN best INTEGER NOT NULL DEFAULT 0;
-- A row of `worlds` is one version, and its `digest` is over the digests of its parts. A row that
-- still has `world_files` is from format 1: Rookery turns it into parts as soon as it can write.
ALTER TABLE worlds ADD COLUMN name TEXT NOT NULL DEFAULT '' COLLATE NOCASE; -- the world's id
ALTER TABLE worlds ADD COLUMN game TEXT NOT NULL DEFAULT '';                -- the one hosted
ALTER TABLE stages ADD COLUMN columns INTEGER NOT NULL DEFAULT 0; -- of a room file's rectangle
ALTER TABLE kind_attributes ADD COLUMN type TEXT NOT NULL DEFAULT 'number';
-- The name under which Rookery kept it by itself. It may be pruned only while it has that name.
ALTER TABLE saves ADD COLUMN kept_as TEXT;
-- Of whoever made the ban. Nobody of a lower role can lift or replace it.
ALTER TABLE bans ADD COLUMN role TEXT NOT NULL DEFAULT 'admin';
