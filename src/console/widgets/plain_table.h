#pragma once

#include "console/look/marks.h"

#include <QTableView>

namespace oncebook::console {

struct Cell {
    QString text;
    Tone tone = Tone::Plain;
    std::optional<Icon> icon;
    QString tip; ///< the text itself, when empty

    Cell() = default;
    Cell(QString plain, Tone shade = Tone::Plain, QString hint = {})
        : text(std::move(plain)), tone(shade), tip(std::move(hint)) {}
    Cell(const Mark& mark) : text(mark.text), tone(mark.tone), icon(mark.icon) {}

    /// What a model gives for `role`.
    [[nodiscard]] QVariant data(int role) const;
    bool operator==(const Cell&) const = default;
};

QVariant columnAlignment(bool numeric);

/// What the console's tables have in common: rows of one height, copying, and words for when there are none.
class PlainTable : public QTableView {
    Q_OBJECT

public:
    explicit PlainTable(QWidget* parent = nullptr);

    void setEmptyText(const QString& headline, const QString& advice = {});
    [[nodiscard]] QString emptyText() const { return m_headline; }

    /// In ascending order. Never asks the selection for its cells, of which there can be very many.
    [[nodiscard]] std::vector<int> selectedRows() const;
    /// As tab-separated text that a spreadsheet takes for text.
    void copySelectedRows() const;
    /// For a table whose cells are links.
    void setChosenByClick();
    /// -1 when the pointer is elsewhere.
    [[nodiscard]] int rowUnderPointer() const;

signals:
    void pointerLeft();
    /// By Enter or a double click, or by one click where `setChosenByClick` says so.
    void chosen(const QModelIndex& index);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    QString m_headline;
    QString m_advice;
    std::optional<int> m_pointerY;
};

} // namespace oncebook::console
