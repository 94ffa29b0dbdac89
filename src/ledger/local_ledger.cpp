#include "ledger/local_ledger.h"

#include "ledger/context.h"
#include "store/group_commit.h"
#include "store/reader_pool.h"
#include "store/sqlite/sqlite_store.h"
#include "store/token_rows.h"

#include <QStandardPaths>

#include <pwd.h>
#include <unistd.h>

namespace oncebook {

namespace {

Actor holderOf(const Bearer& bearer, Transaction& transaction) {
    if (const auto known = transaction.actorsBySecret.find(bearer.secret); known != transaction.actorsBySecret.end()) {
        return known->second;
    }
    const std::optional<TokenRecord> token = tokenWithSecret(transaction.db, bearer.secret);
    if (!token) {
        throw Failure(Problem::Unauthorized, Text::tr("This token is not known to the ledger, or has been revoked."));
    }
    return transaction.actorsBySecret[bearer.secret] = {.name = token->name, .role = token->role};
}

class LocalLedger : public Ledger {
public:
    LocalLedger(const QString& path, LedgerOptions options)
        : m_opener{.name = std::move(options.userName), .role = Role::Admin, .hasStoreOpen = true}, m_store(path),
          m_writer(m_store, options.clock), m_readers(m_store, options.clock) {
        if (options.isDraft) {
            m_store.skipSyncs();
        }
    }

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

        void run(Transaction& transaction) override {
            Context context(transaction, m_ledger.actorOf(m_operation->caller, transaction));
            if (!context.actor().may(m_operation->route.permission)) {
                throw forbiddenFor(context.actor());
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
    SqliteStore m_store;
    GroupCommit m_writer;
    ReaderPool m_readers; ///< stops first, since a survey hands on to the writer
};

QString inDataFolder(const QString& name) {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/oncebook/" + name;
}

void refuseUrl(const QString& location) {
    if (location.contains("://")) {
        throw badRequest(Text::tr("This version opens ledger files only, and %1:// is not a file.")
                             .arg(location.section("://", 0, 0)));
    }
}

} // namespace

Instant systemTime() {
    return std::chrono::floor<Duration>(std::chrono::system_clock::now());
}

// Not $USER, which anybody can set to a colleague's name.
QString systemUserName() {
    passwd entry{};
    passwd* found = nullptr;
    std::array<char, 4096> buffer{};
    ::getpwuid_r(::geteuid(), &entry, buffer.data(), buffer.size(), &found);
    return found != nullptr ? QString::fromLocal8Bit(found->pw_name) : "uid-" + QString::number(::geteuid());
}

QString ledgerLocation(const std::optional<QString>& given) {
    // A variable that is set but empty is a script's slip, and must not quietly lead to some other ledger.
    const QString location = given.value_or(qEnvironmentVariable("ONCEBOOK_LEDGER", inDataFolder("ledger.db")));
    if (location.isEmpty()) {
        throw badRequest(Text::tr("The ledger's path is empty. Check --ledger and ONCEBOOK_LEDGER."));
    }
    return location;
}

QString defaultDemoLocation() {
    return inDataFolder("demo-" + QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss") + ".db");
}

void createLedger(const QString& path) {
    refuseUrl(path);
    SqliteStore(path).create();
}

std::unique_ptr<Ledger> openLedger(const QString& location, LedgerOptions options) {
    refuseUrl(location);
    return std::make_unique<LocalLedger>(location, std::move(options));
}

} // namespace oncebook
