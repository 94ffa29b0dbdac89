#include "ledger/requests/n8n_errors.h"

#include "core/filter_syntax.h"
#include "core/report_rules.h"
#include "ledger/context.h"

namespace oncebook {

MarkedItems ReportN8nError::handle(Context& context) const {
    QStringList runs{checkedLabel(execution.id, "id"), checkedLabel(execution.retryOf, "retryOf")};
    runs.removeAll(QString());
    std::vector<ItemId> open;
    if (!runs.isEmpty()) {
        // The ledger's own sends and accepted jobs go on whatever becomes of the execution.
        context.search({.q = writeTerm(FilterField::Run, runs) + " state:processing"})
            .forEach([&open](const Item& item) {
                if (!item.sendingUntil && !item.accepted) {
                    open.push_back(item.id);
                }
            });
    }
    const QUrl link(execution.url, QUrl::StrictMode);
    const bool isWebLink = (link.scheme() == u"http" || link.scheme() == u"https") && execution.url.size() < 2000;
    const QString message = shortened(execution.error.message, 1000);
    const Report report{.result = ReportResult::Unknown,
                        .error = execution.node.isEmpty() ? message : shortened(execution.node, 200) + ": " + message,
                        .link = isWebLink ? link.toString(QUrl::FullyEncoded) : QString()};
    MarkedItems marked;
    for (const ItemId id : open) {
        StoredDossier dossier(context.transaction(), id);
        if (runs.contains(dossier->latestAttempt()->run)) {
            applyReport(*dossier, dossier->latestTicket(), report,
                        context.occasion(context.flow(dossier->item.flowId)));
            dossier.save();
            marked.items.push_back(context.view(dossier->item));
        }
    }
    return marked;
}

} // namespace oncebook
