#pragma once

#include "ledger/requests/incident_figures.h"

namespace oncebook {

/// The managers' report, in the program's language. It holds keys and amounts, and no payloads.

struct ReportCell {
    QString text;
    QString number; ///< the same as a plain decimal, for a spreadsheet

    ReportCell(QString words = {}, QString plain = {}) : text(std::move(words)), number(std::move(plain)) {}
};

struct ReportTable {
    QString title;
    QString note;
    QStringList headings;
    std::vector<std::vector<ReportCell>> rows;
    /// Its columns after the first count the blocked, the suspected and the escaped.
    bool isChart = false;
};

struct IncidentReport {
    QString title;
    QStringList lead;
    std::vector<ReportTable> tables;

    static IncidentReport of(const IncidentFigures& figures);
    /// One file with nothing to fetch, in the part of HTML that QTextDocument prints too.
    [[nodiscard]] QString html() const;
    [[nodiscard]] QByteArray workbook() const;
};

/// Red, green and blue of each kind in a chart, from the blocked to the escaped.
constexpr std::array<quint32, 3> kindColors{0x6C9BD2, 0xE0A030, 0xBE272D};

} // namespace oncebook
