#include "net/service_client.h"

namespace oncebook {

ServiceClient::ServiceClient(const QString& url, const QString& token, QString caFile)
    : m_authorization("Authorization: Bearer " + oneLine(token).toLatin1()), m_caFile(std::move(caFile)) {
    const QUrl parsed(url, QUrl::StrictMode);
    if (!parsed.isValid() || parsed.host().isEmpty() || !parsed.userInfo().isEmpty() || parsed.hasQuery()) {
        throw badRequest(Text::tr("Write a service's address as https://HOST:PORT, and give its token apart."));
    }
    if (parsed.scheme() != u"https" && !isLoopbackHost(parsed.host())) {
        throw badRequest(Text::tr("Plain HTTP to %1 would give the token away. Use https://.").arg(parsed.host()));
    }
    m_base = parsed.toEncoded(QUrl::RemoveFragment);
    while (m_base.endsWith('/')) {
        m_base.chop(1);
    }
}

TargetReply ServiceClient::post(const ServiceCall& call) {
    HttpExchange exchange = call.exchange;
    exchange.headers << m_authorization;
    return m_handles.lendTo([&](Curl& curl) {
        std::array<char, CURL_ERROR_SIZE> error{};
        curl.begin(m_base + call.path, "http,https", m_caFile);
        curl.set(CURLOPT_MAXCONNECTS, 1L);
        curl.set(CURLOPT_CONNECTTIMEOUT, 5L);
        curl.set(CURLOPT_TCP_KEEPALIVE, 1L);
        curl.set(CURLOPT_TCP_KEEPIDLE, 10L);
        curl.set(CURLOPT_TCP_KEEPINTVL, 3L);
        // This address holds no secret, so the fuller account can be shown.
        curl.set(CURLOPT_ERRORBUFFER, error.data());
        TargetReply reply = exchange.runOn(curl);
        reply.error = error.front() != '\0' ? QString::fromUtf8(error.data()) : reply.error;
        curl.set(CURLOPT_ERRORBUFFER, static_cast<char*>(nullptr));
        return reply;
    });
}

} // namespace oncebook
