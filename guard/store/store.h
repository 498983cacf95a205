#pragma once

#include "guard/store/database.h"
#include "guard/store/log_flusher.h"

#include <memory>

namespace bridge {

// The metadata database, for any number of threads and processes. Its methods throw Failure.
class Store {
public:
    // Creates the database, or migrates it to the present format.
    explicit Store(const QString &path);
    ~Store();
    Q_DISABLE_COPY_MOVE(Store)

    const QString &path() const { return *m_path; }

    // The calling thread's connection, since Qt Sql binds each to one thread.
    Database &database();

private:
    friend class Transaction;

    std::shared_ptr<const QString> m_path; // Threads watch it, to drop their connections once the store is gone.
    std::mutex m_writing;                  // SQLite's own waiting would sleep in steps of milliseconds.
    LogFlusher m_flusher;
};

// The right to write, until commit(). Without that, nothing is kept.
class Transaction {
public:
    explicit Transaction(Store &store);
    ~Transaction();
    Q_DISABLE_COPY_MOVE(Transaction)

    Database &database() { return m_database; }
    void commit();

private:
    Store &m_store;
    Database &m_database;
    std::unique_lock<std::mutex> m_lock;
};

} // namespace bridge
