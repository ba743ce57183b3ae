/* Telnet (RFC 854), for either end of a connection. It touches no socket: bytes go in, events come
 * out, and whatever must be sent is added to a buffer. */
#pragma once

#include <stdbool.h>

#include "common/buffer.h"

enum telnet_command {
    TELNET_EOR = 239,
    TELNET_SE = 240,
    TELNET_INTERRUPT = 244,
    TELNET_ARE_YOU_THERE = 246,
    TELNET_ERASE_CHARACTER = 247,
    TELNET_ERASE_LINE = 248,
    TELNET_GO_AHEAD = 249,
    TELNET_SB = 250,
    TELNET_WILL = 251,
    TELNET_WONT = 252,
    TELNET_DO = 253,
    TELNET_DONT = 254,
    TELNET_IAC = 255,
};

/* TIMING-MARK is answered by the codec itself, and options not listed here are always refused. */
enum telnet_option {
    OPTION_BINARY = 0,
    OPTION_ECHO = 1,
    OPTION_SGA = 3,
    OPTION_TIMING_MARK = 6,
    OPTION_TTYPE = 24,
    OPTION_EOR = 25,
    OPTION_NAWS = 31,
    OPTION_CHARSET = 42,
    OPTION_MSSP = 70,
    OPTION_GMCP = 201,
};

enum { TTYPE_IS = 0, TTYPE_SEND = 1 };
enum { MTTS_ANSI = 1, MTTS_VT100 = 2, MTTS_UTF8 = 4, MTTS_SCREEN_READER = 64 };

/* Who performs an option: we say WILL of ours, and DO of theirs. */
enum telnet_side { TELNET_OURS, TELNET_THEIRS };

enum { TELNET_KNOWN_OPTIONS = 9 };

struct telnet_agreement {
    uint8_t state; /* by the Q method of RFC 1143 */
    uint8_t stale; /* answers that may still come to requests since overtaken */
    bool allowed;
};

/* Zero it, set `limit`, then allow or ask for options. */
struct telnet {
    uint32_t limit; /* the most bytes in one subnegotiation */
    uint8_t stage;  /* how much of a command has been read */
    uint8_t verb, option;
    bool overflowed;
    struct telnet_agreement agreements[2][TELNET_KNOWN_OPTIONS];
    struct buffer payload;
};

enum telnet_event_type {
    TELNET_NOTHING,
    TELNET_DATA,           /* `bytes`, which point into the input */
    TELNET_COMMAND,        /* `code`, such as TELNET_EOR */
    TELNET_ENABLED,        /* option `code` on `side`; `asked` if at our request */
    TELNET_DISABLED,       /* likewise; also when a request of ours is refused */
    TELNET_SUBNEGOTIATION, /* option `code`; `bytes` end in a NUL and last until the next call */
    TELNET_TOO_LONG,       /* a subnegotiation of option `code` passed the limit, and is dropped */
};

struct telnet_event {
    enum telnet_event_type type;
    enum telnet_side side;
    uint8_t code;
    bool asked;
    const char *bytes;
    size_t length;
};

/* Reads as far as the end of the next event and returns the number of bytes used: call it until all
 * are. Input may be split anywhere. Answers to negotiation are added to `out`. A caller may stop
 * partway through TELNET_DATA and offer the rest again later. */
size_t telnet_decode(struct telnet *telnet, const char *bytes, size_t length,
                     struct telnet_event *event, struct buffer *out);
void telnet_free(struct telnet *telnet);

/* Agrees to the option whenever the other end asks for it. */
void telnet_allow(struct telnet *telnet, enum telnet_side side, enum telnet_option option);
/* Asks for a change, after any earlier request for this option has been answered. */
void telnet_ask(struct telnet *telnet, enum telnet_side side, enum telnet_option option, bool on,
                struct buffer *out);
/* Asks at once, for peers that leave requests unanswered. Use this or telnet_ask() on an option. */
void telnet_insist(struct telnet *telnet, enum telnet_side side, enum telnet_option option, bool on,
                   struct buffer *out);
bool telnet_enabled(const struct telnet *telnet, enum telnet_side side, enum telnet_option option);

/* Doubles each IAC. Valid UTF-8 holds none, so it can be added to `out` as it is. */
void telnet_write_data(struct buffer *out, const void *bytes, size_t length);
void telnet_write_command(struct buffer *out, enum telnet_command command);
void telnet_write_negotiation(struct buffer *out, enum telnet_command verb, uint8_t option);
/* Between these two, add the payload with telnet_write_data(). */
void telnet_begin_subnegotiation(struct buffer *out, enum telnet_option option);
void telnet_end_subnegotiation(struct buffer *out);
void telnet_write_subnegotiation(struct buffer *out, enum telnet_option option, const void *payload,
                                 size_t length);
/* Cuts the text, prompt marks and GMCP out of a stream written by the functions above, leaving
 * alone what is before `from`. */
void telnet_keep_negotiation(struct buffer *stream, size_t from);
