#pragma once

void watchdog_rest(void); /* The time since the last poll was not work. */
