#pragma once

#include <thread>

struct sqlite3;

namespace oncebook {

/// Keeps syncing a ledger's file until the thread is destroyed, so that the disk works while a checkpoint is still
/// copying. Nothing relies on it: the checkpoint ends with a sync of its own.
[[nodiscard]] std::jthread syncEarly(sqlite3* connection);

} // namespace oncebook
