#include "console/items/item_table_view.h"
#include "console/main_window.h"
#include "console_runs.h"

#include <QLineEdit>
#include <QMenuBar>
#include <QPushButton>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

namespace oncebook::benchmark {

namespace {

constexpr int rounds = 7;

/// Times what the user waits for: from the key or click until the rows that it asked for have been painted.
class Stopwatch : public QObject {
public:
    explicit Stopwatch(console::MainWindow& window)
        : m_window(window), m_table(window.findChild<console::ItemTableView*>()),
          m_rows(window.findChild<console::ItemWindow*>()) {
        m_table->viewport()->installEventFilter(this);
        connect(m_rows, &console::ItemWindow::jumped, this, [this] {
            m_arrived = true;
            m_table->viewport()->update();
        });
    }

    double time(const std::function<void()>& input) {
        m_arrived = m_painted = false;
        const double start = wallClock();
        input();
        runUntil([this] { return m_painted; });
        return wallClock() - start;
    }

    void report(const QString& what, const std::function<void()>& input, int times = rounds) {
        std::vector<double> taken;
        for (int i = 0; i < times; ++i) {
            taken.push_back(time(input));
            idleFor(150);
        }
        printTimes(what + QString::asprintf("  [%d rows]", m_table->model()->rowCount()), taken);
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::keyClick(m_window.windowHandle(), key, modifiers);
    }

    void filter(const QString& text) const {
        auto* bar = m_window.findChild<QLineEdit*>("filter");
        bar->setText(text);
        QTest::keyClick(bar, Qt::Key_Return);
    }

    void sortBy(SortColumn column) const { emit m_table->sortChosen(column); }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        m_painted = m_painted || (m_arrived && event->type() == QEvent::Paint);
        return false;
    }

private:
    console::MainWindow& m_window;
    console::ItemTableView* m_table;
    console::ItemWindow* m_rows;
    bool m_arrived = false;
    bool m_painted = false;
};

void measureLists(Stopwatch& watch, qint64 items) {
    // Another one each time, so that no answer is in a cache.
    const auto anyOrder = [items] {
        return QString::number(104'000 + QRandomGenerator::global()->bounded(items * 2 / 5));
    };
    const auto filter = [&watch](const QString& text) { watch.report(text, [&] { watch.filter(text); }); };
    watch.report("queue: needs a person", [&] { watch.press(Qt::Key_1, Qt::ControlModifier); });
    watch.report("queue: failed", [&] { watch.press(Qt::Key_4, Qt::ControlModifier); });
    watch.report("all items", [&] { watch.press(Qt::Key_7, Qt::ControlModifier); });
    watch.report("jump to the end", [&] { watch.press(Qt::Key_End); });
    watch.report("sort by last change", [&] { watch.sortBy(SortColumn::Updated); });
    watch.report("sort by key", [&] { watch.sortBy(SortColumn::Key); });
    watch.report("jump to the end, by key", [&] { watch.press(Qt::Key_End); });
    watch.time([&] { watch.press(Qt::Key_7, Qt::ControlModifier); });
    watch.report("key:EXACT", [&] { watch.filter("key:SO-" + anyOrder()); });
    watch.report("key:PREFIX*", [&] { watch.filter("key:SO-" + anyOrder().left(4) + u'*'); });
    watch.report("run:ID",
                 [&] { watch.filter("run:" + QString::number(71'100 + QRandomGenerator::global()->bounded(600))); });
    filter("flow:supplier-order state:done");
    filter("source:zapier");
    filter("batch:restock*");
    filter("created:" + QDate::currentDate().addDays(-20).toString(Qt::ISODate));
    watch.report("rare substring: digits", [&] { watch.filter(anyOrder()); });
    filter("stocktaking");
    filter("сковорода");
    filter("서울");
}

/// Whatever else could keep the GUI thread busy: scrolling, each page for the first time, and dialogs.
void visitEverything(console::MainWindow& window, Stopwatch& watch) {
    auto* application = dynamic_cast<WatchedApplication*>(QCoreApplication::instance());
    const auto report = [application](const QString& what) {
        print("longest GUI event (work, wall): " + what,
              QString::asprintf("%9.1f ms   %.1f", std::exchange(application->longestWork, 0),
                                std::exchange(application->longestWall, 0)));
    };
    report("the lists above");
    watch.time([&] { watch.press(Qt::Key_7, Qt::ControlModifier); });
    for (int page = 0; page < 300; ++page) {
        watch.press(Qt::Key_PageDown);
        idleFor(15);
    }
    report("300 pages down");
    for (const QAction* place : window.menuBar()->actions().at(2)->menu()->actions()) {
        if (!place->icon().isNull()) {
            QTimer::singleShot(0, place, &QAction::trigger);
            idleFor(200);
        }
    }
    report("every page");
    watch.time([&] { watch.press(Qt::Key_4, Qt::ControlModifier); });
    for (const Qt::Key key : {Qt::Key_R, Qt::Key_H, Qt::Key_K}) {
        window.activateWindow();
        idleFor(200);
        watch.press(key, Qt::ControlModifier);
        idleFor(200);
        QApplication::activeModalWidget()->close();
    }
    report("three dialogs");
}

} // namespace

void runConsole(const QString& ledger, double launchedAt, bool launchOnly) {
    const QTemporaryDir folder;
    console::Preferences preferences(folder.filePath("console.ini"));
    {
        console::MainWindow window(preferences, {.location = ledger});
        window.show();
        runUntil([&window] { return window.centralWidget() != nullptr && window.windowHandle()->isExposed(); });
        QCoreApplication::processEvents();
        const double overview = wallClock() - launchedAt;
        Stopwatch watch(window);
        watch.time([&window] { window.findChild<QPushButton*>("attentionButton")->click(); });
        print("launch to the overview, and on to the first rows",
              QString::asprintf("%9.1f ms   %.1f", overview, wallClock() - launchedAt));
        if (!launchOnly) {
            window.activateWindow();
            idleFor(500);
            auto* application = dynamic_cast<WatchedApplication*>(QCoreApplication::instance());
            application->longestWall = application->longestWork = 0;
            measureLists(watch, window.session()->summary().total.states.total());
            visitEverything(window, watch);
            printPeakMemory();
        }
    }
    console::Backstage::waitForAll();
}

} // namespace oncebook::benchmark
