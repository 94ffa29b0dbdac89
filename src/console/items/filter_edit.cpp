#include "console/items/filter_edit.h"

#include "console/look/icons.h"
#include "core/filter_syntax.h"

#include <QAbstractItemView>
#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>

namespace oncebook::console {

namespace {
constexpr Duration typingPause = 200ms;
/// Half a term is not a mistake yet.
constexpr Duration patienceWithMistakes = 700ms;
constexpr int longestFilter = 1'000'000;
} // namespace

FilterEdit::FilterEdit(QWidget* parent) : QLineEdit(parent), m_sign(addAction(icon(Icon::Search), LeadingPosition)) {
    setMaxLength(longestFilter);
    setClearButtonEnabled(true);
    m_sign->setText(tr("Filter"));
    m_completer.setModel(&m_choices);
    m_completer.setWidget(this);
    m_completer.setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_completer.setMaxVisibleItems(14);
    m_pause.setSingleShot(true);
    connect(this, &QLineEdit::textEdited, this, &FilterEdit::onEdited);
    connect(&m_pause, &QTimer::timeout, this, [this] { submit(false); });
    connect(&m_completer, qOverload<const QString&>(&QCompleter::activated), this, &FilterEdit::complete);
}

void FilterEdit::setFilter(const QString& filter) {
    m_pause.stop();
    if (filter != text()) {
        setText(filter);
    }
    setMistake(std::nullopt);
}

void FilterEdit::onEdited() {
    if (text().contains(u'\n') || text().contains(u'\r')) {
        const QString pasted = QGuiApplication::clipboard()->text();
        const QString keys = termForPastedKeys(pasted);
        setText(keys.isEmpty() ? oneLine(text())
                               : text().replace("key:" + pasted, pasted).replace(pasted, u' ' + keys + u' ').trimmed());
    }
    offerCompletions(false);
    m_pause.start(findMistake() ? patienceWithMistakes : typingPause);
}

void FilterEdit::offerCompletions(bool evenIfBlank) {
    const QString typed = text().left(cursorPosition());
    const Completion completion = completeFilter(typed, m_vocabulary);
    if (completion.choices.isEmpty() || (!evenIfBlank && (typed.isEmpty() || typed.back().isSpace()))) {
        m_completer.popup()->hide();
        return;
    }
    m_completionStart = completion.start;
    m_choices.setStringList(completion.choices);
    m_completer.complete(QRect(std::max(0, cursorRect().left() - 40), 0, 280, height()));
    m_completer.popup()->setCurrentIndex({});
}

void FilterEdit::complete(const QString& choice) {
    m_completer.popup()->hide();
    setSelection(static_cast<int>(m_completionStart), cursorPosition() - static_cast<int>(m_completionStart));
    insert(choice);
}

std::optional<FilterMistake> FilterEdit::findMistake() const {
    try {
        parseFilter(text(), instantOf(QDateTime::currentDateTimeUtc()), QTimeZone::utc());
    } catch (const FilterMistake& mistake) {
        return mistake;
    }
    for (const WrittenTerm& term : splitFilter(text())) {
        for (const WrittenValue& value : term.values) {
            if (term.field.toLower() == nameOf(FilterField::Flow) && !value.isPrefix
                && !m_vocabulary.flows.contains(value.text, Qt::CaseInsensitive)) {
                return FilterMistake(tr("There is no flow named “%1”.").arg(shortened(value.text, 80)), value.start,
                                     value.length);
            }
        }
    }
    return std::nullopt;
}

void FilterEdit::submit(bool entered) {
    m_pause.stop();
    const std::optional<FilterMistake> mistake = findMistake();
    setMistake(m_completer.popup()->isVisible() ? std::nullopt : mistake);
    if (!mistake) {
        emit filterTyped(text(), entered);
    } else if (entered) {
        setCursorPosition(static_cast<int>(mistake->start() + mistake->length()));
    }
}

void FilterEdit::setMistake(std::optional<FilterMistake> mistake) {
    m_mistake = std::move(mistake);
    m_sign->setIcon(m_mistake ? icon(Icon::Warning, Tone::Danger) : icon(Icon::Search));
    emit mistakeChanged(m_mistake ? m_mistake->message() : QString());
    update();
}

void FilterEdit::keyPressEvent(QKeyEvent* event) {
    QAbstractItemView* popup = m_completer.popup();
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (popup->isVisible() && isEnter && popup->currentIndex().isValid()) {
        complete(popup->currentIndex().data().toString());
    } else if (isEnter) {
        popup->hide();
        submit(true);
    } else if (event->key() == Qt::Key_Down && !popup->isVisible()) {
        offerCompletions(true);
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

bool FilterEdit::focusNextPrevChild(bool next) {
    if (!m_completer.popup()->isVisible()) {
        return QLineEdit::focusNextPrevChild(next);
    }
    complete(m_choices.stringList().value(std::max(0, m_completer.popup()->currentIndex().row())));
    return true;
}

void FilterEdit::paintEvent(QPaintEvent* event) {
    QLineEdit::paintEvent(event);
    if (!m_mistake || m_pause.isActive()) {
        return;
    }
    // Only the cursor's place is known, so the others are measured from it.
    const auto placeOf = [this](qsizetype index) {
        return cursorRect().center().x() + fontMetrics().horizontalAdvance(text().left(index))
               - fontMetrics().horizontalAdvance(text().left(cursorPosition()));
    };
    const int left = std::max(placeOf(m_mistake->start()), 24);
    const int right = std::min(placeOf(m_mistake->start() + m_mistake->length()), width() - 24);
    QPolygonF wave;
    for (int x = left; x <= right; x += 2) {
        wave << QPointF(x, height() - 5 - ((x - left) % 4));
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colors().danger, 1.4));
    painter.drawPolyline(wave);
}

} // namespace oncebook::console
