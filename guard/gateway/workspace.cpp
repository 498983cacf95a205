#include "guard/gateway/workspace.h"

#include "guard/store/policy_store.h"
#include "guard/store/store.h"

#include <QSaveFile>
#include <QStandardPaths>
#include <QTextStream>

namespace bridge {
namespace {

const QString overridePrefix = QStringLiteral("BRIDGEMCP_");
const QString databaseUrlFile = QStringLiteral("database-url");

QString readText(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        fail(Reason::FileFailed, {path, file.errorString()});
    return QTextStream(&file).readAll();
}

// The value in NAME="value" or NAME=value # comment.
QString envFileValue(const QString &written)
{
    if (written.startsWith(u'"') || written.startsWith(u'\'')) {
        if (const qsizetype closing = written.indexOf(written.front(), 1); closing > 0)
            return written.sliced(1, closing - 1);
    }
    return written.section(" #", 0, 0).trimmed();
}

SettingValues readEnvFile(const QString &path)
{
    SettingValues values;
    const QStringList lines = readText(path).split(u'\n');
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QString line = lines[index].trimmed();
        if (line.isEmpty() || line.startsWith(u'#'))
            continue;
        if (!line.contains(u'='))
            fail(Reason::InvalidEnvLine, {path, QString::number(index + 1)});
        QString name = line.section(u'=', 0, 0).trimmed();
        for (const QString &prefix : {QString("export "), overridePrefix}) {
            if (name.startsWith(prefix))
                name.remove(0, prefix.size());
        }
        const Setting setting = settingNamed(name);
        values[setting] = {envFileValue(line.section(u'=', 1).trimmed()), SettingOrigin::EnvFile};
        checkSetting(setting, values[setting].text, name);
    }
    return values;
}

// Only with the prefix: clients pass on their own project's DATABASE_URL and PORT.
void readEnvironment(SettingValues &values)
{
    for (const QString &name : allNames<Setting>()) {
        const QString value = qEnvironmentVariable(qPrintable(overridePrefix + name));
        if (value.isEmpty())
            continue;
        checkSetting(settingNamed(name), value, overridePrefix + name);
        values[settingNamed(name)] = {value, SettingOrigin::Environment};
    }
}

// A folder that already holds other things keeps its permissions; our files in it have their own.
void prepareDataDir(const QDir &folder)
{
    if (folder.exists() && !folder.isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot))
        return;
    if (!folder.mkpath("."))
        fail(Reason::FileFailed, {folder.path(), qt_error_string()});
    QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

} // namespace

Result<std::unique_ptr<Workspace>> Workspace::open(const WorkspaceOptions &options)
{
    return attempt([&] { return std::unique_ptr<Workspace>(new Workspace(options)); });
}

Workspace::Workspace(const WorkspaceOptions &options) : m_options(options)
{
    if (m_options.dataDir.isEmpty())
        m_options.dataDir = qEnvironmentVariable("BRIDGEMCP_DATA_DIR");
    m_options.dataDir = m_options.dataDir.isEmpty() ? defaultDataDir() : QDir(m_options.dataDir).absolutePath();
    if (!m_options.envFile.isEmpty()) {
        m_options.envFile = QFileInfo(m_options.envFile).absoluteFilePath();
        m_overrides = readEnvFile(m_options.envFile);
    }
    readEnvironment(m_overrides);

    prepareDataDir(dataDir());
    const auto overridden = m_overrides.find(Setting::DatabaseUrl);
    m_store = std::make_unique<Store>(
        databasePath(overridden == m_overrides.end() ? storedDatabaseUrl() : overridden->second.text));
}

Workspace::~Workspace() = default;

QString Workspace::defaultDataDir()
{
#if defined(Q_OS_WIN)
    // Under AppData, a server started by a packaged client would see other files than the app does.
    return QDir::home().filePath(".bridgemcp");
#elif defined(Q_OS_DARWIN)
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/BridgeMCP";
#else
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/bridgemcp";
#endif
}

Settings Workspace::readSettings() const
{
    Database &database = m_store->database();
    SettingValues values = m_overrides;
    values.merge(policy_store::settings(database));
    if (const QString url = storedDatabaseUrl(); url != defaultValue(Setting::DatabaseUrl))
        values.try_emplace(Setting::DatabaseUrl, SettingValue{url, SettingOrigin::Stored});
    Settings settings(std::move(values));
    settings.paused = policy_store::isPaused(database);
    return settings;
}

void Workspace::storeDatabaseUrl(const QString &url) const
{
    const Store usable(databasePath(url)); // Otherwise no later command could start, not even to correct it.
    QSaveFile file(dataDir().filePath(databaseUrlFile));
    if (!file.open(QIODevice::WriteOnly) || !file.setPermissions(QFile::ReadOwner | QFile::WriteOwner)
        || file.write(url.toUtf8() + '\n') < 0 || !file.commit())
        fail(Reason::FileFailed, {file.fileName(), file.errorString()});
}

QString Workspace::storedDatabaseUrl() const
{
    const QString path = dataDir().filePath(databaseUrlFile);
    return QFile::exists(path) ? readText(path).trimmed() : defaultValue(Setting::DatabaseUrl);
}

QString Workspace::databasePath(const QString &url) const
{
    const QString scheme = "sqlite:///";
    const QFileInfo file(dataDir(), url.mid(scheme.size()));
    if (!url.startsWith(scheme) || url == scheme || !file.dir().exists() || file.isDir())
        fail(Reason::InvalidDatabaseUrl);
    return file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
}

} // namespace bridge
