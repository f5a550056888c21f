/* The native peers of scripts/bench: SDL2 and Allegro 4, at 8 bits a pixel.
 *
 * Usage: peers CASE_FILE CALL
 * It prints the names of the ways in which the peers can make that call. Each line of standard input then
 * names a way and how many of the case's calls to make. The answer is the milliseconds that they took, the
 * FNV-1a hash of the screen, and how many of its pixels changed.
 *
 * Neither library can flip an RLE sprite, so both are given a flipped copy, made before the clock starts.
 * driver/peers.js writes the case file, and src/drawing.rs makes the same calls of the engine.
 */
#define ALLEGRO_NO_MAGIC_MAIN
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <allegro.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

enum { MOST_CALLS = 20000, MOST_SPRITES = 8, LONGEST_TEXT = 32, PASSES = 2 };
static const char WORDS[] = "SCORE 001200 Lives: 3 The quick brown fox jumps over a lazy dog!";

typedef struct { int32_t sprite, x, y, a, b, c, d, colour; } Call;
typedef struct { BITMAP *bitmap; RLE_SPRITE *rle; SDL_Surface *keyed, *packed; } Sprite;

static struct { int32_t width, height, sprite_width, sprite_height, sprites, count; } work;
static Call calls[MOST_CALLS];
static Sprite sprites[MOST_SPRITES];
static uint8_t *backdrop;
static BITMAP *canvas;
static SDL_Surface *surface;
static COLOR_MAP table;

/* Like a shadow, it keeps a colour within its ramp of 16. */
static uint8_t tinted(int colour) { return (colour & 0xf0) | ((colour * 5 + (colour >> 4)) & 0x0f); }
static uint8_t blended(int over, int under) { return (uint8_t)((over * 3) ^ (under + 1)); }

/* Each way is a loop of its own, so that no peer pays for a choice made within it. */
#define WAY(name, ...)                                                \
    static void name(int count) {                                     \
        for (const Call *it = calls; it < calls + count; it++) {      \
            const Sprite *sprite = &sprites[it->sprite];              \
            const int x = it->x, y = it->y;                           \
            const int w = work.sprite_width, h = work.sprite_height;  \
            (void)sprite, (void)w, (void)h;                           \
            __VA_ARGS__;                                              \
        }                                                             \
    }
/* Copies that cover the screen, one of them at x, y. src/drawing.rs lays its tiles in the same pattern. */
#define TILED(...)                                                                          \
    for (int top = y, row = 0; top < work.height; top += h, row++)                          \
        for (int left = x, column = 0; left < work.width; left += w, column++) {            \
            sprite = &sprites[(column * 3 + row * 5 + column * row) % work.sprites];        \
            __VA_ARGS__;                                                                    \
        }
#define OUTLINE                                                              \
    draw_character_ex(canvas, sprite->bitmap, x - 1, y, it->colour, -1);     \
    draw_character_ex(canvas, sprite->bitmap, x + 1, y, it->colour, -1);     \
    draw_character_ex(canvas, sprite->bitmap, x, y - 1, it->colour, -1);     \
    draw_character_ex(canvas, sprite->bitmap, x, y + 1, it->colour, -1)

WAY(sdl_rle, SDL_BlitSurface(sprite->packed, NULL, surface, &(SDL_Rect){x, y, 0, 0}))
WAY(sdl_keyed, SDL_BlitSurface(sprite->keyed, NULL, surface, &(SDL_Rect){x, y, 0, 0}))
WAY(sdl_tiles, TILED(SDL_BlitSurface(sprite->keyed, NULL, surface, &(SDL_Rect){left, top, 0, 0})))
WAY(sdl_rle_tiles, TILED(SDL_BlitSurface(sprite->packed, NULL, surface, &(SDL_Rect){left, top, 0, 0})))
WAY(sdl_rect, SDL_FillRect(surface, &(SDL_Rect){x, y, it->a, it->b}, it->colour))
WAY(allegro_rle, draw_rle_sprite(canvas, sprite->rle, x, y))
WAY(allegro_keyed, draw_sprite(canvas, sprite->bitmap, x, y))
WAY(allegro_tiles, TILED(blit(sprite->bitmap, canvas, 0, 0, left, top, w, h)))
WAY(allegro_rle_tiles, TILED(draw_rle_sprite(canvas, sprite->rle, left, top)))
WAY(allegro_lit_rle, draw_lit_rle_sprite(canvas, sprite->rle, x, y, 0))
WAY(allegro_lit, draw_lit_sprite(canvas, sprite->bitmap, x, y, 0))
WAY(allegro_trans_rle, draw_trans_rle_sprite(canvas, sprite->rle, x, y))
WAY(allegro_trans, draw_trans_sprite(canvas, sprite->bitmap, x, y))
WAY(allegro_outline, OUTLINE; draw_rle_sprite(canvas, sprite->rle, x, y))
WAY(allegro_doubled, stretch_sprite(canvas, sprite->bitmap, x - w / 2 * 2, y - h / 2 * 2, 2 * w, 2 * h))
WAY(allegro_halved, stretch_sprite(canvas, sprite->bitmap, x - w / 4, y - h / 4, w / 2, h / 2))
WAY(allegro_pivot, pivot_sprite(canvas, sprite->bitmap, x, y, w / 2, h / 2, it->a << 8))
WAY(allegro_text, char line[LONGEST_TEXT + 1]; memcpy(line, WORDS + it->a, LONGEST_TEXT); line[it->b] = 0;
    textout_ex(canvas, font, line, x, y, it->colour, -1))
WAY(allegro_circle, circlefill(canvas, x, y, it->a, it->colour))
WAY(allegro_ring, circle(canvas, x, y, it->a, it->colour))
WAY(allegro_rect, rectfill(canvas, x, y, x + it->a - 1, y + it->b - 1, it->colour))
WAY(allegro_triangle, triangle(canvas, x, y, x + it->a, y + it->b, x + it->c, y + it->d, it->colour))
WAY(allegro_dart, polygon(canvas, 4, (int[]){x, y, x + it->a, y + it->b, x + (it->a + it->c) / 4,
                                             y + (it->b + it->d) / 4, x + it->c, y + it->d}, it->colour))
WAY(allegro_line, line(canvas, x, y, x + it->a, y + it->b, it->colour))
WAY(allegro_fastline, fastline(canvas, x, y, x + it->a, y + it->b, it->colour))
WAY(allegro_point, putpixel(canvas, x, y, it->colour))

#define FOR(calls, way) {calls, #way, way}
#define BLITS "|plain|mirrored|upside down|"
static const struct { const char *calls, *name; void (*draw)(int count); } WAYS[] = {
    FOR(BLITS "tinted|", sdl_rle),
    FOR(BLITS "tinted|", sdl_keyed),
    FOR(BLITS, allegro_rle),
    FOR(BLITS, allegro_keyed),
    FOR("|tiles|wrapped|", sdl_tiles),
    FOR("|tiles|wrapped|", sdl_rle_tiles),
    FOR("|tiles|", allegro_tiles),
    FOR("|tiles|wrapped|", allegro_rle_tiles),
    FOR("|tinted|", allegro_lit_rle),
    FOR("|tinted|", allegro_lit),
    FOR("|translucent|shadow|", allegro_trans_rle),
    FOR("|translucent|shadow|", allegro_trans),
    FOR("|outlined|", allegro_outline),
    FOR("|doubled|", allegro_doubled),
    FOR("|halved|", allegro_halved),
    FOR("|rotated|", allegro_pivot),
    FOR("|text|", allegro_text),
    FOR("|filled circle|", allegro_circle),
    FOR("|circle|", allegro_ring),
    FOR("|rectangle|", sdl_rect),
    FOR("|rectangle|", allegro_rect),
    FOR("|triangle|", allegro_triangle),
    FOR("|concave polygon|", allegro_dart),
    FOR("|line|", allegro_line),
    FOR("|line|", allegro_fastline),
    FOR("|point|", allegro_point),
};
enum { WAY_COUNT = sizeof WAYS / sizeof *WAYS };

/* SDL tints by mapping between two palettes. */
static SDL_Surface *sdl_surface(int width, int height, int tint) {
    SDL_Surface *made = SDL_CreateRGBSurfaceWithFormat(0, width, height, 8, SDL_PIXELFORMAT_INDEX8);
    SDL_Color colours[256];
    for (int index = 0; index < 256; index++) colours[index] = (SDL_Color){tint ? tinted(index) : index, 0, 0, 255};
    SDL_SetPaletteColors(made->format->palette, colours, 0, 256);
    return made;
}

static Sprite make_sprite(const uint8_t *pixels, const char *call) {
    const int w = work.sprite_width, h = work.sprite_height, tint = !strcmp(call, "tinted");
    const int mirrored = !strcmp(call, "mirrored"), upended = !strcmp(call, "upside down");
    Sprite sprite = {create_bitmap_ex(8, w, h), NULL, sdl_surface(w, h, tint), sdl_surface(w, h, tint)};
    for (int y = 0; y < h; y++) {
        for (int x = 0; x < w; x++)
            sprite.bitmap->line[y][x] = pixels[(upended ? h - 1 - y : y) * w + (mirrored ? w - 1 - x : x)];
        memcpy((uint8_t *)sprite.keyed->pixels + y * sprite.keyed->pitch, sprite.bitmap->line[y], w);
        memcpy((uint8_t *)sprite.packed->pixels + y * sprite.packed->pitch, sprite.bitmap->line[y], w);
    }
    sprite.rle = get_rle_sprite(sprite.bitmap);
    SDL_SetColorKey(sprite.keyed, strcmp(call, "tiles") != 0, 0);
    SDL_SetColorKey(sprite.packed, SDL_TRUE, 0);
    SDL_SetSurfaceRLE(sprite.packed, 1);
    return sprite;
}

static int read_case(const char *path, const char *call) {
    FILE *file = fopen(path, "rb");
    if (!file || fread(&work, sizeof work, 1, file) != 1 || work.count > MOST_CALLS || work.sprites > MOST_SPRITES ||
        fread(calls, sizeof *calls, work.count, file) != (size_t)work.count)
        return 0;
    backdrop = malloc(work.width * work.height);
    if (fread(backdrop, work.width * work.height, 1, file) != 1) return 0;
    uint8_t *pixels = malloc(work.sprite_width * work.sprite_height);
    for (int n = 0; n < work.sprites; n++) {
        if (fread(pixels, work.sprite_width * work.sprite_height, 1, file) != 1) return 0;
        sprites[n] = make_sprite(pixels, call);
    }
    return 1;
}

/* Row 0 is the light level that is asked for, or else what a transparent pixel does. */
static void fill_table(const char *call) {
    const int tint = !strcmp(call, "tinted"), shadow = !strcmp(call, "shadow");
    for (int over = 0; over < 256; over++)
        for (int under = 0; under < 256; under++)
            table.data[over][under] = tint ? tinted(under) : over == 0 ? under : shadow ? tinted(under) : blended(over, under);
    color_map = &table;
}

static double milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

static void run(int way, int count) {
    const int is_sdl = !strncmp(WAYS[way].name, "sdl", 3), pitch = is_sdl ? surface->pitch : work.width;
    uint8_t *rows = is_sdl ? surface->pixels : canvas->line[0];
    double least = 1e9;
    for (int pass = 0; pass < PASSES; pass++) {
        for (int y = 0; y < work.height; y++) memcpy(rows + y * pitch, backdrop + y * work.width, work.width);
        const double began = milliseconds();
        WAYS[way].draw(count);
        const double elapsed = milliseconds() - began;
        if (elapsed < least) least = elapsed;
    }
    uint32_t hash = 2166136261u, changed = 0;
    for (int y = 0; y < work.height; y++)
        for (int x = 0; x < work.width; x++) {
            hash = (hash ^ rows[y * pitch + x]) * 16777619u;
            changed += rows[y * pitch + x] != backdrop[y * work.width + x];
        }
    printf("%f %u %u\n", least, hash, changed);
}

int main(int argc, char **argv) {
    if (argc != 3 || install_allegro(SYSTEM_NONE, &errno, atexit) != 0 || !read_case(argv[1], argv[2])) {
        fputs("usage: peers CASE_FILE CALL\n", stderr);
        return 2;
    }
    setvbuf(stdout, NULL, _IOLBF, 0);
    fill_table(argv[2]);
    canvas = create_bitmap_ex(8, work.width, work.height);
    surface = sdl_surface(work.width, work.height, 0);

    char call[64], name[32];
    snprintf(call, sizeof call, "|%s|", argv[2]);
    for (int way = 0; way < WAY_COUNT; way++)
        if (strstr(WAYS[way].calls, call)) printf("%s ", WAYS[way].name);
    puts("");
    for (int count; scanf("%31s %d", name, &count) == 2 && count <= work.count;)
        for (int way = 0; way < WAY_COUNT; way++)
            if (!strcmp(WAYS[way].name, name)) run(way, count);
    return 0;
}
