#pragma once

#include "core/key.h"
#include "core/money.h"

/// How the rows of a list are told apart, and put in order.
namespace oncebook {

/// The same for rows that are equal as JSON values in `fields`, or in all but `except` if none is named.
QString rowDigest(const Json& row, const QStringList& fields, const QStringList& except);

/// From the named fields. With none, a lone string or number is its own key, and anything else goes by its digest.
Key rowKey(const Json& row, const QStringList& fields, const QStringList& except);

/// These give a value's place in an order as an exact number, or refuse a value that has none.
Amount placeOfNumber(const QString& text);
Amount placeOfTime(const QString& text);

} // namespace oncebook
