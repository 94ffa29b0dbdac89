#pragma once

#include "core/key_traits.h"
#include "exchange/mapped_sheet.h"

namespace oncebook {

/// How a key would do on a sample of real events.
struct KeyCheck {
    qint64 rows = 0;
    qint64 unusable = 0;    ///< blank, mangled or otherwise refused
    qint64 sharedKeys = 0;  ///< rows that would be dropped as duplicates of a different event
    qint64 splitEvents = 0; ///< rows that repeat an event under another key
    QStringList examples;
    std::vector<KeyTrait> traits;
    QStringList suggestions; ///< a column, or two with a plus between them

    [[nodiscard]] bool isSound() const { return unusable + sharedKeys + splitEvents == 0 && traits.empty(); }
    /// A sentence for each thing that is wrong.
    [[nodiscard]] QStringList findings() const;

    static void form(auto& self, auto&& field) {
        field("rows", self.rows);
        field("unusable", self.unusable);
        field("shared_keys", self.sharedKeys);
        field("split_events", self.splitEvents);
        field("examples", self.examples, Presence::Always);
        field("traits", self.traits, Presence::Always);
        field("suggestions", self.suggestions, Presence::Always);
    }
};

/// Reads the first 20,000 rows. Two rows are one event if they differ only in times, random values and the key itself.
KeyCheck checkKey(const QString& path, const Mapping& mapping);

} // namespace oncebook
