/* rookeryd's settings, from the command line and the config file. */
#pragma once

#include "net/net.h"

struct options {
    const char *world;
    const char *db;
    struct net_settings net;
    const char *seed; /* digits; NULL for a random one */
    double speed;
    int login_seconds;
    int autosave_minutes, autosaves;
    const char *backup_dir;
    int backup_minutes, backups;
    const char *config;
    bool empty, new_game, force, prefer_files, only_files, check, json, help, version;
    const char *generate;
    bool convert; /* `world` is then its source */
    const char *folder, *encoding;
    const char *walkthrough, *test;
    bool show;
    int restart;       /* the process of a running server, or 0 */
    int solo;          /* a connected socket, or -1 */
    const char *trial; /* a copy of the database to load, and no more */

    char **owned; /* text from the config file */
    size_t owned_count, owned_capacity;
};

/* The command line wins over the config file. Returns 0, or the exit status with a `fault`. */
int options_read(struct options *options, int argc, char **argv, struct buffer *fault);
uint64_t options_seed(const struct options *options);
void options_print_help(void);
void options_free(struct options *options);

/* For config.c. */
struct option_row;
const struct option_row *options_find_setting(const char *name, struct buffer *fault);
bool options_set(struct options *options, const struct option_row *row, const char *value,
                 struct buffer *fault);
bool options_is_path(const struct option_row *row);
bool config_read(struct options *options, struct buffer *fault);
