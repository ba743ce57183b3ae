#include "client/window/font.h"

#include <fontconfig/fontconfig.h>
#include <uthash.h>

#include "common/memory.h"

enum { MOST_GLYPHS = 4096 };

struct glyph {
    int32_t character;
    SDL_Texture *texture; /* NULL if it has no shape */
    int width, height;
    UT_hash_handle hh;
};

/* Opens the face that is most like the one wanted, of those that have `character`. */
static TTF_Font *open_face(const struct font *font, int32_t character)
{
    FcPattern *wanted = FcNameParse((const FcChar8 *)(font->bold ? "monospace:bold" : "monospace"));
    FcCharSet *needed = FcCharSetCreate();
    FcCharSetAddChar(needed, character);
    FcPatternAddCharSet(wanted, FC_CHARSET, needed);
    FcPatternAddBool(wanted, FC_SCALABLE, FcTrue);
    FcConfigSubstitute(NULL, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);

    FcResult result;
    FcPattern *match = FcFontMatch(NULL, wanted, &result);
    FcChar8 *file;
    int index;
    TTF_Font *face = NULL;
    SDL_SetError("no font is installed (on Debian, install fonts-dejavu-core)");
    if (match && FcPatternGetString(match, FC_FILE, 0, &file) == FcResultMatch &&
        FcPatternGetInteger(match, FC_INDEX, 0, &index) == FcResultMatch)
        face = TTF_OpenFontIndex((const char *)file, font->size, index);
    if (match)
        FcPatternDestroy(match);
    FcCharSetDestroy(needed);
    FcPatternDestroy(wanted);
    return face;
}

bool font_open(struct font *font, SDL_Renderer *renderer, int size, bool bold)
{
    *font = (struct font){.renderer = renderer, .size = size, .bold = bold};
    font->face = open_face(font, 'M');
    if (!font->face)
        return false;
    font->height = TTF_FontLineSkip(font->face);
    return TTF_SizeUTF8(font->face, "M", &font->width, NULL) == 0;
}

static void forget_glyphs(struct font *font)
{
    struct glyph *glyph = font->glyphs;
    HASH_CLEAR(hh, font->glyphs);
    while (glyph) {
        struct glyph *next = glyph->hh.next;
        SDL_DestroyTexture(glyph->texture);
        free(glyph);
        glyph = next;
    }
}

static struct glyph *render(const struct font *font, int32_t character)
{
    struct glyph *glyph = memory_new(1, sizeof *glyph);
    glyph->character = character;
    TTF_Font *other =
        TTF_GlyphIsProvided32(font->face, character) ? NULL : open_face(font, character);
    SDL_Surface *surface = TTF_RenderGlyph32_Blended(other ? other : font->face, character,
                                                     (SDL_Color){255, 255, 255, 255});
    if (surface) {
        /* Emoji fonts come in one large size. */
        int shrink = surface->h > font->height * 3 / 2 ? surface->h : font->height;
        glyph->texture = SDL_CreateTextureFromSurface(font->renderer, surface);
        glyph->width = surface->w * font->height / shrink;
        glyph->height = surface->h * font->height / shrink;
    }
    SDL_FreeSurface(surface);
    TTF_CloseFont(other);
    return glyph;
}

void font_draw(struct font *font, int32_t character, int x, int y, uint32_t colour)
{
    struct glyph *glyph;
    HASH_FIND_INT(font->glyphs, &character, glyph);
    if (!glyph) {
        if (HASH_COUNT(font->glyphs) == MOST_GLYPHS)
            forget_glyphs(font);
        glyph = render(font, character);
        HASH_ADD_INT(font->glyphs, character, glyph);
    }
    SDL_SetTextureColorMod(glyph->texture, colour >> 16, colour >> 8, colour);
    SDL_RenderCopy(font->renderer, glyph->texture, NULL,
                   &(SDL_Rect){x, y, glyph->width, glyph->height});
}

void font_close(struct font *font)
{
    forget_glyphs(font);
    TTF_CloseFont(font->face);
    font->face = NULL;
}
