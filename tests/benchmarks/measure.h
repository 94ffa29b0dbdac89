#pragma once

#include <QCoreApplication>
#include <QEventLoop>
#include <QFile>
#include <QTimer>

#include <cstdio>
#include <ctime>
#include <functional>

namespace oncebook::benchmark {

inline void print(const QString& what, const QString& figure) {
    std::puts(qPrintable(what.leftJustified(52) + figure));
    static_cast<void>(std::fflush(stdout));
}

inline double millisecondsOn(clockid_t clock) {
    timespec now{};
    ::clock_gettime(clock, &now);
    return (static_cast<double>(now.tv_sec) * 1e3) + (static_cast<double>(now.tv_nsec) / 1e6);
}

inline double wallClock() {
    return millisecondsOn(CLOCK_MONOTONIC);
}

inline void printTimes(const QString& what, std::vector<double> times) {
    std::ranges::sort(times);
    print(what, QString::asprintf("%9.2f ms   worst %.1f", times.at(times.size() / 2), times.back()));
}

inline void printPeakMemory(const QString& process = "self") {
    QFile status("/proc/" + process + "/status");
    status.open(QIODevice::ReadOnly);
    print(
        "peak memory",
        QString::asprintf("%9d MB", QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).toInt() / 1024));
}

inline void runUntil(const std::function<bool()>& condition) {
    while (!condition()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

inline void idleFor(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

inline double timed(const std::function<void()>& work) {
    const double start = wallClock();
    work();
    return wallClock() - start;
}

} // namespace oncebook::benchmark
