/* Option negotiation by the Q method of RFC 1143, which cannot loop. */
#include "common/telnet/options.h"

#include <assert.h>

enum state { OFF, ON, WANT_OFF, WANT_OFF_THEN_ON, WANT_ON, WANT_ON_THEN_OFF, STATE_COUNT };
enum message { SILENCE, YES, NO };

struct step {
    enum state next;
    enum message send;
};

/* Each table is indexed by the state, then by no or yes. */
static const struct step on_hearing[STATE_COUNT][2] = {
    [OFF] = {{OFF, SILENCE}, {ON, YES}},
    [ON] = {{OFF, NO}, {ON, SILENCE}},
    [WANT_OFF] = {{OFF, SILENCE}, {OFF, SILENCE}},
    [WANT_OFF_THEN_ON] = {{WANT_ON, YES}, {ON, SILENCE}},
    [WANT_ON] = {{OFF, SILENCE}, {ON, SILENCE}},
    [WANT_ON_THEN_OFF] = {{OFF, SILENCE}, {WANT_OFF, NO}},
};

static const struct step on_asking[STATE_COUNT][2] = {
    [OFF] = {{OFF, SILENCE}, {WANT_ON, YES}},
    [ON] = {{WANT_OFF, NO}, {ON, SILENCE}},
    [WANT_OFF] = {{WANT_OFF, SILENCE}, {WANT_OFF_THEN_ON, SILENCE}},
    [WANT_OFF_THEN_ON] = {{WANT_OFF, SILENCE}, {WANT_OFF_THEN_ON, SILENCE}},
    [WANT_ON] = {{WANT_ON_THEN_OFF, SILENCE}, {WANT_ON, SILENCE}},
    [WANT_ON_THEN_OFF] = {{WANT_ON_THEN_OFF, SILENCE}, {WANT_ON, SILENCE}},
};

/* A restart carries agreements over by their places here, so add to the end. */
static const uint8_t known_options[TELNET_KNOWN_OPTIONS] = {
    OPTION_ECHO, OPTION_SGA,  OPTION_TTYPE,  OPTION_EOR,     OPTION_NAWS,
    OPTION_MSSP, OPTION_GMCP, OPTION_BINARY, OPTION_CHARSET,
};

/* TELNET_KNOWN_OPTIONS for an unknown one. */
static size_t index_of(uint8_t option)
{
    size_t index = 0;
    while (index < TELNET_KNOWN_OPTIONS && known_options[index] != option)
        index++;
    return index;
}

static struct telnet_agreement *agreement_on(struct telnet *telnet, enum telnet_side side,
                                             uint8_t option)
{
    size_t index = index_of(option);
    assert(index < TELNET_KNOWN_OPTIONS);
    return &telnet->agreements[side][index];
}

static void say(struct buffer *out, enum telnet_side side, uint8_t option, enum message message)
{
    if (message == YES)
        telnet_write_negotiation(out, side == TELNET_OURS ? TELNET_WILL : TELNET_DO, option);
    else if (message == NO)
        telnet_write_negotiation(out, side == TELNET_OURS ? TELNET_WONT : TELNET_DONT, option);
}

static struct step hear(struct telnet_agreement *agreement, bool yes)
{
    if (agreement->stale) {
        agreement->stale--;
        /* A peer that skips answers leaves the count too high, so a yes is believed even now. */
        return (struct step){yes && agreement->state == WANT_ON ? ON : agreement->state, SILENCE};
    }
    if (yes && agreement->state == OFF && !agreement->allowed)
        return (struct step){OFF, NO};
    return on_hearing[agreement->state][yes];
}

void telnet_negotiate(struct telnet *telnet, uint8_t verb, uint8_t option,
                      struct telnet_event *event, struct buffer *out)
{
    enum telnet_side side = verb == TELNET_DO || verb == TELNET_DONT ? TELNET_OURS : TELNET_THEIRS;
    bool yes = verb == TELNET_DO || verb == TELNET_WILL;
    if (index_of(option) == TELNET_KNOWN_OPTIONS) {
        if (yes)
            say(out, side, option, verb == TELNET_DO && option == OPTION_TIMING_MARK ? YES : NO);
        return;
    }
    struct telnet_agreement *agreement = agreement_on(telnet, side, option);
    enum state before = agreement->state;
    struct step step = hear(agreement, yes);
    agreement->state = step.next;
    say(out, side, option, step.send);
    if (step.next != before && (step.next == ON || step.next == OFF))
        *event = (struct telnet_event){.type = step.next == ON ? TELNET_ENABLED : TELNET_DISABLED,
                                       .side = side,
                                       .code = option,
                                       .asked = before != ON && before != OFF};
}

void telnet_allow(struct telnet *telnet, enum telnet_side side, enum telnet_option option)
{
    agreement_on(telnet, side, option)->allowed = true;
}

void telnet_ask(struct telnet *telnet, enum telnet_side side, enum telnet_option option, bool on,
                struct buffer *out)
{
    struct telnet_agreement *agreement = agreement_on(telnet, side, option);
    struct step step = on_asking[agreement->state][on];
    agreement->state = step.next;
    say(out, side, option, step.send);
}

void telnet_insist(struct telnet *telnet, enum telnet_side side, enum telnet_option option, bool on,
                   struct buffer *out)
{
    struct telnet_agreement *agreement = agreement_on(telnet, side, option);
    if (on == (agreement->state != OFF))
        return;
    if (!on && agreement->stale < UINT8_MAX - 1)
        agreement->stale += agreement->state == WANT_ON ? 2 : 1;
    agreement->state = on ? WANT_ON : OFF;
    say(out, side, option, on ? YES : NO);
}

bool telnet_enabled(const struct telnet *telnet, enum telnet_side side, enum telnet_option option)
{
    size_t index = index_of(option);
    return index < TELNET_KNOWN_OPTIONS && telnet->agreements[side][index].state == ON;
}
