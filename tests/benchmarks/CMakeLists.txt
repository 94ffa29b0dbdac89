add_executable(console_benchmark console_benchmark.cpp console_run.cpp table_model_run.cpp)
target_link_libraries(console_benchmark PRIVATE oncebook_test_support oncebook_console Qt6::Sql)

add_executable(claims_benchmark claims_benchmark.cpp http_load.cpp peers.cpp)
target_link_libraries(claims_benchmark PRIVATE oncebook_test_support)

add_executable(shapes_benchmark shapes_benchmark.cpp shapes.cpp shape_commands.cpp shape_requests.cpp shape_window.cpp
                                ../console/console_driver.cpp)
target_link_libraries(shapes_benchmark PRIVATE oncebook_test_support oncebook_console)

add_executable(service_benchmark service_benchmark.cpp)
target_link_libraries(service_benchmark PRIVATE oncebook_test_support)

add_executable(files_benchmark files_benchmark.cpp)
target_link_libraries(files_benchmark PRIVATE oncebook_test_support)
