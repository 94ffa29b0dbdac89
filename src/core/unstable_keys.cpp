#include "core/unstable_keys.h"

#include "core/key_traits.h"
#include "core/period.h"
#include "core/row_identity.h"

#include <QRegularExpression>

namespace oncebook {

namespace {

/// What a payload says about which piece of work it is.
struct Identity {
    QStringList recordIds; ///< of the thing itself, as opposed to a customer, a product or a campaign
    bool isSpecific = false;
};

void collectIdentity(const Json& json, const QString& parent, Identity& identity) {
    static const QRegularExpression namesRecord(
        R"((?i)^(?:|data|object|body|record|payload)(?:order|invoice|payment|payout|refund|charge|transaction|transfer|booking|shipment|ticket|event|record)?[_-]?(?:id|uuid|no|number|ref|reference)?$)");
    static const QRegularExpression particular(R"(\d.*\d|@)");
    for (const Json& child : json.children) {
        if (child.isContainer()) {
            collectIdentity(child, child.name, identity);
        } else if (child.type == Json::Type::String || child.type == Json::Type::Number) {
            identity.isSpecific = identity.isSpecific || child.text.contains(particular);
            if (!child.name.isEmpty() && !child.text.isEmpty() && child.name != u"event"
                && namesRecord.match(parent + child.name).hasMatch()) {
                identity.recordIds << child.text;
            }
        }
    }
}

Identity identityOf(const Json& payload) {
    Identity identity;
    collectIdentity(payload, {}, identity);
    return identity;
}

/// The key, less what would be different on a retry.
QString steadyPart(const Item& item) {
    QString key = item.key.text();
    if (item.run.size() >= 3) {
        key.remove(item.run);
    }
    return withoutTrait(withoutTrait(key, KeyTrait::Random), KeyTrait::Timestamp);
}

bool mayHaveHappened(const Item& item) {
    return item.state != State::Failed && item.state != State::Dismissed && item.attempts > 0;
}

} // namespace

std::optional<qint64> fingerprintOf(const Flow& flow, const JsonText& payload) {
    // A sender's event ids are stable whatever they look like.
    if (payload.isEmpty() || flow.policy.keysAreEventIds()) {
        return std::nullopt;
    }
    const JsonDocument document(payload.bytes());
    if (const Identity identity = identityOf(document.root()); !identity.isSpecific && identity.recordIds.isEmpty()) {
        return std::nullopt;
    }
    return rowDigest(document.root(), {}, flow.policy.comparison.ignore).right(15).toLongLong(nullptr, 16)
           ^ static_cast<qint64>(flow.id);
}

std::optional<IncidentKind> judgeTwins(const Flow& flow, const Item& first, const Item& second,
                                       const JsonText& payload) {
    if (first.flowId != second.flowId || !mayHaveHappened(first) || !mayHaveHappened(second)
        || abs(second.createdAt - first.createdAt) > twinWindow
        || splitDate(flow, first.key).date != splitDate(flow, second.key).date) {
        return std::nullopt;
    }
    const QStringList ids = identityOf(JsonDocument(payload.bytes()).root()).recordIds;
    const bool onlyNoiseDiffers = steadyPart(first) == steadyPart(second);
    // Such as SO-1|mail and SO-1|sms.
    const bool splitOnPurpose = std::ranges::any_of(
        ids, [&](const QString& id) { return first.key.text().contains(id) && second.key.text().contains(id); });
    if (!onlyNoiseDiffers && (ids.isEmpty() || splitOnPurpose)) {
        return std::nullopt;
    }
    // With one reference for both, the other side has dropped the repeat.
    const bool bothDone = first.state == State::Done && second.state == State::Done
                          && (first.externalId.isEmpty() || first.externalId != second.externalId);
    return bothDone && onlyNoiseDiffers && !ids.isEmpty() ? IncidentKind::Escaped : IncidentKind::Suspected;
}

} // namespace oncebook
