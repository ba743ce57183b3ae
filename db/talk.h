/* The host's settings for talk, each account's choices, and channels. */
#pragma once

#include "db/db.h"

enum { CHANNEL_NAME_SIZE = 17, LONGEST_MOTD = 1000, MOST_TRANSCRIPT_DAYS = 365 };

struct talk_settings {
    char motd[DB_TEXT_SIZE];
    bool private_messages;
    int transcript_days; /* 0 while it is off */
};

/* On failure, `settings` is left as it was. */
bool db_talk_settings_read(struct db *db, struct talk_settings *settings);
bool db_talk_settings_write(struct db *db, const struct talk_settings *settings);

/* Zeroed, they are a new account's. */
struct talk_choices {
    char *channels; /* other than chat, with spaces between, for free(); or NULL */
    bool off_chat;
    bool paging_off;
};

/* Replaces `choices`, except on failure. */
bool db_talk_choices_read(struct db *db, int64_t account, struct talk_choices *choices);
bool db_paging_set(struct db *db, int64_t account, bool paging);
bool db_channel_set(struct db *db, int64_t account, const char *channel, bool member);
/* Takes everyone off it. */
bool db_channel_close(struct db *db, const char *channel);
/* Has it any members? Not for chat. */
bool db_channel_exists(struct db *db, const char *channel);

struct channel {
    char name[CHANNEL_NAME_SIZE];
    int64_t members;
};

/* Other than chat: the account's own, and then the largest. */
struct channel *db_channel_list(struct db *db, int64_t account, int most, size_t *count);

/* Deletes an account's choices, and its mail both ways. */
bool db_talk_forget(struct db *db, int64_t account);
