#pragma once

#include "core/alert.h"
#include "ledger/views.h"

#include <QThread>

namespace oncebook {
class HttpServer;
class Ledger;
class Service;
class Workers;
} // namespace oncebook

namespace oncebook::console {

/// The thread on which a console sends, serves and closes its ledger. It sends only what it is asked to.
class Backstage : public QThread {
    Q_OBJECT

public:
    Backstage(std::shared_ptr<Ledger> ledger, QString location);
    ~Backstage() override;
    Q_DISABLE_COPY_MOVE(Backstage)

    /// Once the ledger has proved usable.
    void begin();
    void send(ItemId item);
    void drive(BulkId bulk);
    /// Makes the look-ups that have been asked for.
    void lookUp();
    void deliver(const std::vector<DeliveryId>& messages);
    /// Runs the HTTP API and every stored job. An empty address stops that.
    void serve(const QString& address);

    /// Lets the sends under way end, closes the ledger and deletes this, without making the caller wait.
    void retire();
    /// Before the program ends.
    static void waitForAll();

signals:
    void sent(const oncebook::ItemView& item);
    void notTaken(oncebook::ItemId item);
    void left(oncebook::BulkId bulk);
    /// Empty when it is not serving.
    void serving(const QString& url);
    void failed(const QString& message);
    void retired();

protected:
    void run() override;

private:
    void post(std::function<void()> work);

    std::shared_ptr<Ledger> m_ledger;
    QString m_location;
    QObject m_inThread;
    std::unique_ptr<Workers> m_workers;
    std::unique_ptr<HttpServer> m_supplier;
    std::unique_ptr<Service> m_service;
};

} // namespace oncebook::console
