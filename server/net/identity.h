/* What a client's answers to TTYPE say of its terminal. By the MTTS convention they are its own
 * name, then the terminal it imitates, then "MTTS" and a number. */
#pragma once

#include "common/terminal.h"

struct identity {
    uint8_t answers;
    bool is_rookery;
    bool is_windows_telnet;
};

/* Takes in one answer. True if another is worth asking for. */
bool identity_learn(struct identity *identity, const char *answer, struct terminal *terminal);
