#include "guard/sources/sqlite/sampler.h"

namespace bridge::sqlite {
namespace {

constexpr int rowsRead = 2000; // A column can be empty in the first rows.
constexpr qsizetype valuesKept = 50;
constexpr qsizetype longestValue = 254;

void sampleColumns(sqlite3 *database, const TableSchema &table, const std::vector<size_t> &columns,
                   std::vector<QStringList> &samples)
{
    const sql::Dialect &dialect = sql::sqliteDialect();
    QStringList names;
    for (const size_t column : columns)
        names += dialect.quoteName(table.columns[column].name);
    try {
        Statement row(database, "SELECT " + names.join(u',') + " FROM " + dialect.qualify(table.name) + " LIMIT "
                                    + QString::number(rowsRead));
        while (row.step()) {
            for (int position = 0; position < names.size(); ++position) {
                QStringList &sample = samples[columns[size_t(position)]];
                const int type = sqlite3_column_type(row.handle(), position);
                if (sample.size() == valuesKept || (type != SQLITE_TEXT && type != SQLITE_INTEGER))
                    continue;
                if (const QByteArrayView text = row.utf8(position); !text.isEmpty())
                    sample += QString::fromUtf8(text.first(std::min(text.size(), longestValue))).trimmed();
            }
        }
    } catch (const Error &error) {
        if (error.code != SQLITE_ERROR) // The AI cannot read such a column either.
            throw;
    }
}

} // namespace

std::vector<QStringList> sampleTable(sqlite3 *database, const TableSchema &table)
{
    std::vector<QStringList> samples(table.columns.size());
    std::vector<size_t> stored;
    for (size_t column = 0; column < table.columns.size(); ++column) {
        // A generated column can fail, which must not cost the others their samples.
        if (table.columns[column].generatedAs.isEmpty())
            stored.push_back(column);
        else
            sampleColumns(database, table, {column}, samples);
    }
    if (!stored.empty())
        sampleColumns(database, table, stored, samples);
    return samples;
}

} // namespace bridge::sqlite
