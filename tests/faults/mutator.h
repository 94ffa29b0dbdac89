#pragma once

#include "dice.h"

#include <QByteArrayList>

namespace oncebook::test {

/// One of the samples, with a few of the slips and insertions that parsers trip over.
QByteArray mutated(const QByteArrayList& samples, Dice& dice);

} // namespace oncebook::test
