# CPack runs this on the staged files, for what Debian's policy wants and a plain installation does not.

function(compress file)
    execute_process(COMMAND gzip -9n ${file} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
foreach(component IN LISTS CPACK_COMPONENTS_ALL)
    string(TOUPPER ${component} upper)
    set(share ${CPACK_TEMPORARY_DIRECTORY}/${component}/usr/share)

    file(GLOB pages ${share}/man/man1/*.1)
    foreach(page IN LISTS pages)
        compress(${page})
    endforeach()

    set(changelog ${share}/doc/${CPACK_DEBIAN_${upper}_PACKAGE_NAME}/changelog)
    file(WRITE ${changelog} "oncebook (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
                            "  * Build of version ${CPACK_PACKAGE_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${now}\n")
    compress(${changelog})

    file(GLOB runtime ${share}/../lib/oncebook/*.so.*)
    if(runtime)
        execute_process(COMMAND strip --strip-unneeded ${runtime} COMMAND_ERROR_IS_FATAL ANY)
    endif()

    # Debian's zsh reads site-functions only under /usr/local.
    if(EXISTS ${share}/zsh/site-functions)
        file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
    endif()
endforeach()
