#pragma once

#include "console/pages/page.h"
#include "ledger/requests/bulks.h"

#include "ui_overview_page.h"

namespace oncebook::console {

/// What needs a person now. Every figure opens its rows.
class OverviewPage : public Page {
    Q_OBJECT

public:
    explicit OverviewPage(Desk& desk);

protected:
    void refresh() override;

private:
    void showSummary();
    void showFlows();
    void showWatchList();
    [[nodiscard]] Html urgentNews();
    void openCell(const QModelIndex& index);

    Ui::OverviewPage m_ui;
    LiveQuery<GetOutcomes> m_outcomes;
    LiveQuery<ListBatches> m_batchQuery;
    std::vector<BatchView> m_batches;
    LiveQuery<ListBulks> m_bulkQuery;
    std::vector<BulkView> m_bulks;
};

} // namespace oncebook::console
