#pragma once

#include <QString>

namespace bridge::sqlite {

// Tells whether a file was written or replaced. SQLite cannot: it keeps reading a file that was renamed away, and
// trusts its cached schema when another database with the same counters is copied over the file.
struct FileStamp {
    bool exists = false;
    qint64 size = 0;
    qint64 modifiedMs = 0;
    qint64 changedMs = 0;

    static FileStamp of(const QString &path);

    // Whether it is old enough that a further change would get another time.
    bool isSettled() const;

    bool operator==(const FileStamp &) const = default;
};

} // namespace bridge::sqlite
