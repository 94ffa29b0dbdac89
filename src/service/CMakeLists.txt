oncebook_layer(service oncebook_workers)
find_package(OpenSSL 3 REQUIRED)
target_link_libraries(oncebook_service PRIVATE OpenSSL::SSL Boost::headers Threads::Threads)
# Asio and Beast are slow to compile, and only these files need them.
set_source_files_properties(endpoint.cpp http_server.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
