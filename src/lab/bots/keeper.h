/* keeper.h: the life of the process that stands between the workbench and a bot. process.h says why. */
#pragma once

#include <sys/types.h>

/* For a child of `workbench`, just forked, with every signal blocked. It runs the command on those two
 * descriptors until that ends or SIGTERM comes, leaves nothing running, and exits with the command's status.
 */
_Noreturn void keep_command(const char *command, int input, int output, pid_t workbench);
