#pragma once

#include "guard/policy/catalog.h"

namespace bridge {

// Layer 1: the first thing in a statement that the policy does not allow, with its true reason.
std::optional<Problem> findViolation(const sql::Statement &statement, const sql::Resolution &resolution,
                                     const Catalog &catalog, const SourceConfig &source);

bool allowsFunction(const SourceConfig &source, const sql::Dialect &dialect, const QString &key);

} // namespace bridge
