#pragma once

#include "support/checks.h"

#include <QTcpSocket>

#include <map>

namespace oncebook::test {

struct HttpReply {
    int status = 0;                           ///< zero if the connection ended without a whole reply
    std::map<QByteArray, QByteArray> headers; ///< with names in lower case
    QByteArray body;

    [[nodiscard]] QString at(const QString& path) const { return jsonAt(body, path); }
};

/// One blocking connection to a service that the test started. It sends exactly the bytes it is given, once.
class HttpClient {
public:
    explicit HttpClient(quint16 port, QString token = {});

    HttpReply get(const QByteArray& target) { return exchange(request("GET", target)); }
    HttpReply post(const QByteArray& target, const QByteArray& body) { return exchange(request("POST", target, body)); }

    [[nodiscard]] QByteArray request(const QByteArray& method, const QByteArray& target, const QByteArray& body = {},
                                     const QByteArrayList& headers = {}) const;
    void send(const QByteArray& bytes);
    HttpReply receive();
    HttpReply exchange(const QByteArray& bytes) {
        send(bytes);
        return receive();
    }
    bool waitUntilClosed();

private:
    bool readMore();

    QString m_token;
    QTcpSocket m_socket;
    QByteArray m_unread;
};

} // namespace oncebook::test
