#include "store/sqlite/sqlite_functions.h"

#include "core/error_cause.h"
#include "core/money.h"
#include "core/payload_fields.h"

#include <cmath>
#include <span>
#include <sqlite3.h>

namespace oncebook {

namespace {

using SqlArguments = std::span<sqlite3_value*>;

QByteArrayView bytesOf(sqlite3_value* value) {
    const auto* data = static_cast<const char*>(sqlite3_value_blob(value));
    return {data, sqlite3_value_bytes(value)};
}

QString textOf(sqlite3_value* value) {
    return QString::fromUtf8(bytesOf(value));
}

/// has_text(folded needle, text...)
void hasText(sqlite3_context* context, SqlArguments arguments) {
    const QString needle = textOf(arguments.front());
    const bool found = std::ranges::any_of(arguments.subspan(1), [&needle](sqlite3_value* value) {
        return sqlite3_value_type(value) != SQLITE_NULL && folded(textOf(value)).contains(needle);
    });
    sqlite3_result_int(context, found ? 1 : 0);
}

/// payload_has_text(folded needle, payload)
void payloadHasText(sqlite3_context* context, SqlArguments arguments) {
    const QString needle = textOf(arguments[0]);
    const QByteArrayView body = bytesOf(arguments[1]);
    // Without escapes, what is not in the bytes is not in a value either, and most payloads need no parsing.
    const bool possible = !body.isEmpty() && (body.contains('\\') || folded(QString::fromUtf8(body)).contains(needle));
    sqlite3_result_int(context, possible && folded(payloadWords(JsonDocument(body).root())).contains(needle) ? 1 : 0);
}

/// payload_field_is(payload, path, folded value, is prefix)
void payloadFieldIs(sqlite3_context* context, SqlArguments arguments) {
    const QByteArrayView body = bytesOf(arguments[0]);
    const QStringList values =
        body.isEmpty() ? QStringList() : fieldValues(JsonDocument(body).root(), textOf(arguments[1]));
    const QString wanted = textOf(arguments[2]);
    const bool isPrefix = sqlite3_value_int(arguments[3]) != 0;
    const bool found = std::ranges::any_of(values, [&](const QString& value) {
        return isPrefix ? folded(value).startsWith(wanted) : folded(value) == wanted;
    });
    sqlite3_result_int(context, found ? 1 : 0);
}

void compareAmounts(sqlite3_context* context, SqlArguments arguments) {
    if (sqlite3_value_type(arguments[0]) != SQLITE_NULL) {
        sqlite3_result_int(context,
                           Amount::trusted(textOf(arguments[0])).compare(Amount::trusted(textOf(arguments[1]))));
    }
}

/// For sorting only.
void rankOfAmount(sqlite3_context* context, SqlArguments arguments) {
    if (sqlite3_value_type(arguments[0]) != SQLITE_NULL) {
        sqlite3_result_int64(context, std::llround(std::clamp(sqlite3_value_double(arguments[0]) * 1e4, -9e18, 9e18)));
    }
}

void causeOfError(sqlite3_context* context, SqlArguments arguments) {
    const QByteArray cause = errorCause(textOf(arguments[0])).toUtf8();
    if (!cause.isEmpty()) {
        sqlite3_result_text64(
            context, qstrdup(cause.constData()), cause.size(), [](void* text) { delete[] static_cast<char*>(text); },
            SQLITE_UTF8);
    }
}

template <void (*Function)(sqlite3_context*, SqlArguments)>
void addFunction(sqlite3* handle, const char* name, int arguments) {
    const auto call = [](sqlite3_context* context, int count, sqlite3_value** values) {
        try {
            Function(context, SqlArguments(values, count));
        } catch (const std::exception& error) {
            sqlite3_result_error(context, error.what(), -1);
        }
    };
    sqlite3_create_function(handle, name, arguments, SQLITE_UTF8 | SQLITE_DETERMINISTIC | SQLITE_DIRECTONLY, nullptr,
                            call, nullptr, nullptr);
}

} // namespace

void addSqlFunctions(sqlite3* handle) {
    addFunction<hasText>(handle, "has_text", -1);
    addFunction<payloadHasText>(handle, "payload_has_text", 2);
    addFunction<payloadFieldIs>(handle, "payload_field_is", 4);
    addFunction<compareAmounts>(handle, "compare_amounts", 2);
    addFunction<rankOfAmount>(handle, "amount_rank", 1);
    addFunction<causeOfError>(handle, "error_cause", 1);
}

} // namespace oncebook
