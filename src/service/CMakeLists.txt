oncebook_layer(service oncebook_workers)
target_link_libraries(oncebook_service PRIVATE Boost::headers Threads::Threads)
# Beast is slow to compile, and only this file needs it.
set_source_files_properties(http_server.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
