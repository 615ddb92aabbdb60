/* browser.h: leaving out of the browser's build what a browser never runs, to keep its download small.
 *
 * The linker drops a function that nothing uses, but a table that points to it counts as a use. So write
 *     .draw_cells = UNLESS_IN_BROWSER(draw_cells),
 * and there the field is NULL. The name is still mentioned, so that the compiler does not call it unused. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#ifdef __EMSCRIPTEN__
#define UNLESS_IN_BROWSER(pointer) (false ? (pointer) : NULL)
#else
#define UNLESS_IN_BROWSER(pointer) (pointer)
#endif
