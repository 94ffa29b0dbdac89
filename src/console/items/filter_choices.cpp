#include "console/items/filter_choices.h"

#include "console/dialogs/name_dialog.h"
#include "console/look/formats.h"
#include "console/look/marks.h"

#include <QComboBox>
#include <QMenu>

namespace oncebook::console {

namespace {
constexpr qsizetype recentFiltersKept = 12;
} // namespace

FilterChoices::FilterChoices(Desk& desk, Widgets widgets, QWidget* parent)
    : QObject(parent), m_desk(desk), m_widgets(widgets) {
    widgets.state->addItem(tr("Any state"));
    for (const Status status : valuesOf<Status>()) {
        const Mark mark = markOf(status);
        widgets.state->addItem(icon(mark.icon, mark.tone), mark.text, writeTerm(status));
    }
    widgets.state->setMaxVisibleItems(widgets.state->count());
    widgets.time->addItem(tr("Any time"));
    widgets.time->addItem(tr("Last hour"), "age:<1h");
    widgets.time->addItem(tr("Last 24 hours"), "age:<24h");
    widgets.time->addItem(tr("Last 7 days"), "age:<7d");
    widgets.time->addItem(tr("Over a day old"), "age:>24h");
    listFlows();
    follow(widgets.state, FilterField::State);
    follow(widgets.flow, FilterField::Flow);
    follow(widgets.time, FilterField::Age);
    connect(&desk.session, &Session::flowsChanged, this, &FilterChoices::listFlows);
    connect(widgets.views, &QMenu::aboutToShow, this, &FilterChoices::fillViews);
}

void FilterChoices::listFlows() {
    m_widgets.flow->clear();
    m_widgets.flow->addItem(tr("Any flow"));
    for (const Flow& flow : m_desk.session.flows()) {
        m_widgets.flow->addItem(flow.name, writeTerm(FilterField::Flow, flow.name));
    }
    reflect(m_filter);
}

void FilterChoices::follow(QComboBox* box, FilterField field) {
    box->setPlaceholderText(tr("As typed"));
    connect(box, &QComboBox::activated, this,
            [this, box, field] { emit chosen(withTermReplaced(m_filter, field, box->currentData().toString())); });
}

void FilterChoices::reflect(const QString& filter) {
    m_filter = filter;
    reflectIn(m_widgets.state, FilterField::State);
    reflectIn(m_widgets.flow, FilterField::Flow);
    reflectIn(m_widgets.time, FilterField::Age);
}

void FilterChoices::reflectIn(QComboBox* box, FilterField field) const {
    QStringList terms;
    for (const WrittenTerm& term : splitFilter(m_filter)) {
        if (term.field.toLower() == nameOf(field)) {
            terms << m_filter.mid(term.start, term.length);
        }
    }
    box->setCurrentIndex(terms.isEmpty() ? 0 : box->findData(terms.join(u' '), Qt::UserRole, Qt::MatchFixedString));
}

void FilterChoices::remember() {
    if (m_filter.trimmed().isEmpty()) {
        return;
    }
    m_desk.preferences.change([filter = m_filter.trimmed()](Choices& choices) {
        choices.recentFilters.removeAll(filter);
        choices.recentFilters = (QStringList{filter} + choices.recentFilters).mid(0, recentFiltersKept);
    });
}

void FilterChoices::saveView() {
    auto* dialog =
        new NameDialog(tr("Save this view"),
                       tr("It will be listed at the side, and will show whatever matches its filter at the time."),
                       tr("Save"), m_widgets.state->window());
    connect(dialog, &NameDialog::named, this, [this, dialog, filter = m_filter.trimmed()](const QString& name) {
        m_desk.preferences.change([&](Choices& choices) {
            std::erase_if(choices.views, [&name](const SavedView& view) { return view.name == name; });
            choices.views.push_back({name, filter});
        });
        dialog->accept();
    });
    dialog->open();
}

void FilterChoices::fillViews() {
    QMenu* menu = m_widgets.views;
    menu->clear();
    const auto offer = [this, menu](const QString& caption, const QString& filter) {
        menu->addAction(plainCaption(shortened(caption, 70)), this, [this, filter] { emit chosen(filter); });
    };
    const auto heading = [menu](const QString& text) {
        menu->addSeparator();
        menu->addAction(text)->setEnabled(false);
    };
    menu->addAction(icon(Icon::View), tr("Save this view…"), this, &FilterChoices::saveView)
        ->setEnabled(!m_filter.trimmed().isEmpty());
    for (const SavedView& view : m_desk.preferences->views) {
        if (view.filter == m_filter.trimmed()) {
            menu->addAction(plainCaption(tr("Remove the view “%1”").arg(view.name)), this, [this, name = view.name] {
                m_desk.preferences.change([&name](Choices& choices) {
                    std::erase_if(choices.views, [&name](const SavedView& each) { return each.name == name; });
                });
            });
        }
    }
    if (!m_desk.preferences->views.empty()) {
        heading(tr("Saved views"));
    }
    for (const SavedView& view : m_desk.preferences->views) {
        offer(view.name, view.filter);
    }
    if (!m_desk.preferences->recentFilters.isEmpty()) {
        heading(tr("Recent filters"));
    }
    for (const QString& filter : m_desk.preferences->recentFilters) {
        offer(filter, filter);
    }
    heading(tr("Examples"));
    for (const QString& example :
         QStringList{"state:failed,stuck age:>2h", "created:today -state:done", "amount:>=100", "key:SO-48*"}) {
        offer(example, example);
    }
}

} // namespace oncebook::console
