#pragma once

#include <QObject>

#include <functional>
#include <memory>

namespace bridge::test {

bool registerTest(const char *file, std::function<std::unique_ptr<QObject>()> create);

// Runs the test class of the file that the first argument names; the other arguments go to QtTest.
int runRegisteredTest(QStringList arguments);

} // namespace bridge::test

// Put once in each *_test.cpp, after its class.
#define BRIDGE_TEST(Class)                                                                                             \
    [[maybe_unused]] static const bool registered##Class =                                                             \
        bridge::test::registerTest(__FILE__, [] { return std::make_unique<Class>(); });
