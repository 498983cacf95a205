#include "guard/policy/exposure.h"

#include "guard/core/result.h"
#include "guard/policy/table_names.h"
#include "guard/sql/parser.h"

#include <QCoreApplication>

#include <algorithm>

namespace bridge {
namespace {

void addCause(std::vector<Cause> &causes, const Cause &cause)
{
    if (std::ranges::find(causes, cause) == causes.end())
        causes.push_back(cause);
}

struct ColumnAt {
    size_t table;
    size_t column;
};

// One column takes its values from another.
struct Derivation {
    ColumnAt to;
    ColumnAt from;
    bool computed;
};

class Deriver {
public:
    Deriver(const std::vector<TablePolicy> &tables, const sql::Dialect &dialect)
        : m_tables(tables),
          m_dialect(dialect),
          m_exposures(tables.size()),
          m_states(tables.size()),
          m_names(tables.size())
    {
        for (size_t table = 0; table < tables.size(); ++table) {
            m_byKey[dialect.fold(tables[table].schema.name)] = table;
            for (const ColumnPolicy &column : tables[table].columns)
                m_exposures[table].columns.push_back({column.awaitsReview ? ColumnMode::Hidden : column.mode});
        }
    }

    std::vector<TableExposure> run()
    {
        std::vector<Derivation> derivations;
        for (size_t table = 0; table < m_tables.size(); ++table)
            findDerivations(table, derivations);
        // Modes only get stricter, so this ends.
        for (bool changed = true; changed;) {
            changed = false;
            for (const Derivation &derivation : derivations)
                changed = inherit(derivation) || changed;
        }
        for (size_t table = 0; table < m_tables.size(); ++table)
            settle(table);
        return std::move(m_exposures);
    }

private:
    enum class State { Open, Settling, Settled };

    std::optional<ColumnAt> findColumn(size_t table, const QString &name) const
    {
        const auto &columns = m_tables[table].schema.columns;
        const QString key = m_dialect.fold(name);
        for (size_t column = 0; column < columns.size(); ++column) {
            if (columns[column].name.size() == key.size() && m_dialect.fold(columns[column].name) == key)
                return ColumnAt{table, column};
        }
        return std::nullopt;
    }

    // Nothing if the text cannot be read.
    std::optional<QSet<QString>> namesIn(const QString &text) const
    {
        const auto tokens = attempt([&] { return sql::tokenize(text, m_dialect); });
        if (!tokens)
            return std::nullopt;
        QSet<QString> keys;
        for (const sql::Token &token : *tokens)
            keys += m_dialect.fold(token.unquoted());
        return keys;
    }

    void findDerivations(size_t table, std::vector<Derivation> &derivations) const
    {
        const TableSchema &schema = m_tables[table].schema;
        const auto link = [&](const QString &column, size_t parent, const QString &parentColumn) {
            const auto to = findColumn(table, column);
            const auto from = findColumn(parent, parentColumn);
            if (to && from)
                derivations.push_back({*to, *from, false});
        };

        for (const ForeignKeySchema &key : schema.foreignKeys) {
            const auto parent = m_byKey.constFind(m_dialect.fold(key.parentTable));
            for (qsizetype part = 0; parent != m_byKey.cend() && part < key.columns.size(); ++part)
                link(key.columns[part], *parent, key.parentColumns.value(part));
        }

        for (size_t column = 0; column < schema.columns.size(); ++column) {
            if (schema.columns[column].generatedAs.isEmpty())
                continue;
            const auto names = namesIn(schema.columns[column].generatedAs);
            for (size_t input = 0; input < schema.columns.size(); ++input) {
                if (input != column && (!names || names->contains(m_dialect.fold(schema.columns[input].name))))
                    derivations.push_back({{table, column}, {table, input}, true});
            }
        }

        // A full-text index names the table whose columns it repeats.
        if (schema.kind == TableKind::Virtual) {
            for (const QString &key : namesIn(schema.definition).value_or(QSet<QString>())) {
                for (const ColumnSchema &column : schema.columns) {
                    if (m_byKey.value(key, table) != table)
                        link(column.name, m_byKey[key], column.name);
                }
            }
        }
    }

    Cause columnCause(ColumnAt at) const
    {
        const TableSchema &schema = m_tables[at.table].schema;
        return {Cause::Kind::WithheldColumn, schema.name + u'.' + schema.columns[at.column].name};
    }

    // Returns whether the column got stricter.
    bool inherit(const Derivation &derivation)
    {
        const ColumnExposure &from = m_exposures[derivation.from.table].columns[derivation.from.column];
        if (from.mode == ColumnMode::Clear)
            return false;
        // Part of a computed value can be the masked part of its input, and its NULLs can tell anything.
        const bool opaque = derivation.computed || from.opaque || from.mode == ColumnMode::Hidden;
        const ColumnMode mode = opaque ? ColumnMode::Redact : from.mode;

        const Cause cause = columnCause(derivation.from);
        ColumnExposure &to = m_exposures[derivation.to.table].columns[derivation.to.column];
        addCause(to.causes, cause);
        if (m_tables[derivation.to.table].columns[derivation.to.column].acknowledged.contains(cause.key()))
            return false;
        const bool stricter = mode > to.mode || (opaque && !to.opaque);
        to.mode = std::max(to.mode, mode);
        to.opaque = to.opaque || opaque;
        return stricter;
    }

    void settle(size_t table)
    {
        if (m_states[table] != State::Open)
            return;
        m_states[table] = State::Settling;
        const TablePolicy &policy = m_tables[table];
        TableExposure &exposure = m_exposures[table];

        if (policy.schema.kind == TableKind::Virtual)
            exposure.causes.push_back({Cause::Kind::VirtualTable, policy.schema.name});
        if (policy.schema.kind == TableKind::View && !followView(table))
            exposure.causes.push_back({Cause::Kind::NotAnalysed, policy.schema.name});

        const auto isAcknowledged = [&](const Cause &cause) { return policy.acknowledged.contains(cause.key()); };
        const auto exists = [](const ColumnExposure &column) { return column.mode != ColumnMode::Hidden; };
        exposure.visible = policy.visible && !policy.awaitsReview
                           && std::ranges::all_of(exposure.causes, isAcknowledged)
                           && std::ranges::any_of(exposure.columns, exists);
        m_states[table] = State::Settled;
    }

    const sql::Table *lookUp(const QString &key)
    {
        const auto found = m_byKey.constFind(key);
        if (found == m_byKey.cend())
            return nullptr;
        const size_t table = *found;
        settle(table);
        if (m_states[table] != State::Settled) // The view is defined by itself.
            return nullptr;
        if (!m_names[table])
            m_names[table] = resolverTable(table, m_tables[table].schema, m_exposures[table], m_dialect);
        return &*m_names[table];
    }

    // An implicit column is restricted only where it stands for a declared one.
    ColumnAt declaredColumn(const sql::ColumnRef &reference) const
    {
        const size_t table = reference.table->id;
        if (!reference.column().implicit)
            return {table, reference.index};
        return findColumn(table, m_tables[table].schema.rowIdColumn).value_or(ColumnAt{table, 0});
    }

    // Returns whether the whole definition was understood.
    bool followView(size_t view)
    {
        const auto understood = attempt([&] {
            const sql::NestingLevel level(m_depth);
            const sql::Statement statement = sql::parseView(m_tables[view].schema.definition, m_dialect);
            const sql::Resolution found = sql::resolve(statement, [this](const QString &key) { return lookUp(key); });
            followTables(view, found);
            const bool complete =
                isComplete(statement, found) && found.outputs.size() == m_exposures[view].columns.size();
            followColumns(view, found, complete);
            return complete;
        });
        return understood && *understood;
    }

    void followTables(size_t view, const sql::Resolution &found)
    {
        TableExposure &exposure = m_exposures[view];
        for (const auto &[token, use] : found.tables) {
            const size_t table = use.table->id;
            exposure.reads.push_back(table);
            if (!m_exposures[table].visible)
                addCause(exposure.causes, {Cause::Kind::HiddenTable, use.table->name});
            // MATCH on one column can search the others.
            if (m_tables[table].schema.kind == TableKind::Virtual && withholdsColumns(m_exposures[table]))
                addCause(exposure.causes, {Cause::Kind::VirtualTable, use.table->name});
        }
    }

    void followColumns(size_t view, const sql::Resolution &found, bool complete)
    {
        TableExposure &exposure = m_exposures[view];
        for (const sql::RestrictedUse &use : found.restrictedUses) {
            if (use.shapesRows)
                addCause(exposure.causes, columnCause(declaredColumn(use.column)));
        }
        for (size_t column = 0; column < exposure.columns.size(); ++column) {
            if (complete) {
                for (const sql::ColumnRef &input : found.outputs[column].restricted)
                    inherit({{view, column}, declaredColumn(input), found.outputs[column].computed});
                continue;
            }
            // The owner may still show the view, and then any of its columns could hold any that it reads.
            for (const sql::ColumnRef &input : found.columnsRead) {
                if (input.column().restricted)
                    inherit({{view, column}, declaredColumn(input), true});
            }
        }
    }

    bool isComplete(const sql::Statement &statement, const sql::Resolution &found) const
    {
        // In a definition, SQLite takes any "word" as a string unless it names a column.
        const auto isString = [&](const std::vector<sql::Name> &path) {
            const auto hasColumn = [&](const auto &use) { return findColumn(use.second.table->id, path[0].key); };
            return path.size() == 1 && statement.token(path[0].token).text.front() == u'"'
                   && std::ranges::none_of(found.tables, [&](const auto &use) { return hasColumn(use).has_value(); });
        };
        const auto isHarmless = [&](const sql::Name &name) { return m_dialect.harmlessFunctions.contains(name.key); };
        return found.unknownTables.empty() && found.unsupported.isEmpty()
               && std::ranges::all_of(found.unknownColumns, isString)
               && std::ranges::all_of(found.functions, isHarmless);
    }

    const std::vector<TablePolicy> &m_tables;
    const sql::Dialect &m_dialect;
    std::vector<TableExposure> m_exposures;
    std::vector<State> m_states;
    std::vector<std::optional<sql::Table>> m_names;
    QHash<QString, size_t> m_byKey;
    int m_depth = 0;
};

} // namespace

std::vector<TableExposure> deriveExposure(const std::vector<TablePolicy> &tables, const sql::Dialect &dialect)
{
    return Deriver(tables, dialect).run();
}

QString Cause::key() const
{
    constexpr std::array prefixes{"table:", "column:", "virtual:", "unknown:"};
    return prefixes.at(size_t(kind)) + subject;
}

QString Cause::message() const
{
    constexpr std::array sentences{
        QT_TRANSLATE_NOOP("Cause", "reads the hidden table %1"),
        QT_TRANSLATE_NOOP("Cause", "depends on the withheld column %1"),
        QT_TRANSLATE_NOOP("Cause", "is or reads the virtual table %1, which can hold copies of other data"),
        QT_TRANSLATE_NOOP("Cause", "has a definition that the guard cannot follow (%1)"),
    };
    return QCoreApplication::translate("Cause", sentences.at(size_t(kind))).arg(subject);
}

} // namespace bridge
