#include "rowhopper/view/cutscene_view.h"

#include "rowhopper/assets/cutscene_art.h"
#include "rowhopper/base/translate.h"
#include "rowhopper/sim/direction.h"
#include "rowhopper/sim/tick.h"
#include "rowhopper/view/speech_box.h"
#include "view_state.h"

#include <string.h>

enum { TOP_BAR = 30, FOOT_BAR = 46, CLOSE_UP = 2 };
// How far under the picture's middle the ground is, on the canvas: above the speech box.
static const double GROUND_BELOW_CENTRE = 52, SHAKE_PIXELS = 3;
static const Colour BLACK = 0xff000000, HINT_COLOUR = 0xff8a86a0;

// He is drawn as in play, so that his scarf streams behind him.
void view_tick_cutscene(View *view, const Performance *show) {
    const Figure *figure = &show->figures[FOX_FIGURE];
    HeroSprite *fox = &view->animation.heroes[0];
    Vec step = fox->present ? vec_sub(figure->spot.at, fox->pose.at) : vec(0, 0);
    AnimationState state = {vec_scale(step, TICKS_PER_SECOND),
                            .acts = performance_pose(show, FOX_FIGURE)};
    Pose pose = {.at = figure->spot.at, .depth = figure->spot.depth, .facing = figure->facing};
    if (figure->move.age < figure->move.seconds) {
        bool walks = figure->move.gait == BEAT_WALK;
        pose.state = walks ? STATE_RUN : step.y > 0 ? STATE_JUMP : STATE_FALL;
        if (strcmp(state.acts, BEAT_NAMES[figure->move.gait]) == 0) {
            state.acts = STATE_NAMES[pose.state];
        }
    }
    view->ticks++;
    view->animation.backdrop_depth = show->cutscene->opens.row;
    hero_sprite_tick(fox, view->assets, pose, state);
}

// The nearest that a picture of that size can be centred, and stay inside the level.
static Vec kept_inside(Vec centre, Vec size, Box limits) {
    double middle = (limits.left + limits.right) / 2;
    return vec(clamp(centre.x, lesser(limits.left + size.x / 2, middle),
                     greater(limits.right - size.x / 2, middle)),
               lesser(centre.y, limits.top - size.y / 2));
}

// A close shot is a part of the picture that play would show, made larger.
static void shot_draw(View *view, Canvas *canvas, const Scene *scene, const Performance *show) {
    double scale = lerp(1, CLOSE_UP, show->closeness);
    Vec whole = vec(CANVAS_WIDTH, CANVAS_HEIGHT), size = vec_scale(whole, 1 / scale);
    Box limits = view_limits(view, scene);
    Vec aim =
        vec_sub(project(show->camera.spot.at, ROW_MIDDLE), vec(0, GROUND_BELOW_CENTRE / scale));
    if (view->options.shake) {
        double reach = SHAKE_PIXELS * lesser(3 * show->shake, 1);
        aim = vec_add(aim, vec(reach * sin(71 * show->seconds), reach * sin(53 * show->seconds)));
    }
    aim = kept_inside(aim, size, limits);
    Point centre = point_nearest(kept_inside(aim, whole, limits));
    Point sides = point_nearest(size),
          corner = point_nearest(vec_add(aim, vec_scale(vec_sub(whole, size), 0.5)));
    Canvas picture =
        canvas_offscreen(canvas, cache_key_named("cutscene"), CANVAS_WIDTH, CANVAS_HEIGHT);
    Canvas shot = canvas_clipped(
        &picture, (Rect){corner.x - centre.x, corner.y - centre.y, sides.x, sides.y});
    Frame frame = view_frame_at(view, &picture, scene, 1, vec(centre.x, centre.y));
    frame.show = show;
    const PlacedStage *live = &scene->stages[scene->live];
    frame.sky.travelled += world_country(live->stage, live->world).speed * TILE * show->seconds;
    view_compose(view, &frame);
    canvas_shrink(canvas, &shot);
}

static void line_draw(const View *view, Canvas *canvas, const Performance *show) {
    const Cutscene *cutscene = show->cutscene;
    const Beat *line = show->line;
    const char *title = cutscene->cast[line->figure].title;
    const Sprite *in_mood = assets_sprite(
        view->assets, cutscene_portrait_name(cutscene, line->figure, line->name).text);
    SpeechBox speech = {
        in_mood ? in_mood
                : assets_sprite(view->assets,
                                cutscene_portrait_name(cutscene, line->figure, NULL).text),
        title[0] ? tr_content(title) : "",
        tr_content(line->words),
        show->line_age,
        performance_line_share(show),
        .is_low = true,
        .prompts = view->options.prompts,
    };
    speech_box_draw(canvas, view->assets, &speech);
}

void view_draw_cutscene(View *view, Canvas *canvas, const Scene *scene, const Performance *show) {
    shot_draw(view, canvas, scene, show);
    canvas_fill(canvas, (Rect){0, 0, CANVAS_WIDTH, TOP_BAR}, BLACK);
    canvas_fill(canvas, (Rect){0, CANVAS_HEIGHT - FOOT_BAR, CANVAS_WIDTH, FOOT_BAR}, BLACK);
    if (show->line) {
        line_draw(view, canvas, show);
    } else {
        label_draw(
            canvas, view->assets, tr("{pause} Skip"), CANVAS_WIDTH - LINE_HEIGHT,
            CANVAS_HEIGHT - 2 * LINE_HEIGHT,
            (LabelStyle){HINT_COLOUR, .align = ALIGN_RIGHT, .prompts = view->options.prompts});
    }
    canvas_fill(canvas, canvas->clip, colour_faded(BLACK, performance_darkness(show)));
}
