#pragma once

#include "guard/policy/policy.h"

namespace bridge {

namespace sql {
struct Dialect;
}

// Carries the owner's choices over to the schema as it is now. Whatever is new, or may hold other data under an
// old name, awaits review. Tables that are gone are left out.
std::vector<TablePolicy> reconcile(const std::vector<TablePolicy> &stored, const Schema &live,
                                   const QStringList &maskWords, const sql::Dialect &dialect);

} // namespace bridge
