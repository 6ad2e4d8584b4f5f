/* Not linked in the usual way, since ntdll's own qsort, strtol and the like could then displace the C library's. */
#include "os/windows/native.h"

#include <winternl.h>

static bool wine;
static NTSTATUS(NTAPI *last_status)(void);
static __typeof__(NtQueryInformationFile) *ask_file;

static void (*find(const char *name))(void) { return (void (*)(void))GetProcAddress(GetModuleHandleW(L"ntdll"), name); }

/* Before there are threads, and before there is a status to lose. */
__attribute__((constructor)) static void find_all(void) {
    wine = find("wine_get_version");
    last_status = (__typeof__(last_status))find("RtlGetLastNtStatus");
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
