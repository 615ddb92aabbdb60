#include "media/particles.h"

#include "base/memory.h"
#include "media/motion.h"
#include "media/text.h"

#include <stdio.h>

static const float POPUP_LIFE = 0.95f;

void particles_burst(Particles *particles, float now, Point at, Burst burst)
{
    static const Color party[] = {SUN, TOMATO, SKY, LEAF, PINK, GRAPE, WHITE};
    Rng *rng = &particles->rng;
    for (int i = 0; i < burst.count; i++) {
        Particle *particle = &particles->particles[particles->next_particle];
        particles->next_particle = (particles->next_particle + 1) % MOST_PARTICLES;
        float angle = rng_between(rng, 0, 2 * PI), speed = burst.speed * rng_between(rng, 0.35f, 1);
        *particle =
            (Particle){burst, at, {speed * cosf(angle), speed * sinf(angle)}, now, rng_between(rng, -9, 9)};
        particle->burst.life *= rng_between(rng, 0.7f, 1);
        if (!burst.color)
            particle->burst.color = party[rng_below(rng, COUNT_OF(party))];
    }
}

void particles_popup(Particles *particles, float now, Point at, const char *text, float size, Color color)
{
    Popup *popup = &particles->popups[particles->next_popup];
    particles->next_popup = (particles->next_popup + 1) % MOST_POPUPS;
    *popup = (Popup){.start = at, .born = now, .size = size, .color = color};
    snprintf(popup->text, sizeof popup->text, "%s", text);
}

static void draw_particle(const Particle *particle, DrawList *list, float age)
{
    Burst burst = particle->burst;
    float t = age / burst.life, flown = burst.life * ease_out(t) / 3; /* the air slows it down */
    Point at = {particle->start.x + particle->velocity.x * flown,
                particle->start.y + particle->velocity.y * flown + burst.gravity * age * age / 2};
    float size = burst.size * min_float(1, 2.5f * (1 - t));
    Paint paint = {.fill = burst.color, .angle = particle->spin * age};
    switch (burst.shape) {
    case PARTICLE_DOT: draw_circle(list, at, size / 2, paint); break;
    case PARTICLE_STAR:
        paint.line = color_darker(burst.color, 0.6f);
        paint.line_width = size / 12;
        draw_star(list, at, size / 2, 5, 0.55f, paint);
        break;
    case PARTICLE_CONFETTI:
        draw_box(list, rect_around(at, size, size * 0.6f * fabsf(wave(age, particle->spin / 5))), 0, paint);
        break;
    case PARTICLE_RING:
        draw_circle(
            list, at, burst.size / 2 * ease_out(t),
            (Paint){.line = color_faded(burst.color, 1 - t * t), .line_width = burst.size / 8 * (1 - t)});
        break;
    }
}

void particles_draw(const Particles *particles, DrawList *list, float now)
{
    for (int i = 0; i < MOST_PARTICLES; i++) {
        float age = now - particles->particles[i].born;
        if (age >= 0 && age < particles->particles[i].burst.life)
            draw_particle(&particles->particles[i], list, age);
    }
    for (int i = 0; i < MOST_POPUPS; i++) {
        const Popup *popup = &particles->popups[(particles->next_popup + i) % MOST_POPUPS];
        float age = now - popup->born;
        if (!popup->text[0] || age < 0 || age >= POPUP_LIFE)
            continue;
        float size = popup->size * ease_pop(progress(age, 0.2f)) * progress(POPUP_LIFE - age, 0.12f);
        Point at = {popup->start.x, popup->start.y - popup->size * 1.1f * ease_out(age / POPUP_LIFE)};
        draw_text(list, popup->text, rect_around(at, 12 * size, size),
                  (TextStyle){size, color_lighter(popup->color, 0.7f), popup->color, .outline = INK});
    }
}
