#include "workers/looker.h"

#include "ledger/requests/look_ups.h"
#include "workers/target_call.h"

namespace oncebook {

namespace {
constexpr qsizetype lookUpsAtOnce = 8;
} // namespace

void Looker::lookUp(std::vector<ItemId> items) {
    items.resize(std::clamp<qsizetype>(lookUpsAtOnce - m_busy, 0, std::ssize(items)));
    if (items.empty() || std::exchange(m_taking, true)) {
        return;
    }
    ++m_busy;
    const auto onFailure = [this](const Failure& failure) {
        emit failed(failure.message());
        release();
    };
    m_ledger.ask(
        TakeLookUps{items}, this,
        [this, onFailure](const std::vector<CallSubject>& subjects) {
            m_taking = false;
            m_busy += std::ssize(subjects);
            for (const CallSubject& subject : subjects) {
                auto* owner = new QObject(this);
                callLookUp(subject, owner, [this, owner, onFailure, asked = subject.item](const LookUpReply& reply) {
                    owner->deleteLater();
                    m_ledger.ask(
                        FinishLookUp{asked, reply}, this,
                        [this](const ItemView& item) {
                            emit answered(item);
                            release();
                        },
                        onFailure);
                });
            }
            release();
        },
        [this, onFailure](const Failure& failure) {
            m_taking = false;
            onFailure(failure);
        });
}

void Looker::release() {
    --m_busy;
    emit lessBusy();
}

} // namespace oncebook
