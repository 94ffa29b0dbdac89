#pragma once

#include "core/enum_names.h"
#include "core/failure.h"
#include "core/json_form.h"
#include "support/suite.h"

namespace oncebook {

/// Lets QCOMPARE print the ledger's enums by name.
template <NamedEnum T>
char* toString(const T& value) {
    return qstrdup(nameOf(value).data());
}

namespace test {

/// The name of the Failure that `work` throws, or "none".
template <class Work>
QString problemOf(const Work& work) {
    try {
        static_cast<void>(work());
        return "none";
    } catch (const Failure& failure) {
        return nameOf(failure.problem());
    }
}

/// The message of the Failure that `work` throws, if any.
template <class Work>
QString complaintOf(const Work& work) {
    try {
        static_cast<void>(work());
        return {};
    } catch (const Failure& failure) {
        return failure.message();
    }
}

inline JsonText json(QByteArrayView text) {
    return text.isEmpty() ? JsonText() : JsonText::parse(text);
}

/// The values at a path such as `item.state` or `items.key`, joined by commas, with every digit kept.
QString jsonAt(const QByteArray& document, const QString& path);

QByteArray readFile(const QString& path);
void writeFile(const QString& path, const QByteArray& bytes);

} // namespace test
} // namespace oncebook
