#include "console/items/cause_panel.h"

#include "console/look/formats.h"

namespace oncebook::console {

CausePanel::CausePanel(Session& session, RecordTable* table)
    : QObject(table), m_table(table),
      m_query(
          session.ledger(),
          [table](const CauseList& list) {
              std::vector<Record> records;
              records.reserve(list.causes.size());
              for (const CauseGroup& group : list.causes) {
                  records.push_back({group.cause, {countText(group.count), group.cause}});
              }
              table->setEmptyText(tr("None of these items has an error"));
              table->refreshRecords(std::move(records));
          },
          session.complain()) {
    table->setColumns({{tr("Items"), 80, true}, {tr("Cause, with # in place of ids and numbers")}});
    table->setChosenByClick();
    table->hide();
    connect(table, &RecordTable::chosen, this,
            [this] { emit chosen((m_filter + u' ' + writeTerm(FilterField::Cause, m_table->currentId())).trimmed()); });
}

void CausePanel::setShown(bool shown) {
    m_table->setVisible(shown);
    ask();
}

void CausePanel::setFilter(const QString& filter) {
    // The other causes stay listed while one is chosen.
    const QString wider = withTermReplaced(filter, FilterField::Cause, {});
    if (std::exchange(m_filter, wider) != wider) {
        ask();
    }
}

void CausePanel::ask() {
    m_table->setRecords({});
    m_table->setEmptyText(tr("Searching…"));
    if (m_table->isHidden()) {
        m_query.cancel();
    } else {
        m_query.ask({FilterText::local(m_filter)});
    }
}

} // namespace oncebook::console
