#pragma once

#include "core/enum_names.h"
#include "core/instant.h"

#include <map>

/// The other systems that a flow talks to.
namespace oncebook {

enum class CallMethod { Post, Put, Patch, Delete, Get };
constexpr auto namesOf(CallMethod) {
    return names("POST", "PUT", "PATCH", "DELETE", "GET");
}

/// An HTTP endpoint or a local command. The address and the headers' values are templates.
struct Callee {
    QString url;
    CallMethod method = CallMethod::Post;
    std::map<QString, QString> headers;
    QStringList command;
    Duration timeout = 30s;

    [[nodiscard]] bool exists() const { return !url.isEmpty() || !command.isEmpty(); }
    bool operator==(const Callee&) const = default;
};

enum class TargetMode { Direct, Handoff };
constexpr auto namesOf(TargetMode) {
    return names("direct", "handoff");
}

/// Where the ledger itself sends a flow's work.
struct Target : Callee {
    std::optional<TargetMode> mode;
    QList<int> notDoneOn;   ///< statuses or exit codes that prove that nothing happened
    QList<int> permanentOn; ///< as above, and trying again cannot help
    int concurrency = 3;
    int pauseAfter = 10; ///< failed sends in a row; never, when zero

    bool operator==(const Target&) const = default;
};

/// A status or exit code, or else a value in a successful reply.
struct ReplyCondition {
    std::optional<int> code;
    QString path;
    QString value;

    bool operator==(const ReplyCondition&) const = default;
};
using ReplyConditions = std::vector<ReplyCondition>;

/// A read-only question to the other system: does the effect exist?
struct LookUp : Callee {
    LookUp() : Callee{.method = CallMethod::Get, .timeout = 10s} {}

    QString idPath = "id";
    ReplyConditions foundWhen;
    ReplyConditions pendingWhen;
    ReplyConditions absentWhen;
    Duration every = 1min;
    int mostPerAttempt = 60;
    int perMinute = 300;
    bool first = false;
    bool trustsAbsent = false;
    Duration absentGap = 5min;

    bool operator==(const LookUp&) const = default;
};

enum class HookScheme { None, SecretUrl, StandardWebhooks, Svix, Stripe, GitHub, Shopify, Slack, CloudEvents };
constexpr auto namesOf(HookScheme) {
    return names("none", "secret_url", "standard_webhooks", "svix", "stripe", "github", "shopify", "slack",
                 "cloudevents");
}

} // namespace oncebook
