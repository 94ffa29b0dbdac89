oncebook_layer(service oncebook_workers)
find_package(OpenSSL 3 REQUIRED)
target_link_libraries(oncebook_service PRIVATE OpenSSL::SSL Boost::headers Threads::Threads)
# Beast is slow to compile, and only this file needs it.
set_source_files_properties(http_server.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
