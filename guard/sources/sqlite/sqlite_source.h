#pragma once

#include "guard/sources/source.h"

#include <mutex>

namespace bridge::sqlite {

struct FileSchema;
struct Reader;

// A SQLite file, which another program may be writing or may replace.
class FileSource : public Source {
public:
    explicit FileSource(const SourceConfig &config);
    ~FileSource() override;

    std::unique_ptr<Session> open(const Deadline &deadline) override;
    TextSearch textSearch(const QString &keyword) const override;
    bool holdsText(const ColumnSchema &column) const override;

private:
    std::unique_ptr<Reader> takeIdleReader();
    void keepIdleReader(std::unique_ptr<Reader> reader);
    bool beginRead(Reader &reader, const Deadline &deadline);

    QString m_name;
    QString m_path;
    std::mutex m_mutex;
    std::vector<std::unique_ptr<Reader>> m_idle;
    std::shared_ptr<const FileSchema> m_schema; // The last that any reader saw.
};

} // namespace bridge::sqlite
