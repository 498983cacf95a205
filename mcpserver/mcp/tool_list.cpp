#include "mcpserver/mcp/tool_list.h"

#include "guard/core/json_writer.h"

namespace bridge {
namespace {

// Changes come from other processes, through the metadata database.
constexpr std::chrono::milliseconds pollInterval{250};

QByteArray encodeTools(const std::vector<ToolDefinition> &tools)
{
    JsonWriter json;
    json.beginArray();
    for (const ToolDefinition &tool : tools) {
        json.beginObject().key("name").text(tool.name).key("title").text(tool.title);
        json.key("description").text(tool.description).key("inputSchema").json(tool.inputSchema);
        json.key("annotations").beginObject().key("title").text(tool.title);
        json.key("readOnlyHint").boolean(tool.readOnly).key("destructiveHint").boolean(!tool.readOnly);
        json.key("idempotentHint").boolean(tool.readOnly).key("openWorldHint").boolean(false);
        json.endObject().endObject();
    }
    return json.endArray().bytes();
}

} // namespace

ToolList::Watch::Watch(ToolList &list, const std::function<void()> &greet, std::function<void()> changed)
    : m_list(list), m_changed(std::move(changed))
{
    const std::lock_guard lock(list.m_watchMutex);
    if (const auto tools = list.encoded())
        m_seen = *tools;
    greet();
    list.m_watches.push_back(this);
    if (!list.m_poller.joinable())
        list.m_poller = std::thread(&ToolList::pollForChanges, &list);
    list.m_wakePoller.notify_one();
}

ToolList::Watch::~Watch()
{
    const std::lock_guard lock(m_list.m_watchMutex);
    std::erase(m_list.m_watches, this);
}

ToolList::~ToolList()
{
    {
        const std::lock_guard lock(m_watchMutex);
        m_closing = true;
    }
    m_wakePoller.notify_one();
    if (m_poller.joinable())
        m_poller.join();
}

Result<QByteArray> ToolList::encoded()
{
    auto tools = m_gateway.tools();
    if (!tools)
        return tools.problem();
    const std::lock_guard lock(m_cacheMutex);
    if (*tools != m_definitions) {
        m_definitions = std::move(tools).value();
        m_encoded = encodeTools(m_definitions);
    }
    return m_encoded;
}

void ToolList::pollForChanges()
{
    std::unique_lock lock(m_watchMutex);
    while (true) {
        m_wakePoller.wait(lock, [this] { return m_closing || !m_watches.empty(); });
        if (m_wakePoller.wait_for(lock, pollInterval, [this] { return m_closing; }))
            return;
        const auto tools = encoded();
        if (!tools)
            continue;
        for (Watch *watch : m_watches) {
            if (std::exchange(watch->m_seen, *tools) != *tools)
                watch->m_changed();
        }
    }
}

} // namespace bridge
