#include "tests/support/test_registry.h"

#include <QFileInfo>
#include <QMap>
#include <QProcessEnvironment>
#include <QTest>

namespace bridge::test {
namespace {

auto &registry()
{
    static QMap<QString, std::function<std::unique_ptr<QObject>()>> tests;
    return tests;
}

// The developer's own settings and data folder must not reach a test.
void clearOverrides()
{
    for (const QString &name : QProcessEnvironment::systemEnvironment().keys()) {
        if (name.startsWith("BRIDGEMCP_") && !name.startsWith("BRIDGEMCP_TEST_"))
            qunsetenv(qPrintable(name));
    }
}

} // namespace

bool registerTest(const char *file, std::function<std::unique_ptr<QObject>()> create)
{
    registry()[QFileInfo(QString::fromUtf8(file)).baseName()] = std::move(create);
    return true;
}

int runRegisteredTest(QStringList arguments)
{
    if (!registry().contains(arguments.value(1))) {
        qCritical("Name one of these tests: %s", qPrintable(registry().keys().join(' ')));
        return 2;
    }
    clearOverrides();
    const auto test = registry()[arguments.takeAt(1)]();
    return QTest::qExec(test.get(), arguments);
}

} // namespace bridge::test
