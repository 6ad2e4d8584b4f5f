/* Any text as a mod.lua. Samples: the manifests in mods/. */
#include "fuzz.h"
#include "mods/manifest.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Manifest manifest = manifest_implied("sample");
    Error error;
    if (!manifest_parse(&manifest, data, size, &error)) REQUIRE(strstr(error.text, "/mod.lua"));
    REQUIRE(mod_id_is_valid(manifest.id) && version_is_valid(manifest.version));
    REQUIRE(version_compare(manifest.version, manifest.version) == 0);
    ARRAY_EACH (need, manifest.depends) requirement_accepts(need, manifest.version);
    manifest_free(&manifest);
    return 0;
}
