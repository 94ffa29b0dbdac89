#pragma once

#include "console/look/theme.h"
#include "core/language.h"

#include <QObject>
#include <QThreadPool>

namespace oncebook::console {

struct SavedView {
    QString name;
    QString filter;
};

struct Layout {
    QByteArray window;
    QByteArray splitter;
    QStringList columns; ///< the default ones, when empty
    std::map<QString, int> columnWidths;
};

struct Choices {
    Theme theme = Theme::System;
    Language language = Language::System;
    Layout layout;
    QString lastFilter;
    QStringList recentFilters;
    QStringList recentLedgers;
    std::vector<SavedView> views;
};

/// What the console remembers between runs. Read once, before any window shows, and written off the GUI thread.
class Preferences : public QObject {
    Q_OBJECT

public:
    /// In the user's configuration folder, unless a file is given.
    explicit Preferences(QString path = {});

    const Choices* operator->() const { return &m_choices; }
    const Choices& operator*() const { return m_choices; }
    void change(const std::function<void(Choices&)>& edit);

signals:
    void changed();

private:
    QString m_path;
    Choices m_choices;
    QThreadPool m_writer;
};

} // namespace oncebook::console
