#pragma once

#include <QUrl>
#include <QUrlQuery>

namespace oncebook {

/// Where a ledger is: a file's path, a service's address, or a database's.
enum class LocationKind { File, Service, Database, Unknown };

inline LocationKind kindOfLocation(const QString& location) {
    const QString scheme = location.section("://", 0, 0).toLower();
    if (!location.contains("://")) {
        return LocationKind::File;
    }
    if (scheme == u"http" || scheme == u"https") {
        return LocationKind::Service;
    }
    return scheme == u"postgresql" || scheme == u"postgres" ? LocationKind::Database : LocationKind::Unknown;
}

/// Without any password, for showing and remembering.
inline QString shownLocation(const QString& location) {
    if (kindOfLocation(location) == LocationKind::File) {
        return location;
    }
    QUrl url(location);
    QUrlQuery query(url);
    query.removeAllQueryItems("password");
    query.removeAllQueryItems("sslpassword");
    url.setQuery(query);
    url.setPath(url.path() == u"/" ? QString() : url.path());
    return url.toString(QUrl::RemovePassword | QUrl::StripTrailingSlash);
}

} // namespace oncebook
