#pragma once

#include <QtGlobal>

namespace bridge {

class Transaction;

// Charges a reply to its source's rows of the last hour, which all processes share. Returns false, and charges
// nothing, if those had already reached `rowsPerHour`. Throws Failure.
bool chargeBudget(Transaction &transaction, qint64 sourceId, qint64 cost, qint64 rowsPerHour, qint64 nowMs);

} // namespace bridge
