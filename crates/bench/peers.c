/* The native peers of scripts/bench: SDL2 and Allegro 4, at 8 bits a pixel, with RLE sprites.
 *
 * Usage: peers CASE_FILE plain|flipped|tinted
 * Each line of standard input names a peer. The answer is the milliseconds that it took to draw the case,
 * and the FNV-1a hash of its screen.
 *
 * Neither library can flip an RLE sprite, so both are given a flipped copy, made before the clock starts.
 */
#define ALLEGRO_NO_MAGIC_MAIN
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <allegro.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

enum { MOST_SPRITES = 20000, LONGEST_SIDE = 64, TINT = 100, PASSES = 4 };

static struct { int32_t width, height, side, count; } work;
static struct { int32_t x, y; } places[MOST_SPRITES];
static uint8_t pixels[LONGEST_SIDE * LONGEST_SIDE];

static int read_case(const char *path) {
    FILE *file = fopen(path, "rb");
    return file && fread(&work, sizeof work, 1, file) == 1 && work.count <= MOST_SPRITES &&
           work.side <= LONGEST_SIDE && fread(places, sizeof *places, work.count, file) == (size_t)work.count &&
           fread(pixels, work.side, work.side, file) == (size_t)work.side;
}

static double milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

static void report(double elapsed, const uint8_t *rows, int pitch) {
    uint32_t hash = 2166136261u;
    for (int y = 0; y < work.height; y++)
        for (int x = 0; x < work.width; x++) hash = (hash ^ rows[y * pitch + x]) * 16777619u;
    printf("%f %u\n", elapsed / PASSES, hash);
    fflush(stdout);
}

/* SDL tints by mapping between two palettes. */
static SDL_Surface *sdl_surface(int width, int height, int shift) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 8, SDL_PIXELFORMAT_INDEX8);
    SDL_Color colours[256];
    for (int index = 0; index < 256; index++) colours[index] = (SDL_Color){(Uint8)(index + shift), 0, 0, 255};
    SDL_SetPaletteColors(surface->format->palette, colours, 0, 256);
    return surface;
}

int main(int argc, char **argv) {
    if (argc != 3 || !read_case(argv[1]) || install_allegro(SYSTEM_NONE, &errno, atexit) != 0) {
        fputs("usage: peers CASE_FILE plain|flipped|tinted\n", stderr);
        return 2;
    }
    int flipped = !strcmp(argv[2], "flipped"), tinted = !strcmp(argv[2], "tinted");

    SDL_Surface *sdl_screen = sdl_surface(work.width, work.height, 0);
    SDL_Surface *sdl_sprite = sdl_surface(work.side, work.side, tinted ? TINT : 0);
    BITMAP *allegro_screen = create_bitmap_ex(8, work.width, work.height);
    BITMAP *bitmap = create_bitmap_ex(8, work.side, work.side);
    for (int y = 0; y < work.side; y++)
        for (int x = 0; x < work.side; x++) {
            uint8_t colour = pixels[y * work.side + (flipped ? work.side - 1 - x : x)];
            ((uint8_t *)sdl_sprite->pixels)[y * sdl_sprite->pitch + x] = bitmap->line[y][x] = colour;
        }
    SDL_SetColorKey(sdl_sprite, SDL_TRUE, 0);
    SDL_SetSurfaceRLE(sdl_sprite, 1);
    RLE_SPRITE *rle = get_rle_sprite(bitmap);
    static COLOR_MAP tints;
    for (int index = 0; index < 256; index++) tints.data[0][index] = (uint8_t)(index + TINT);
    color_map = &tints;

    for (char peer[32]; fgets(peer, sizeof peer, stdin);) {
        SDL_FillRect(sdl_screen, NULL, 0);
        clear_bitmap(allegro_screen);
        double began = milliseconds();
        if (!strcmp(peer, "sdl\n")) {
            for (int pass = 0; pass < PASSES; pass++)
                for (int n = 0; n < work.count; n++)
                    SDL_BlitSurface(sdl_sprite, NULL, sdl_screen, &(SDL_Rect){places[n].x, places[n].y, 0, 0});
            report(milliseconds() - began, sdl_screen->pixels, sdl_screen->pitch);
        } else {
            for (int pass = 0; pass < PASSES; pass++)
                for (int n = 0; n < work.count; n++)
                    if (tinted) draw_lit_rle_sprite(allegro_screen, rle, places[n].x, places[n].y, 0);
                    else draw_rle_sprite(allegro_screen, rle, places[n].x, places[n].y);
            report(milliseconds() - began, allegro_screen->line[0], work.width);
        }
    }
    return 0;
}
