#include "core/money.h"

#include <QRegularExpression>

#include <boost/multiprecision/cpp_int.hpp>

namespace oncebook {

namespace {

using Units = boost::multiprecision::int256_t;

qsizetype decimalPlaces(const QString& text) {
    const qsizetype point = text.indexOf(u'.');
    return point < 0 ? 0 : text.size() - point - 1;
}

Units unitsOf(const QString& text, qsizetype places) {
    Units units = 0;
    for (const QChar c : text + QString(places - decimalPlaces(text), u'0')) {
        if (c.isDigit()) {
            units = units * 10 + c.digitValue();
        }
    }
    return text.startsWith(u'-') ? -units : units;
}

} // namespace

Amount Amount::parse(const QString& text) {
    static const QRegularExpression shape(R"(^-?[0-9]{1,18}(?:\.[0-9]{1,18})?\z)");
    const QString trimmed = text.trimmed();
    if (!trimmed.isEmpty() && !shape.match(trimmed).hasMatch()) {
        throw badRequest(
            Text::tr("“%1” is not an amount. Write digits with a decimal point and no grouping, such as 1234.50.")
                .arg(shortened(text, 40)));
    }
    return trusted(trimmed);
}

Amount Amount::trusted(QString text) {
    Amount amount;
    amount.m_text = std::move(text);
    return amount;
}

Amount Amount::operator+(const Amount& other) const {
    const qsizetype places = std::max(decimalPlaces(m_text), decimalPlaces(other.m_text));
    const Units sum = unitsOf(m_text, places) + unitsOf(other.m_text, places);
    QString digits = QString::fromStdString(abs(sum).str()).rightJustified(places + 1, u'0');
    if (places > 0) {
        digits.insert(digits.size() - places, u'.');
    }
    return trusted(sum < 0 ? u'-' + digits : digits);
}

int Amount::compare(const Amount& other) const {
    const qsizetype places = std::max(decimalPlaces(m_text), decimalPlaces(other.m_text));
    return unitsOf(m_text, places).compare(unitsOf(other.m_text, places));
}

Money Money::checked() const {
    static const QRegularExpression shape(R"(^[A-Z][A-Z0-9]{2,7}\z)");
    const QString code = currency.trimmed().toUpper();
    if (!code.isEmpty() && !shape.match(code).hasMatch()) {
        throw badRequest(Text::tr("“%1” is not a currency code such as USD or KRW.").arg(shortened(currency, 40)));
    }
    return {.amount = amount, .currency = code};
}

void addTo(std::vector<Money>& totals, const Money& money) {
    if (money.amount.isEmpty()) {
        return;
    }
    const auto total = std::ranges::find(totals, money.currency, &Money::currency);
    if (total == totals.end()) {
        totals.push_back(money);
    } else {
        total->amount = total->amount + money.amount;
    }
}

void takeFrom(std::vector<Money>& totals, const Money& money) {
    if (const QString& text = money.amount.text(); !text.isEmpty()) {
        addTo(totals, {Amount::trusted(text.startsWith(u'-') ? text.mid(1) : u'-' + text), money.currency});
        std::erase_if(totals, [](const Money& total) { return total.amount.compare(Amount::trusted("0")) == 0; });
    }
}

} // namespace oncebook
