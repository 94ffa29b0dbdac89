#pragma once

#include "ledger/views.h"

namespace oncebook {

struct NewToken {
    TokenRecord token;
    QString secret; ///< shown this once

    static void form(auto& self, auto&& field) {
        TokenRecord::form(self.token, field);
        field("secret", self.secret);
    }
};

struct AddToken {
    using Result = NewToken;
    static constexpr Route route{Effect::Writes, Permission::Administer, "/v1/tokens"};

    QString name;
    Role role = Role::Viewer;
    QStringList flows; ///< all, when empty
    QString expiresIn; ///< a duration; never, when empty

    Result handle(Context& context) const;

    static void form(auto& self, auto&& field) {
        field("name", self.name, Presence::Required);
        field("role", self.role, Presence::Required);
        field("flows", self.flows);
        field("expires_in", self.expiresIn);
    }
};

struct RevokeToken {
    using Result = Nothing;
    static constexpr Route route{Effect::Writes, Permission::Administer, "/v1/tokens/revoke"};

    QString name;

    Result handle(Context& context) const;

    static void form(auto& self, auto&& field) { field("name", self.name, Presence::Required); }
};

struct TokenList {
    std::vector<TokenRecord> tokens;

    static void form(auto& self, auto&& field) { field("tokens", self.tokens, Presence::Always); }
};

struct ListTokens : Nothing {
    using Result = TokenList;
    static constexpr Route route{Effect::Reads, Permission::Administer, "/v1/tokens"};

    static Result handle(Context& context);
};

struct WhoAmI : Nothing {
    using Result = Actor;
    static constexpr Route route{Effect::Reads, Permission::Anyone, "/v1/whoami"};

    static Result handle(Context& context);
};

} // namespace oncebook
