/* released.h: names that the first release offered to games, and that nothing of ours needs. They are kept so
 * that a game which uses one still builds. */
#pragma once

enum { MOST_GAMES = 8 }; /* the catalog may have any number */
