find_package(rapidcheck REQUIRED)

set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

# Makes FOLDER one program, NAME_tests, with a CTest entry for each of its *_test.cpp files.
function(oncebook_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    if(NOT sources)
        return()
    endif()
    add_executable(${folder}_tests ${sources})
    target_link_libraries(${folder}_tests PRIVATE oncebook_test_support ${ARGN})
    set_target_properties(${folder}_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 6)
    # Tests are quicker to compile than to optimise.
    target_compile_options(${folder}_tests PRIVATE -O0)
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM suite)
        add_test(NAME ${folder}/${suite} COMMAND ${folder}_tests ${suite})
    endforeach()
endfunction()

file(GLOB support CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(oncebook_test_support STATIC ${support})
target_include_directories(oncebook_test_support PUBLIC .)
target_link_libraries(oncebook_test_support PUBLIC oncebook_scenarios oncebook_store Qt6::Test)

set_source_files_properties(support/headless_main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_dependencies(oncebook_test_support oncebook)

oncebook_tests(core rapidcheck)
oncebook_tests(net)
oncebook_tests(store SQLite::SQLite3)
oncebook_tests(ledger rapidcheck)
oncebook_tests(workers)
oncebook_tests(exchange)
oncebook_tests(service)
oncebook_tests(scenarios)
oncebook_tests(cli oncebook_cli)
oncebook_tests(end_to_end)
oncebook_tests(console oncebook_console)
oncebook_tests(faults)
add_subdirectory(faults/tools)
add_subdirectory(benchmarks)

add_test(NAME packaging/install_test
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/packaging/install_test ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR})
