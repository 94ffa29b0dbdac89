#pragma once

#include <QStringList>

/// Which stored keys a person may have meant when typing one.
namespace oncebook {

/// The longest run of digits, or else of letters and digits: what survives a forgotten prefix or separator.
QString keyCore(const QString& key);

/// The key in another letter case, with a character dropped, two swapped, or a look-alike in place of one.
QStringList likelyTypos(const QString& key);

/// The same but for case, separators, a missing start or end, or one of the typos above.
/// The next number in a sequence is not a near match, or every key would have some.
bool looksLike(const QString& typed, const QString& stored);

} // namespace oncebook
