#pragma once

#include "tests/support/fixtures.h"

namespace bridge::benchmark {

// In the oldest record alone, so that finding it takes a search of the whole log.
inline const QString rareWord = QStringLiteral("quokka");

// Registers a source of 2,000 tables, and appends 1,000,000 varied records of the last few minutes.
void fillLargeWorkspace(test::Sandbox &sandbox);

} // namespace bridge::benchmark
