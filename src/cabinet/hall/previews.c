/* The small pictures of a game: its bot playing behind the glass, and a still of each mode. */
#include "cabinet/screen.h"

enum { HEAD_START_TICKS = 100 }; /* so that a preview is in full swing when it is first seen */

static void play_a_tick(Cabinet *cabinet, Preview *preview)
{
    Viewer *viewer = &preview->viewer;
    seats_play(&preview->seats, &viewer->run, &viewer->actions);
    run_tick(&viewer->run, &viewer->actions);
    viewer_react(viewer, &cabinet->ui, true);
}

void tick_preview(Cabinet *cabinet, const Game *game)
{
    Preview *preview = &cabinet->previews[game_index(game)];
    Viewer *viewer = &preview->viewer;
    if (cabinet->host.is_thin || (cabinet->host.is_terminal && !game->view->draw_cells))
        return;
    if (!viewer->run.game || run_standing(&viewer->run).over) {
        run_start(&viewer->run, game, usual_setup(game, 0, new_seed(cabinet)));
        viewer_show(viewer, &cabinet->ui, SHOW_PREVIEW);
        preview->seats = seats_for(&viewer->run, game->players[PLAYER_BOT]);
        for (int i = 0; i < HEAD_START_TICKS; i++)
            play_a_tick(cabinet, preview);
    }
    play_a_tick(cabinet, preview);
}

/* Pictures are clipped to square corners, which this hides. */
static void draw_frame(DrawList *list, Rect rect)
{
    draw_box(list, rect_inset(rect, -3, -3), 9, (Paint){.line = INK, .line_width = 4});
}

void draw_mode_picture(Cabinet *cabinet, const Game *game, int mode, Rect rect)
{
    Ui *ui = &cabinet->ui;
    if (rect_overlap(draw_place(&ui->draw, rect), ui->draw.lens.clip).height <= 0)
        return;
    Lens lens = draw_clip(&ui->draw, rect);
    draw_as_scenery(&ui->draw);
    if (game->view->draw_mode_picture) {
        game->view->draw_mode_picture(ui, rect, mode);
    } else {
        draw_box(&ui->draw, rect, 0, (Paint){.fill = pale(game->color), .low = game->color});
        game_draw_marquee(game, ui, rect_centred(rect, rect.width - 8, rect.width / 3));
    }
    draw_restore(&ui->draw, lens);
    draw_frame(&ui->draw, rect);
}

/* The game is laid out at a comfortable size, and shrunk to fit the glass. */
static void draw_game_small(Cabinet *cabinet, Viewer *viewer, Rect glass)
{
    Ui *ui = &cabinet->ui;
    const Game *game = viewer->run.game;
    Point least = glass.height > glass.width ? (Point){360, 520} : (Point){560, 400};
    float scale = min_float(glass.width / least.x, glass.height / least.y);
    const Record *best = record_to_beat(&cabinet->records, newest_leaderboard(game, 0, 1), PERIOD_EVER, 0);
    int widgets_before = ui->widget_count;
    Lens lens = draw_clip(&ui->draw, glass);
    draw_as_scenery(&ui->draw);
    draw_zoom(&ui->draw, rect_centre(glass), scale);
    Rect screen = rect_scaled(glass, 1 / scale);
    viewer->area = rect_inset(screen, 6, 10);
    Scene scene = viewer_scene(viewer, ui);
    scene.blend = tick_blend(cabinet);
    scene.best_score = best ? best->standing.score : 0;
    game->view->draw(viewer->view, &scene, screen);
    draw_restore(&ui->draw, lens);
    ui->widget_count = widgets_before; /* nothing behind the glass can be pressed */
}

void draw_preview(Cabinet *cabinet, const Game *game, Rect glass)
{
    Ui *ui = &cabinet->ui;
    Viewer *viewer = &cabinet->previews[game_index(game)].viewer;
    if (!viewer->run.game) { /* not before the first tick, so that a game that is asked for starts sooner */
        draw_mode_picture(cabinet, game, 0, glass);
        return;
    }
    if (rect_overlap(glass, ui->draw.lens.clip).height <= 0)
        return;
    draw_game_small(cabinet, viewer, glass);
    draw_frame(&ui->draw, glass);
    Rect tag = rect_around((Point){rect_centre(glass).x, rect_bottom(glass) - 5}, 80, 16);
    draw_box(&ui->draw, tag, 8, (Paint){.fill = INK});
    draw_text(&ui->draw, SAY(ui->language, "봇이 하는 중", "Bot playing"), rect_inset(tag, 3, 0),
              (TextStyle){SMALLEST_TEXT_SIZE, .color = CREAM});
}
