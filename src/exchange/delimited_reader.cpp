#include "core/spreadsheet_text.h"
#include "exchange/sheet.h"

#include <csv.h>
#include <map>

namespace oncebook {

namespace {

/// libcsv, giving whole rows. They are gathered and handed on afterwards, since its callbacks must not throw.
class CsvParser {
public:
    explicit CsvParser(char separator) {
        csv_init(&m_parser, CSV_REPALL_NL);
        csv_set_delim(&m_parser, static_cast<unsigned char>(separator));
        csv_set_blk_size(&m_parser, 4096);
        csv_set_space_func(&m_parser, [](unsigned char c) { return c == ' ' ? 1 : 0; });
    }
    ~CsvParser() { csv_free(&m_parser); }
    Q_DISABLE_COPY_MOVE(CsvParser)

    std::vector<SheetRow> feed(const QByteArray& text) {
        csv_parse(&m_parser, text.constData(), text.size(), onCell, onRowEnd, this);
        m_bytesInRow = m_rows.empty() ? m_bytesInRow + text.size() : 0;
        return std::exchange(m_rows, {});
    }

    [[nodiscard]] bool isRunningOn() const { return m_bytesInRow > limits::rowBytes; }
    bool endsInsideQuotes() {
        csv_set_opts(&m_parser, CSV_STRICT | CSV_STRICT_FINI);
        return csv_fini(&m_parser, nullptr, nullptr, nullptr) != 0;
    }
    [[nodiscard]] qint64 rowNumber() const { return m_row.number; }

private:
    static void onCell(void* text, size_t length, void* self) {
        static_cast<CsvParser*>(self)->m_row.cells
            << textOfCell(QString::fromUtf8(static_cast<const char*>(text), static_cast<qsizetype>(length)));
    }

    static void onRowEnd(int terminator, void* self) {
        CsvParser& parser = *static_cast<CsvParser*>(self);
        const bool endsCrLf = std::exchange(parser.m_lastTerminator, terminator) == '\r' && terminator == '\n'
                              && parser.m_row.cells.isEmpty();
        if (!endsCrLf) {
            const qsizetype width = parser.m_row.cells.size();
            parser.m_rows.push_back(std::exchange(parser.m_row, {.number = parser.m_row.number + 1}));
            parser.m_row.cells.reserve(width);
        }
    }

    csv_parser m_parser{};
    SheetRow m_row{.number = 1};
    std::vector<SheetRow> m_rows;
    int m_lastTerminator = 0;
    qsizetype m_bytesInRow = 0;
};

/// The one under which most rows are equally wide, and then the widest.
char separatorOf(const QByteArray& start) {
    std::pair<int, qsizetype> best{};
    char chosen = '\t';
    for (const char separator : {'\t', ';', ','}) {
        std::map<qsizetype, int> rowsOfWidth;
        for (const SheetRow& row : CsvParser(separator).feed(start + '\n')) {
            rowsOfWidth[row.cells.size()] += row.cells.size() > 1 ? 1 : 0;
        }
        for (const auto& [width, rows] : rowsOfWidth) {
            if (const std::pair score{rows, width}; rows > 0 && score > best) {
                best = score;
                chosen = separator;
            }
        }
    }
    return chosen;
}

} // namespace

void readDelimited(const SheetFile& file, const RowVisitor& visit) {
    std::optional<CsvParser> parser;
    bool wanted = true;
    const auto unclosedQuote = [&parser] {
        return badRequest(Text::tr("Row %1 has a quote that is never closed, or is longer than %2 bytes.")
                              .arg(parser.value().rowNumber())
                              .arg(limits::rowBytes));
    };
    readText(file, [&](const QByteArray& text) {
        if (!parser) {
            parser.emplace(separatorOf(text));
        }
        wanted = std::ranges::all_of(parser->feed(text), std::cref(visit));
        if (parser->isRunningOn()) {
            throw unclosedQuote();
        }
        return wanted;
    });
    if (wanted && parser && parser->endsInsideQuotes()) {
        throw unclosedQuote();
    }
}

} // namespace oncebook
