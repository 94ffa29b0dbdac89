oncebook_layer(store oncebook_core)
target_link_libraries(oncebook_store PRIVATE Qt6::Sql SQLite3::SQLite3 Threads::Threads)

file(GLOB migrations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/sql/*/*.sql)
qt_add_resources(oncebook_store migrations PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${migrations})
