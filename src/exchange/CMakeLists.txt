# QuaZip will not do for reading: it exports the names of minizip, which libxlsxwriter then calls by mistake.
find_library(ZIP_LIBRARY zip REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_library(XLSXWRITER_LIBRARY xlsxwriter REQUIRED)

oncebook_layer(exchange oncebook_ledger)
target_link_libraries(oncebook_exchange PRIVATE oncebook_store ${ZIP_LIBRARY} ${CSV_LIBRARY} ${XLSXWRITER_LIBRARY})
