#pragma once

#include "console/pages/page.h"
#include "ledger/requests/bulks.h"

#include "ui_bulks_page.h"

namespace oncebook::console {

/// The progress and tally of each bulk decision, with Stop and Continue.
class BulksPage : public Page {
    Q_OBJECT

public:
    explicit BulksPage(Desk& desk);

    void select(BulkId bulk);

protected:
    void refresh() override { m_query.refresh(); }

private:
    void showList(BulkList list);
    void showCurrent();
    [[nodiscard]] const BulkView* current() const;
    /// It should be running, but no process is working on it, as after a restart.
    [[nodiscard]] bool isInterrupted(const BulkView& view) const;
    [[nodiscard]] Mark statusOf(const BulkView& view) const;

    Ui::BulksPage m_ui;
    LiveQuery<ListBulks> m_query;
    std::vector<BulkView> m_bulks;
    QString m_wanted;
};

} // namespace oncebook::console
