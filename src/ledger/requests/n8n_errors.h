#pragma once

#include "ledger/views.h"

namespace oncebook {

struct MarkedItems {
    std::vector<ItemView> items;

    static void form(auto& self, auto&& field) { field("items", self.items, Presence::Always); }
};

/// Takes what n8n's Error Trigger gives, and puts that execution's open attempts under review.
/// Only the message is read from the error, since the rest can hold a whole request with its credentials.
struct ReportN8nError {
    using Result = MarkedItems;
    static constexpr Route route{Effect::Writes, Permission::Automate, "/v1/n8n/errors"};
    static constexpr bool isForeign = true;

    struct Error {
        static constexpr bool isForeign = true;
        QString message;

        static void form(auto& self, auto&& field) { field("message", self.message); }
    };

    struct Execution {
        static constexpr bool isForeign = true;
        QString id;
        QString retryOf;
        QString url;
        QString node;
        Error error;

        static void form(auto& self, auto&& field) {
            field("id", self.id);
            field("retryOf", self.retryOf);
            field("url", self.url);
            field("lastNodeExecuted", self.node);
            field("error", self.error);
        }
    };

    Execution execution; ///< empty if the trigger itself failed

    Result handle(Context& context) const;

    static void form(auto& self, auto&& field) { field("execution", self.execution); }
};

} // namespace oncebook
