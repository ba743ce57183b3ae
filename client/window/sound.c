#include "client/window/sound.h"

#include <fcntl.h>
#include <unistd.h>

#include "client/window/files.h"

/* The format of the WAV files. SDL converts the mix to the device's. */
enum { RATE = 22050, FORMAT = AUDIO_S16LSB, BLOCK_SAMPLES = 512 };

/* Returns how many bytes the voice had for `stream`. */
static Uint32 mix_voice(struct voice *voice, Uint8 *stream, Uint32 length, int volume)
{
    Uint32 part = SDL_min(length, voice->length - voice->played);
    if (part)
        SDL_MixAudioFormat(stream, voice->samples + voice->played, FORMAT, part, volume);
    voice->played += part;
    return part;
}

static void mix(void *context, Uint8 *stream, int length)
{
    struct sound *sound = context;
    int volume = sound->muted ? 0 : SDL_MIX_MAXVOLUME * 3 / 4;
    memset(stream, 0, length);
    for (int i = 0; i < SOUND_VOICES; i++)
        mix_voice(&sound->effects[i], stream, length, volume);
    Uint32 done = mix_voice(&sound->music, stream, length, volume);
    if (done < (Uint32)length) {
        sound->music.played = 0;
        mix_voice(&sound->music, stream + done, length - done, volume);
    }
}

void sound_open(struct sound *sound)
{
    /* ALSA complains at length on standard error when there is no sound card. */
    int errors = dup(STDERR_FILENO), nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDERR_FILENO);
    SDL_AudioSpec wanted = {.freq = RATE,
                            .format = FORMAT,
                            .channels = 1,
                            .samples = BLOCK_SAMPLES,
                            .callback = mix,
                            .userdata = sound};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        sound->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    dup2(errors, STDERR_FILENO);
    close(errors);
    close(nowhere);
    SDL_PauseAudioDevice(sound->device, 0);
}

static void start(struct sound *sound, struct voice *voice, const char *name)
{
    struct voice fresh = {0};
    SDL_AudioSpec format;
    SDL_strlcpy(fresh.name, name, sizeof fresh.name);
    SDL_LoadWAV_RW(files_open(name, ".wav"), 1, &format, &fresh.samples, &fresh.length);
    SDL_LockAudioDevice(sound->device);
    SDL_FreeWAV(voice->samples);
    *voice = fresh;
    SDL_UnlockAudioDevice(sound->device);
}

/* A sound that is playing starts again; another takes the voice that is nearest its end. */
static struct voice *voice_for(struct sound *sound, const char *name)
{
    struct voice *best = sound->effects;
    for (struct voice *voice = best; voice < sound->effects + SOUND_VOICES; voice++) {
        if (strcmp(voice->name, name) == 0)
            return voice;
        if (voice->length - voice->played < best->length - best->played)
            best = voice;
    }
    return best;
}

void sound_play(struct sound *sound, const char *name)
{
    if (!sound->device)
        return;
    SDL_LockAudioDevice(sound->device);
    struct voice *voice = voice_for(sound, name);
    SDL_UnlockAudioDevice(sound->device);
    start(sound, voice, name);
}

void sound_loop(struct sound *sound, const char *name)
{
    if (sound->device && strcmp(sound->music.name, name) != 0)
        start(sound, &sound->music, name);
}

void sound_toggle_mute(struct sound *sound)
{
    SDL_LockAudioDevice(sound->device);
    sound->muted = !sound->muted;
    SDL_UnlockAudioDevice(sound->device);
}

void sound_close(struct sound *sound)
{
    SDL_CloseAudioDevice(sound->device);
    SDL_FreeWAV(sound->music.samples);
    for (int i = 0; i < SOUND_VOICES; i++)
        SDL_FreeWAV(sound->effects[i].samples);
}
