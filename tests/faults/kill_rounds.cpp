#include "kill_rounds.h"

#include "support/http_client.h"

#include <QCoreApplication>
#include <QThread>

#include <csignal>

namespace oncebook::test {

namespace {

constexpr int triesPerKey = 3;
constexpr int rerunsPerRound = 12;
constexpr int killWithinMs = 400;

std::unique_ptr<QThread> inThread(const std::function<void()>& work) {
    std::unique_ptr<QThread> thread(QThread::create(work));
    thread->start();
    return thread;
}

QString rerunKey(int number) {
    return "rerun-" + QString::number(number);
}

} // namespace

KillRounds::KillRounds(KillTally& tally)
    : m_tally(tally), m_book(m_target.settings(), Time::Real),
      m_token(m_book.addToken("automation-a", Role::Automation)) {
    std::vector<Pending<ClaimKey>> claims;
    claims.reserve(size_t{mostRounds} * rerunsPerRound);
    for (int number = 0; number < mostRounds * rerunsPerRound; ++number) {
        claims.push_back(m_book.ledger().start(
            ClaimKey{.flow = m_book.flow, .key = Key::parse(rerunKey(number)), .work = {.payload = json("{}")}}));
    }
    ReportAttempts failures;
    for (Pending<ClaimKey>& claim : claims) {
        failures.reports.push_back({claim.wait().ticket.value(), {ReportResult::NotDone}});
    }
    m_book.call(failures);
    // Closes the file, so that it is the next program which has to recover it.
    m_book.restart();
}

QString KillRounds::nextKey() {
    return "key-" + QString::number(m_turn++ / triesPerKey);
}

void KillRounds::play(int seed, bool waitsForWork) {
    Dice dice(seed);
    // What was under way at the last kill is asked for again.
    m_turn = std::max(0, m_turn - (10 * triesPerKey));
    m_isOver = false;
    const int httpBefore = m_tally.answersOverHttp;
    const int commandsBefore = m_tally.answersOfCommands;
    const int rerunsBefore = m_tally.rerunsInConsole;

    const auto console = inThread([=, this] { workInConsole(Dice(seed, 1), waitsForWork); });
    const auto commands = inThread([=, this] { workWithCommands(Dice(seed, 2)); });
    RunningService service(m_book.path());
    const auto claims = inThread([&] { workOverHttp(service.port(), false); });
    const auto sends = inThread([&] { workOverHttp(service.port(), true); });
    const auto hasWorked = [&] {
        return m_tally.answersOverHttp > httpBefore && m_tally.answersOfCommands > commandsBefore
               && m_tally.rerunsInConsole > rerunsBefore;
    };
    if (waitsForWork && !QTest::qWaitFor(hasWorked, 60'000)) {
        const std::scoped_lock lock(m_mutex);
        m_surprises << "work did not resume";
    }
    QThread::msleep(dice.below(killWithinMs));
    service.sendSignal(SIGKILL);
    const Ended ended = service.wait();
    console->wait();
    m_isOver = true;
    for (QThread* thread : {commands.get(), claims.get(), sends.get()}) {
        thread->wait();
    }
    if (ended.code != -1 || !ended.errors.isEmpty()) {
        m_surprises << "the service said: " + ended.errors;
    }
}

void KillRounds::workOverHttp(quint16 port, bool sends) {
    HttpClient client(port, m_token);
    HttpReply reply;
    do {
        const QString key = nextKey();
        if (sends) {
            reply =
                client.exchange(client.request("POST", "/v1/send/orders", "{}", {"Idempotency-Key: " + key.toUtf8()}));
        } else {
            reply = client.post("/v1/claims", R"({"flow":"orders","key":)" + toJson(key) + '}');
        }
        if (reply.status == 201) {
            acknowledge(key, false);
            ++m_grantsOverHttp[key];
            reply = client.post("/v1/reports", R"({"result":"done","ticket":)" + toJson(reply.at("ticket")) + '}');
        }
        if (reply.status == 200) {
            acknowledge(key, true);
            ++m_tally.answersOverHttp;
        }
    } while (reply.status == 200 || reply.status == 409);
    if (reply.status != 0) {
        const std::scoped_lock lock(m_mutex);
        m_surprises << "the service answered: " + reply.body;
    }
}

void KillRounds::workWithCommands(Dice dice) {
    // Measured on a command that is left alone, so that kills fall across its whole life on any machine.
    qint64 lifeUs = 0;
    while (!m_isOver) {
        // A little ahead of the clients, who would otherwise always be there first.
        const QString key = "key-" + QString::number((m_turn / triesPerKey) + dice.below(100));
        QElapsedTimer life;
        life.start();
        Program command(m_book.path(), dice.oneIn(2) ? QStringList{"send", "orders", key, "--body", "{}"}
                                                     : QStringList{"run", "orders", key, "--", "sh", "-c",
                                                                   "echo \"$ONCEBOOK_KEY\" >> effects"});
        const bool isSpared = lifeUs == 0 || dice.oneIn(3);
        if (!isSpared) {
            QThread::usleep(dice.below(lifeUs));
            command.sendSignal(SIGKILL);
        }
        const Ended ended = command.wait();
        lifeUs = isSpared ? life.nsecsElapsed() / 1000 : lifeUs;
        if (ended.code == 0) {
            acknowledge(key, true);
            ++m_tally.answersOfCommands;
        } else if (ended.code == -1 && !isSpared) {
            ++m_tally.commandsKilled;
        } else if (ended.code != 11 && ended.code != 12) {
            const std::scoped_lock lock(m_mutex);
            m_surprises << QString("a command exited with %1: ").arg(ended.code) + ended.errors;
        }
    }
}

void KillRounds::workInConsole(Dice dice, bool waitsForWork) {
    QStringList arguments{m_book.path()};
    for (int number = m_nextRerun; number < m_nextRerun + rerunsPerRound; ++number) {
        arguments << rerunKey(number);
    }
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* folder : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"}) {
        environment.insert(folder, QFileInfo(m_book.path()).absolutePath());
    }
    QProcess console;
    console.setProcessEnvironment(environment);
    console.start(QCoreApplication::applicationDirPath() + "/console_operator", arguments);
    const auto readLines = [&] {
        bool anyDone = false;
        for (; console.canReadLine(); ++m_nextRerun) {
            if (const QString line = console.readLine().trimmed(); line.startsWith("done ")) {
                acknowledge(line.mid(5), true);
                ++m_tally.rerunsInConsole;
                anyDone = true;
            }
        }
        return anyDone;
    };
    while (waitsForWork && console.waitForReadyRead(60'000) && !readLines()) {
    }
    const bool endedByItself =
        console.waitForFinished(dice.below(killWithinMs)) || console.state() != QProcess::Running;
    console.kill();
    console.waitForFinished();
    readLines();
    if (endedByItself) {
        const std::scoped_lock lock(m_mutex);
        m_surprises << "the console ended: " + console.readAllStandardError();
    }
}

void KillRounds::acknowledge(const QString& key, bool isDone) {
    const std::scoped_lock lock(m_mutex);
    m_acknowledged[key] = m_acknowledged[key] || isDone;
}

std::map<QString, int> KillRounds::effects() {
    std::map<QString, int> counts = m_grantsOverHttp;
    for (const Delivery& delivery : m_target.deliveries()) {
        ++counts[delivery.key];
    }
    for (const QString& key : QString(readFile(m_book.file("effects"))).split(u'\n', Qt::SkipEmptyParts)) {
        ++counts[key];
    }
    return counts;
}

QStringList KillRounds::audit() {
    const auto keysIn = [this](const char* filter) {
        const QStringList keys = m_book.keys(filter);
        return QSet(keys.begin(), keys.end());
    };
    const std::map<QString, int> counts = effects();
    const QSet<QString> done = keysIn("state:done");
    const QSet<QString> blocked = keysIn("state:done,processing,needs_review");
    QStringList findings = m_surprises + m_book.faults();
    for (const auto& [key, count] : counts) {
        if (count > 1) {
            findings << key + " happened twice";
        }
        if (!blocked.contains(key)) {
            findings << key + " happened, and could be granted again";
        }
    }
    for (const auto& [key, isDone] : m_acknowledged) {
        if (!(isDone ? done : blocked).contains(key)) {
            findings << key + " was acknowledged, and is lost";
        }
    }
    for (const QString& key : done) {
        if (!counts.contains(key)) {
            findings << key + " is done, and never happened";
        }
    }
    m_book.restart();
    return findings;
}

void KillRounds::addToTally() {
    m_tally.effects += static_cast<int>(effects().size());
    m_tally.leftUncertain += static_cast<int>(m_book.keys("state:processing,needs_review").size());
}

} // namespace oncebook::test
