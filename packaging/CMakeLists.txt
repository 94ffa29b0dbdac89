# What "cmake --install" puts where. The component "headless" needs no GUI library; "console" is the desktop program.

include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})
# The default has the project's name, with its capital.
string(REGEX REPLACE "/${PROJECT_NAME}$" /oncebook docs ${CMAKE_INSTALL_DOCDIR})

# Installs what oncebook prints for the arguments that follow, so that it cannot differ from the program's own help.
function(oncebook_install_printed file destination)
    add_custom_command(OUTPUT ${file} COMMAND oncebook ${ARGN} > ${file} DEPENDS oncebook VERBATIM)
    target_sources(oncebook_reference PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${file})
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${file} DESTINATION ${destination})
endfunction()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME headless)
install(TARGETS oncebook)

# Debian 12's own C++ runtime is too old for the programs, so they bring the compiler's.
if(LINUX AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libstdc++.so
                    OUTPUT_VARIABLE runtime OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    file(REAL_PATH ${runtime} runtime)
    install(FILES ${runtime} DESTINATION lib/oncebook RENAME libstdc++.so.6)
    # Also in the build, where CMake would keep room for the path with empty entries, which mean the working folder.
    set_target_properties(oncebook oncebook-console PROPERTIES
        INSTALL_RPATH $ORIGIN/../lib/oncebook BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH_USE_LINK_PATH ON)
endif()

add_custom_target(oncebook_reference ALL)
oncebook_install_printed(oncebook.1 ${CMAKE_INSTALL_MANDIR}/man1 manual)
oncebook_install_printed(oncebook.bash ${data}/bash-completion/completions completion bash)
oncebook_install_printed(_oncebook ${data}/zsh/site-functions completion zsh)
oncebook_install_printed(oncebook.fish ${data}/fish/vendor_completions.d completion fish)

# The unit names the program by its full path, and --prefix can change that until the moment of installing.
install(CODE "
    set(bindir [[${CMAKE_INSTALL_BINDIR}]])
    cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_PREFIX OUTPUT_VARIABLE prefix)
    cmake_path(ABSOLUTE_PATH bindir BASE_DIRECTORY \"\${prefix}\")
    configure_file([[${CMAKE_CURRENT_SOURCE_DIR}/service/oncebook.service.in]]
                   [[${CMAKE_CURRENT_BINARY_DIR}/oncebook.service]] @ONLY)")
# systemd looks in lib, whatever the platform's folder for libraries is.
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/oncebook.service DESTINATION lib/systemd/system)
install(FILES service/sysusers.conf DESTINATION lib/sysusers.d RENAME oncebook.conf)
install(FILES service/service.env DESTINATION ${data}/oncebook)

# Laid out as in the sources, so that the links between the pages hold.
install(FILES ${PROJECT_SOURCE_DIR}/README.md copyright DESTINATION ${docs})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${docs})
install(DIRECTORY n8n recipes DESTINATION ${docs}/packaging)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME console)
install(TARGETS oncebook-console)
configure_file(desktop/oncebook-console.1.in oncebook-console.1 @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/oncebook-console.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES desktop/oncebook-console.desktop DESTINATION ${data}/applications)
install(FILES desktop/org.example.oncebook.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ${PROJECT_SOURCE_DIR}/resources/oncebook.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES copyright DESTINATION ${docs}-console)

include(debian/packages.cmake)
