#include "ledger/requests/tokens.h"

#include "ledger/context.h"
#include "store/token_rows.h"

namespace oncebook {

NewToken AddToken::handle(Context& context) const {
    const NewToken made{.token = {.name = checkedLabel(name, "name"), .role = role, .createdAt = context.now()},
                        .secret = "ob_" + randomId() + randomId()};
    if (made.token.name.isEmpty()) {
        form::refuseMissing("name");
    }
    if (tokenNamed(context.db(), made.token.name)) {
        throw Failure(Problem::Conflict,
                      Text::tr("There is a token named “%1” already. Revoke it first, or choose another name.")
                          .arg(made.token.name));
    }
    insertToken(context.db(), made.token, made.secret);
    context.log({.subject = Subject::Token,
                 .key = made.token.name,
                 .action = {Act::Add},
                 .changes = {{.name = "role", .after = nameOf(role)}}});
    return made;
}

Nothing RevokeToken::handle(Context& context) const {
    const QString label = checkedLabel(name, "name");
    if (!tokenNamed(context.db(), label)) {
        throw Failure(Problem::NotFound, Text::tr("No token named “%1” is in use.").arg(label));
    }
    revokeToken(context.db(), label, context.now());
    context.transaction().actorsBySecret.clear();
    context.log({.subject = Subject::Token, .key = label, .action = {Act::Revoke}});
    return {};
}

TokenList ListTokens::handle(Context& context) {
    return {readTokens(context.db())};
}

Actor WhoAmI::handle(Context& context) {
    return context.actor();
}

} // namespace oncebook
