#pragma once

#include <QByteArray>
#include <QString>
#include <openssl/evp.h>

#include <array>
#include <memory>

namespace oncebook {

/// For whole ledgers, which QCryptographicHash takes several times as long over.
class Sha256 {
public:
    Sha256() { EVP_DigestInit_ex(m_context.get(), EVP_sha256(), nullptr); }

    void add(QByteArrayView bytes) { EVP_DigestUpdate(m_context.get(), bytes.data(), bytes.size()); }
    QString finishAsHex() {
        std::array<unsigned char, 32> digest{};
        EVP_DigestFinal_ex(m_context.get(), digest.data(), nullptr);
        return QString::fromLatin1(QByteArrayView(digest).toByteArray().toHex());
    }

private:
    std::unique_ptr<EVP_MD_CTX, void (*)(EVP_MD_CTX*)> m_context{EVP_MD_CTX_new(), EVP_MD_CTX_free};
};

} // namespace oncebook
