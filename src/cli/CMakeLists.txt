oncebook_layer(cli oncebook_scenarios)

add_executable(oncebook main.cpp)
target_link_libraries(oncebook PRIVATE oncebook_cli)
