#include "os/places.h"

#include "base/text.h"
#include "home.h"

static void assert_home(const char *data_home, const char *expected) {
    set_variable("XDG_DATA_HOME", data_home);
    char *home = find_home_folder();
    assert_string_equal(home, expected);
    free(home);
}

TEST(only_an_absolute_data_home_is_used) {
    set_variable("HOME", "/home/player");
    assert_home("/data", "/data/rubble");
    assert_home("", "/home/player/.local/share/rubble");
    assert_home("data", "/home/player/.local/share/rubble");
    assert_home("~/data", "/home/player/.local/share/rubble");
}

TEST(a_font_is_found_wherever_fontconfig_is_told_to_look) {
    char *here = path_absolute(".");
    char *config = text_format("<fontconfig><dir>%s/odd</dir><cachedir>%s/cache</cachedir></fontconfig>", here, here);
    char *config_path = text_format("%s/fonts.conf", here);
    put_file(config_path, config);
    put_file("odd/deep/dot.bdf", "STARTFONT 2.1\nFONT dot\nSIZE 1 72 72\nFONTBOUNDINGBOX 1 1 0 0\nSTARTPROPERTIES 3\n"
                                 "FAMILY_NAME \"Dot\"\nCHARSET_REGISTRY \"ISO10646\"\nCHARSET_ENCODING \"1\"\n"
                                 "ENDPROPERTIES\nCHARS 1\nSTARTCHAR A\nENCODING 65\nSWIDTH 1000 0\nDWIDTH 1 0\n"
                                 "BBX 1 1 0 0\nBITMAP\n80\nENDCHAR\nENDFONT\n");
    set_variable("FONTCONFIG_FILE", config_path);
    char *found = find_font("dot.bdf");
    assert_non_null(found);
    assert_true(paths_are_one(found, "odd/deep/dot.bdf"));
    assert_null(find_font("ot.bdf"));
    free(found);
    free(config_path);
    free(config);
    free(here);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(a_font_is_found_wherever_fontconfig_is_told_to_look),
        cmocka_unit_test(only_an_absolute_data_home_is_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
