/* Where the program's own files, the user's and the fonts are. Release each path with free. */
#pragma once

char *find_data_folder(void);           /* NULL if the install is incomplete. */
char *find_home_folder(void);           /* NULL if the user has none. It may not exist yet. */
char *find_font(const char *file_name); /* NULL if the machine lacks it. */
