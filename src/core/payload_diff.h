#pragma once

#include "core/json_form.h"

namespace oncebook {

/// Which fields of a payload count. `lines.sku` means that field of every element, `lines[0].sku` of the first.
struct Comparison {
    QStringList compare; ///< everything, when empty
    QStringList ignore;

    bool operator==(const Comparison&) const = default;
};

struct FieldDifference {
    QString path;    ///< empty for the payload as a whole
    JsonText before; ///< empty where the field was absent
    JsonText after;

    static void form(auto& self, auto&& field) {
        field("path", self.path, Presence::Always);
        field("before", self.before);
        field("after", self.after);
    }
};

/// One spelling for each exact value, so that 10.50 and 10.5 agree while no digit is ever rounded away.
QString canonicalNumber(const QString& number);

/// The first `most` fields in which two payloads differ as JSON values. None, if either is absent.
std::vector<FieldDifference> differences(const JsonText& before, const JsonText& after, const Comparison& comparison,
                                         size_t most = 200);

inline bool differs(const JsonText& before, const JsonText& after, const Comparison& comparison) {
    return !differences(before, after, comparison, 1).empty();
}

} // namespace oncebook
