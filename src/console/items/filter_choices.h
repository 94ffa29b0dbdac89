#pragma once

#include "console/session/desk.h"

class QComboBox;
class QMenu;

namespace oncebook::console {

/// The drop-downs and the Views menu beside the filter. They write the terms that one would otherwise type.
class FilterChoices : public QObject {
    Q_OBJECT

public:
    struct Widgets {
        QComboBox* state;
        QComboBox* flow;
        QComboBox* time;
        QMenu* views;
    };

    FilterChoices(Desk& desk, Widgets widgets, QWidget* parent);

    void reflect(const QString& filter);
    void remember();
    void saveView();

signals:
    void chosen(const QString& filter);

private:
    void listFlows();
    void fillViews();
    void follow(QComboBox* box, FilterField field);
    void reflectIn(QComboBox* box, FilterField field) const;

    Desk& m_desk;
    Widgets m_widgets;
    QString m_filter;
};

} // namespace oncebook::console
