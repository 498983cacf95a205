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
    connect(&m_feed, &LiveFeed::settingsChanged, this, qOverload<const Settings &>(&AppState::adopt));
    connect(&m_feed, &LiveFeed::revisionChanged, this, &AppState::reloadSources);
    reloadSources();
}

AppState::~AppState()
{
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

void AppState::write(const std::function<Result<>(Owner &)> &work)
{
    write(this, work, [this](const Result<> &result) {
        if (!result)
            emit failed(result.problem());
    });
}

void AppState::changeSource(const std::function<Result<SourceOverview>(Owner &)> &work)
{
    write(this, work, [this](const Result<SourceOverview> &source) {
        if (source)
            adopt(*source);
        else
            emit failed(source.problem());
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

void AppState::adopt(const Settings &settings)
{
    m_settings = settings;
    m_hasSettings = true;
    emit settingsChanged();
}

void AppState::enqueue(QObject *context, std::function<std::function<void()>()> work)
{
    m_writer.start([this, context = QPointer(context), work = std::move(work)] {
        auto deliver = [context, delivery = work()] {
            if (context)
                delivery();
        };
        QMetaObject::invokeMethod(this, std::move(deliver), Qt::QueuedConnection);
    });
}

} // namespace bridge
