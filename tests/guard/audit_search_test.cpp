#include "guard/store/word_block.h"
#include "tests/support/audit_fixtures.h"
#include "tests/support/fixtures.h"
#include "tests/support/test_registry.h"

#include <QRandomGenerator>
#include <QTest>

using namespace bridge;

namespace {

constexpr int searchedRecords = 2 * WordBlock::capacity + 100;

// Record `id` of a log in which every kind of match falls on both sides of the end of a run.
AuditRecord searchedRecord(qint64 id)
{
    AuditRecord record = test::queryRecord(QString("SELECT total\nFROM orders WHERE id = 7%1x").arg(id));
    record.origin = id % 2 == 0 ? Origin::Mcp : Origin::Http;
    record.source = id % 1000 == 0 ? "my shop" : "shop";
    if (id % 4096 <= 1)
        record =
            test::queryRecord("SELECT * FROM \"Order Details\" -- 东京 100%", Problem{Reason::HiddenTable, {"pay"}});
    if (id == 50)
        record = test::queryRecord(QString(40'000, u'x') + " needle");
    if (id == 60)
        record = {.tool = policyTool, .arguments = "{}"};
    if (id == 61)
        record = {.tool = policyTool, .arguments = "{}", .problem = Problem{Reason::UnknownTool}};
    if (id == 70)
        record.client = "<status=error>";
    return record;
}

QList<qint64> foundIds(test::Sandbox &sandbox, const AuditFilter &filter)
{
    QList<qint64> ids;
    for (const AuditRecord &record : sandbox.owner().auditRecords(filter).value())
        ids += record.id;
    return ids;
}

int extendIndexFully(test::Sandbox &sandbox)
{
    int runs = 0;
    while (AuditReader(sandbox.workspace()).extendIndex().value())
        ++runs;
    return runs;
}

} // namespace

class AuditSearchTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        for (test::Sandbox *sandbox : {&m_plain, &m_indexed})
            test::appendRecords(sandbox->workspace(), searchedRecords,
                                [](int index) { return searchedRecord(index + 1); });
        QCOMPARE(extendIndexFully(m_indexed), 2);
    }

    void findsTheSameWithAndWithoutTheIndex_data()
    {
        QTest::addColumn<AuditFilter>("filter");
        QTest::addColumn<QList<qint64>>("ids");
        const auto row = [](const char *name, const AuditFilter &filter, const QList<qint64> &ids) {
            QTest::newRow(name) << filter << ids;
        };
        const QList<qint64> edges{8193, 8192, 4097, 4096, 1};
        row("rare word", {.text = "71234x"}, {1234});
        row("part of a word, any case", {.text = "4321X"}, {4321});
        row("common word", {.text = "total", .beforeId = 4100, .limit = 4}, {4099, 4098, 4095, 4094});
        row("absent word", {.text = "zebra"}, {});
        row("words in any order", {.text = " 78000x  from SELECT "}, {8000});
        row("words that never meet", {.text = "total details"}, {});
        row("quotes", {.text = "\"order"}, edges);
        row("Chinese", {.text = "东京"}, edges);
        row("percent is literal", {.text = "0%"}, edges);
        row("a reason's detail", {.text = "pay"}, edges);
        row("a reason's sentence", {.text = "hidden."}, edges);
        row("a code", {.text = "table_not_allowed"}, edges);
        row("the end of a long record", {.text = "needle"}, {50});
        row("status", {.status = Status::Rejected, .afterId = 61}, {8193, 8192, 4097, 4096});
        row("a client that poses as a status", {.status = Status::Error}, {});
        row("source with a space", {.source = "my shop", .beforeId = 5000, .afterId = 2000}, {4000, 3000});
        row("filters that never meet", {.origin = Origin::Http, .source = "my shop"}, {});
        row("filter and word", {.origin = Origin::Http, .text = "x 7409", .beforeId = 4097, .afterId = 4090},
            {4095, 4093, 4091});
        row("the owner's changes alone", {.policyChange = true}, {60});
        row("a call that poses as a change", {.tool = policyTool, .policyChange = false}, {61});
        row("no record is so new", {.sinceMs = std::numeric_limits<qint64>::max()}, {});
    }

    void findsTheSameWithAndWithoutTheIndex()
    {
        QFETCH(AuditFilter, filter);
        QFETCH(QList<qint64>, ids);
        QCOMPARE(foundIds(m_plain, filter), ids);
        QCOMPARE(foundIds(m_indexed, filter), ids);
    }

    void aBlockAgreesWithSearchingEachText()
    {
        QRandomGenerator random(1);
        const auto randomText = [&random](int longest, QByteArrayView alphabet) {
            QByteArray text;
            for (int left = 1 + random.bounded(longest); left > 0; --left)
                text += alphabet[random.bounded(alphabet.size())];
            return text;
        };
        QByteArrayList texts;
        WordBlockBuilder builder;
        for (int position = 0; position < WordBlock::capacity; ++position) {
            texts += randomText(40, "abcde\xe4 \n");
            builder.add(position, texts.last());
        }
        const WordBlock block = builder.finish();
        for (int round = 0; round < 200; ++round) {
            const QByteArray part = randomText(7, "abcde\xe4");
            WordBlock::Members holders;
            for (int position = 0; position < WordBlock::capacity; ++position)
                holders[position] = texts[position].contains(part);
            QVERIFY2(block.find(part, ~WordBlock::Members()) == holders, part.toHex());
        }
    }

    void readsOnlyWhatTheIndexNames()
    {
        const QString path = m_indexed.workspace().store().path();
        test::runSql(path, "UPDATE audit SET client = 'giraffe' WHERE id = 80");
        QCOMPARE(foundIds(m_indexed, {.text = "giraffe"}), {});

        // An index of other records is not trusted, and is made again.
        test::runSql(path, "UPDATE audit SET hash = 'other' WHERE id = 4096");
        QCOMPARE(foundIds(m_indexed, {.text = "giraffe"}), {80});
        QCOMPARE(extendIndexFully(m_indexed), 1);
        QCOMPARE(foundIds(m_indexed, {.text = "giraffe"}), {80});
    }

    void survivesADamagedIndex()
    {
        test::runSql(m_indexed.workspace().store().path(), "UPDATE audit_index SET word_places = x'ffff01'");
        QCOMPARE(foundIds(m_indexed, {.text = "71234x"}), {1234});
    }

    void stopsWhenCancelled()
    {
        Cancellation cancellation;
        int seen = 0;
        const AuditReader reader(m_plain.workspace());
        const auto stop = [&](const AuditRecord &) {
            ++seen;
            cancellation.cancel();
        };
        QCOMPARE(reader.visit({}, stop, cancellation).problem().reason, Reason::Cancelled);
        QCOMPARE(seen, 1);
        QCOMPARE(reader.verify(cancellation).problem().reason, Reason::Cancelled);
    }

    void countsAndFiltersByTime()
    {
        test::Sandbox sandbox;
        const std::vector<AuditRecord> records{test::queryRecord("too old"),
                                               test::queryRecord("a"),
                                               test::queryRecord("b", Problem{Reason::Timeout}),
                                               {.tool = policyTool},
                                               {.tool = policyTool, .problem = Problem{Reason::UnknownTool}},
                                               test::queryRecord("c")};
        test::appendRecords(sandbox.workspace(), 6, [&](int index) { return records.at(index); });
        test::runSql(sandbox.workspace().store().path(),
                     "UPDATE audit SET time_ms = time_ms - iif(id = 1, 1500, 150) * 60000 WHERE id <= 3");

        QStringList busyHours;
        const std::vector<CallCounts> hours = sandbox.owner().hourlyCounts().value();
        for (size_t hour = 0; hour < hours.size(); ++hour) {
            if (const CallCounts &counts = hours[hour]; counts.calls > 0)
                busyHours +=
                    QString("%1: %2 %3 %4").arg(hour).arg(counts.calls).arg(counts.refusals).arg(counts.failures);
        }
        QCOMPARE(busyHours, (QStringList{"21: 2 0 1", "23: 2 1 0"}));
        QCOMPARE(foundIds(sandbox, {.sinceMs = QDateTime::currentMSecsSinceEpoch() - 3'600'000}),
                 (QList<qint64>{6, 5, 4}));
        QCOMPARE(foundIds(sandbox, {.sinceMs = 0}).size(), 6);
    }

private:
    test::Sandbox m_plain;
    test::Sandbox m_indexed;
};

BRIDGE_TEST(AuditSearchTest)
#include "audit_search_test.moc"
