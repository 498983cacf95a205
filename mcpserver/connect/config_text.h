#pragma once

#include "mcpserver/connect/server_command.h"

#include <QMap>

#include <memory>
#include <optional>

namespace bridge {

// The name under which clients list us.
inline constexpr const char *serverEntryName = "bridgemcp";

struct ServerEntry {
    ServerCommand command; // Without a program if the entry is of another kind, such as a URL.
    QMap<QString, QString> environment;
};

// The text of a config. An edit changes the bytes of our own entry, and no others. These throw Failure.
class ConfigText {
public:
    virtual ~ConfigText() = default;

    virtual std::optional<ServerEntry> entry() const = 0;

    // Whatever else the owner has put in the entry stays.
    virtual QByteArray withEntry(const ServerCommand &command) const = 0;
    virtual QByteArray withoutEntry() const = 0;
};

// Some clients want `"type": "stdio"` in the entry.
enum class TypeKey { Omitted, Written };

// `path` is for messages. Empty text is an empty config.
std::unique_ptr<ConfigText> parseJsonConfig(const QString &path, const QByteArray &text, TypeKey typeKey);
std::unique_ptr<ConfigText> parseTomlConfig(const QString &path, const QByteArray &text);

// As JSON and TOML both spell them.
QByteArray quotedText(const QString &text);
QByteArray quotedList(const QStringList &texts);

QByteArray lineEndingOf(const QByteArray &text);
qsizetype byteOrderMarkSize(const QByteArray &text);

} // namespace bridge
