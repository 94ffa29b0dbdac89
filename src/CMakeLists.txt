# Each layer includes only those listed before it.
add_subdirectory(core)
add_subdirectory(net)
add_subdirectory(store)
add_subdirectory(ledger)
add_subdirectory(workers)
add_subdirectory(service)
add_subdirectory(scenarios)
add_subdirectory(cli)
