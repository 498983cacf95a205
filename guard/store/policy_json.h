#pragma once

#include "guard/policy/policy.h"

#include <QJsonObject>

namespace bridge::policy_json {

// The stored form of policy, which is part of the metadata format. Whatever is missing or unknown in it is read as
// the strictest choice. Ids are not part of it.

QJsonObject encode(const SourceConfig &source);
SourceConfig decodeSource(const QJsonObject &json);

QJsonObject encode(const TablePolicy &table);
TablePolicy decodeTable(const QJsonObject &json);

} // namespace bridge::policy_json
