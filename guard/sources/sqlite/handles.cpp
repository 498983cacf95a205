#include "guard/sources/sqlite/handles.h"

#include "guard/policy/masks.h"

#include <QStringDecoder>
#include <QVarLengthArray>

namespace bridge::sqlite {
namespace {

// A column imported from a CSV file can begin with a byte order mark, which is then part of its name.
QString decode(QByteArrayView utf8)
{
    return QStringDecoder(QStringDecoder::Utf8,
                          QStringDecoder::Flag::Stateless | QStringDecoder::Flag::ConvertInitialBom)(utf8);
}

[[noreturn]] void throwLastError(sqlite3 *database)
{
    throw Error{sqlite3_errcode(database), decode(sqlite3_errmsg(database))};
}

// Asking for the size converts it to UTF-8. Asking for text would also copy it, to add a terminator.
QByteArrayView utf8Of(sqlite3_value *value)
{
    const int size = sqlite3_value_bytes(value);
    const auto *bytes = static_cast<const char *>(sqlite3_value_blob(value));
    return bytes ? QByteArrayView(bytes, size) : QByteArrayView("");
}

void maskPartially(sqlite3_context *context, int, sqlite3_value **arguments)
{
    const int type = sqlite3_value_type(arguments[0]);
    if (type == SQLITE_NULL)
        return;
    const auto [start, stars, end] = type == SQLITE_BLOB ? MaskedText() : partialMask(utf8Of(arguments[0]));
    QVarLengthArray<char, 128> masked;
    for (const QByteArrayView part : {start, stars, end})
        masked.append(part.data(), part.size());
    sqlite3_result_text(context, masked.constData(), int(masked.size()), SQLITE_TRANSIENT);
}

} // namespace

Statement::Statement(sqlite3 *database, const QString &sql)
{
    const QByteArray utf8 = sql.toUtf8();
    sqlite3_stmt *prepared = nullptr;
    const char *rest = nullptr;
    if (sqlite3_prepare_v2(database, utf8.constData(), int(utf8.size()) + 1, &prepared, &rest) != SQLITE_OK)
        throwLastError(database);
    m_handle.reset(prepared);
    if (!prepared || rest != utf8.cend())
        throw Error{SQLITE_AUTH, {}};
}

void Statement::bind(const std::vector<Parameter> &parameters)
{
    const int expected = sqlite3_bind_parameter_count(handle());
    if (expected != std::ssize(parameters))
        fail(Reason::ParameterCount, {QString::number(expected), QString::number(parameters.size())});
    for (int position = 1; const Parameter &parameter : parameters) {
        int status = SQLITE_OK;
        if (const auto *whole = std::get_if<qint64>(&parameter)) {
            status = sqlite3_bind_int64(handle(), position, *whole);
        } else if (const auto *real = std::get_if<double>(&parameter)) {
            status = sqlite3_bind_double(handle(), position, *real);
        } else if (const auto *string = std::get_if<QString>(&parameter)) {
            const QByteArray encoded = string->toUtf8();
            status = sqlite3_bind_text(handle(), position, encoded.constData(), int(encoded.size()), SQLITE_TRANSIENT);
        } else {
            status = sqlite3_bind_null(handle(), position);
        }
        if (status != SQLITE_OK)
            throwLastError(sqlite3_db_handle(handle()));
        ++position;
    }
}

bool Statement::step()
{
    const int status = sqlite3_step(handle());
    if (status != SQLITE_ROW && status != SQLITE_DONE)
        throwLastError(sqlite3_db_handle(handle()));
    return status == SQLITE_ROW;
}

QStringList Statement::labels() const
{
    QStringList names;
    for (int column = 0; column < sqlite3_column_count(handle()); ++column)
        names += decode(sqlite3_column_name(handle(), column));
    return names;
}

Value Statement::value(int column) const
{
    // The connection has no mutex, so its values need no protection.
    sqlite3_value *cell = sqlite3_column_value(handle(), column);
    switch (sqlite3_value_type(cell)) {
    case SQLITE_INTEGER:
        return qint64(sqlite3_value_int64(cell));
    case SQLITE_FLOAT:
        return sqlite3_value_double(cell);
    case SQLITE_TEXT:
        return utf8Of(cell);
    case SQLITE_BLOB:
        return Binary{sqlite3_value_bytes(cell)};
    default:
        return {};
    }
}

QByteArrayView Statement::utf8(int column) const
{
    const unsigned char *characters = sqlite3_column_text(handle(), column);
    return {characters, characters ? sqlite3_column_bytes(handle(), column) : 0};
}

QString Statement::text(int column) const
{
    return decode(utf8(column));
}

Handle::Handle(const QString &uri)
{
    sqlite3 *opened = nullptr;
    const int status = sqlite3_open_v2(uri.toUtf8().constData(), &opened,
                                       SQLITE_OPEN_READONLY | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX, nullptr);
    m_handle.reset(opened);
    if (status != SQLITE_OK)
        throw Error{status, {}};

    constexpr qint64 heapLimit = qint64(1024) * 1024 * 1024; // For all connections together.
    sqlite3_hard_heap_limit64(heapLimit);
    sqlite3_limit(opened, SQLITE_LIMIT_LENGTH, maxValueMiB * 1024 * 1024);
    sqlite3_limit(opened, SQLITE_LIMIT_ATTACHED, 0);
    sqlite3_db_config(opened, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
    sqlite3_db_config(opened, SQLITE_DBCONFIG_ENABLE_LOAD_EXTENSION, 0, nullptr);
    sqlite3_db_config(opened, SQLITE_DBCONFIG_ENABLE_FTS3_TOKENIZER, 0, nullptr);
    sqlite3_create_function(opened, sql::sqliteDialect().partialMaskFunction.toUtf8().constData(), 1,
                            SQLITE_UTF8 | SQLITE_DETERMINISTIC, nullptr, maskPartially, nullptr, nullptr);
}

} // namespace bridge::sqlite
