#include "console/items/item_window.h"

#include "core/limits.h"

#include <set>

namespace oncebook::console {

namespace {
constexpr int rowsPerFetch = 100;
constexpr int windowRows = 800;
/// A long selection keeps its rows, up to here.
constexpr int largestWindow = limits::pageSize;
} // namespace

ItemWindow::ItemWindow(AsyncLedger& ledger, ItemRowsModel& rows, QObject* parent)
    : QObject(parent), m_ledger(ledger), m_rows(rows) {
    m_rest.setSingleShot(true);
    connect(&m_rest, &QTimer::timeout, this, [this] {
        if (m_refreshWanted) {
            refresh();
        }
    });
}

void ItemWindow::start(Task task) {
    if (const std::shared_ptr<Operation> operation = m_operation.lock()) {
        operation->cancelled = true;
    }
    ++m_generation;
    m_refreshWanted = m_refreshWanted || m_task == Task::Refresh;
    m_task = task;
    m_took.start();
    emit statusChanged();
}

void ItemWindow::finish() {
    m_task = Task::None;
    m_rest.start(Duration(m_took.elapsed() * restAfterQuery));
    emit statusChanged();
}

template <class Request>
void ItemWindow::ask(Request request, AsyncLedger::OnResult<Request> onResult) {
    const quint64 generation = m_generation;
    m_operation = m_ledger.ask(
        std::move(request), this,
        [this, generation, onResult = std::move(onResult)](Request::Result result) {
            if (generation == m_generation) {
                onResult(std::move(result));
            }
        },
        [this, generation](const Failure& failure) {
            if (generation == m_generation) {
                finish();
                emit failed(failure);
            }
        });
}

void ItemWindow::fetch(End towards, const QString& cursor, int count,
                       const std::function<void(std::vector<ItemRow>, bool)>& onRows) {
    ListItems request{.query = m_query, .cursor = cursor, .limit = count};
    request.query.descending = m_query.descending == (towards == End::Finish);
    ask(request, [towards, onRows](ItemPage page) {
        if (towards == End::Start) {
            std::ranges::reverse(page.items);
        }
        onRows(std::move(page.items), !page.nextCursor.isEmpty());
    });
}

void ItemWindow::show(ItemQuery query) {
    m_query = std::move(query);
    // Rows of the last filter must not be acted on while a slow one is searching.
    m_atStart = m_atFinish = true;
    start(Task::Jump);
    m_rows.replaceAll({});
    jumpTo(End::Start);
}

void ItemWindow::jumpTo(End end) {
    m_live = true;
    start(Task::Jump);
    fetch(end == End::Start ? End::Finish : End::Start, {}, rowsPerFetch,
          [this, end](std::vector<ItemRow> rows, bool more) {
              m_atStart = end == End::Start || !more;
              m_atFinish = end == End::Finish || !more;
              m_behind = false;
              m_rows.replaceAll(std::move(rows));
              emit jumped(end);
              finish();
          });
}

void ItemWindow::extend(End end) {
    if (reaches(end) || isLoading() || !m_live || m_rows.size() == 0) {
        return;
    }
    start(Task::Extend);
    fetch(end, m_rows.at(end == End::Start ? 0 : m_rows.size() - 1).row.cursor, rowsPerFetch,
          [this, end](std::vector<ItemRow> rows, bool more) {
              (end == End::Start ? m_atStart : m_atFinish) = !more;
              m_rows.insertAt(end == End::Start ? 0 : m_rows.size(), std::move(rows));
              if (const int excess = m_rows.size() - windowRows; excess > 0) {
                  (end == End::Start ? m_atFinish : m_atStart) = false;
                  m_rows.removeRange(end == End::Start ? windowRows : 0, excess);
              }
              finish();
          });
}

void ItemWindow::cancel() {
    m_live = false;
    start(Task::None);
}

void ItemWindow::refresh() {
    m_refreshWanted = true;
    if (!m_live || m_task != Task::None || m_rest.isActive()) {
        return;
    }
    start(Task::Refresh);
    m_refreshWanted = false;
    const int pinned = std::min(m_rows.size(), std::max(m_pinnedRows(), m_atStart ? 0 : 1));
    if (pinned == 0) {
        refreshBelow(0);
    } else {
        refreshPinned(pinned);
    }
}

void ItemWindow::refreshPinned(int pinned) {
    RereadItems request{.query = m_query};
    for (int row = 0; row < pinned; ++row) {
        request.ids.push_back(m_rows.at(row).id());
    }
    ask(request, [this, pinned](RereadResult result) {
        m_behind = !result.noLongerMatching.empty();
        for (std::vector<ItemRow>* rows : {&result.matching, &result.noLongerMatching}) {
            for (ItemRow& fresh : *rows) {
                if (const int row = m_rows.rowOf(fresh.view.item.id); row >= 0) {
                    // It keeps its place, so it keeps the cursor of that place.
                    fresh.cursor = m_rows.at(row).row.cursor;
                    m_rows.updateAt(row, {.row = std::move(fresh), .departed = rows == &result.noLongerMatching});
                }
            }
        }
        refreshBelow(std::min(pinned, m_rows.size()));
    });
}

void ItemWindow::refreshBelow(int pinned) {
    const int count = std::clamp(m_rows.size() - pinned, rowsPerFetch, largestWindow);
    fetch(End::Finish, pinned == 0 ? QString() : m_rows.at(pinned - 1).row.cursor, count,
          [this, pinned](std::vector<ItemRow> rows, bool more) {
              mergeBelow(std::min(pinned, m_rows.size()), std::move(rows), more);
              if (pinned > 0 && m_atStart && !m_behind) {
                  lookForNewcomers(pinned);
              } else {
                  finish();
              }
          });
}

void ItemWindow::mergeBelow(int pinned, std::vector<ItemRow> fresh, bool more) {
    std::set<ItemId> above;
    for (int row = 0; row < pinned; ++row) {
        above.insert(m_rows.at(row).id());
    }
    std::erase_if(fresh, [&above](const ItemRow& each) { return above.contains(each.view.item.id); });
    int row = pinned;
    auto next = fresh.begin();
    for (; row < m_rows.size() && next != fresh.end() && m_rows.at(row).id() == next->view.item.id; ++row, ++next) {
        m_rows.updateAt(row, {.row = std::move(*next)});
    }
    if (row < std::min(m_pinnedRows(), m_rows.size())) {
        // The user has moved further down while this was being read.
        m_refreshWanted = true;
        return;
    }
    m_rows.removeRange(row, m_rows.size() - row);
    m_rows.insertAt(row, {std::move_iterator(next), std::move_iterator(fresh.end())});
    m_atFinish = !more;
    m_behind = m_behind && pinned > 0;
}

void ItemWindow::lookForNewcomers(int pinned) {
    fetch(End::Finish, {}, std::min(pinned, largestWindow), [this](const std::vector<ItemRow>& rows, bool) {
        m_behind =
            std::ranges::any_of(rows, [this](const ItemRow& each) { return m_rows.rowOf(each.view.item.id) < 0; });
        finish();
    });
}

} // namespace oncebook::console
