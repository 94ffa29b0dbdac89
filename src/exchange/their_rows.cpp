#include "exchange/their_rows.h"

#include <set>

namespace oncebook {

// None of these can hold a control character, so tabs and a NUL keep them apart.
void TheirRows::add(const QString& matchedOn, const TheirRecord& record) {
    const QByteArray text = matchedOn.toUtf8();
    m_rows.push_back({.start = m_bytes.size(),
                      .length = static_cast<quint32>(text.size()),
                      .number = static_cast<quint32>(record.row)});
    const auto unlessSame = [&matchedOn](const QString& value) { return value == matchedOn ? "\x01" : value; };
    const QByteArray rest = QStringList{unlessSame(record.key), unlessSame(record.externalId),
                                        record.money.amount.text(), record.money.currency}
                                .join(u'\t')
                                .toUtf8();
    m_bytes.append(text.constData(), text.size()).append(rest.constData(), rest.size()).push_back('\0');
}

void TheirRows::sort() {
    std::ranges::stable_sort(m_rows, {}, [this](const Row& row) { return textOf(row); });
}

std::optional<size_t> TheirRows::find(const QString& matchedOn) const {
    const QByteArray bytes = matchedOn.toUtf8();
    const std::string_view text(bytes.constData(), bytes.size());
    const auto found = std::ranges::lower_bound(m_rows, text, {}, [this](const Row& row) { return textOf(row); });
    return found != m_rows.end() && textOf(*found) == text ? std::optional<size_t>(found - m_rows.begin())
                                                           : std::nullopt;
}

TheirRecord TheirRows::recordAt(size_t place) const {
    TheirRecord record;
    std::set<QString> ids;
    for (size_t i = place; i < size() && (i == place || !startsRecord(i)); ++i) {
        const QStringList fields =
            QString::fromUtf8(&m_bytes[m_rows[i].start + m_rows[i].length]).replace(u'\x01', matchedOn(i)).split(u'\t');
        const bool isNewRecord = fields.at(1).isEmpty() || ids.insert(fields.at(1)).second;
        if (i == place) {
            record = {.key = fields.at(0),
                      .externalId = fields.at(1),
                      .money = {Amount::trusted(fields.at(2)), fields.at(3)},
                      .row = m_rows[i].number};
        } else if (!isNewRecord && fields.at(1) == record.externalId && !fields.at(2).isEmpty()) {
            record.money.amount = record.money.amount + Amount::trusted(fields.at(2));
        }
        record.times += isNewRecord ? 1 : 0;
    }
    return record;
}

} // namespace oncebook
