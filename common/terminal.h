/* What is known of the screen and keyboard at the other end of a connection. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct terminal {
    uint16_t width, height; /* 0 when the client has not said */
    bool named;             /* it gave a terminal type */
    bool settled;           /* and has given all that it will */
    bool colour;
    bool full_screen; /* an ANSI terminal that can send single keys: not a MUD client */
    bool utf8;
    bool screen_reader;
    bool end_of_record; /* it wants EOR after a prompt */
    bool gmcp;
    bool refuses_echo; /* it shows what is typed, even when asked not to */
};

/* A key press is a Unicode code point, or one of these. */
enum key {
    KEY_ENTER = 0x110000,
    KEY_ESCAPE,
    KEY_BACKSPACE,
    KEY_INTERRUPT,
    KEY_UP,
    KEY_RIGHT,
    KEY_DOWN,
    KEY_LEFT,
};
