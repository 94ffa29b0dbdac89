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

# Runs suites of a program once more, in another of the ways that support/test_ledger.h names.
function(oncebook_tests_again way folder)
    foreach(suite IN LISTS ARGN)
        add_test(NAME ${way}/${folder}/${suite}_test COMMAND ${folder}_tests ${suite}_test)
        set_tests_properties(${way}/${folder}/${suite}_test PROPERTIES ENVIRONMENT ONCEBOOK_TEST_WAY=${way})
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
target_compile_definitions(store_tests PRIVATE ONCEBOOK_FORMATS="${CMAKE_CURRENT_SOURCE_DIR}/store/formats")
oncebook_tests(ledger rapidcheck)
oncebook_tests(workers)
oncebook_tests(exchange)
oncebook_tests(service)
oncebook_tests(scenarios)
oncebook_tests(cli oncebook_cli)
oncebook_tests(end_to_end)
oncebook_tests(console oncebook_console)
oncebook_tests_again(postgresql ledger bulks diagnosis flows loops random_walk requests retention review roles search token_scope)
oncebook_tests_again(postgresql workers alerts look_ups retries workers)
oncebook_tests_again(postgresql exchange import reconcile)
oncebook_tests_again(postgresql service hooks lists send)
oncebook_tests_again(postgresql end_to_end once)
oncebook_tests_again(postgresql console deciding rerun)
oncebook_tests_again(remote cli alerts commands files running sending)
oncebook_tests_again(remote console admin alerts browsing deciding files incidents morning recovery rerun)

add_subdirectory(benchmarks)

add_test(NAME packaging/install_test
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/packaging/install_test ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR})
