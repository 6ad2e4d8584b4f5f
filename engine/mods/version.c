#include "mods/version.h"

#include <ctype.h>

#include "mods/paths.h"

#define DIGITS "0123456789"

static bool fits_an_id(uint32_t code, bool first) {
    if (code >= 0x80) return code > 0xa0 && code != UTF8_REPLACEMENT && !text_is_control(code);
    return isalnum((int)code) || code == '_' || code == '+' || (!first && (code == '-' || code == '.'));
}

char *mod_id_from_name(const char *name) {
    Bytes id = {0};
    bool gap = false;
    for (const char *end = name + strlen(name); name < end;) {
        const char *start = name;
        if (!fits_an_id(utf8_next(&name, end), id.count == 0)) {
            gap = id.count > 0;
            continue;
        }
        if (id.count + gap + (name - start) > MOD_MAX_ID) break;
        if (gap) bytes_put_u8(&id, '_');
        bytes_put(&id, start, name - start);
        gap = false;
    }
    if (!id.count) bytes_printf(&id, "mod");
    /* An installed mod's folder is named by its id, and must not be taken for litter. */
    if (name_is_ignored(bytes_text(&id)))
        for (char *dot = (char *)id.items; (dot = strchr(dot, '.'));) *dot = '_';
    if (name_is_ignored(bytes_text(&id))) {
        id.count = MIN_OF(id.count, MOD_MAX_ID - 1);
        bytes_put_u8(&id, '+');
    }
    return (char *)bytes_text(&id);
}

bool mod_id_is_valid(const char *id) {
    char *made = mod_id_from_name(id);
    bool valid = text_equal(made, id);
    free(made);
    return valid;
}

bool version_is_valid(const char *version) {
    version += *version == 'v';
    for (;; version++) {
        if (!isdigit((uint8_t)*version)) return false;
        version += strspn(version, DIGITS);
        if (*version != '.') break;
    }
    while (isalnum((uint8_t)*version) || (*version && strchr("-+.", *version))) version++;
    return *version == 0;
}

/* Steps past both numbers, which may be of any length, or absent and so zero. */
static int compare_numbers(const char **a, const char **b) {
    *a += strspn(*a, "0");
    *b += strspn(*b, "0");
    size_t a_size = strspn(*a, DIGITS), b_size = strspn(*b, DIGITS);
    int order = a_size != b_size ? (a_size < b_size ? -1 : 1) : memcmp(*a, *b, a_size);
    *a += a_size;
    *b += b_size;
    return order;
}

static int label_letter(const char *label) { return *label == '+' ? 0 : (uint8_t)*label; }

/* A label such as "-rc2" comes before the plain version. What follows a '+' does not count. */
static int compare_labels(const char *a, const char *b) {
    if (!label_letter(a) || !label_letter(b)) return !label_letter(a) - !label_letter(b);
    int order = 0;
    while (!order && (label_letter(a) || label_letter(b))) {
        if (isdigit((uint8_t)*a) && isdigit((uint8_t)*b)) order = compare_numbers(&a, &b);
        else order = label_letter(a++) - label_letter(b++);
    }
    return order;
}

int version_compare(const char *a, const char *b) {
    a += *a == 'v';
    b += *b == 'v';
    for (;;) {
        int order = compare_numbers(&a, &b);
        if (order) return order;
        if (*a != '.' && *b != '.') return compare_labels(a, b);
        a += *a == '.';
        b += *b == '.';
    }
}

enum { OLDER = 1, SAME = 2, NEWER = 4 };

/* Which versions the text after an id accepts, or 0 if it makes no sense. */
static int read_relation(const char *text, const char **version) {
    static const struct {
        const char *sign;
        int accepts;
    } RELATIONS[] = {{">=", SAME | NEWER}, {"<=", OLDER | SAME}, {"==", SAME}, {"~=", OLDER | NEWER},
                     {">", NEWER},         {"<", OLDER},         {"=", SAME}};
    text += strspn(text, " ");
    for (size_t i = 0; i < COUNT_OF(RELATIONS); i++) {
        if (!text_starts_with(text, RELATIONS[i].sign)) continue;
        text += strlen(RELATIONS[i].sign);
        *version = text + strspn(text, " ");
        return version_is_valid(*version) ? RELATIONS[i].accepts : 0;
    }
    return 0;
}

bool requirement_parse(const char *text, Requirement *out) {
    text += strspn(text, " ");
    size_t size = strlen(text), id_size = strcspn(text, " <>=~");
    while (size && text[size - 1] == ' ') size--;
    Requirement made = {.id = mem_copy(text, id_size), .text = mem_copy(text, size)};
    const char *version;
    if (mod_id_is_valid(made.id) && (id_size == size || read_relation(made.text + id_size, &version))) {
        *out = made;
        return true;
    }
    free(made.id);
    free(made.text);
    return false;
}

bool requirement_accepts(const Requirement *requirement, const char *version) {
    const char *wanted;
    int accepts = read_relation(requirement->text + strlen(requirement->id), &wanted);
    if (!accepts) return true;
    int order = version_compare(version, wanted);
    return accepts & (order < 0 ? OLDER : order > 0 ? NEWER : SAME);
}
