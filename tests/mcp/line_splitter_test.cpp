#include "mcpserver/mcp/line_splitter.h"
#include "tests/support/test_registry.h"

#include <QBuffer>
#include <QTest>

using namespace bridge;

class LineSplitterTest : public QObject {
    Q_OBJECT

private slots:
    void splitsAlikeWhateverTheChunks_data()
    {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QByteArrayList>("expected");
        QTest::newRow("nothing") << QByteArray() << QByteArrayList{};
        QTest::newRow("no last newline") << QByteArray("a\n\nbc") << QByteArrayList{"a", "", "bc"};
        QTest::newRow("at the limit") << QByteArray("1234\nx\n") << QByteArrayList{"1234", "x"};
        QTest::newRow("one over") << QByteArray("12345\nx\n") << QByteArrayList{"too long", "x"};
        QTest::newRow("far over") << QByteArray("123456789012\n123456\nx")
                                  << QByteArrayList{"too long", "too long", "x"};
        QTest::newRow("over at the end") << QByteArray("x\n1234567") << QByteArrayList{"x", "too long"};
    }

    void splitsAlikeWhateverTheChunks()
    {
        QFETCH(QByteArray, input);
        QFETCH(QByteArrayList, expected);
        for (qint64 chunk = 1; chunk <= input.size() + 1; ++chunk) {
            QBuffer stream(&input);
            QVERIFY(stream.open(QIODevice::ReadOnly));
            LineSplitter splitter([&](std::span<char> buffer) { return stream.read(buffer.data(), chunk); }, 4);
            QByteArrayList lines;
            while (const auto line = splitter.next())
                lines << (line->tooLong ? "too long" : line->text);
            QCOMPARE(lines, expected);
        }
    }
};

BRIDGE_TEST(LineSplitterTest)
#include "line_splitter_test.moc"
