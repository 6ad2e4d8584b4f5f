/* A watch whose time is given, not waited for. */
#pragma once

#include "mods/watch.h"
#include "scratch.h"

extern double now;

Watch *watching(const char *path); /* After making m/init.lua. */
void set_place(Watch *watch, const char *path);
bool look(Watch *watch); /* One interval later. */
void assert_one_report(Watch *watch);
