#pragma once

#include <QString>

#include <optional>

namespace oncebook {

/// PEM files.
struct TlsFiles {
    QString certificate; ///< with its chain
    QString key;
};

/// Where a server listens. It does without QHostAddress, whose library brings ten more into every command's start.
struct Endpoint {
    QString address = "127.0.0.1"; ///< in its standard spelling
    quint16 port = 0;              ///< any free one, when zero
    std::optional<TlsFiles> tls;

    /// Reads `127.0.0.1:7411`, `localhost:7411` or `[::1]:7411`.
    static Endpoint parse(const QString& text);
    [[nodiscard]] bool isLoopback() const;
    [[nodiscard]] bool isEveryAddress() const { return address == u"0.0.0.0" || address == u"::"; }
    [[nodiscard]] QString url() const;
};

} // namespace oncebook
