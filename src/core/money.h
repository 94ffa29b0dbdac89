#pragma once

#include "core/json_form.h"

namespace oncebook {

/// An exact decimal, with up to 18 digits on each side of the point. Empty when none was given.
class Amount {
public:
    Amount() = default;
    static Amount parse(const QString& text);
    static Amount fromJson(const Json& json) { return parse(json.display()); }
    /// For text that was checked before it was stored.
    static Amount trusted(QString text);

    [[nodiscard]] const QString& text() const { return m_text; }
    [[nodiscard]] bool isEmpty() const { return m_text.isEmpty(); }
    bool operator==(const Amount&) const = default;

    /// Keeps the larger number of decimal places.
    Amount operator+(const Amount& other) const;
    /// Negative, zero or positive, as this is less than, equal to or more than `other`.
    [[nodiscard]] int compare(const Amount& other) const;

private:
    QString m_text;
};

struct Money {
    Amount amount;
    QString currency;

    /// Upper-cases the currency, and refuses one that is not a short code.
    [[nodiscard]] Money checked() const;
    bool operator==(const Money&) const = default;

    static void form(auto& self, auto&& field) {
        field("amount", self.amount);
        field("currency", self.currency);
    }
};

/// Adds `money` to the total of its currency.
void addTo(std::vector<Money>& totals, const Money& money);
/// The opposite, after which a total of nothing is left out.
void takeFrom(std::vector<Money>& totals, const Money& money);

} // namespace oncebook
