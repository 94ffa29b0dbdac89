#pragma once

#include "ledger/request.h"

namespace oncebook {

struct BackupMade {
    QString file;
    qint64 items = 0;
    qint64 bytes = 0;
    QString sha256; ///< of one that is to be fetched

    static void form(auto& self, auto&& field) {
        field("file", self.file);
        field("items", self.items);
        field("bytes", self.bytes);
        field("sha256", self.sha256);
    }
};

/// From one snapshot, while claims go on.
struct WriteBackup {
    using Result = BackupMade;
    static constexpr Route route{Effect::Reads};

    QString path;

    Result handle(Context& context) const;
};

/// The same, into the service's temporary folder, from where it is then fetched.
struct StageBackup : Nothing {
    using Result = BackupMade;
    static constexpr Route route{Effect::Reads, Permission::Administer, "/v1/backups", Method::Post};

    static Result handle(Context& context);
};

struct BackupPiece {
    QString base64; ///< empty at the end

    static void form(auto& self, auto&& field) { field("base64", self.base64); }
};

/// Asking past its end removes it.
struct FetchBackup {
    using Result = BackupPiece;
    static constexpr Route route{Effect::Reads, Permission::Administer, "/v1/backups/piece", Method::Post};

    QString file;
    qint64 offset = 0;

    Result handle(Context& context) const;
    static void form(auto& self, auto&& field) {
        field("file", self.file, Presence::Required);
        field("offset", self.offset);
    }
};

} // namespace oncebook
