#include "support/http_client.h"

#include <QHostAddress>
#include <QNetworkProxy>

namespace oncebook::test {

HttpClient::HttpClient(quint16 port, QString token) : m_token(std::move(token)) {
    m_socket.setProxy(QNetworkProxy::NoProxy);
    m_socket.connectToHost(QHostAddress::LocalHost, port);
    m_socket.waitForConnected();
}

QByteArray HttpClient::request(const QByteArray& method, const QByteArray& target, const QByteArray& body,
                               const QByteArrayList& headers) const {
    const QByteArray authorization =
        m_token.isEmpty() ? QByteArray() : "Authorization: Bearer " + m_token.toLatin1() + "\r\n";
    return method + ' ' + target + " HTTP/1.1\r\nHost: localhost\r\n" + authorization
           + (headers + QByteArrayList{""}).join("\r\n") + "Content-Length: " + QByteArray::number(body.size())
           + "\r\n\r\n" + body;
}

void HttpClient::send(const QByteArray& bytes) {
    m_socket.write(bytes);
    while (m_socket.bytesToWrite() > 0 && m_socket.waitForBytesWritten()) {
    }
}

bool HttpClient::readMore() {
    const bool more = m_socket.bytesAvailable() > 0 || m_socket.waitForReadyRead();
    m_unread += more ? m_socket.readAll() : QByteArray();
    return more;
}

HttpReply HttpClient::receive() {
    while (!m_unread.contains("\r\n\r\n")) {
        if (!readMore()) {
            return {};
        }
    }
    const qsizetype bodyStart = m_unread.indexOf("\r\n\r\n") + 4;
    HttpReply reply{.status = m_unread.mid(9, 3).toInt()};
    for (const QByteArray& line : m_unread.left(bodyStart).trimmed().split('\n').mid(1)) {
        const qsizetype colon = line.indexOf(':');
        reply.headers[line.left(colon).toLower()] = line.mid(colon + 1).trimmed();
    }
    const qsizetype length = reply.headers["content-length"].toLongLong();
    while (m_unread.size() < bodyStart + length) {
        if (!readMore()) {
            return {};
        }
    }
    reply.body = m_unread.mid(bodyStart, length);
    m_unread.remove(0, bodyStart + length);
    return reply;
}

bool HttpClient::waitUntilClosed() {
    return m_socket.state() == QAbstractSocket::UnconnectedState || m_socket.waitForDisconnected();
}

} // namespace oncebook::test
