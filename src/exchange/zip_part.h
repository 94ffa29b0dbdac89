#pragma once

#include "core/failure.h"

#include <QFile>

#include <zip.h>

namespace oncebook {

/// One file of a ZIP archive, unpacked as it is read. It is not open if the archive has no such file.
class ZipPart : public QIODevice {
public:
    ZipPart(const QString& path, const QString& name)
        : m_archive(zip_open(path.toUtf8().constData(), ZIP_RDONLY, nullptr), zip_discard) {
        zip_stat_t facts{};
        if (m_archive && zip_stat(m_archive.get(), name.toUtf8().constData(), ZIP_FL_NOCASE, &facts) == 0) {
            m_left = facts.size;
            m_file.reset(zip_fopen_index(m_archive.get(), facts.index, 0));
            setOpenMode(m_file ? ReadOnly : NotOpen);
        }
    }

    /// By the size that the archive declares, past which nothing is read.
    [[nodiscard]] quint64 bytesLeft() const { return m_left; }
    [[nodiscard]] bool isSequential() const override { return true; }

protected:
    qint64 readData(char* data, qint64 most) override {
        const qint64 got = zip_fread(m_file.get(), data, std::min<quint64>(most, m_left));
        m_left -= std::max<qint64>(got, 0);
        return got;
    }
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    std::unique_ptr<zip_t, void (*)(zip_t*)> m_archive;
    std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> m_file{nullptr, zip_fclose};
    quint64 m_left = 0;
};

} // namespace oncebook
