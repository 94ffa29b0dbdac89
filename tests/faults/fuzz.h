#pragma once

#include <QByteArrayList>

#include <functional>

namespace oncebook::test {

/// Throws if something that must hold of a parser's result does not.
void insist(bool holds, const char* what);

/// Fails the test unless `parse` answers every mutation of the samples with a result, or with a Failure that blames
/// the input. One that is `cost` times as slow as a plain parser gets that many times fewer.
void fuzz(const QByteArrayList& samples, const std::function<void(const QByteArray&)>& parse, int cost = 1);

} // namespace oncebook::test
