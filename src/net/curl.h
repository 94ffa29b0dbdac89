#pragma once

#include <QByteArrayList>
#include <QString>
#include <curl/curl.h>
#include <openssl/crypto.h>

#include <memory>

namespace oncebook {

/// One libcurl handle, which keeps its connection between transfers. It blocks, and belongs to one thread at a time.
class Curl {
public:
    Curl() {
        [[maybe_unused]] static const CURLcode once = curl_global_init(CURL_GLOBAL_DEFAULT);
        m_handle.reset(curl_easy_init());
    }

    /// Forgets the last transfer's options. Certificates are verified, against `caFile` alone if one is given.
    void begin(const QByteArray& url, const char* protocols, const QString& caFile) {
        curl_easy_reset(m_handle.get());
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
        curl_easy_setopt(m_handle.get(), option, value);
    }
    /// Headers or recipients.
    void setList(CURLoption option, const QByteArrayList& entries) {
        for (const QByteArray& entry : entries) {
            m_list.reset(curl_slist_append(m_list.release(), entry.constData()));
        }
        set(option, m_list.get());
    }
    CURLcode perform() {
        const CURLcode code = curl_easy_perform(m_handle.get());
        // A pool's thread may end while the program does, and OpenSSL cannot tidy up after both at once.
        OPENSSL_thread_stop();
        return code;
    }
    [[nodiscard]] long info(CURLINFO which) const {
        long value = 0;
        curl_easy_getinfo(m_handle.get(), which, &value);
        return value;
    }

private:
    std::unique_ptr<CURL, void (*)(CURL*)> m_handle{nullptr, curl_easy_cleanup};
    std::unique_ptr<curl_slist, void (*)(curl_slist*)> m_list{nullptr, curl_slist_free_all};
};

} // namespace oncebook
