#include "mcpserver/connect/config_file.h"

#include "guard/core/result.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QSaveFile>
#include <QTemporaryFile>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace bridge {
namespace {

[[noreturn]] void failOnFile(const QString &path, const QString &cause)
{
    fail(Reason::FileFailed, {QDir::toNativeSeparators(path), cause});
}

std::optional<QByteArray> readIfThere(const QString &path)
{
    const QFileInfo info(path);
    if (!info.exists())
        return std::nullopt;
    if (!info.isFile())
        failOnFile(path, QCoreApplication::translate("Connect", "It is not a file."));
    QFile file(path);
    const QByteArray text = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError)
        failOnFile(path, file.errorString());
    return text;
}

// Under sudo a new file would otherwise belong to root, and its user could not read it.
void keepOwner([[maybe_unused]] QFileDevice &file, [[maybe_unused]] const QString &originalPath)
{
#ifdef Q_OS_UNIX
    const QFileInfo original(originalPath);
    if (geteuid() == 0 && fchown(file.handle(), original.ownerId(), original.groupId()) != 0)
        failOnFile(originalPath, qt_error_string());
#endif
}

} // namespace

ConfigFile::ConfigFile(QString path) : m_path(std::move(path)), m_text(readIfThere(m_path)) {}

void ConfigFile::checkWritable() const
{
    // Root may write any file, but the missing permission is still its owner's wish.
    const QFileInfo info(m_path);
    if (m_text && !(info.isWritable() && info.permission(QFile::WriteOwner)))
        fail(Reason::ConfigReadOnly, {QDir::toNativeSeparators(m_path)});
}

QString ConfigFile::replace(const QByteArray &text) const
{
    const QString folder = QFileInfo(m_path).path();
    if (!QDir().mkpath(folder))
        failOnFile(folder, QCoreApplication::translate("Connect", "The folder cannot be created."));
    QSaveFile file(m_path);
    if (!file.open(QIODevice::WriteOnly))
        failOnFile(m_path, file.errorString());
    if (m_text)
        keepOwner(file, m_path);
    else
        file.setPermissions(QFile::ReadOwner | QFile::WriteOwner); // Clients keep other servers' secrets here.
    file.write(text);

    const QString backupPath = m_text ? backUp() : QString();
    if (readIfThere(m_path) != m_text)
        fail(Reason::ConfigChanged, {QDir::toNativeSeparators(m_path)});
    if (!file.commit())
        failOnFile(m_path, file.errorString());
    return backupPath;
}

QString ConfigFile::backUp() const
{
    // Owner-only, and under a name that no earlier backup has.
    QTemporaryFile backup(m_path + QDateTime::currentDateTime().toString(".yyyyMMdd-HHmmss") + "-XXXXXX.bak");
    if (!backup.open() || backup.write(text()) != text().size() || !backup.flush())
        failOnFile(m_path, backup.errorString());
    keepOwner(backup, m_path);
    backup.setAutoRemove(false);
    return backup.fileName();
}

} // namespace bridge
