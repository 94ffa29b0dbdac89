oncebook_layer(console oncebook_scenarios Qt6::Widgets Qt6::Svg)
set_target_properties(oncebook_console PROPERTIES AUTOMOC ON UNITY_BUILD_BATCH_SIZE 8)
target_precompile_headers(oncebook_console PRIVATE <QtWidgets> <chrono> <future> <set> <variant>)

if(UNIX AND NOT APPLE)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    target_link_libraries(oncebook_console PUBLIC Qt6::DBus)
endif()

file(GLOB forms CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/ui/*.ui)
qt_wrap_ui(form_headers ${forms})
target_sources(oncebook_console PRIVATE ${form_headers})
target_include_directories(oncebook_console SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR})

file(GLOB glyphs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/glyphs/*.svg)
qt_add_resources(oncebook_console look PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${PROJECT_SOURCE_DIR}/resources/console.qss ${PROJECT_SOURCE_DIR}/resources/oncebook.svg
                       ${glyphs})

# The icons are those that look/icons.h names, from the Bootstrap Icons set.
find_path(BOOTSTRAP_ICONS check-circle.svg PATHS /usr/share/bootstrap-icons/svg REQUIRED)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS look/icons.h)
file(READ look/icons.h icon_header)
string(REGEX MATCHALL "\"[a-z0-9-]+\"" icons "${icon_header}")
list(TRANSFORM icons REPLACE "\"(.*)\"" "${BOOTSTRAP_ICONS}/\\1.svg")
qt_add_resources(oncebook_console icons PREFIX /icons BASE ${BOOTSTRAP_ICONS} FILES ${icons})

add_executable(oncebook-console WIN32 main.cpp)
target_link_libraries(oncebook-console PRIVATE oncebook_console)
