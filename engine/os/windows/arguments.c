/* Tab completion gives "my mod\", and by Windows' rule that backslash escapes the quotation mark, so that the rest of
 * the line joins the path. Here the mark closes the word, unless it pairs with an earlier one that was escaped. */
#include "os/host.h"
#include "os/windows/system.h"

#include <shellapi.h>

static wchar_t *with_folders_closed(const wchar_t *line) {
    wchar_t *mended = mem_zeroed(2 * wcslen(line) + 1, sizeof *mended), *out = mended;
    bool quoted = false, quoted_within = false;
    for (int backslashes = 0; *line; line++) {
        if (*line == '"') {
            bool ends_folder = quoted && !quoted_within && backslashes == 1 && line[-2] != ' ' && wcschr(L" ", line[1]);
            if (ends_folder) *out++ = '\\';
            bool escaped = backslashes % 2 && !ends_folder;
            quoted_within = escaped && !quoted_within;
            if (!escaped) quoted = !quoted;
        }
        backslashes = *line == '\\' ? backslashes + 1 : 0;
        *out++ = *line;
    }
    return mended;
}

char **host_arguments(int *count, char **given) {
    wchar_t *line = with_folders_closed(GetCommandLineW());
    wchar_t **words = wcscmp(line, GetCommandLineW()) ? CommandLineToArgvW(line, count) : NULL;
    free(line);
    if (!words) return given;
    char **mended = mem_zeroed(*count + 1, sizeof *mended);
    for (int i = 0; i < *count; i++) mended[i] = narrow_text(words[i]);
    LocalFree(words);
    return mended;
}
