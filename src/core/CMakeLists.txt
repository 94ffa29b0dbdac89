oncebook_layer(core oncebook_platform Qt6::Core)
target_link_libraries(oncebook_core PRIVATE simdjson::simdjson Boost::headers)
target_compile_definitions(oncebook_core PUBLIC ONCEBOOK_VERSION="${PROJECT_VERSION}")

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled_translations ${translations} OPTIONS -silent)
qt_add_resources(oncebook_core translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_translations})
