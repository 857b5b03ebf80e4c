// What the App asks of the mixer.
#include "rowhopper/screens/app.h"

void app_hear(App *app, const View *view, const Scene *scene, const Events *events) {
    Sounds sounds = sound_cues_tick(&app->cues, scene, events, view_centre(view));
    for (int i = 0; i < sounds.count; i++) {
        mixer_play(app->mixer, sounds.items[i]);
    }
}

MixerSettings app_mixer_settings(const App *app) {
    const Settings *settings = &app->profile.settings;
    double master = settings->audio.master / 100;
    MixerSettings wish = {
        .music = "title",
        .music_volume = master * settings->audio.music / 100,
        .effects_volume = master * settings->audio.effects / 100,
    };
    for (int i = 0; i < app->stack.now.count; i++) {
        const Screen *screen = app->stack.now.items[i];
        if (screen->music) {
            wish.music = screen->music;
            wish.ducked = i < app->stack.now.count - 1;
        }
    }
    return wish;
}
