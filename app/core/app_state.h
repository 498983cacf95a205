#pragma once

#include "app/core/job.h"
#include "app/supervision/live_feed.h"
#include "app/supervision/server_supervisor.h"
#include "guard/gateway/gateway.h"
#include "guard/gateway/owner.h"

#include <QPointer>
#include <QSettings>
#include <QThreadPool>
#include <QTimer>

namespace bridge {

// A source as it was at one moment. Pages share it, since it may have thousands of tables.
using SourceSnapshot = std::shared_ptr<const SourceOverview>;

// What every page shares: the guard, and the latest sources and settings, whichever process changed them.
// It must outlive the pages.
class AppState : public QObject {
    Q_OBJECT

public:
    explicit AppState(Workspace &workspace);
    ~AppState() override;

    Workspace &workspace() { return m_workspace; }
    // These block, so use them only inside a Job or write().
    Owner &owner() { return m_owner; }
    Gateway &gateway() { return m_gateway; }

    LiveFeed &feed() { return m_feed; }
    ServerSupervisor &server() { return m_server; }

    // Layout, language and theme, kept in the data folder.
    QSettings &preferences() { return m_preferences; }

    // Until they have been read, the settings are the defaults and there are no sources.
    bool hasSettings() const { return m_hasSettings; }
    const Settings &settings() const { return m_settings; }
    bool hasSources() const { return m_hasSources; }
    const std::vector<SourceSnapshot> &sources() const { return m_sources; }
    SourceSnapshot source(const QString &name) const;

    // Reads the sources again. A schema can change with no change of policy.
    void reloadSources();

    // Makes a change off the UI thread. Changes run in the order given, and none is dropped, even on quitting.
    // `done` gets what `work` returns, if `context` is still there.
    template <typename Work, typename Receive>
    void write(QObject *context, Work work, Receive done)
    {
        enqueue(context, [this, work = std::move(work), done = std::move(done)]() -> std::function<void()> {
            return [done, answer = work(m_owner)] { done(answer); };
        });
    }

    // These report a failure through failed().
    void write(const std::function<Result<>(Owner &)> &work);
    void changeSource(const std::function<Result<SourceOverview>(Owner &)> &work);
    void setPaused(bool paused);

    // Takes what a change returned, ahead of the next reading.
    void adopt(const SourceOverview &source);
    void adopt(const Settings &settings);

signals:
    void settingsChanged();
    void sourcesChanged();
    void failed(const bridge::Problem &problem);

private:
    void enqueue(QObject *context, std::function<std::function<void()>()> work);

    Workspace &m_workspace;
    Owner m_owner;
    Gateway m_gateway;
    QSettings m_preferences;
    LiveFeed m_feed;
    ServerSupervisor m_server;

    bool m_hasSettings = false;
    Settings m_settings;
    bool m_hasSources = false;
    std::vector<SourceSnapshot> m_sources;

    Job m_sourcesJob;
    QThreadPool m_writer;
};

} // namespace bridge
