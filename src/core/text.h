#pragma once

#include <QCoreApplication>
#include <QString>

namespace oncebook {

/// The translation context of every sentence that is not the console's own.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(oncebook::Text)
};

/// The form in which two texts are equal whatever their letter case or Unicode composition.
QString folded(const QString& text);

/// `text`, cut to `length` with an ellipsis. Never splits a character.
QString shortened(const QString& text, qsizetype length);

/// One line with no control characters, so that outside text cannot steer a terminal or break a row.
QString oneLine(const QString& text);

/// Trims a name or reference that a caller gave for `field`, and refuses one that is long or not one line.
QString checkedLabel(const QString& text, const char* field);

bool isLoopbackHost(const QString& host);

/// Takes as long wherever the first difference lies.
bool sameSecret(const QString& a, const QString& b);

/// Text that cannot be guessed: 128 random bits in hexadecimal.
QString randomId();

} // namespace oncebook
