#include "app/core/app_state.h"

#include "guard/gateway/workspace.h"

namespace bridge {

AppState::AppState(Workspace &workspace)
    : m_workspace(workspace),
      m_owner(workspace, Origin::Console),
      m_gateway(workspace),
      m_preferences(workspace.dataDir().filePath("app.ini"), QSettings::IniFormat),
      m_feed(workspace),
      m_server(workspace.options())
{
    m_writer.setMaxThreadCount(1);
    connect(&m_pollTimer, &QTimer::timeout, this, [this] {
        if (!m_pollJob.isRunning())
            poll();
    });
    m_pollTimer.start(std::chrono::milliseconds(500));
    poll();
}

AppState::~AppState()
{
    m_pollJob.cancel();
    m_sourcesJob.cancel();
    m_writer.waitForDone();
    Job::waitForAll();
}

SourceSnapshot AppState::source(const QString &name) const
{
    for (const SourceSnapshot &source : m_sources) {
        if (source->config.name == name)
            return source;
    }
    return nullptr;
}

void AppState::reloadSources()
{
    m_sourcesJob.run([&owner = m_owner] { return owner.sources(); },
                     [this](Result<std::vector<SourceOverview>> read) {
                         if (!read) {
                             emit failed(read.problem());
                             return;
                         }
                         m_sources.clear();
                         for (SourceOverview &source : std::move(read).value())
                             m_sources.push_back(std::make_shared<const SourceOverview>(std::move(source)));
                         m_hasSources = true;
                         emit sourcesChanged();
                     });
}

void AppState::setPaused(bool paused)
{
    write(
        this, [paused](Owner &owner) { return owner.setPaused(paused); },
        [this](const Result<> &result) {
            if (result)
                return;
            emit failed(result.problem());
            emit settingsChanged(); // Puts the switch back.
        });
}

void AppState::adopt(const SourceOverview &source)
{
    auto snapshot = std::make_shared<const SourceOverview>(source);
    const auto known = std::find_if(m_sources.begin(), m_sources.end(),
                                    [&](const SourceSnapshot &other) { return other->config.id == source.config.id; });
    if (known == m_sources.end())
        m_sources.push_back(std::move(snapshot));
    else
        *known = std::move(snapshot);
    if (m_sourcesJob.isRunning()) // Its answer may be older than this.
        reloadSources();
    emit sourcesChanged();
}

void AppState::enqueue(QObject *context, std::function<std::function<void()>()> work)
{
    m_writer.start([this, context = QPointer(context), work = std::move(work)] {
        auto deliver = [this, context, delivery = work()] {
            if (context)
                delivery();
            poll();
        };
        QMetaObject::invokeMethod(this, std::move(deliver), Qt::QueuedConnection);
    });
}

void AppState::poll()
{
    struct Reading {
        qint64 revision;
        std::optional<Settings> settings; // Only if the revision is new.
    };
    const auto read = [&owner = m_owner, known = m_revision] {
        return attempt([&] {
            const qint64 revision = owner.revision().value();
            return Reading{revision, revision == known ? std::nullopt : std::optional(owner.settings().value())};
        });
    };
    m_pollJob.run(read, [this](const Result<Reading> &reading) {
        if (!reading) {
            if (std::exchange(m_pollProblem, reading.problem()) != reading.problem())
                emit failed(reading.problem());
            return;
        }
        m_pollProblem.reset();
        if (!reading->settings)
            return;
        m_revision = reading->revision;
        m_settings = *reading->settings;
        reloadSources();
        emit settingsChanged();
    });
}

} // namespace bridge
