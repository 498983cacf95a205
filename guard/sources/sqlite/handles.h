#pragma once

#include "guard/sources/source.h"

#include <sqlite3.h>

namespace bridge::sqlite {

// Thrown inside this folder, and turned into a Problem by whoever knows what was being done.
struct Error {
    int code;
    QString message;
};

class Statement {
public:
    Statement() = default;
    // Exactly one statement.
    Statement(sqlite3 *database, const QString &sql);

    sqlite3_stmt *handle() const { return m_handle.get(); }

    void bind(const std::vector<Parameter> &parameters);
    bool step();
    void reset() { sqlite3_reset(handle()); }

    QStringList labels() const;
    Value value(int column) const;
    qint64 integer(int column) const { return sqlite3_column_int64(handle(), column); }
    QByteArrayView utf8(int column) const;
    QString text(int column) const;

private:
    struct Finalize {
        void operator()(sqlite3_stmt *statement) const { sqlite3_finalize(statement); }
    };
    std::unique_ptr<sqlite3_stmt, Finalize> m_handle;
};

// A read-only connection, with the limits and the mask function that every query needs.
class Handle {
public:
    explicit Handle(const QString &uri);

    operator sqlite3 *() const { return m_handle.get(); }

private:
    struct Close {
        void operator()(sqlite3 *database) const { sqlite3_close_v2(database); }
    };
    std::unique_ptr<sqlite3, Close> m_handle;
};

// The columns of EXPLAIN's result.
enum ExplainColumn { Address, Opcode, P1, P2, P3, P4 };

// Whether an instruction opens a stored table or index, whose root page is then P2.
inline bool opensTree(QByteArrayView opcode)
{
    return opcode == "OpenRead" || opcode == "ReopenIdx" || opcode == "OpenWrite";
}

} // namespace bridge::sqlite
