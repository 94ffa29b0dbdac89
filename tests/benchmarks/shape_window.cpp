#include "console/console_driver.h"
#include "console/items/item_table_view.h"
#include "core/filter_syntax.h"
#include "measure.h"
#include "shapes.h"

#include <QMenuBar>

namespace oncebook::benchmark {

namespace {

/// Times from an input until every request that it led to has been answered, and the window is painted.
class TimedWindow {
public:
    explicit TimedWindow(const Trial& trial) : m_console(trial.location, {.clock = systemTime, .token = trial.token}) {}

    [[nodiscard]] const test::Console* operator->() const { return &m_console; }

    void settle() const {
        // Twice, since an answer may start a timer of no length, which asks again.
        for (int pass = 0; pass < 2; ++pass) {
            QCoreApplication::processEvents();
            runUntil([this] { return m_console.window().session()->ledger().isIdle(); });
        }
        m_console.front()->repaint();
    }

    void time(const QString& what, const std::function<void()>& input) {
        timings.emplace_back("window: " + what, timed([&] {
                                 input();
                                 settle();
                             }));
        idleFor(100);
        settle();
    }

    Timings timings;

private:
    test::Console m_console;
};

void visitPlaces(TimedWindow& window) {
    for (QAction* place : window->window().menuBar()->actions().at(2)->menu()->actions()) {
        if (!place->icon().isNull()) {
            window.time(place->iconText(), [place] { place->trigger(); });
        }
    }
}

void workOnItems(TimedWindow& window, const Shape& shape) {
    window->press("Ctrl+7");
    window.settle();
    auto* table = window->the<console::ItemTableView>("table");
    window.time("jump to the end", [&] { window->press("End"); });
    for (const SortColumn column : valuesOf<SortColumn>()) {
        window.time("sort by " + nameOf(column), [&] { emit table->sortChosen(column); });
    }
    window->filter(writeTerm(FilterField::Key, keyNumbered(shape, 0)));
    idleFor(300);
    window.settle();
    window.time("the dialog for a note", [&] { window->action(Action::Note)->trigger(); });
    window->the("reason")->setFocus();
    window->type("Seen");
    window.time("recording it", [&] { window->click("confirmButton"); });

    window->press("Ctrl+4");
    window.settle();
    if (window->keys().size() > 1) {
        table->setFocus();
        window->press("Ctrl+A");
        window.time("the preview of dismissing all failed", [&] { window->action(Action::Dismiss)->trigger(); });
        window->press("Escape");
    }
}

} // namespace

Timings timeWindow(const Trial& trial) {
    const double start = wallClock();
    TimedWindow window(trial);
    window.settle();
    window.timings.emplace_back("window: opening", wallClock() - start);
    visitPlaces(window);
    workOnItems(window, trial.shape);
    return window.timings;
}

} // namespace oncebook::benchmark
