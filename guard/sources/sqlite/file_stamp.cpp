#include "guard/sources/sqlite/file_stamp.h"

#include <QDateTime>
#include <QFile>

#include <sys/stat.h>

namespace bridge::sqlite {

// QFileInfo would convert each time to the local zone, which costs more than a lookup by key.
FileStamp FileStamp::of(const QString &path)
{
#ifdef Q_OS_WIN
    struct _stat64 status {};
    if (_wstat64(reinterpret_cast<const wchar_t *>(path.utf16()), &status) != 0)
        return {};
    return {true, status.st_size, status.st_mtime * 1000, status.st_mtime * 1000};
#else
    struct stat status {};
    if (::stat(QFile::encodeName(path).constData(), &status) != 0)
        return {};
    const auto toMs = [](const timespec &time) { return qint64(time.tv_sec) * 1000 + time.tv_nsec / 1'000'000; };
#ifdef Q_OS_DARWIN
    return {true, status.st_size, toMs(status.st_mtimespec), toMs(status.st_ctimespec)};
#else
    return {true, status.st_size, toMs(status.st_mtim), toMs(status.st_ctim)};
#endif
#endif
}

bool FileStamp::isSettled() const
{
    const qint64 tickMs = changedMs % 1000 == 0 ? 2000 : 20; // Some file systems count in steps of two seconds.
    return std::abs(QDateTime::currentMSecsSinceEpoch() - changedMs) > tickMs;
}

} // namespace bridge::sqlite
