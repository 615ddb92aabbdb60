/* particles.h: sparks, confetti and floating words. They are only for show, and have their own dice.
 * A particle is worked out from its age alone, so it moves smoothly at any frame rate. */
#pragma once

#include "base/rng.h"
#include "media/draw.h"

enum { MOST_PARTICLES = 384, MOST_POPUPS = 16 };

typedef enum { PARTICLE_DOT, PARTICLE_STAR, PARTICLE_CONFETTI, PARTICLE_RING } ParticleShape;

/* Lengths are in whatever unit the caller draws them in; times are seconds. */
typedef struct {
    ParticleShape shape;
    int count;
    Color color; /* 0 for all colours */
    float size, speed, gravity, life;
} Burst;

typedef struct {
    Burst burst;
    Point start, velocity;
    float born, spin;
} Particle;

typedef struct {
    char text[48];
    Point start;
    float born, size;
    Color color;
} Popup;

/* When a list is full the oldest gives way. */
typedef struct {
    Particle particles[MOST_PARTICLES];
    Popup popups[MOST_POPUPS];
    int next_particle, next_popup;
    Rng rng;
} Particles;

void particles_burst(Particles *particles, float now, Point at, Burst burst);
void particles_popup(Particles *particles, float now, Point at, const char *text, float size, Color color);
void particles_draw(const Particles *particles, DrawList *list, float now);
