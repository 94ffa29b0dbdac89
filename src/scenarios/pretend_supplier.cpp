#include "scenarios/pretend_supplier.h"

#include "core/location.h"
#include "ledger/open_ledger.h"
#include "ledger/requests/upkeep.h"

#include <QFile>

namespace oncebook {

namespace {

QString ordersPath(const QString& ledgerPath) {
    return ledgerPath + "-supplier.jsonl";
}

class SupplierDesk : public HttpHandler {
public:
    explicit SupplierDesk(QString ledgerPath) : m_ledgerPath(std::move(ledgerPath)) {}

    void handle(const HttpRequest& request, const Respond& respond) override {
        respond([this, &request]() -> HttpResponse {
            try {
                if (request.method == "GET") {
                    const auto asked = formFields(request.query);
                    return asked.empty() ? HttpResponse{.body = toJson(readSupplierOrders(m_ledgerPath))}
                                         : lookUp(asked.front().second);
                }
                const QString key = QUrl::fromPercentEncoding(request.header("oncebook-key"));
                return {.status = 201, .body = toJson(takeSupplierOrder(m_ledgerPath, key, systemTime()))};
            } catch (const Failure& failure) {
                return problemResponse(failure);
            }
        });
    }

private:
    [[nodiscard]] HttpResponse lookUp(const QString& key) const {
        const std::vector<SupplierOrder> orders = readSupplierOrders(m_ledgerPath);
        const auto found = std::ranges::find(orders, key, &SupplierOrder::key);
        return found == orders.end() ? HttpResponse{.status = 404} : HttpResponse{.body = toJson(*found)};
    }

    QString m_ledgerPath;
};

} // namespace

std::vector<SupplierOrder> readSupplierOrders(const QString& ledgerPath) {
    std::vector<SupplierOrder> orders;
    QFile file(ordersPath(ledgerPath));
    for (file.open(QIODevice::ReadOnly); file.isOpen() && !file.atEnd();) {
        orders.push_back(fromJson<SupplierOrder>(file.readLine()));
    }
    return orders;
}

SupplierOrder takeSupplierOrder(const QString& ledgerPath, const QString& key, Instant now) {
    SupplierOrder order{.id = "PO-" + randomId().left(8).toUpper(), .key = key, .at = now};
    QFile file(ordersPath(ledgerPath));
    if (!file.open(QIODevice::Append | QIODevice::Unbuffered) || file.write(toJson(order) + '\n') < 0) {
        throw Failure(Problem::Storage, Text::tr("Cannot write %1: %2").arg(file.fileName(), file.errorString()));
    }
    return order;
}

std::unique_ptr<HttpServer> startPretendSupplier(const QString& ledgerPath, quint16 port) {
    return std::make_unique<HttpServer>(Endpoint{.port = port},
                                        [ledgerPath] { return std::make_unique<SupplierDesk>(ledgerPath); });
}

std::unique_ptr<HttpServer> startSupplierIfDemo(Ledger& ledger, const QString& ledgerPath) {
    const std::optional<quint16> port =
        kindOfLocation(ledgerPath) == LocationKind::File ? ledger.call(GetDemoPort{}) : std::nullopt;
    try {
        return port ? startPretendSupplier(ledgerPath, *port) : nullptr;
    } catch (const Failure&) {
        return nullptr;
    }
}

} // namespace oncebook
