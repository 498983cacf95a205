#include "guard/store/audit_search.h"

#include "guard/core/json_writer.h"
#include "guard/store/store.h"
#include "guard/store/word_block.h"

using namespace Qt::StringLiterals;

namespace bridge::audit_search {
namespace {

constexpr qint64 runLength = WordBlock::capacity;
constexpr qsizetype longestIndexedText = 16'384; // A longer record is read by every search.
constexpr qsizetype longestLabel = 100;

const QString searchedText = u"lower(arguments || ' ' || tables || ' ' || columns || ' ' || reason_details || ' ' "
                             "|| code || ' ' || tool || ' ' || source || ' ' || client)"_s;
const QString isPolicyChange = u"(tool = 'policy' AND status = 'ok')"_s;

// The fields that filters compare, as words of the index.
const QString labelText = u"printf('<status=%s> <origin=%s> <reason=%s> <change=%d> <tool=%.200s> <source=%.200s>', "
                          "status, origin, reason, %1, tool, source)"_s.replace("%1", isPolicyChange);
const QByteArray unindexedLabel = "<unindexed>";

// The hash ties an index to the records that it was made from.
const QString fromIndexOfRun = u" FROM audit_index JOIN audit USING (id, hash) WHERE id = ?"_s;

qint64 runStart(qint64 id)
{
    return id - (id - 1) % runLength;
}

QByteArray label(const QString &name, const QString &value)
{
    return (u'<' + name + u'=' + value + u'>').toUtf8();
}

struct SearchedWord {
    explicit SearchedWord(const QString &word) : plain(word.toUtf8().toLower()), reasons(keysOfReasonsThatSay(word))
    {
        const QByteArray quoted = JsonWriter().utf8(plain).bytes();
        inJson = quoted.sliced(1, quoted.size() - 2).toLower();
    }

    QByteArray plain;
    QByteArray inJson;
    QStringList reasons;
};

// One filter in two forms: as SQL, which decides, and as words of the index, which only spare it work.
class Criteria {
public:
    explicit Criteria(const AuditFilter &filter)
    {
        if (filter.status)
            requireEqual("status", "status", nameOf(*filter.status));
        if (filter.origin)
            requireEqual("origin", "origin", nameOf(*filter.origin));
        if (!filter.tool.isEmpty())
            requireEqual("tool", "tool", filter.tool);
        if (!filter.source.isEmpty())
            requireEqual("source", "source", filter.source);
        if (filter.policyChange)
            requireEqual("change", isPolicyChange, int(*filter.policyChange));

        QStringList words = filter.text.simplified().split(u' ', Qt::SkipEmptyParts);
        words.removeDuplicates();
        words = words.mid(0, AuditFilter::mostWords);
        // A long word is likelier to rule a record out.
        std::ranges::stable_sort(words, std::greater(), &QString::size);
        for (const QString &word : std::as_const(words))
            requireWord(SearchedWord(word));
    }

    const QString &condition() const { return m_condition; }
    const QVariantList &parameters() const { return m_parameters; }

    // Nothing if the run has to be read through.
    std::optional<WordBlock::Members> candidates(Database &database, qint64 lastIdOfRun)
    {
        const auto readBlock = [&](const char *columns) -> std::optional<WordBlock> {
            Rows row = database.run("SELECT "_L1 + columns + fromIndexOfRun, {lastIdOfRun});
            return row.next() ? std::optional(WordBlock{row.bytes(0), row.bytes(1)}) : std::nullopt;
        };
        const auto labels = m_condition.isEmpty() ? std::nullopt : readBlock("labels, label_places");
        if (!labels)
            return std::nullopt;
        WordBlock::Members members = ~WordBlock::Members();
        for (const QByteArray &part : m_labelParts)
            members = labels->find(part, members);
        if (m_words.empty() || members.none())
            return members;

        const auto text = readBlock("words, word_places");
        if (!text)
            return std::nullopt;
        for (auto word = m_words.begin(); word != m_words.end() && members.any(); ++word) {
            WordBlock::Members holders = labels->find(unindexedLabel, members);
            for (const QString &reason : word->reasons)
                holders |= labels->find(label("reason", reason), members);
            holders |= text->find(word->plain, members & ~holders);
            if (word->inJson != word->plain)
                holders |= text->find(word->inJson, members & ~holders);
            members = holders;
            if (members.none()) // It will probably rule out the next run too.
                std::rotate(m_words.begin(), word, word + 1);
        }
        return members;
    }

private:
    void requireEqual(const QString &name, const QString &expression, const QVariant &value)
    {
        m_condition += " AND " + expression + " = ?";
        m_parameters += value;
        m_labelParts += label(name, value.toString()).left(longestLabel).simplified().split(' ');
    }

    void requireWord(SearchedWord word)
    {
        m_condition += " AND (instr(" + searchedText + ", ?)";
        m_parameters += QString::fromUtf8(word.plain);
        if (word.inJson != word.plain) {
            m_condition += " OR instr(" + searchedText + ", ?)";
            m_parameters += QString::fromUtf8(word.inJson);
        }
        m_condition += " OR (reason <> '' AND instr(?, ' ' || reason || ' ')))";
        m_parameters += QString(u' ' + word.reasons.join(u' ') + u' ');
        m_words.push_back(std::move(word));
    }

    QString m_condition;
    QVariantList m_parameters;
    QByteArrayList m_labelParts;
    std::vector<SearchedWord> m_words;
};

void indexRun(Store &store, qint64 lastId)
{
    const qint64 firstId = runStart(lastId);
    WordBlockBuilder labels;
    WordBlockBuilder words;
    QString hash;
    for (Rows row = store.database().run("SELECT id, hash, CAST(" + labelText + " AS BLOB), CAST(" + searchedText
                                             + " AS BLOB) FROM audit WHERE id BETWEEN ? AND ? ORDER BY id",
                                         {firstId, lastId});
         row.next();) {
        const int position = int(row.integer(0) - firstId);
        hash = row.text(1);
        labels.add(position, row.bytes(2));
        if (const QByteArray text = row.bytes(3); text.size() <= longestIndexedText)
            words.add(position, text);
        else
            labels.add(position, unindexedLabel);
    }
    const WordBlock labelBlock = labels.finish();
    const WordBlock wordBlock = words.finish();

    Transaction transaction(store);
    transaction.database().run("REPLACE INTO audit_index VALUES (?, ?, ?, ?, ?, ?)",
                               {lastId, hash, labelBlock.words, labelBlock.places, wordBlock.words, wordBlock.places});
    transaction.commit();
}

} // namespace

qint64 newestId(Database &database, qint64 limit)
{
    return database.selectInteger(u"SELECT id FROM audit WHERE id <= ? ORDER BY id DESC LIMIT 1"_s, {limit});
}

qint64 firstIdSince(Database &database, qint64 timeMs)
{
    // Time never falls as ids rise, so it needs no index.
    qint64 older = 0;
    for (qint64 notOlder = newestId(database); older < notOlder;) {
        const qint64 middle = notOlder - (notOlder - older) / 2;
        if (database.selectInteger(u"SELECT time_ms FROM audit WHERE id >= ? ORDER BY id LIMIT 1"_s, {middle}) < timeMs)
            older = middle;
        else
            notOlder = middle - 1;
    }
    return older + 1;
}

void find(Database &database, const AuditFilter &filter, const QString &columns,
          const std::function<void(const Rows &)> &take, const Cancellation &cancellation)
{
    Criteria criteria(filter);
    const QString sql =
        "SELECT " + columns + " FROM audit WHERE id BETWEEN ? AND ?" + criteria.condition() + " ORDER BY id DESC";
    int wanted = filter.limit;
    const auto goesOn = [&] {
        if (cancellation.isCancelled())
            fail(Reason::Cancelled);
        return wanted > 0;
    };
    const auto readThrough = [&](qint64 first, qint64 last) {
        for (Rows row = database.run(sql, QVariantList{first, last} + criteria.parameters()); goesOn() && row.next();) {
            take(row);
            --wanted;
        }
    };

    const qint64 floorId = std::max(
        {qint64(0), filter.afterId.value_or(0), filter.sinceMs ? firstIdSince(database, *filter.sinceMs) - 1 : 0});
    qint64 last = filter.beforeId ? newestId(database, *filter.beforeId - 1) : newestId(database);
    for (; last > floorId && goesOn(); last = newestId(database, runStart(last) - 1)) {
        const qint64 start = runStart(last);
        const qint64 first = std::max(start, floorId + 1);
        const auto candidates = criteria.candidates(database, start + runLength - 1);
        if (!candidates) {
            readThrough(first, last);
            continue;
        }
        for (qint64 id = last; id >= first && wanted > 0; --id) {
            if (candidates->test(size_t(id - start)))
                readThrough(id, id);
        }
    }
}

bool extendIndex(Store &store)
{
    Database &database = store.database();
    for (qint64 last = newestId(database); last > 0; last = newestId(database, runStart(last) - 1)) {
        if (last % runLength == 0 && database.selectInteger("SELECT 1" + fromIndexOfRun, {last}) == 0) {
            indexRun(store, last);
            return true;
        }
    }
    return false;
}

} // namespace bridge::audit_search
