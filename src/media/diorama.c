#include "media/diorama.h"

static const float NARROW_SPREAD = 0.25f,
                   WIDEST_SPREAD = 0.6f; /* the second keeps the horizon out of sight */

Camera camera_over(Vec3 point, float sight, float pitch, Rect rect)
{
    float down = sinf(pitch * PI / 180), ahead = cosf(pitch * PI / 180);
    float per_unit =
        min_float(NARROW_SPREAD / min_float(rect.width, rect.height), WIDEST_SPREAD / rect.height);
    Camera camera = {.up = {0, ahead, -down},
                     .forward = {0, -down, -ahead},
                     .spread_x = per_unit * rect.width,
                     .spread_y = per_unit * rect.height};
    camera.distance = sight / min_float(camera.spread_x, camera.spread_y);
    camera.eye = along3(point, camera.forward, -camera.distance);
    return camera;
}

Point camera_project(const Camera *camera, Rect rect, Vec3 point)
{
    Vec3 way = sub3(point, camera->eye);
    float depth = max_float(dot3(way, camera->forward), 0.01f * camera->distance);
    return (Point){rect_centre(rect).x + way.x / depth / camera->spread_x * rect.width / 2,
                   rect_centre(rect).y - dot3(way, camera->up) / depth / camera->spread_y * rect.height / 2};
}

Vec3 camera_ground_at(const Camera *camera, Rect rect, Point point)
{
    float across = 2 * (point.x - rect_centre(rect).x) / rect.width;
    float upward =
        clamp_float(2 * (rect_centre(rect).y - point.y) / rect.height, -2, 1.4f); /* short of the horizon */
    Vec3 ray = along3(camera->forward, camera->up, upward * camera->spread_y);
    ray.x = across * camera->spread_x;
    return along3(camera->eye, ray, -camera->eye.y / ray.y);
}

bool camera_sees(const Camera *camera, Vec3 centre, float radius)
{
    Vec3 way = sub3(centre, camera->eye);
    float depth = dot3(way, camera->forward);
    return fabsf(way.x) < (depth + radius) * camera->spread_x + radius
           && fabsf(dot3(way, camera->up)) < (depth + radius) * camera->spread_y + radius;
}

/* The first step costs little to see, so it is taken below 42 frames a second. The others wait for under 27,
 * so that a display that only does 30 keeps a sharp picture. */
void governor_note_frame(Governor *governor, float seconds)
{
    governor->seconds += seconds;
    governor->frames += seconds > 0;
    if (governor->seconds < 1.5f)
        return;
    float rate = (float)governor->frames / governor->seconds;
    bool is_slow = rate < (governor->quality == 0 ? 42.0f : 27);
    *governor = (Governor){min_int(governor->quality + is_slow, LOWEST_QUALITY)};
}
