#include "cli/local_workers.h"
#include "ledger/requests/claims.h"
#include "service/service.h"

#include <QEventLoop>

namespace oncebook::cli {

namespace {

Exit serve(Invocation& call) {
    HttpLimits limits;
    limits.connections = static_cast<int>(call.number("max-connections", 1, 100'000).value_or(limits.connections));
    if (call.has("idle-timeout")) {
        limits.idle = parseDuration(call.text("idle-timeout"));
    }
    limits.bodyTime = std::min(limits.bodyTime, limits.idle);
    Endpoint endpoint = Endpoint::parse(call.has("listen") ? call.text("listen") : defaultListenAddress);
    if (call.has("tls-certificate") || call.has("tls-key")) {
        endpoint.tls = {call.required("tls-certificate"), call.required("tls-key")};
    }
    if (!endpoint.isLoopback() && !endpoint.tls && !call.has("behind-proxy")) {
        throw UsageError("Beyond this machine, plain HTTP would expose tokens and payloads. Give --tls-certificate and "
                         "--tls-key, or put a TLS proxy in front and say so with --behind-proxy.");
    }
    // Fails now, rather than listen for a ledger that is not there, or is another service's.
    call.ledger().call(FindDueWork{});

    // An empty write. A file that is opened while it is read-only stays so for this process, even once it is mended.
    call.ledger().call(ClaimKeys{});

    QEventLoop untilStopped;
    LocalWorkers workers(call);
    workers.onStop = [&untilStopped] { untilStopped.quit(); };
    {
        const Service server(call.ledger(), workers, endpoint, limits);
        workers.serve();
        say("Listening at " + server.endpoint().url());
        untilStopped.exec();
    }
    workers.waitUntilIdle();
    return Exit::Ok;
}

Exit tick(Invocation& call) {
    LocalWorkers workers(call);
    workers.tick();
    workers.waitUntilIdle();
    return workers.exitCode();
}

} // namespace

std::vector<Command> serveCommands() {
    return {
        {.name = "serve",
         .arguments = "",
         .summary = "Run the HTTP API and the workers.",
         .details = "On SIGTERM it answers the requests and finishes the sends that are under way, and exits 0.\n"
                    "Limits: 16 MiB a body, 1 MiB a payload, 64 levels of JSON, 16 KiB of headers, 30s to send a body.",
         .options = {{"listen", "ADDRESS:PORT", "Default: 127.0.0.1:7411. Port 0 takes any free one."},
                     {"tls-certificate", "FILE", "Speak TLS with this certificate and its chain, as PEM."},
                     {"tls-key", "FILE", "Its key."},
                     {"behind-proxy", nullptr, "Allow an address beyond loopback, since a proxy provides TLS."},
                     {"max-connections", "N", "Default: 512."},
                     {"idle-timeout", "DURATION", "How long a connection may stay silent. Default: 60s."}},
         .example = "oncebook serve --listen 127.0.0.1:7411",
         .run = serve},
        {.name = "tick",
         .arguments = "",
         .summary = "Run the stored jobs that are due, and exit. For cron, in place of serve.",
         .example = "oncebook tick",
         .run = tick},
    };
}

} // namespace oncebook::cli
