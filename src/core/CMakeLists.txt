oncebook_layer(core Qt6::Core)
target_link_libraries(oncebook_core PRIVATE simdjson::simdjson Boost::headers)
target_compile_definitions(oncebook_core PUBLIC ONCEBOOK_VERSION="${PROJECT_VERSION}")
