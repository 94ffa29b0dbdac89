add_library(failing_disk MODULE failing_disk.cpp)
target_link_libraries(failing_disk PRIVATE ${CMAKE_DL_LIBS})
set_target_properties(failing_disk PROPERTIES AUTOMOC OFF CXX_VISIBILITY_PRESET default
                                              LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})

add_executable(console_operator console_operator.cpp ../../console/console_driver.cpp)
target_link_libraries(console_operator PRIVATE oncebook_test_support oncebook_console)
target_compile_options(console_operator PRIVATE -O0)

add_dependencies(faults_tests failing_disk console_operator)
