#pragma once

#include "core/dossier.h"
#include "store/transaction.h"

namespace oncebook {

/// A dossier as loaded, for the rules to change, and then to be saved.
class StoredDossier {
public:
    /// For a key never seen, an item that does not exist yet.
    StoredDossier(Transaction& transaction, FlowId flow, const Key& key);
    /// For an id that no item has, an item that does not exist.
    StoredDossier(Transaction& transaction, ItemId id);

    Dossier& operator*() { return m_dossier; }
    Dossier* operator->() { return &m_dossier; }

    /// Writes what has changed, with the new history and incidents.
    void save();

private:
    void load(ItemId id);

    Transaction& m_transaction;
    Dossier m_dossier;
    Dossier m_saved;
};

/// For a store where each query is a round trip.
Prefetched prefetch(Connection& db, WantedItems wanted);
/// The first that it runs, if any key is wanted.
Sql keysQuery(const QStringList& keys);

std::vector<Event> readHistory(Connection& db, ItemId item);
void eraseErrorsInHistory(Connection& db, ItemId item);
JsonText readCurrentPayload(Connection& db, ItemId item);

} // namespace oncebook
