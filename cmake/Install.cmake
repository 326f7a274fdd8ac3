# `cmake --install build`, and a .deb from `cpack -G DEB`. Games, firmware and art are inside the two programs.
include(GNUInstallDirs)

set(desktop "${PROJECT_SOURCE_DIR}/resources/desktop")
set(documents "${CMAKE_INSTALL_DATAROOTDIR}/doc/parlor")
install(TARGETS parlor parlor-cli)
install(FILES "${desktop}/parlor.desktop" DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/applications")
install(FILES "${desktop}/games.parlor.Parlor.metainfo.xml" DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/metainfo")
install(FILES "${desktop}/parlor-mime.xml" DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/mime/packages" RENAME parlor.xml)
install(FILES resources/parlor.svg DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps")
install(FILES "${desktop}/parlor.6" DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
install(FILES "${desktop}/parlor-cli.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(DIRECTORY docs/ DESTINATION "${documents}")
install(FILES LICENSE DESTINATION "${documents}" RENAME copyright)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME parlor)
set(CPACK_PACKAGE_CONTACT "The Parlor contributors" CACHE STRING "The package's maintainer, as Name <address>")
set(CPACK_PACKAGE_DESCRIPTION "Moo on a Color Computer 3, JIGSAW on an HP-41CX, and Pool on a Commodore 64
and a VIC-20, each run by an emulated processor on original firmware.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What no linker knows of.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS open-roms)
include(CPack)
