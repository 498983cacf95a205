#include "guard/store/store.h"

#include "guard/core/result.h"
#include "guard/store/migrations.h"

#include <QThreadStorage>

using namespace Qt::StringLiterals;

namespace bridge {
namespace {

struct ThreadConnection {
    std::weak_ptr<const QString> store;
    std::unique_ptr<Database> database;
};

std::vector<ThreadConnection> &threadConnections()
{
    // A thread_local would be destroyed only after QThread::wait() has returned, and so race with the program's end.
    static QThreadStorage<std::vector<ThreadConnection>> connections;
    return connections.localData();
}

void dropOrphanedConnections()
{
    std::erase_if(threadConnections(), [](const ThreadConnection &connection) { return connection.store.expired(); });
}

} // namespace

Store::Store(const QString &path) : m_path(std::make_shared<const QString>(path)), m_flusher(path)
{
    if (const auto migrated = attempt([this] { migrate(*this); }); !migrated) {
        m_path.reset();
        dropOrphanedConnections();
        throw Failure(migrated.problem());
    }
}

Store::~Store()
{
    m_path.reset();
    dropOrphanedConnections();
}

Database &Store::database()
{
    auto &connections = threadConnections();
    for (const ThreadConnection &connection : connections) {
        if (connection.store.lock() == m_path)
            return *connection.database;
    }
    dropOrphanedConnections();
    connections.push_back({m_path, std::make_unique<Database>(path())});
    return *connections.back().database;
}

Transaction::Transaction(Store &store) : m_store(store), m_database(store.database()), m_lock(store.m_writing)
{
    m_database.run(u"BEGIN IMMEDIATE"_s);
}

Transaction::~Transaction()
{
    // After some errors SQLite has rolled back by itself, and then this fails harmlessly.
    if (m_lock.owns_lock())
        std::ignore = attempt([this] { m_database.run(u"ROLLBACK"_s); });
}

void Transaction::commit()
{
    m_database.run(u"COMMIT"_s);
    m_lock.unlock();
    m_store.m_flusher.noteCommit();
}

} // namespace bridge
