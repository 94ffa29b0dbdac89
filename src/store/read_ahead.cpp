#include "store/read_ahead.h"

#include "store/dossier_rows.h"
#include "store/meta_rows.h"
#include "store/token_rows.h"

namespace oncebook {

void ReadAhead::begin(Transaction& transaction) {
    std::vector<Sql> reads{metaQuery(Meta::Flows)};
    QSet<QString> secrets;
    for (const Job* job : m_jobs) {
        if (const QString secret = job->tokenSecret(); !secret.isEmpty() && !secrets.contains(secret)) {
            secrets.insert(secret);
            reads.push_back(tokenQuery(secret));
        }
    }
    WantedItems wanted = wantedFrom(0);
    if (!wanted.keys.isEmpty()) {
        reads.push_back(keysQuery(wanted.keys));
    }
    transaction.db.beginWith(reads);
    for (const QString& secret : std::as_const(secrets)) {
        tokenWithSecret(transaction, secret);
    }
    transaction.prefetched = prefetch(transaction.db, std::move(wanted));
}

void ReadAhead::prepareFor(size_t job, Transaction& transaction) {
    if (job >= m_covered) {
        transaction.prefetched = prefetch(transaction.db, wantedFrom(job));
    }
}

// Only up to a job that lists nothing, since that one may change any item.
WantedItems ReadAhead::wantedFrom(size_t first) {
    WantedItems wanted;
    for (m_covered = first; m_covered < m_jobs.size(); ++m_covered) {
        const qsizetype before = wanted.size();
        m_jobs[m_covered]->listWanted(wanted);
        if (wanted.size() == before) {
            break;
        }
    }
    return wanted;
}

} // namespace oncebook
