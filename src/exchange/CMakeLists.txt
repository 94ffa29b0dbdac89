find_package(QuaZip-Qt6 REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_library(XLSXWRITER_LIBRARY xlsxwriter REQUIRED)

oncebook_layer(exchange oncebook_ledger)
target_link_libraries(oncebook_exchange PRIVATE oncebook_store QuaZip::QuaZip ${CSV_LIBRARY} ${XLSXWRITER_LIBRARY})
