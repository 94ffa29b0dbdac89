#include "net/service_client.h"

namespace oncebook {

namespace {

size_t keepReplyBody(char* data, size_t size, size_t count, void* reply) {
    static_cast<TargetReply*>(reply)->body.append(data, static_cast<qsizetype>(size * count));
    return size * count;
}

size_t keepReplyHeader(char* data, size_t size, size_t count, void* reply) {
    const QString line = QString::fromLatin1(data, static_cast<qsizetype>(size * count));
    static_cast<TargetReply*>(reply)->headers.push_back(
        {line.section(u':', 0, 0).toLower(), line.section(u':', 1).trimmed()});
    return size * count;
}

int checkCancelled(void* call, curl_off_t /*unused*/, curl_off_t /*unused*/, curl_off_t /*unused*/,
                   curl_off_t /*unused*/) {
    const auto& isCancelled = static_cast<const ServiceCall*>(call)->isCancelled;
    return isCancelled && isCancelled() ? 1 : 0;
}

} // namespace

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
    TargetReply reply;
    std::array<char, CURL_ERROR_SIZE> error{};
    m_curl.begin(m_base + call.path, "http,https", m_caFile);
    m_curl.setList(CURLOPT_HTTPHEADER,
                   QByteArrayList{m_authorization, "Expect:", "User-Agent: Oncebook/" ONCEBOOK_VERSION} + call.headers);
    m_curl.set(CURLOPT_POSTFIELDS, call.body.constData());
    m_curl.set(CURLOPT_POSTFIELDSIZE_LARGE, curl_off_t{call.body.size()});
    m_curl.set(CURLOPT_HTTP_VERSION, long{CURL_HTTP_VERSION_1_1});
    m_curl.set(CURLOPT_FRESH_CONNECT, call.isRepeatable ? 0L : 1L);
    m_curl.set(CURLOPT_MAXCONNECTS, 1L);
    m_curl.set(CURLOPT_CONNECTTIMEOUT, 5L);
    m_curl.set(CURLOPT_TIMEOUT_MS, static_cast<long>(call.timeout.value_or(0ms).count()));
    m_curl.set(CURLOPT_TCP_KEEPALIVE, 1L);
    m_curl.set(CURLOPT_TCP_KEEPIDLE, 10L);
    m_curl.set(CURLOPT_TCP_KEEPINTVL, 3L);
    m_curl.set(CURLOPT_WRITEFUNCTION, keepReplyBody);
    m_curl.set(CURLOPT_WRITEDATA, static_cast<void*>(&reply));
    m_curl.set(CURLOPT_HEADERFUNCTION, keepReplyHeader);
    m_curl.set(CURLOPT_HEADERDATA, static_cast<void*>(&reply));
    m_curl.set(CURLOPT_NOPROGRESS, 0L);
    m_curl.set(CURLOPT_XFERINFOFUNCTION, checkCancelled);
    m_curl.set(CURLOPT_XFERINFODATA, static_cast<const void*>(&call));
    m_curl.set(CURLOPT_ERRORBUFFER, error.data());
    const CURLcode code = m_curl.perform();
    m_curl.set(CURLOPT_ERRORBUFFER, static_cast<char*>(nullptr));
    if (code == CURLE_OK) {
        reply.answer = Answer::Status;
        reply.code = static_cast<int>(m_curl.info(CURLINFO_RESPONSE_CODE));
    } else {
        reply.answer = m_curl.info(CURLINFO_REQUEST_SIZE) == 0 ? Answer::NeverReached : Answer::Broken;
        reply.error = QString::fromUtf8(error.front() != '\0' ? error.data() : curl_easy_strerror(code));
    }
    return reply;
}

} // namespace oncebook
