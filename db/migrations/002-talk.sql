-- What people say to each other. None of it is part of a save, so no restore, import or export
-- touches it.

CREATE TABLE talk_settings (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    motd TEXT NOT NULL DEFAULT '' CONSTRAINT "a message of the day is at most 1000 bytes"
        CHECK (length(CAST(motd AS BLOB)) <= 1000),
    private_messages INTEGER NOT NULL DEFAULT 1,
    transcript_days INTEGER NOT NULL DEFAULT 0 -- 0 while it is off
        CONSTRAINT "a transcript is kept for at most 365 days"
        CHECK (transcript_days BETWEEN 0 AND 365)
) STRICT;
INSERT INTO talk_settings (id) VALUES (1);

-- An account with no row has both on.
CREATE TABLE talk_choices (
    account INTEGER PRIMARY KEY,
    on_chat INTEGER NOT NULL DEFAULT 1,
    paging INTEGER NOT NULL DEFAULT 1
) STRICT;

-- Of every channel but chat. A channel lasts for as long as it has a member.
CREATE TABLE channel_members (
    account INTEGER NOT NULL,
    channel TEXT NOT NULL CONSTRAINT "a channel's name is 2 to 16 small letters or digits"
        CHECK (length(channel) BETWEEN 2 AND 16 AND channel NOT GLOB '*[^a-z0-9]*'),
    PRIMARY KEY (account, channel)
) STRICT, WITHOUT ROWID;

CREATE TABLE mail (
    recipient INTEGER NOT NULL,
    number INTEGER NOT NULL, -- within the recipient's mailbox
    sender INTEGER NOT NULL,
    sent_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
    is_read INTEGER NOT NULL DEFAULT 0,
    words TEXT NOT NULL,
    PRIMARY KEY (recipient, number)
) STRICT;
CREATE INDEX mail_by_sender ON mail (sender);

-- Names are kept beside ids here and below, since a guest's account ends when they quit.
CREATE TABLE reports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    made_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
    reporter INTEGER NOT NULL,
    reporter_name TEXT NOT NULL,
    accused INTEGER NOT NULL,
    accused_name TEXT NOT NULL,
    words TEXT NOT NULL,
    closed_at TEXT,
    closed_by TEXT,
    outcome TEXT
) STRICT;

CREATE TABLE report_lines (
    report INTEGER NOT NULL,
    said_at TEXT NOT NULL,
    channel TEXT NOT NULL,
    words TEXT NOT NULL
) STRICT;
CREATE INDEX report_lines_by_report ON report_lines (report);

CREATE TABLE transcript (
    id INTEGER PRIMARY KEY,
    said_at TEXT NOT NULL,
    expires TEXT NOT NULL,
    channel TEXT NOT NULL,
    speaker INTEGER NOT NULL,
    speaker_name TEXT NOT NULL,
    listener INTEGER, -- of a tell or mail
    listener_name TEXT,
    words TEXT NOT NULL
) STRICT;
CREATE INDEX transcript_by_expiry ON transcript (expires);

-- The twin of db_talk_forget(). Reports and the transcript outlast an account, unless it is erased.
CREATE TRIGGER account_delete_talk AFTER DELETE ON accounts BEGIN
    DELETE FROM talk_choices WHERE account = OLD.id;
    DELETE FROM channel_members WHERE account = OLD.id;
    DELETE FROM mail WHERE recipient = OLD.id OR sender = OLD.id;
END;
