oncebook_layer(net oncebook_core Qt6::Network)
find_package(CURL 7.85 REQUIRED)
target_link_libraries(oncebook_net PUBLIC CURL::libcurl)
