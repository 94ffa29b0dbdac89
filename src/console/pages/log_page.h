#pragma once

#include "console/pages/page.h"

#include "ui_log_page.h"

namespace oncebook::console {

/// A list that only grows, newest first, a page at a time.
class LogPage : public Page {
    Q_OBJECT

public:
    LogPage(Desk& desk, const QString& title, const QString& lead);

    void narrow(ExportOptions& options) const override;

protected:
    static constexpr int recordsPerPage = 200;

    /// Asks for the page that starts after `cursor`.
    virtual void load(std::optional<qint64> cursor) = 0;
    void showPage(std::vector<Record> records, std::optional<qint64> nextCursor);
    void restart();
    Ui::LogPage& ui() { return m_ui; }

private:
    Ui::LogPage m_ui;
    std::vector<qint64> m_cursors;
    std::optional<qint64> m_next;
    bool m_turning = false;
};

} // namespace oncebook::console
