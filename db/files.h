/* A database as names in a directory: the file, and those that lie beside it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "common/buffer.h"

/* Sets `name` to `path` with `ending` added, and returns its text. */
const char *file_beside(struct buffer *name, const char *path, const char *ending);
/* 0 if it is missing. */
int64_t file_size_beside(const char *path, const char *ending);
void file_remove_beside(const char *path, const char *ending);
/* For free(). */
char *file_directory(const char *path);
bool file_sync_directory_of(const char *path);
/* Both it and its directory, as SQLite needs. */
bool file_is_writable(const char *path);
/* The bytes that this user may still write on the disk that holds `path`. */
int64_t file_free_space(const char *path);
/* Sets `name` to STEM-YYYYMMDD-HHMMSS`ending`, with -2, -3 and so on after the time if need be, so
 * that it is not in use. Returns its text. */
const char *file_dated_name(struct buffer *name, const char *stem, const char *ending);

/* Renames the database `copy` to `path`. Whatever was there is first renamed, along with its log,
 * to PATH.`label`-DATE, and that name is put in `kept`. Sets errno on failure. */
bool file_replace_database(const char *path, const char *copy, const char *label,
                           struct buffer *kept);

/* PATH-reserve holds disk space, because deleting a save needs some before it frees any. This makes
 * it, or makes it larger as the database grows, if the disk has room to spare. */
void file_keep_reserve(const char *path);
/* Removes it if the disk is nearly full. */
void file_spend_reserve(const char *path);
