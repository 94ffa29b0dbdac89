#pragma once

#include "console/session/desk.h"
#include "ledger/requests/decisions.h"

namespace oncebook::console {

/// Sends a person's decisions to the ledger, has re-runs sent, and says in a banner how each ended.
class Decider : public QObject {
    Q_OBJECT

public:
    explicit Decider(Desk& desk);

    /// Each decision in `steps` is made on the item as the one before left it, until one is refused.
    /// `then` gets the failure, if the ledger could not be asked at all.
    void decide(std::vector<Decide> steps, const std::function<void(const std::optional<Failure>&)>& then);
    /// For a re-run that was decided, but never sent.
    void send(const ItemView& view);

    static Decide decisionOn(const ItemView& view, Decision decision);

signals:
    void decided(oncebook::ItemId item, oncebook::Action action);

private:
    void onApplied(Action action, const ItemView& view);
    void onSent(const ItemView& view);
    void onNotTaken(ItemId item);
    void tell(Tone tone, const QString& flow, const Key& key, const QString& text);

    Desk& m_desk;
    std::map<ItemId, ItemView> m_sending;
};

} // namespace oncebook::console
