#include "guard/gateway/tools/arguments.h"

#include "guard/core/json_values.h"

#include <QJsonArray>

#include <algorithm>

namespace bridge::tools {
namespace {

bool isAbsent(const QJsonValue &value)
{
    return value.isNull() || value.isUndefined();
}

void checkText(const QString &name, const QString &text)
{
    if (text.contains(QChar::Null) || !text.isValidUtf16())
        fail(Reason::ArgumentBadText, {name});
}

void checkList(const ArgumentSpec &spec, const QJsonValue &list)
{
    const bool ofNames = spec.type == ArgumentType::Names;
    const Reason wrongType = ofNames ? Reason::ArgumentNotNames : Reason::ArgumentNotValues;
    if (!list.isArray() && !(ofNames && list.isString()))
        fail(wrongType, {spec.name});
    for (const auto &element : list.toArray()) {
        if (ofNames ? !element.isString() : element.isArray() || element.isObject())
            fail(wrongType, {spec.name});
        checkText(spec.name, element.toString());
    }
}

void checkArgument(const ArgumentSpec &spec, const QJsonValue &value)
{
    if (spec.required && (isAbsent(value) || (value.isString() && value.toString().isEmpty())))
        fail(Reason::MissingArgument, {spec.name});
    if (isAbsent(value))
        return;
    checkText(spec.name, value.toString());
    switch (spec.type) {
    case ArgumentType::Text:
        if (!value.isString())
            fail(Reason::ArgumentNotText, {spec.name});
        break;
    case ArgumentType::Count:
    case ArgumentType::Offset:
        if (const int lowest = spec.type == ArgumentType::Count ? 1 : 0;
            !isWholeNumber(value) || value.toInteger() < lowest)
            fail(Reason::ArgumentNotNumber, {spec.name, QString::number(lowest)});
        break;
    case ArgumentType::Values:
    case ArgumentType::Names:
        checkList(spec, value);
        break;
    }
}

QJsonObject schemaOf(ArgumentType type)
{
    switch (type) {
    case ArgumentType::Count:
        return {{"type", "integer"}, {"minimum", 1}};
    case ArgumentType::Offset:
        return {{"type", "integer"}, {"minimum", 0}};
    case ArgumentType::Values:
        return {{"type", "array"}, {"items", QJsonObject{{"type", QJsonArray{"string", "number", "boolean", "null"}}}}};
    case ArgumentType::Names:
        return {{"type", QJsonArray{"array", "string"}}, {"items", QJsonObject{{"type", "string"}}}};
    case ArgumentType::Text:
        break;
    }
    return {{"type", "string"}};
}

} // namespace

QJsonObject inputSchema(const std::vector<ArgumentSpec> &specs)
{
    QJsonObject properties;
    QJsonArray required;
    for (const ArgumentSpec &spec : specs) {
        QJsonObject property = schemaOf(spec.type);
        property["description"] = spec.description;
        properties[spec.name] = property;
        if (spec.required)
            required += spec.name;
    }
    QJsonObject schema{{"type", "object"}, {"properties", properties}, {"additionalProperties", false}};
    if (!required.isEmpty())
        schema["required"] = required;
    return schema;
}

Arguments::Arguments(const QJsonValue &given, const std::vector<ArgumentSpec> &specs) : m_given(given.toObject())
{
    if (!given.isObject() && !isAbsent(given))
        fail(Reason::ArgumentsNotObject);
    for (auto member = m_given.constBegin(); member != m_given.constEnd(); ++member) {
        if (std::ranges::count(specs, member.key(), &ArgumentSpec::name) > 0)
            continue;
        QStringList known;
        for (const ArgumentSpec &spec : specs)
            known += spec.name;
        fail(Reason::UnknownArgument, {member.key(), known.isEmpty() ? "none" : known.join(", ")});
    }
    for (const ArgumentSpec &spec : specs)
        checkArgument(spec, m_given.value(spec.name));
}

std::optional<qint64> Arguments::number(QStringView name) const
{
    const QJsonValue value = m_given[name];
    return isAbsent(value) ? std::nullopt : std::optional(value.toInteger());
}

std::vector<Parameter> Arguments::values(QStringView name) const
{
    std::vector<Parameter> parameters;
    for (const auto &value : m_given[name].toArray()) {
        if (value.isString())
            parameters.emplace_back(value.toString());
        else if (value.isBool())
            parameters.emplace_back(qint64(value.toBool()));
        else if (isWholeNumber(value))
            parameters.emplace_back(value.toInteger());
        else if (value.isDouble())
            parameters.emplace_back(value.toDouble());
        else
            parameters.emplace_back();
    }
    return parameters;
}

QStringList Arguments::names(QStringView name) const
{
    QStringList list = toStrings(m_given[name]);
    for (const QString &part : text(name).split(u',')) {
        if (!part.trimmed().isEmpty())
            list += part.trimmed();
    }
    return list;
}

} // namespace bridge::tools
