#pragma once

#include "core/enum_names.h"

#include <QUrl>

namespace oncebook {

/// An `oncebook://` address. It only says what the console should show, and never acts.
struct ConsoleLink {
    enum class Place { Items, Incident, Flow, Alerts };
    friend constexpr auto namesOf(Place) { return names("items", "incident", "flow", "alerts"); }

    Place place = Place::Alerts;
    QString detail; ///< a filter, a number or a name

    [[nodiscard]] QString text() const {
        return "oncebook://" + nameOf(place)
               + (detail.isEmpty() ? QString() : u'/' + QString::fromLatin1(QUrl::toPercentEncoding(detail, ":")));
    }
    static std::optional<ConsoleLink> parse(const QString& text) {
        const QUrl url(text);
        const std::optional<Place> place = enumNamed<Place>(url.host());
        if (url.scheme() != u"oncebook" || !place) {
            return std::nullopt;
        }
        return ConsoleLink{*place, url.path(QUrl::FullyDecoded).mid(1)};
    }
};

} // namespace oncebook
