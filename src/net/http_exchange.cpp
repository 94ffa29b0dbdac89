#include "net/http_exchange.h"

namespace oncebook {

namespace {

struct Progress {
    const HttpExchange& exchange;
    TargetReply reply;
    bool connected = false;
};

size_t keepBody(char* data, size_t size, size_t count, void* state) {
    auto& [exchange, reply, connected] = *static_cast<Progress*>(state);
    reply.body.append(data, std::min(static_cast<qsizetype>(size * count), exchange.mostKept - reply.body.size()));
    return size * count;
}

size_t keepHeader(char* data, size_t size, size_t count, void* state) {
    auto& [exchange, reply, connected] = *static_cast<Progress*>(state);
    const size_t length = size * count;
    const QString line = QString::fromLatin1(data, static_cast<qsizetype>(length));
    if (line.startsWith("HTTP/")) {
        reply.headers.clear();
    } else if (line.contains(u':')) {
        reply.headers.push_back({line.section(u':', 0, 0).toLower(), line.section(u':', 1).trimmed()});
    } else if (line.trimmed().isEmpty()) {
        reply.answer = Answer::Status;
    }
    return length;
}

int noteConnected(void* state, char* /*address*/, char* /*ownAddress*/, int /*port*/, int /*ownPort*/) {
    static_cast<Progress*>(state)->connected = true;
    return CURL_PREREQFUNC_OK;
}

int checkCancelled(void* state, curl_off_t /*unused*/, curl_off_t /*unused*/, curl_off_t /*unused*/,
                   curl_off_t /*unused*/) {
    const auto& isCancelled = static_cast<Progress*>(state)->exchange.isCancelled;
    return isCancelled && isCancelled() ? 1 : 0;
}

} // namespace

TargetReply HttpExchange::runOn(Curl& curl) const {
    Progress progress{*this, TargetReply{.answer = Answer::Broken}};
    if (!body.isEmpty() || (method != "GET" && method != "HEAD")) {
        curl.set(CURLOPT_POSTFIELDS, body.constData());
        curl.set(CURLOPT_POSTFIELDSIZE_LARGE, curl_off_t{body.size()});
    }
    curl.set(CURLOPT_CUSTOMREQUEST, method.constData());
    curl.set(CURLOPT_NOBODY, method == "HEAD" ? 1L : 0L);
    // Empty ones take libcurl's own away.
    curl.setList(CURLOPT_HTTPHEADER, headers + QByteArrayList{"Expect:", "Content-Type:"});
    curl.set(CURLOPT_USERAGENT, "Oncebook/" ONCEBOOK_VERSION);
    curl.set(CURLOPT_HTTP_VERSION, long{CURL_HTTP_VERSION_1_1});
    curl.set(CURLOPT_PATH_AS_IS, 1L);
    curl.set(CURLOPT_ACCEPT_ENCODING, "");
    curl.set(CURLOPT_FRESH_CONNECT, isRepeatable ? 0L : 1L);
    curl.set(CURLOPT_TIMEOUT_MS, static_cast<long>(timeout.value_or(0ms).count()));
    curl.set(CURLOPT_WRITEFUNCTION, keepBody);
    curl.set(CURLOPT_HEADERFUNCTION, keepHeader);
    curl.set(CURLOPT_PREREQFUNCTION, noteConnected);
    curl.set(CURLOPT_XFERINFOFUNCTION, checkCancelled);
    curl.set(CURLOPT_NOPROGRESS, 0L);
    for (const CURLoption data : {CURLOPT_WRITEDATA, CURLOPT_HEADERDATA, CURLOPT_PREREQDATA, CURLOPT_XFERINFODATA}) {
        curl.set(data, static_cast<void*>(&progress));
    }
    const CURLcode code = curl.perform();

    TargetReply& reply = progress.reply;
    reply.code = static_cast<int>(curl.info(CURLINFO_RESPONSE_CODE));
    if (code == CURLE_OK && reply.answer == Answer::Status && reply.code >= 200) {
        return reply;
    }
    if (code == CURLE_OPERATION_TIMEDOUT) {
        reply.answer = Answer::TimedOut;
        reply.error = "timed out";
    } else {
        reply.answer = Answer::Broken;
        reply.error = Curl::errorText(code == CURLE_OK ? CURLE_WEIRD_SERVER_REPLY : code);
    }
    reply.answer = progress.connected ? reply.answer : Answer::NeverReached;
    return reply;
}

} // namespace oncebook
