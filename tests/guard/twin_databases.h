#pragma once

#include "tests/support/fixtures.h"

namespace bridge::test {

// Every raw withheld text has this in the part that a mask takes out.
inline const QString secretMark = QStringLiteral("sEcReT");

// The script of a database whose visible data is always the same, and whose withheld data depends on `seed`.
QString twinScript(quint32 seed);

// Registers it as `twin`, with each kind of withholding in use.
void addGuardedTwin(Sandbox &sandbox, quint32 seed);

// Registers it as `twin`, with nothing withheld.
void addOpenTwin(Sandbox &sandbox);

// BRIDGEMCP_TEST_SEED and BRIDGEMCP_TEST_SCALE give longer runs on other queries.
quint32 propertySeed();
int propertyRuns(int inCi);

} // namespace bridge::test
