#pragma once

#include "measure.h"

#include <QApplication>

namespace oncebook::benchmark {

/// Notes the longest that one event has kept the GUI thread.
class WatchedApplication : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override;

    double longestWall = 0;
    double longestWork = 0; ///< without the time for which other processes had the core

private:
    int m_depth = 0;
};

/// Each runs in a process of its own, so that launch and memory are its own.
void runConsole(const QString& ledger, double launchedAt, bool launchOnly);
void runTableModel(const QString& ledger, const QString& columns);

} // namespace oncebook::benchmark
