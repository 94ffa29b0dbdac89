oncebook_layer(ledger oncebook_core)
target_link_libraries(oncebook_ledger PRIVATE oncebook_store oncebook_net)
# It reads and writes every request, and takes as long as a dozen other files.
set_source_files_properties(remote_ledger.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
