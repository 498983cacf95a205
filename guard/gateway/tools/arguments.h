#pragma once

#include "guard/sources/source.h"

#include <QJsonObject>

namespace bridge::tools {

enum class ArgumentType { Text, Count, Offset, Values, Names };

struct ArgumentSpec {
    QString name;
    ArgumentType type;
    QString description;
    bool required = false;
};

QJsonObject inputSchema(const std::vector<ArgumentSpec> &specs);

// A call's arguments, checked against the tool's. Null stands for an argument left out.
class Arguments {
public:
    // Throws Failure.
    Arguments(const QJsonValue &given, const std::vector<ArgumentSpec> &specs);

    QString text(QStringView name) const { return m_given[name].toString(); }
    std::optional<qint64> number(QStringView name) const;
    std::vector<Parameter> values(QStringView name) const;
    QStringList names(QStringView name) const;

private:
    QJsonObject m_given;
};

} // namespace bridge::tools
