/* What Windows' own disks keep of a file, and what other disks lack. */
#include "home.h"
#include "windows/stand_in.h"

#include <sddl.h>

static DWORD every_number;

static BOOL WINAPI number_alike(HANDLE file, BY_HANDLE_FILE_INFORMATION *about) {
    BOOL known = REAL(GetFileInformationByHandle)(file, about);
    about->nFileIndexHigh = about->nFileIndexLow = every_number;
    return known;
}

TEST(files_are_told_apart_on_a_disk_that_does_not_number_them) {
    put_file("a/file", "");
    put_file("a/twin", "");
    STAND_IN(GetFileInformationByHandle, number_alike);
    const DWORD numbers[] = {0, MAXDWORD};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        every_number = numbers[i];
        assert_true(paths_are_one("a/file", "./A/FILE") && paths_are_one("a", "a/"));
        assert_false(paths_are_one("a/file", "a/twin") || paths_are_one("a", "."));
    }
    stand_ins_leave();
}

TEST(a_hard_link_is_the_same_file_and_no_link) {
    put_file("file", "");
    if (!CreateHardLinkA("twin", "file", NULL)) skip_because("this disk has no hard links");
    assert_true(paths_are_one("file", "twin") && !path_facts("twin").is_link);
}

static LONG denial;

/* As Windows does, this leaves the true reason where only ntdll can see it. */
static HANDLE WINAPI deny(LPCWSTR path, DWORD access, DWORD sharing, LPSECURITY_ATTRIBUTES security, DWORD creation,
                          DWORD flags, HANDLE model) {
    CloseHandle(REAL(CreateFileW)(path, access, sharing, security, creation, flags, model));
    AnyFunction *note = (AnyFunction *)GetProcAddress(GetModuleHandleW(L"ntdll"), "RtlNtStatusToDosError");
    ((ULONG(WINAPI *)(LONG))note)(denial);
    SetLastError(ERROR_ACCESS_DENIED);
    return INVALID_HANDLE_VALUE;
}

static PathFacts facts_when_denied(DWORD status) {
    denial = (LONG)status;
    STAND_IN(CreateFileW, deny);
    PathFacts facts = path_facts(".");
    stand_ins_leave();
    return facts;
}

TEST(a_file_that_is_being_deleted_is_missing_but_a_forbidden_one_is_trouble) {
    const DWORD delete_pending = 0xC0000056, access_denied = 0xC0000022;
    PathFacts going = facts_when_denied(delete_pending), forbidden = facts_when_denied(access_denied);
    assert_true(going.kind == PATH_MISSING && !going.trouble);
    assert_true(forbidden.kind == PATH_MISSING && forbidden.trouble);
}

/* Release with LocalFree. */
static char *permissions_of(const char *path) {
    DWORD security[1024];
    char *text = NULL;
    assert_true(GetFileSecurityA(path, DACL_SECURITY_INFORMATION, security, sizeof security, &(DWORD){0}));
    ConvertSecurityDescriptorToStringSecurityDescriptorA(security, SDDL_REVISION_1, DACL_SECURITY_INFORMATION, &text,
                                                         NULL);
    return text;
}

TEST(writing_keeps_permissions) {
    put_file("file", "old");
    char *usual = permissions_of("file");
    void *for_everyone = NULL;
    ConvertStringSecurityDescriptorToSecurityDescriptorA("D:P(A;;FA;;;WD)", SDDL_REVISION_1, &for_everyone, NULL);
    assert_true(SetFileSecurityA("file", DACL_SECURITY_INFORMATION, for_everyone));
    char *chosen = permissions_of("file");
    assert_string_not_equal(chosen, usual);
    assert_true(file_replace("file", "new", 3, &(Error){0}));
    char *kept = permissions_of("file");
    assert_string_equal(kept, chosen);
    void *made[] = {usual, for_everyone, chosen, kept};
    for (size_t i = 0; i < COUNT_OF(made); i++) LocalFree(made[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(files_are_told_apart_on_a_disk_that_does_not_number_them),
        HOME_TEST(a_hard_link_is_the_same_file_and_no_link),
        HOME_TEST(a_file_that_is_being_deleted_is_missing_but_a_forbidden_one_is_trouble),
        HOME_TEST(writing_keeps_permissions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
