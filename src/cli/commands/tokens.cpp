#include "ledger/requests/tokens.h"
#include "cli/command.h"
#include "ledger/saved_credentials.h"

#include <QEventLoop>
#include <QFile>

namespace oncebook::cli {

namespace {

Exit addToken(Invocation& call) {
    const NewToken made = call.ledger().call(AddToken{.name = call.argument(0),
                                                      .role = parseEnum<Role>(call.required("role")),
                                                      .flows = call.texts("flow"),
                                                      .expiresIn = call.text("expires-in")});
    call.show(made, [&] { say(made.secret); });
    return Exit::Ok;
}

Exit revokeToken(Invocation& call) {
    call.show(call.ledger().call(RevokeToken{call.argument(0)}), [] { say("Revoked."); });
    return Exit::Ok;
}

void keepInKeychain(const Invocation& call, const Credentials& credentials) {
    QEventLoop loop;
    QString error;
    saveCredentials(call.location(), credentials, &loop, [&](const QString& problem) {
        error = problem;
        loop.quit();
    });
    loop.exec();
    if (!error.isEmpty()) {
        throw Failure(Problem::Storage,
                      "The system's keychain cannot be used: " + error + ". Set ONCEBOOK_TOKEN instead.");
    }
}

Exit logIn(Invocation& call) {
    if (kindOfLocation(call.location()) != LocationKind::Service) {
        throw UsageError("Give a service's address with --ledger.");
    }
    QFile input;
    input.open(stdin, QIODevice::ReadOnly);
    const Credentials credentials{QString::fromUtf8(input.readLine(1000)).trimmed(),
                                  call.has("ca-file") ? call.text("ca-file") : call.credentials().caFile};
    const Actor actor = openLedger(call.location(), {.credentials = credentials})->call(WhoAmI{});
    keepInKeychain(call, credentials);
    call.show(actor, [&] {
        say(oneLine("The keychain has the token of " + actor.name + ", with the role " + nameOf(actor.role) + u'.'));
    });
    return Exit::Ok;
}

Exit logOut(Invocation& call) {
    keepInKeychain(call, {});
    say("The keychain has no token for this service now.");
    return Exit::Ok;
}

Exit listTokens(Invocation& call) {
    const TokenList list = call.ledger().call(ListTokens{});
    call.show(list, [&] {
        std::vector<QStringList> rows{{"NAME", "ROLE", "ADDED", "REVOKED", "EXPIRES", "FLOWS"}};
        for (const TokenRecord& token : list.tokens) {
            rows.push_back({token.name, nameOf(token.role), formatTime(token.createdAt),
                            token.revokedAt ? formatTime(*token.revokedAt) : QString(),
                            token.expiresAt ? formatTime(*token.expiresAt) : QString(), token.flows.join(u',')});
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
         .options = {{"role", "ROLE", "automation, viewer, operator, manager or admin."},
                     {"flow", "NAME", "Limit it to this flow. Repeatable."},
                     {"expires-in", "DURATION", "Such as 90d. Default: never."}},
         .example = "TOKEN=$(oncebook token add n8n --role automation)",
         .run = addToken},
        {.name = "login",
         .arguments = "",
         .summary = "Keep a service's token, read from standard input, in the system's keychain.",
         .options = {{"ca-file", "FILE",
                      "A private authority to trust for it. Default: ONCEBOOK_CA_FILE, else the last one."}},
         .example = "oncebook login --ledger https://ledger.example.org:7411 < token.txt",
         .run = logIn},
        {.name = "logout",
         .arguments = "",
         .summary = "Remove a service's token from the keychain.",
         .example = "oncebook logout --ledger https://ledger.example.org:7411",
         .run = logOut},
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
