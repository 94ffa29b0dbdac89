#include "service/endpoint.h"

#include "core/failure.h"
#include "core/text.h"

#include <QUrl>

#include <boost/asio/ip/address.hpp>

namespace oncebook {

Endpoint Endpoint::parse(const QString& text) {
    namespace ip = boost::asio::ip;
    const QUrl url("//" + text, QUrl::StrictMode);
    boost::system::error_code error;
    ip::address address =
        url.host() == u"localhost" ? ip::address_v4::loopback() : ip::make_address(url.host().toStdString(), error);
    if (error || url.port() < 0 || !url.path().isEmpty()) {
        throw badRequest(Text::tr("“%1” is not an address and port such as 127.0.0.1:7411.").arg(text));
    }
    if (address.is_v6() && address.to_v6().is_v4_mapped()) {
        address = ip::make_address_v4(ip::v4_mapped, address.to_v6());
    }
    return {.address = QString::fromStdString(address.to_string()), .port = static_cast<quint16>(url.port())};
}

bool Endpoint::isLoopback() const {
    return isLoopbackHost(address);
}

QString Endpoint::url() const {
    QUrl url(tls ? "https://" : "http://");
    url.setHost(address);
    url.setPort(port);
    return url.toString();
}

} // namespace oncebook
