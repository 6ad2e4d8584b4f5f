# The program looks for its data in ../share/rubble, so these folders are fixed and the tree can be moved.
install(TARGETS rubble RUNTIME DESTINATION bin)
target_link_options(rubble PRIVATE LINKER:-z,relro,-z,now)
foreach(folder scripts mods assets)
  install(DIRECTORY ${folder} DESTINATION share/rubble OPTIONAL PATTERN "rubble.desktop" EXCLUDE PATTERN "rubble.6" EXCLUDE)
endforeach()
install(FILES build-web/index.html DESTINATION share/rubble OPTIONAL) # For `rubble export`.
install(FILES assets/rubble.desktop DESTINATION share/applications)
install(FILES assets/rubble.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES assets/rubble.6 DESTINATION share/man/man6)
install(FILES LICENSE DESTINATION share/doc/rubble RENAME copyright)
install(FILES README.md DESTINATION share/doc/rubble OPTIONAL)
install(DIRECTORY docs DESTINATION share/doc/rubble OPTIONAL)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Rubble authors <rubble@example.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "vector arcade game whose rules you can change while you play")
set(CPACK_PACKAGE_DESCRIPTION
    "Asteroids and other games, with every rule in Lua. Save a script and the\nrunning game changes; rewind, tune and retry; share the result as a mod.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION misc) # `games` would call for /usr/games, which is not on every PATH.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS fonts-hack) # Opened by name, so the linker's list does not show it.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
    WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/debian/finish.cmake)
include(CPack)
