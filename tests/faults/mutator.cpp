#include "mutator.h"

namespace oncebook::test {

namespace {

QByteArray troublesomePiece(Dice& dice) {
    static const QByteArrayList pieces =
        QByteArray(
            "0 -1 00 60 9999 2147483647 2147483648 -2147483649 9223372036854775807 -9223372036854775808 "
            "99999999999999999999999 1e308 1e-999999999999 1e9223372036854775807 .. . , ; : * - + < >= = & % %00 %ff "
            "\" ' \\ \\u0000 \\ud800 | { } [ ] [0] ${ {{ ( ) / # null true NaN \t \n \r \r\n \xff \xc3 \xed\xa0\x80 "
            "\xef\xbb\xbf \u0301 \u00a0 \u0663 \uff11 \u0130 \u00df \U0001F600 주")
            .split(' ')
        + QByteArrayList{" ", QByteArray(1, '\0')};
    return dice.among(pieces);
}

} // namespace

QByteArray mutated(const QByteArrayList& samples, Dice& dice) {
    QByteArray bytes = dice.among(samples);
    for (int left = dice.among({1, 1, 1, 2, 2, 3, 6}); left > 0; --left) {
        const int start = dice.below(bytes.size() + 1);
        const int length = 1 + dice.below(dice.oneIn(4) ? 20 : 3);
        switch (dice.below(8)) {
        case 0:
            bytes.remove(start, dice.oneIn(4) ? bytes.size() : length);
            break;
        case 1:
            bytes.replace(start, 1, QByteArray(1, static_cast<char>(dice.below(256))));
            break;
        case 2:
            bytes.insert(start, bytes.mid(start, length).repeated(dice.among({1, 2, 70, 300})));
            break;
        case 3: {
            const QByteArray other = dice.among(samples);
            bytes.insert(start, other.mid(dice.below(other.size() + 1), qsizetype{length} * 4));
            break;
        }
        case 4:
            bytes.replace(start, 1, QByteArray::number(dice.below(10)));
            break;
        case 5:
            bytes.replace(start, length, troublesomePiece(dice));
            break;
        default:
            bytes.insert(start, troublesomePiece(dice));
        }
    }
    return bytes;
}

} // namespace oncebook::test
