#pragma once

#include "console/pages/log_page.h"
#include "ledger/requests/decisions.h"

namespace oncebook::console {

class DecisionsPage : public LogPage {
    Q_OBJECT

public:
    explicit DecisionsPage(Desk& desk);

protected:
    void refresh() override { m_query.refresh(); }
    void load(std::optional<qint64> cursor) override;

private:
    void showDecisions(const DecisionPage& page);
    void openCurrent();

    LiveQuery<ListDecisions> m_query;
    std::map<QString, DecisionRecord> m_shown;
};

/// What was done, in a few words.
QString loggedActionText(const DecisionRecord& record);
/// The settings that were changed, and the note.
QString loggedDetailText(const DecisionRecord& record);

} // namespace oncebook::console
