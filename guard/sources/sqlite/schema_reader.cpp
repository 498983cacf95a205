#include "guard/sources/sqlite/schema_reader.h"

#include "guard/sql/lexer.h"

#include <QCryptographicHash>
#include <QMap>

#include <algorithm>

namespace bridge::sqlite {
namespace {

Statement pragma(sqlite3 *database, const char *name, const QString &subject)
{
    return {database, QString("PRAGMA main.") + name + u'(' + sql::sqliteDialect().quoteName(subject) + u')'};
}

// Empty if the definition cannot be read.
std::vector<sql::Token> tokensOf(const QString &definition)
{
    auto tokens = attempt([&] { return sql::tokenize(definition, sql::sqliteDialect()); });
    return tokens ? std::move(tokens).value() : std::vector<sql::Token>();
}

// No pragma gives a generated column's expression. Where it is not found, the whole definition stands for it.
QString generatingExpression(const QString &definition, size_t column)
{
    const std::vector<sql::Token> tokens = tokensOf(definition);
    const sql::Token *start = nullptr;
    size_t position = 0;
    int depth = 0;
    for (size_t at = 1; at < tokens.size(); ++at) {
        const sql::Token &token = tokens[at];
        if (token.isSymbol(u"(") && ++depth == 2 && position == column && tokens[at - 1].isWord(u"as"))
            start = &tokens[at + 1];
        else if (token.isSymbol(u")") && --depth == 1 && start)
            return sql::textBetween(*start, token).toString();
        else if (token.isSymbol(u",") && depth == 1)
            ++position;
    }
    return definition;
}

void readColumns(sqlite3 *database, const QString &definition, TableSchema &table)
{
    enum { Name = 1, Type, NotNull, Default, KeyPosition, Special };
    enum { Ordinary, Implicit };

    QMap<qint64, QString> key;
    for (Statement row = pragma(database, "table_xinfo", table.name); row.step();) {
        if (row.integer(Special) == Implicit) {
            table.implicitColumns += row.text(Name);
            continue;
        }
        ColumnSchema column{row.text(Name), row.text(Type), row.integer(NotNull) == 0, row.text(Default)};
        if (row.integer(Special) != Ordinary)
            column.generatedAs = generatingExpression(definition, table.columns.size());
        if (row.integer(KeyPosition) > 0)
            key[row.integer(KeyPosition)] = column.name;
        table.columns.push_back(std::move(column));
    }
    table.primaryKey = key.values();
}

// No pragma gives the columns in an index's expressions or condition, so any that the definition names count.
void addNamedColumns(const QString &definition, const TableSchema &table, IndexSchema &index)
{
    const sql::Dialect &dialect = sql::sqliteDialect();
    const std::vector<sql::Token> tokens = tokensOf(definition);
    QSet<QString> named;
    for (auto token = std::ranges::find_if(tokens, [](const sql::Token &each) { return each.isSymbol(u"("); });
         token != tokens.end(); ++token)
        named += dialect.fold(token->unquoted());
    for (const ColumnSchema &column : table.columns) {
        if ((named.isEmpty() || named.contains(dialect.fold(column.name))) && !index.columns.contains(column.name))
            index.columns += column.name;
    }
}

// Returns whether the primary key has an index, which it has not if it is the rowid.
bool readIndexes(sqlite3 *database, const QHash<QString, QString> &definitions, bool withoutRowId, TableSchema &table)
{
    enum { Name = 1, Unique, Origin, Partial };
    enum { ColumnNumber = 1, ColumnName };

    bool keyHasIndex = false;
    for (Statement row = pragma(database, "index_list", table.name); row.step();) {
        const bool isKey = row.utf8(Origin) == "pk";
        keyHasIndex = keyHasIndex || isKey;
        const bool partial = row.integer(Partial) != 0;
        IndexSchema index{row.text(Name), row.integer(Unique) != 0 && !partial, isKey && withoutRowId};
        bool hasExpression = false;
        for (Statement part = pragma(database, "index_info", index.name); part.step();) {
            if (part.integer(ColumnNumber) < 0)
                hasExpression = true;
            else
                index.columns += part.text(ColumnName);
        }
        if (hasExpression || partial)
            addNamedColumns(definitions[index.name], table, index);
        table.indexes.push_back(std::move(index));
    }
    std::ranges::sort(table.indexes, std::less(), &IndexSchema::name);
    return keyHasIndex;
}

void readForeignKeys(sqlite3 *database, TableSchema &table)
{
    enum { Part = 1, Parent, From, To };
    for (Statement row = pragma(database, "foreign_key_list", table.name); row.step();) {
        if (row.integer(Part) == 0)
            table.foreignKeys.insert(table.foreignKeys.begin(), {.parentTable = row.text(Parent)});
        table.foreignKeys.front().columns += row.text(From);
        if (!row.utf8(To).isNull())
            table.foreignKeys.front().parentColumns += row.text(To);
    }
}

void addRowId(bool keyHasIndex, TableSchema &table)
{
    if (table.kind == TableKind::Table && table.primaryKey.size() == 1 && !keyHasIndex) {
        table.rowIdColumn = table.primaryKey.front();
        std::ranges::find(table.columns, table.rowIdColumn, &ColumnSchema::name)->nullable = false;
    }
    for (const QString name : {"rowid", "oid", "_rowid_"}) {
        const auto isTaken = [&](const ColumnSchema &column) {
            return !column.name.compare(name, Qt::CaseInsensitive);
        };
        if (std::ranges::none_of(table.columns, isTaken))
            table.implicitColumns += name;
    }
}

TableSchema readTable(sqlite3 *database, const QHash<QString, QString> &definitions, const QString &name,
                      TableKind kind, bool withoutRowId)
{
    TableSchema table{.name = name, .kind = kind};
    if (kind != TableKind::Table)
        table.definition = definitions[name];
    try {
        readColumns(database, definitions[name], table);
    } catch (const Error &error) {
        // A broken view, or a virtual table of a module that is not here, has no columns and cannot be shown.
        if (error.code != SQLITE_ERROR || kind == TableKind::Table)
            throw;
        return table;
    }
    if (kind != TableKind::View) {
        const bool keyHasIndex = readIndexes(database, definitions, withoutRowId, table);
        readForeignKeys(database, table);
        if (!withoutRowId)
            addRowId(keyHasIndex, table);
    }
    return table;
}

// A foreign key that names no columns means the parent's primary key.
void completeForeignKeys(Schema &tables)
{
    QHash<QString, QStringList> primaryKeys;
    for (const TableSchema &table : tables)
        primaryKeys[sql::sqliteDialect().fold(table.name)] = table.primaryKey;
    for (TableSchema &table : tables) {
        for (ForeignKeySchema &key : table.foreignKeys) {
            if (key.parentColumns.isEmpty())
                key.parentColumns = primaryKeys.value(sql::sqliteDialect().fold(key.parentTable));
        }
    }
}

// SQLite recognises shadow tables only for the modules that it has. Any table that could be one of another module is
// treated as that virtual table is: hidden, until the owner shows it.
void markShadowsOfUnknownModules(Schema &tables)
{
    QStringList prefixes;
    for (const TableSchema &table : tables) {
        if (table.kind == TableKind::Virtual && table.columns.empty())
            prefixes += table.name + u'_';
    }
    for (TableSchema &table : tables) {
        const auto begins = [&](const QString &prefix) { return table.name.startsWith(prefix); };
        if (table.kind == TableKind::Table && std::ranges::any_of(prefixes, begins))
            table.kind = TableKind::Virtual;
    }
}

} // namespace

QByteArray schemaDigest(sqlite3 *database)
{
    QCryptographicHash digest(QCryptographicHash::Blake2b_256);
    Statement row(database, "SELECT quote(name) || rootpage || quote(sql) FROM main.sqlite_master");
    while (row.step())
        digest.addData(row.utf8(0));
    return digest.result();
}

FileSchema readSchema(sqlite3 *database)
{
    FileSchema schema{schemaDigest(database)};
    QHash<QString, QString> definitions;
    Statement object(database, "SELECT name, sql, rootpage FROM main.sqlite_master WHERE type <> 'trigger'");
    while (object.step()) {
        definitions[object.text(0)] = object.text(1);
        schema.objectKeys += sql::sqliteDialect().fold(object.text(0));
        schema.objectByRootPage[object.integer(2)] = object.text(0);
    }

    enum { Name = 1, Type, WithoutRowId = 4 };
    for (Statement row(database, "PRAGMA main.table_list"); row.step();) {
        const QString name = row.text(Name);
        if (const auto kind = fromName<TableKind>(row.text(Type));
            kind && !name.startsWith("sqlite_", Qt::CaseInsensitive))
            schema.tables.push_back(readTable(database, definitions, name, *kind, row.integer(WithoutRowId) != 0));
    }
    std::ranges::sort(schema.tables, [](const TableSchema &a, const TableSchema &b) {
        const int order = a.name.compare(b.name, Qt::CaseInsensitive);
        return order != 0 ? order < 0 : a.name < b.name;
    });
    completeForeignKeys(schema.tables);
    markShadowsOfUnknownModules(schema.tables);
    return schema;
}

} // namespace bridge::sqlite
