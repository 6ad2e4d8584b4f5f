/* Where the program's own files and the user's are. Release each path with free. */
#pragma once

char *find_data_folder(void); /* NULL if the install is incomplete. */
char *find_home_folder(void); /* NULL if the user has none. It may not exist yet. */
