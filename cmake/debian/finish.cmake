# CPack runs this on the installed tree, to give it what Debian's policy asks of a package.
if(NOT CPACK_GENERATOR STREQUAL DEB)
  return()
endif()
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
set(doc ${share}/doc/rubble)

file(READ ${CMAKE_CURRENT_LIST_DIR}/libraries.txt notice)
file(APPEND ${doc}/copyright "\n${notice}")

# Taken from the page itself, so that they are those of the very page in the package.
if(EXISTS ${share}/rubble/index.html)
  file(READ ${share}/rubble/index.html page)
  if(NOT page MATCHES "id=\"licences\">")
    message(FATAL_ERROR "The page holds no licences. Make it again with ./dev web.")
  endif()
  string(FIND "${page}" "${CMAKE_MATCH_0}" start)
  string(LENGTH "${CMAKE_MATCH_0}" length)
  math(EXPR start "${start} + ${length}")
  string(SUBSTRING "${page}" ${start} -1 page)
  string(FIND "${page}" "</script>" length)
  string(SUBSTRING "${page}" 0 ${length} licences)
  file(WRITE ${doc}/page-licences.txt "${licences}\n")
  file(READ ${CMAKE_CURRENT_LIST_DIR}/page.txt notice)
  file(APPEND ${doc}/copyright "\n${notice}")
endif()

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(${CMAKE_CURRENT_LIST_DIR}/changelog.in ${doc}/changelog)
execute_process(COMMAND gzip -9n ${doc}/changelog ${share}/man/man6/rubble.6 COMMAND_ERROR_IS_FATAL ANY)
# The builder's umask must not show.
execute_process(COMMAND chmod -R u=rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY}/usr COMMAND_ERROR_IS_FATAL ANY)
