#pragma once

#include "console/look/icons.h"

#include <QListWidget>

namespace oncebook::console {

/// The list of places to go. Each entry stands for an action, whose text and icon it shows.
class Sidebar : public QListWidget {
    Q_OBJECT

public:
    explicit Sidebar(QWidget* parent = nullptr);

    void addHeading(const QString& text);
    void addPlace(QAction* action);
    /// Removes the entries from `row` on.
    void truncate(int row);

    void setCount(const QAction* action, qint64 count);
    /// Marks where the user is, without going there.
    void mark(const QAction* action);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QListWidgetItem* entryOf(const QAction* action) const;
};

} // namespace oncebook::console
