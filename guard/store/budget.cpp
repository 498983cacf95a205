#include "guard/store/budget.h"

#include "guard/store/store.h"

using namespace Qt::StringLiterals;

namespace bridge {

bool chargeBudget(Transaction &transaction, qint64 sourceId, qint64 cost, qint64 rowsPerHour, qint64 nowMs)
{
    Database &database = transaction.database();
    const qint64 minute = nowMs / 60'000;
    const qint64 oldest = minute - 60;
    if (database.selectInteger(u"SELECT sum(cost) FROM budget_use WHERE source_id = ? AND minute >= ?"_s,
                               {sourceId, oldest})
        >= rowsPerHour)
        return false;

    if (database
            .run(u"UPDATE budget_use SET cost = cost + ? WHERE source_id = ? AND minute = ?"_s,
                 {cost, sourceId, minute})
            .affected()
        == 0) {
        database.run(u"DELETE FROM budget_use WHERE minute < ?"_s, {oldest});
        database.run(u"INSERT INTO budget_use VALUES (?, ?, ?)"_s, {sourceId, minute, cost});
    }
    return true;
}

} // namespace bridge
