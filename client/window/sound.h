/* Sounds and music by name. Without an audio device, or for an unknown name, nothing happens. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

enum { SOUND_VOICES = 6 };

struct voice {
    char name[16];
    Uint8 *samples;
    Uint32 length, played; /* in bytes */
};

struct sound {
    SDL_AudioDeviceID device; /* 0 if there is none */
    bool muted;
    struct voice music, effects[SOUND_VOICES];
};

/* `sound` starts zeroed, and must not move. */
void sound_open(struct sound *sound);
void sound_play(struct sound *sound, const char *name);
/* Loops `name` until another is given; "" is silence. */
void sound_loop(struct sound *sound, const char *name);
void sound_toggle_mute(struct sound *sound);
void sound_close(struct sound *sound);
