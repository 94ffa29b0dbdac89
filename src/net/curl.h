#pragma once

#include "net/libcurl.h"

#include <QByteArrayList>
#include <openssl/crypto.h>

#include <memory>

namespace oncebook {

/// One libcurl handle, which keeps its connection between transfers. It blocks, and belongs to one thread at a time.
/// Without the library, every transfer fails before it connects.
class Curl {
public:
    /// Forgets the last transfer's options. Certificates are verified, against `caFile` alone if one is given.
    void begin(const QByteArray& url, const char* protocols, const QString& caFile) {
        if (m_handle) {
            libCurl().reset(m_handle.get());
        }
        m_list.reset();
        set(CURLOPT_URL, url.constData());
        set(CURLOPT_PROTOCOLS_STR, protocols);
        set(CURLOPT_NOSIGNAL, 1L);
        set(CURLOPT_PROXY, "");
        if (!caFile.isEmpty()) {
            set(CURLOPT_CAINFO, caFile.toLocal8Bit().constData());
        }
        // The system's bundle has the same certificates, and only without a folder does libcurl keep them.
        set(CURLOPT_CAPATH, static_cast<const char*>(nullptr));
    }
    template <class Value>
    void set(CURLoption option, Value value) {
        if (m_handle) {
            libCurl().setOption(m_handle.get(), option, value);
        }
    }
    /// Headers or recipients.
    void setList(CURLoption option, const QByteArrayList& entries) {
        for (const QByteArray& entry : m_handle ? entries : QByteArrayList()) {
            m_list.reset(libCurl().appendToList(m_list.release(), entry.constData()));
        }
        set(option, m_list.get());
    }
    CURLcode perform() {
        const CURLcode code = m_handle ? libCurl().perform(m_handle.get()) : CURLE_FAILED_INIT;
        // A pool's thread may end while the program does, and OpenSSL cannot tidy up after both at once.
        OPENSSL_thread_stop();
        return code;
    }
    [[nodiscard]] long info(CURLINFO which) const {
        long value = 0;
        if (m_handle) {
            libCurl().getInfo(m_handle.get(), which, &value);
        }
        return value;
    }
    static QString errorText(CURLcode code) {
        return libCurl().problem.isEmpty() ? libCurl().errorText(code) : libCurl().problem;
    }

private:
    std::unique_ptr<CURL, void (*)(CURL*)> m_handle{libCurl().problem.isEmpty() ? libCurl().init() : nullptr,
                                                    libCurl().cleanUp};
    std::unique_ptr<curl_slist, void (*)(curl_slist*)> m_list{nullptr, libCurl().freeList};
};

} // namespace oncebook
