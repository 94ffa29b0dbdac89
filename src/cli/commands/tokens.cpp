#include "ledger/requests/tokens.h"
#include "cli/command.h"

namespace oncebook::cli {

namespace {

Exit addToken(Invocation& call) {
    const NewToken made =
        call.ledger().call(AddToken{.name = call.argument(0), .role = parseEnum<Role>(call.required("role"))});
    call.show(made, [&] { say(made.secret); });
    return Exit::Ok;
}

Exit revokeToken(Invocation& call) {
    call.show(call.ledger().call(RevokeToken{call.argument(0)}), [] { say("Revoked."); });
    return Exit::Ok;
}

Exit listTokens(Invocation& call) {
    const TokenList list = call.ledger().call(ListTokens{});
    call.show(list, [&] {
        std::vector<QStringList> rows{{"NAME", "ROLE", "ADDED", "REVOKED"}};
        for (const TokenRecord& token : list.tokens) {
            rows.push_back({token.name, nameOf(token.role), formatTime(token.createdAt),
                            token.revokedAt ? formatTime(*token.revokedAt) : QString()});
        }
        say(formatTable(rows));
    });
    return Exit::Ok;
}

} // namespace

std::vector<Command> tokenCommands() {
    return {
        {.name = "token add",
         .arguments = "NAME",
         .summary = "Make a token for HTTP, and print its secret, this once.",
         .details = "NAME is who the history will say did it.",
         .options = {{"role", "ROLE", "automation, viewer, operator, manager or admin."}},
         .example = "TOKEN=$(oncebook token add n8n --role automation)",
         .run = addToken},
        {.name = "token revoke",
         .arguments = "NAME",
         .summary = "End a token, from its next request on.",
         .example = "oncebook token revoke n8n",
         .run = revokeToken},
        {.name = "token list",
         .arguments = "",
         .summary = "List the tokens, without their secrets.",
         .example = "oncebook token list",
         .run = listTokens},
    };
}

} // namespace oncebook::cli
