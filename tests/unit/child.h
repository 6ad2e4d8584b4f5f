/* Other processes, in the same working folder. Windows starts the program afresh, so a role can count on no state. */
#pragma once

#include <stdbool.h>

typedef bool Role(int number); /* True if all went well. */
typedef struct Child Child;

/* Each platform supplies these. */

/* First of all in main, with each role that its tests start. In a child, this plays one and exits. */
#define OFFER_ROLES(...) roles_offer((Role *const[]){__VA_ARGS__, NULL})
void roles_offer(Role *const *roles);

Child *child_start(Role *role, int number);
long child_process_number(const Child *child);
void child_pause(void);               /* In the child: stands still until it is resumed or killed. */
bool child_await_pause(Child *child); /* False if it ended instead. */
void child_resume(Child *child);

/* Each of these waits for the end, and frees the child. */
bool child_finish(Child *child); /* What its role returned. */
void child_kill(Child *child);

/* Numbered from 0. Each must pause once it is ready, so that they all set off together. True if all went well. */
bool children_race(Role *role, int count);
