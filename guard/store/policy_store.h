#pragma once

#include "guard/policy/policy.h"
#include "guard/policy/settings.h"

namespace bridge {

class Database;
class Transaction;

// The owner's choices in the metadata database. These throw Failure.
namespace policy_store {

// Whoever changes anything here also advances the revision, which tells running servers to read it again.
qint64 revision(Database &database);
void advanceRevision(Transaction &transaction);

std::vector<SourceConfig> sources(Database &database);
void saveSource(Transaction &transaction, SourceConfig &source); // Gives a new one its id.
void removeSource(Transaction &transaction, qint64 sourceId);

std::vector<TablePolicy> tables(Database &database, qint64 sourceId);
// Writes what differs, and gives new tables their ids.
void saveTables(Transaction &transaction, qint64 sourceId, const std::vector<TablePolicy> &stored,
                std::vector<TablePolicy> &wanted);

SettingValues settings(Database &database);
void saveSetting(Transaction &transaction, Setting setting, const QString &value);

bool isPaused(Database &database);
void savePaused(Transaction &transaction, bool paused);

} // namespace policy_store
} // namespace bridge
