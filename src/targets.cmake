# What every library and program of the project has in common.

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # These settings let ccache serve precompiled headers, and serve a clone in another folder.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
        CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 ${CCACHE})
endif()

add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400 QT_NO_FOREACH QT_NO_NARROWING_CONVERSIONS_IN_CONNECT)
# Or no call within a file could be inlined, as position-independent code lets another library replace any function.
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00)
endif()
if(MSVC)
    add_compile_options(/utf-8 /bigobj)
else()
    # Designated initialisers leave members out on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wold-style-cast -Wnon-virtual-dtor
                        -Woverloaded-virtual -Wno-sign-conversion -Wno-missing-field-initializers)
endif()

# The sources of the calling folder and those below it.
function(oncebook_sources variable)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# Makes the calling folder the library oncebook_NAME, on top of the libraries that follow.
function(oncebook_layer name)
    oncebook_sources(sources)
    add_library(oncebook_${name} STATIC ${sources})
    target_include_directories(oncebook_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(oncebook_${name} PUBLIC ${ARGN})
    set_target_properties(oncebook_${name} PROPERTIES UNITY_BUILD_BATCH_SIZE 12)
endfunction()
