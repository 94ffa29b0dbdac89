#include "ledger/requests/tokens.h"

#include "ledger/context.h"
#include "store/token_rows.h"

namespace oncebook {

NewToken AddToken::handle(Context& context) const {
    NewToken made{.token = TokenRecord{.name = checkedLabel(name, "name"), .role = role, .createdAt = context.now()},
                  .secret = "ob_" + randomId() + randomId()};
    if (made.token.name.isEmpty()) {
        form::refuseMissing("name");
    }
    for (const QString& flow : flows) {
        made.token.flows << context.flow(flow).name;
    }
    if (role == Role::Admin && !flows.isEmpty()) {
        throw badRequest(Text::tr("An admin can make any token, and so cannot be limited to flows."));
    }
    if (!expiresIn.isEmpty()) {
        made.token.expiresAt = context.now() + parseDuration(expiresIn);
    }
    if (tokenNamed(context.db(), made.token.name)) {
        throw Failure(Problem::Conflict,
                      Text::tr("There is a token named “%1” already. Revoke it first, or choose another name.")
                          .arg(made.token.name));
    }
    insertToken(context.db(), made.token, made.secret);
    std::vector<SettingChange> terms{{.name = "role", .after = nameOf(role)},
                                     {.name = "flows", .after = made.token.flows.join(u',')},
                                     {.name = "expires_in", .after = expiresIn}};
    std::erase_if(terms, [](const SettingChange& each) { return each.after.isEmpty(); });
    context.log({.subject = Subject::Token, .key = made.token.name, .action = {Act::Add}, .changes = terms});
    return made;
}

Nothing RevokeToken::handle(Context& context) const {
    const QString label = checkedLabel(name, "name");
    if (!tokenNamed(context.db(), label)) {
        throw Failure(Problem::NotFound, Text::tr("No token named “%1” is in use.").arg(label));
    }
    revokeToken(context.db(), label, context.now());
    context.transaction().tokensBySecret.clear();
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
