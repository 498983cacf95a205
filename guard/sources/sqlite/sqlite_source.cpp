#include "guard/sources/sqlite/sqlite_source.h"

#include "guard/core/metadata_mark.h"
#include "guard/sources/sqlite/sqlite_session.h"

#include <QFileInfo>

#include <algorithm>

namespace bridge::sqlite {
namespace {

bool isMetadata(sqlite3 *database)
{
    Statement mark(database, "PRAGMA application_id");
    return mark.step() && mark.integer(0) == metadataApplicationId;
}

} // namespace

FileSource::FileSource(const SourceConfig &config) : m_name(config.name), m_path(config.path) {}

FileSource::~FileSource() = default;

std::unique_ptr<Session> FileSource::open(const Deadline &deadline)
{
    std::unique_ptr<Reader> reader = takeIdleReader();
    try {
        if (reader && !beginRead(*reader, deadline))
            reader.reset();
    } catch (const Error &) {
        reader.reset(); // It may be the old file that is at fault.
    }

    if (!reader) {
        const QFileInfo file(m_path);
        if (!file.exists())
            fail(Reason::SourceMissing, {m_name});
        if (!file.isFile())
            fail(Reason::SourceUnreadable, {m_name, "not a regular file"});
        try {
            reader = std::make_unique<Reader>(m_path);
            beginRead(*reader, deadline);
        } catch (const Error &error) {
            throw Failure(sourceProblem(error, m_name, deadline));
        }
    }
    return std::make_unique<FileSession>(m_name, std::move(reader),
                                         [this](std::unique_ptr<Reader> idle) { keepIdleReader(std::move(idle)); });
}

// Returns false if the reader is of a file that has changed since.
bool FileSource::beginRead(Reader &reader, const Deadline &deadline)
{
    Connection &connection = reader.connection;
    // Only this has the deadline: reading a large schema is not the query's fault, and would fail on every call.
    const qint64 version = connection.beginRead(deadline);
    if (!connection.isCurrent())
        return false;
    reader.counter.beginRead();
    if (reader.schema && reader.schemaVersion == version)
        return true;

    reader.compiler.forgetStatements();
    if (isMetadata(connection.handle()))
        fail(Reason::SourceIsMetadata, {m_name});
    const QByteArray digest = schemaDigest(connection.handle());
    const std::scoped_lock lock(m_mutex);
    if (!m_schema || m_schema->digest != digest)
        m_schema = std::make_shared<const FileSchema>(readSchema(connection.handle()));
    reader.schema = m_schema;
    reader.schemaVersion = version;
    return true;
}

// The one used last has the warmest cache.
std::unique_ptr<Reader> FileSource::takeIdleReader()
{
    const std::scoped_lock lock(m_mutex);
    if (m_idle.empty())
        return nullptr;
    std::unique_ptr<Reader> reader = std::move(m_idle.back());
    m_idle.pop_back();
    return reader;
}

void FileSource::keepIdleReader(std::unique_ptr<Reader> reader)
{
    constexpr size_t mostIdle = 16;
    const std::scoped_lock lock(m_mutex);
    if (m_idle.size() < mostIdle)
        m_idle.push_back(std::move(reader));
}

// LIKE ignores case in ASCII only. GLOB is slower, but can list both cases of any letter.
TextSearch FileSource::textSearch(const QString &keyword) const
{
    const QList<uint> characters = keyword.toUcs4();
    const auto hasCases = [](char32_t c) { return QChar::toLower(c) != QChar::toUpper(c); };
    if (std::ranges::none_of(characters, [&](char32_t c) { return c > 0x7F && hasCases(c); })) {
        QString escaped = keyword;
        escaped.replace(u'\\', "\\\\").replace(u'%', "\\%").replace(u'_', "\\_");
        return {"LIKE ?1 ESCAPE '\\'", QString(u'%' + escaped + u'%')};
    }
    std::u32string pattern = U"*";
    for (const char32_t c : characters) {
        if (hasCases(c) || c == U'*' || c == U'?' || c == U'[')
            pattern += {U'[', c, QChar::toLower(c), QChar::toUpper(c), QChar::toCaseFolded(c), U']'};
        else
            pattern += c;
    }
    return {"GLOB ?1", QString::fromStdU32String(pattern + U'*')};
}

// Any type name is legal, so this goes by those that do not mean text.
bool FileSource::holdsText(const ColumnSchema &column) const
{
    constexpr std::array others{"INT", "REAL", "FLOA", "DOUB", "NUM", "DEC", "BOOL", "BLOB", "DATE", "TIME"};
    const QString type = column.type.toUpper();
    return type.contains("TEXT") || std::ranges::none_of(others, [&](const char *part) { return type.contains(part); });
}

} // namespace bridge::sqlite
