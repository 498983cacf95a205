#pragma once

#include <QDate>

namespace bridge {

// Creates the demo's SQLite file, or adds to it the orders of the days since it was written. The same dates always
// give the same shop. Throws Failure.
void writeDemoShop(const QString &path, QDate today);

} // namespace bridge
