#pragma once

#include "ledger/ledger.h"
#include "service/http_server.h"

/// The other side in a demo ledger. Like many real suppliers, it takes every order that it is sent, repeats included.
namespace oncebook {

struct SupplierOrder {
    QString id;
    QString key;
    Instant at;

    static void form(auto& self, auto&& field) {
        field("id", self.id);
        field("key", self.key);
        field("at", self.at);
    }
};

/// The orders are kept in a file beside the ledger, since whichever process has the demo open plays the supplier.
std::vector<SupplierOrder> readSupplierOrders(const QString& ledgerPath);
SupplierOrder takeSupplierOrder(const QString& ledgerPath, const QString& key, Instant now);

std::unique_ptr<HttpServer> startPretendSupplier(const QString& ledgerPath, quint16 port);

/// Nothing, unless this is a demo ledger and no other process is playing its supplier. Waits for the ledger.
std::unique_ptr<HttpServer> startSupplierIfDemo(Ledger& ledger, const QString& ledgerPath);

} // namespace oncebook
