#include "fuzz.h"

#include "mutator.h"
#include "support/checks.h"

namespace oncebook::test {

void insist(bool holds, const char* what) {
    if (!holds) {
        throw std::logic_error(what);
    }
}

void fuzz(const QByteArrayList& samples, const std::function<void(const QByteArray&)>& parse, int cost) {
    const int inputs = std::max(1, countFrom("ONCEBOOK_FUZZ_INPUTS", 5000) / cost);
    const bool showsEach = qEnvironmentVariableIsSet("ONCEBOOK_FUZZ_SHOW");
    Dice dice(firstSeed());
    int accepted = 0;
    for (int number = 0; number < inputs; ++number) {
        const QByteArray input = mutated(samples, dice);
        const auto spelled = [&input] { return input.toPercentEncoding(" !\"#$&'()*+,/:;<=>?@[\\]^{|}"); };
        if (showsEach) {
            QTextStream(stdout) << spelled() << Qt::endl;
        }
        QByteArray fault;
        try {
            parse(input);
            ++accepted;
        } catch (const Failure& failure) {
            // The ledger turns any other exception into a storage problem.
            if (failure.problem() == Problem::Storage || failure.message().isEmpty()) {
                fault = QByteArray("Failure: ") + failure.what();
            }
        } catch (const std::exception& error) {
            fault = error.what();
        }
        QVERIFY2(fault.isEmpty(),
                 fault + ", with ONCEBOOK_SEED=" + QByteArray::number(firstSeed()) + " on: " + spelled());
    }
    qInfo("%d inputs, %d accepted", inputs, accepted);
    QVERIFY2(accepted > 0, "The samples no longer fit the parser.");
}

} // namespace oncebook::test
