// Random keys through the title, the menus and every level. Under ASan any leak fails it too.
// ROWHOPPER_SOAK_SECONDS sets how much play that is.
#include "app_driver.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/base/random.h"
#include "rowhopper/screens/menus.h"

#include <malloc.h>

enum { LAPS = 3 };

static const SDL_Scancode KEYS[] = {
    SDL_SCANCODE_RIGHT,  SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT,  SDL_SCANCODE_LEFT,
    SDL_SCANCODE_UP,     SDL_SCANCODE_DOWN,  SDL_SCANCODE_DOWN,   SDL_SCANCODE_SPACE,
    SDL_SCANCODE_SPACE,  SDL_SCANCODE_X,     SDL_SCANCODE_C,      SDL_SCANCODE_V,
    SDL_SCANCODE_LSHIFT, SDL_SCANCODE_R,     SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN,
    SDL_SCANCODE_ESCAPE, SDL_SCANCODE_TAB,   SDL_SCANCODE_F1,     SDL_SCANCODE_F2,
};

static void open_title(App *app) {
    Error error;
    assert_true(title_open(app, &error));
    app_frame(app, FRAME);
}

static void mash_keys(App *app, Random *random, double seconds) {
    for (long frames = lround(seconds / 0.05); frames > 0; frames--) {
        SDL_Scancode key = KEYS[random_below(random, COUNT_OF(KEYS))];
        hand_key(key, false);
        hand_key(key, random_below(random, 3) == 0);
        if (!app_frame(app, 0.05)) {
            open_title(app); // it chose Quit
        }
    }
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        hand_key(KEYS[i], false);
    }
    app_quit(app);
    assert_false(app_frame(app, FRAME));
}

// The game is closed after each, since what its caches of art and music hold differs by chance.
static void run_lap(Random *random, double seconds) {
    App *app = open_app("soak");
    assert_true(app->campaign.count > 0);
    open_title(app);
    mash_keys(app, random, seconds / 2);
    for (int i = 0; i < app->campaign.count; i++) {
        start_playing(app, (PlayDef){{app->campaign.pack.levels[i].path.text},
                                     .time_trial = random_below(random, 2)});
        mash_keys(app, random, seconds / 2 / app->campaign.count);
    }
    app_close(app);
}

static double heap_kib(void) {
    struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd) / 1024;
}

TEST(a_long_run_through_screens_and_levels_leaks_nothing) {
    const char *chosen = getenv("ROWHOPPER_SOAK_SECONDS");
    double lap_seconds = (chosen ? strtod(chosen, NULL) : 45) / LAPS;
    Random random = {1};
    setenv("PATH", scratch_path("nowhere").text, 1); // "Open the folder" must start no file manager
    run_lap(&random, lap_seconds);
    double warm = heap_kib();
    for (int lap = 1; lap < LAPS; lap++) {
        run_lap(&random, lap_seconds);
    }
    assert_between(heap_kib() - warm, -INFINITY, 256);
}

RUN_TESTS(CASE(a_long_run_through_screens_and_levels_leaks_nothing))
