oncebook_layer(net oncebook_core)
find_package(CURL 7.85 REQUIRED)
# Only its headers: libcurl.cpp loads it.
target_include_directories(oncebook_net SYSTEM PUBLIC ${CURL_INCLUDE_DIRS})
find_package(Qt6Keychain REQUIRED)
target_link_libraries(oncebook_net PRIVATE qt6keychain)
find_package(OpenSSL 3 REQUIRED)
target_link_libraries(oncebook_net PUBLIC OpenSSL::Crypto)
