#include "exchange/mapping.h"

#include "core/limits.h"
#include "core/period.h"
#include "exchange/save_file.h"

#include <QSaveFile>

namespace oncebook {

namespace {
template <class Value>
std::map<QString, Value> byWord(std::initializer_list<std::pair<Value, const char*>> lists) {
    std::map<QString, Value> words;
    for (const Value value : valuesOf<Value>()) {
        words[plainWord(nameOf(value))] = value;
    }
    for (const auto& [value, list] : lists) {
        for (const QString& word : QString(list).split(u' ')) {
            words[word] = value;
        }
    }
    return words;
}

template <class Value>
std::optional<Value> lookUpWord(const std::map<QString, Value>& words, const QString& word) {
    const auto found = words.find(plainWord(word));
    return found == words.end() ? std::nullopt : std::optional(found->second);
}
} // namespace

QTimeZone Mapping::timeZone() const {
    return zone.isEmpty() ? QTimeZone::systemTimeZone() : zoneNamed(zone);
}

Mapping Mapping::load(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw badRequest(Text::tr("Cannot read %1: %2").arg(path, file.errorString()));
    }
    try {
        return fromJson<Mapping>(QByteArrayView(file.read(limits::payloadBytes)));
    } catch (const Failure& failure) {
        throw failure.at(path);
    }
}

void Mapping::save(const QString& path) const {
    refuseToOverwriteLedger(path);
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(prettyJson(JsonText::trusted(toJson(*this))).toUtf8() + '\n') < 0
        || !file.commit()) {
        throw Failure(Problem::Storage, Text::tr("Cannot write %1: %2").arg(path, file.errorString()));
    }
}

QString plainWord(const QString& text) {
    return folded(text).removeIf([](QChar c) { return c.isSpace() || c == u'_' || c == u'-'; });
}

bool isKeyHeading(const QString& heading) {
    return QStringList{"key", "키", "ключ"}.contains(plainWord(heading));
}

std::optional<Meaning> meaningOfHeading(const QString& heading) {
    static const auto words = byWord<Meaning>({{Meaning::State, "status 상태 статус состояние"},
                                               {Meaning::Amount, "금액 сумма"},
                                               {Meaning::Currency, "통화 валюта"},
                                               {Meaning::Run, "run"}});
    return lookUpWord(words, heading);
}

// Nothing that might have begun is taken for "not started", which would let it be granted.
std::optional<ImportedAs> usualMeaningOfState(const QString& word) {
    static const auto words = byWord<ImportedAs>(
        {{ImportedAs::Done,
          "success successful succeeded completed complete sent paid 완료 성공 выполнен выполнено готово успешно"},
         {ImportedAs::NeedsReview,
          "failed error errored running processing stuck unknown warning crashed stopped playing delayed scheduled "
          "waiting held onhold "
          "handlederror errorhandled throttled safelyhalted halted 실패 오류 진행중 처리중 ошибка выполняется"},
         {ImportedAs::Received, "notstarted todo"},
         {ImportedAs::LeftOut, "filtered skipped"}});
    return lookUpWord(words, word);
}

} // namespace oncebook
