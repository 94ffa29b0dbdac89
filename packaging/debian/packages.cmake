# One Debian package for each component. "packaging/setup package" makes them.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT "Oncebook <oncebook@example.org>")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/follow_policy.cmake)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION utils)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
# Left empty, so that the first line of each description is that package's own summary.
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "")

# dpkg-shlibdeps finds what is linked. The lists below add what is loaded or read at run time.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

set(CPACK_DEBIAN_HEADLESS_PACKAGE_NAME oncebook)
set(CPACK_DEBIAN_HEADLESS_DESCRIPTION "ledger that keeps automations from doing the same thing twice
Automations claim a business key before an outside effect, such as an order,
a message or a payout, so that it never happens twice.

This package has the command line and the HTTP service, and needs no display.
Installing it makes no ledger and starts no service.")
# libcurl is loaded when needed, so dpkg-shlibdeps does not see it. The standalone sysusers is named first so that a
# container is not given all of systemd, which provides the other name.
set(CPACK_DEBIAN_HEADLESS_PACKAGE_DEPENDS
    "libqt6sql6-sqlite, libcurl4 (>= 7.85), ca-certificates, tzdata, systemd-standalone-sysusers | systemd-sysusers")
set(CPACK_DEBIAN_HEADLESS_PACKAGE_SUGGESTS "libqt6sql6-psql, oncebook-console, bash-completion, sqlite3")
set(CPACK_DEBIAN_HEADLESS_PACKAGE_CONTROL_EXTRA
    ${CMAKE_CURRENT_LIST_DIR}/postinst ${CMAKE_CURRENT_LIST_DIR}/prerm ${CMAKE_CURRENT_LIST_DIR}/postrm)

set(CPACK_DEBIAN_CONSOLE_PACKAGE_NAME oncebook-console)
set(CPACK_DEBIAN_CONSOLE_DESCRIPTION "operations console for an Oncebook ledger
Automations claim a business key before an outside effect, such as an order,
a message or a payout, so that it never happens twice.

This package has the desktop program in which operators sort out what got
stuck, in English, Korean or Russian.")
set(CPACK_DEBIAN_CONSOLE_PACKAGE_DEPENDS "oncebook (= ${PROJECT_VERSION}), qt6-qpa-plugins, hicolor-icon-theme")
set(CPACK_DEBIAN_CONSOLE_PACKAGE_RECOMMENDS "fonts-noto-core, fonts-noto-cjk, qt6-translations-l10n")
set(CPACK_DEBIAN_CONSOLE_PACKAGE_SUGGESTS "libqt6sql6-psql, qt6-wayland")

include(CPack)
