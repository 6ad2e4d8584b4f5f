/* Not linked in the usual way, since ntdll's own qsort, strtol and the like could then displace the C library's. */
#include "os/windows/native.h"

#include <winternl.h>

typedef struct { /* FILE_NETWORK_OPEN_INFORMATION, which older MinGW keeps for drivers. */
    LARGE_INTEGER created, read, written, changed, room, size;
    ULONG attributes;
} NameFacts;

static bool wine;
static NTSTATUS(NTAPI *ask_name)(OBJECT_ATTRIBUTES *name, NameFacts *facts);
static NTSTATUS(NTAPI *last_status)(void);
static __typeof__(NtQueryInformationFile) *ask_file;

static void (*find(const char *name))(void) { return (void (*)(void))GetProcAddress(GetModuleHandleW(L"ntdll"), name); }

/* Before there are threads, and before there is a status to lose. */
__attribute__((constructor)) static void find_all(void) {
    wine = find("wine_get_version");
    last_status = (__typeof__(last_status))find("RtlGetLastNtStatus");
    ask_name = (__typeof__(ask_name))find("NtQueryFullAttributesFile");
    ask_file = (__typeof__(ask_file))find("NtQueryInformationFile");
}

bool is_wine(void) { return wine; }

bool was_being_deleted(void) {
    const NTSTATUS delete_pending = (NTSTATUS)0xC0000056;
    return last_status && last_status() == delete_pending;
}

uint64_t file_number(HANDLE file) {
    uint64_t number = 0;
    if (ask_file) ask_file(file, &(IO_STATUS_BLOCK){0}, &number, sizeof number, FileInternalInformation);
    return number;
}

bool ask_by_name(const char *path, FILE_BASIC_INFO *about, uint64_t *size) {
    wchar_t *wide = system_path(path);
    size_t bytes = wcslen(wide) * sizeof *wide;
    bool fits = bytes && bytes <= UINT16_MAX && wide[2] == '?'; /* Devices have a dot there. */
    if (fits) wide[1] = '?';                                    /* The kernel writes \\?\ as \??\ instead. */
    UNICODE_STRING name = {(USHORT)bytes, (USHORT)bytes, wide};
    OBJECT_ATTRIBUTES object = {sizeof object, .ObjectName = &name, .Attributes = OBJ_CASE_INSENSITIVE};
    NameFacts facts = {0};
    bool known = fits && ask_name && ask_name(&object, &facts) == 0;
    free(wide);
    *about = (FILE_BASIC_INFO){facts.created, facts.read, facts.written, facts.changed, facts.attributes};
    *size = facts.size.QuadPart;
    return known;
}
