#pragma once

#include "console/pages/page.h"

#include "ui_batches_page.h"

namespace oncebook::console {

class BatchesPage : public Page {
    Q_OBJECT

public:
    explicit BatchesPage(Desk& desk);

    void select(const QString& flow, const QString& batch);

protected:
    void refresh() override { m_query.refresh(); }

private:
    void showList(BatchList list);
    void showCurrent();
    void resume();
    [[nodiscard]] const BatchView* current() const;

    Ui::BatchesPage m_ui;
    LiveQuery<ListBatches> m_query;
    std::vector<BatchView> m_batches;
    QString m_wanted;
};

} // namespace oncebook::console
