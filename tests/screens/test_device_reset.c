// Direct3D loses its textures when a window is resized, and SDL then sends an event.
#include "../../src/draw/renderer.h"
#include "app_driver.h"

#include "rowhopper/base/hash.h"

static uint64_t next_picture(App *app) {
    app_frame(app, 0);
    Image *image = canvas_read(&app->canvas);
    uint64_t hash = hash_bytes(HASH_START, image->pixels, image->pitch * image->height);
    image_free(image);
    return hash;
}

static void wipe(SDL_Texture *texture) {
    int width = 0, height = 0;
    if (SDL_QueryTexture(texture, NULL, NULL, &width, &height) == 0) {
        Image *clear = image_new(width, height);
        SDL_UpdateTexture(texture, NULL, clear->pixels, (int)clear->pitch);
        image_free(clear);
    }
}

TEST(the_picture_comes_back_after_either_reset) {
    App *app = open_app("player");
    start_playing(app,
                  (PlayDef){{SOURCE_DIR "/tests/release-1/campaign/1-1-the-long-way-round.tmx"}});
    wait_for(app, 0.5);
    uint64_t whole = next_picture(app);
    for (int lose_all = 0; lose_all <= 1; lose_all++) {
        const Renderer *renderer = app->canvas.target->renderer;
        for (const RenderTarget *target = renderer->offscreen; target; target = target->next) {
            wipe(target->texture);
        }
        for (int i = 0; lose_all && i < renderer->atlas.page_count; i++) {
            wipe(renderer->atlas.pages[i].texture);
        }
        assert_int_not_equal(next_picture(app), whole);
        SDL_PushEvent(&(SDL_Event){lose_all ? SDL_RENDER_DEVICE_RESET : SDL_RENDER_TARGETS_RESET});
        assert_int_equal(next_picture(app), whole);
    }
    app_close(app);
    SDL_Quit();
}

RUN_TESTS(CASE(the_picture_comes_back_after_either_reset))
