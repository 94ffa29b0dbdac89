#pragma once

#include "core/enum_names.h"
#include "core/text.h"

#include <stdexcept>

namespace oncebook {

enum class Problem {
    BadRequest,
    BadKey,
    BadFilter,
    Unauthorized,
    Forbidden,
    UnknownFlow,
    UnknownTicket,
    NotFound,
    Conflict,
    TooLarge,
    NoLedger,
    NotALedger,
    NewerLedger,
    Busy,
    Storage,
    Cancelled,
    Unreachable,
};
constexpr auto namesOf(Problem) {
    return names("bad_request", "bad_key", "bad_filter", "unauthorized", "forbidden", "unknown_flow", "unknown_ticket",
                 "not_found", "conflict", "too_large", "no_ledger", "not_a_ledger", "newer_ledger", "busy", "storage",
                 "cancelled", "unreachable");
}

/// A request that could not be carried out, and changed nothing. A refusal by the rules is a result, not a Failure.
class Failure : public std::runtime_error {
public:
    Failure(Problem problem, const QString& message) : std::runtime_error(message.toStdString()), m_problem(problem) {}

    [[nodiscard]] Problem problem() const { return m_problem; }
    [[nodiscard]] QString message() const { return QString::fromUtf8(what()); }

    /// The same failure, saying where in a larger request it lies.
    [[nodiscard]] Failure at(const QString& place) const { return {m_problem, place + ": " + message()}; }

private:
    Problem m_problem;
};

inline Failure badRequest(const QString& message) {
    return {Problem::BadRequest, message};
}

template <NamedEnum E>
E parseEnum(const QString& name) {
    if (const std::optional<E> value = enumNamed<E>(name)) {
        return *value;
    }
    throw badRequest(Text::tr("“%1” is not one of: %2.").arg(shortened(name, 40), allNames<E>().join(", ")));
}

} // namespace oncebook
