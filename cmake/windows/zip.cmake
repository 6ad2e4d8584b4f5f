# The download for Windows: one folder, with the programs at its top and their data beside them.
install(TARGETS rubble play_rubble RUNTIME DESTINATION .)
install(DIRECTORY scripts mods assets docs DESTINATION . PATTERN "rubble.desktop" EXCLUDE PATTERN "rubble.6" EXCLUDE)
install(DIRECTORY ${PROJECT_BINARY_DIR}/fonts DESTINATION . OPTIONAL)
install(FILES build-web/index.html DESTINATION . OPTIONAL) # For `rubble export`.
install(FILES README.md DESTINATION .)
install(FILES cmake/windows/start_here.txt DESTINATION . RENAME "Start here.txt")

install(FILES LICENSE DESTINATION licences RENAME Rubble.txt)
if(RUBBLE_PORTS)
  install(DIRECTORY ${RUBBLE_PORTS}/licences DESTINATION .)
  install(FILES ${RUBBLE_PORTS}/versions.txt cmake/windows/notices.txt DESTINATION licences)
  install(FILES /usr/share/doc/fonts-hack/copyright DESTINATION licences/Hack)
  install(FILES /usr/share/doc/mingw-w64-common/copyright DESTINATION licences/MinGW-w64)
  install(FILES /usr/share/doc/gcc-mingw-w64-base/copyright DESTINATION licences/libgcc)
endif()

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME rubble-${PROJECT_VERSION}-windows)
set(CPACK_STRIP_FILES ON)
include(CPack)
