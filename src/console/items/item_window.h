#pragma once

#include "console/items/item_rows_model.h"
#include "console/session/live_query.h"

namespace oncebook::console {

/// Keeps a bounded window onto a list of any length: it slides as the user scrolls, and follows changes without
/// moving the rows that the user is at.
class ItemWindow : public QObject {
    Q_OBJECT

public:
    enum class End { Start, Finish };

    ItemWindow(AsyncLedger& ledger, ItemRowsModel& rows, QObject* parent = nullptr);

    /// Says how many rows, from the top of the window, must stay where they are.
    void setPinning(std::function<int()> pinnedRows) { m_pinnedRows = std::move(pinnedRows); }

    [[nodiscard]] const ItemQuery& query() const { return m_query; }
    void show(ItemQuery query);
    void jumpTo(End end);
    /// Fetches more beyond that end, and lets go of rows at the other.
    void extend(End end);
    void refresh();
    void cancel();

    [[nodiscard]] bool reaches(End end) const { return end == End::Start ? m_atStart : m_atFinish; }
    [[nodiscard]] bool isLoading() const { return m_task == Task::Jump || m_task == Task::Extend; }
    /// Rows have come or gone among the pinned ones, and are waiting for a reload.
    [[nodiscard]] bool isBehind() const { return m_behind; }

signals:
    void jumped(oncebook::console::ItemWindow::End end);
    void failed(const oncebook::Failure& failure);
    void statusChanged();

private:
    enum class Task { None, Jump, Extend, Refresh };

    void start(Task task);
    void finish();
    template <class Request>
    void ask(Request request, AsyncLedger::OnResult<Request> onResult);
    /// The rows come back in the order in which they are shown, whichever way they were read.
    void fetch(End towards, const QString& cursor, int count,
               const std::function<void(std::vector<ItemRow>, bool more)>& onRows);

    void refreshPinned(int pinned);
    void refreshBelow(int pinned);
    void mergeBelow(int pinned, std::vector<ItemRow> fresh, bool more);
    void lookForNewcomers(int pinned);

    AsyncLedger& m_ledger;
    ItemRowsModel& m_rows;
    std::function<int()> m_pinnedRows = [] { return 0; };
    ItemQuery m_query;
    bool m_live = false;
    bool m_atStart = true;
    bool m_atFinish = true;
    bool m_behind = false;
    bool m_refreshWanted = false;
    Task m_task = Task::None;
    quint64 m_generation = 0;
    std::weak_ptr<Operation> m_operation;
    QElapsedTimer m_took;
    QTimer m_rest;
};

} // namespace oncebook::console
