/* Turns what a client types, once free of telnet commands, into clean lines or key presses. */
#pragma once

#include <stdbool.h>

#include "common/buffer.h"

/* Zeroed, it reads lines and echoes nothing. */
struct typing {
    struct buffer line; /* so far, and clean */
    bool keys, echo;
    uint8_t stage; /* of an escape sequence or a UTF-8 character */
    uint8_t character[4], character_length;
    bool after_return;
    bool skipping; /* the rest of a line that is too long */
    /* A control or invisible character was dropped: from the line so far; from the last given. */
    bool dropping, dropped;
    bool met_bad_bytes; /* it has read what is not UTF-8; for the caller to clear */
};

enum typed_kind { TYPED_NOTHING, TYPED_LINE, TYPED_KEY, TYPED_TOO_MUCH };

struct typed {
    struct buffer *line, *echo; /* given by the caller; `line` is replaced and `echo` added to */
    enum typed_kind kind;
    int32_t key;
};

/* Reads as far as the end of one line or key, and returns the number of bytes used. */
size_t typing_read(struct typing *typing, const char *bytes, size_t length, struct typed *typed);
/* Takes a key that came some other way. */
void typing_press(struct typing *typing, int32_t key, struct typed *typed);
/* True after an Esc that may yet prove to be the start of a sequence. */
bool typing_is_after_escape(const struct typing *typing);
/* No more is coming: gives a lone Esc, or a script's last line if it had no line end. */
void typing_flush(struct typing *typing, struct typed *typed);
/* Changes between lines and keys, forgetting half a line. */
void typing_set_keys(struct typing *typing, bool keys);
void typing_free(struct typing *typing);
