oncebook_layer(cli oncebook_scenarios)

add_executable(oncebook main.cpp)
target_link_libraries(oncebook PRIVATE oncebook_cli)

# A request is made on one thread and freed on another, which the system's allocator is slow at.
if(NOT CMAKE_CXX_FLAGS_DEBUG MATCHES "sanitize")
    find_package(mimalloc REQUIRED)
    target_link_libraries(oncebook PRIVATE mimalloc)
endif()
