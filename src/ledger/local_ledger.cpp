#include "ledger/local_ledger.h"

#include "ledger/context.h"
#include "store/group_commit.h"
#include "store/reader_pool.h"
#include "store/token_rows.h"

namespace oncebook {

namespace {

Actor holderOf(const Bearer& bearer, Transaction& transaction) {
    const TokenRecord* known = tokenWithSecret(transaction, bearer.secret);
    if (known == nullptr) {
        throw Failure(Problem::Unauthorized, Text::tr("This token is not known to the ledger, or has been revoked."));
    }
    const TokenRecord& token = *known;
    if (token.expiresAt && transaction.now >= *token.expiresAt) {
        throw Failure(Problem::Unauthorized,
                      Text::tr("This token expired at %1.").arg(formatInstant(*token.expiresAt)));
    }
    return {.name = token.name, .role = token.role, .flows = token.flows};
}

class LocalLedger : public Ledger {
public:
    LocalLedger(std::unique_ptr<Store> store, QString userName, const Clock& clock)
        : m_opener{.name = std::move(userName), .role = Role::Admin, .hasStoreOpen = true}, m_store(std::move(store)),
          m_writer(*m_store, clock), m_readers(*m_store, clock) {}

    [[nodiscard]] bool isRemote() const override { return false; }
    void execute(std::shared_ptr<Operation> operation) override {
        const Effect effect = operation->route.effect;
        auto job = std::make_shared<OperationJob>(*this, std::move(operation), effect == Effect::SurveysThenWrites);
        if (effect == Effect::Writes) {
            m_writer.submit(std::move(job));
        } else {
            m_readers.submit(std::move(job));
        }
    }

private:
    class OperationJob : public Job {
    public:
        OperationJob(LocalLedger& ledger, std::shared_ptr<Operation> operation, bool surveying)
            : m_ledger(ledger), m_operation(std::move(operation)), m_surveying(surveying) {}

        void listWanted(WantedItems& wanted) const override { m_operation->listWanted(wanted); }
        [[nodiscard]] QString tokenSecret() const override {
            const auto* bearer = std::get_if<Bearer>(&m_operation->caller);
            return bearer != nullptr ? bearer->secret : QString();
        }
        void run(Transaction& transaction) override {
            std::optional<SpeakingIn> language;
            if (const auto* bearer = std::get_if<Bearer>(&m_operation->caller); bearer != nullptr && bearer->language) {
                language.emplace(*bearer->language);
            }
            Context context(transaction, m_ledger.actorOf(m_operation->caller, transaction));
            if (!context.actor().may(m_operation->route.permission)) {
                throw forbiddenFor(context.actor(), m_operation->route.permission);
            }
            if (m_surveying) {
                m_operation->survey(context);
            } else {
                m_operation->handle(context);
            }
        }

        void finish(const std::optional<Failure>& failure) override {
            if (m_surveying && !failure) {
                m_ledger.m_writer.submit(std::make_shared<OperationJob>(m_ledger, m_operation, false));
            } else {
                m_operation->finish(failure);
            }
        }

        std::atomic<bool>& cancelled() override { return m_operation->cancelled; }

    private:
        LocalLedger& m_ledger;
        std::shared_ptr<Operation> m_operation;
        bool m_surveying;
    };

    Actor actorOf(const Caller& caller, Transaction& transaction) const {
        if (const auto* bearer = std::get_if<Bearer>(&caller)) {
            return holderOf(*bearer, transaction);
        }
        return std::holds_alternative<Actor>(caller) ? std::get<Actor>(caller) : m_opener;
    }

    Actor m_opener;
    std::unique_ptr<Store> m_store;
    GroupCommit m_writer;
    ReaderPool m_readers; ///< stops first, since a survey hands on to the writer
};

} // namespace

std::unique_ptr<Ledger> openLocalLedger(std::unique_ptr<Store> store, QString userName, const Clock& clock) {
    return std::make_unique<LocalLedger>(std::move(store), std::move(userName), clock);
}

} // namespace oncebook
