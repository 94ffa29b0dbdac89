#pragma once

#include "core/json_form.h"
#include "core/vocabulary.h"

namespace oncebook {

/// How sure the ledger is that an effect took place.
enum class Evidence { None, Possible, Certain };
constexpr auto namesOf(Evidence) {
    return names("none", "possible", "certain");
}

struct HeardReport {
    ReportResult result = ReportResult::Unknown;
    QString run;
    QString externalId;
    /// Set when it came from a run that repeated the effect without claiming.
    Evidence ofSecondEffect = Evidence::None;

    bool operator==(const HeardReport&) const = default;

    static void form(auto& self, auto&& field) {
        field("result", self.result);
        field("run_id", self.run);
        field("external_id", self.externalId);
        field("second_effect", self.ofSecondEffect);
    }
};

/// One right to cause the effect. Work done by hand is one too, with no ticket.
struct Attempt {
    int revision = 1;
    QString secret; ///< empty for work done by hand
    QString requestId;
    QString run;
    QString
        effectRun; ///< whose effect `evidence` speaks of: the claiming run, unless that is known to have done nothing
    Instant startedAt;
    Duration lease{};
    Evidence evidence = Evidence::Possible;
    bool safeRepeat = false; ///< under `repeat_safe_for`, so the same effect as the attempt before it
    bool judged = false;     ///< a person has acted on it
    std::vector<HeardReport> reports;

    [[nodiscard]] bool isByHand() const { return secret.isEmpty(); }
    bool operator==(const Attempt&) const = default;
};

/// The proof of one granted attempt. It says where the attempt is kept, so that tickets need no index.
struct Ticket {
    ItemId item{};
    size_t attemptIndex = 0;
    QString secret;

    [[nodiscard]] QString text() const;
    /// Refuses text that is not a ticket.
    static Ticket parse(const QString& text);
    static Ticket fromJson(const Json& json) { return parse(form::readText(json)); }
};

Failure unknownTicket();

} // namespace oncebook
