/* The browser's page, and the two slots in it that an export fills. The page's own Export button does the same.
 *
 * Each slot is the first place where this exact text stands, and every other byte stays as it is:
 *   <title>Rubble</title>                                      Rubble becomes the title, with & < > as &amp; &lt; &gt;
 *   <script type="application/json" id="launch">null</script>  null becomes the JSON, with each < as \u003c
 * The JSON is a Launch, as in page/engine/types.ts. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"

char *page_find(const char *data_folder); /* NULL if it has not been built. Release with free. */
bool page_fill(const char *path, const char *title, const char *launch_json, Bytes *out, Error *error);
bool page_is_export(const char *content);
