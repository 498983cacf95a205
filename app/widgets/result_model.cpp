#include "app/widgets/result_model.h"

#include "app/widgets/label.h"

namespace bridge {

ResultModel::ResultModel(QObject *parent) : QAbstractTableModel(parent) {}

void ResultModel::setReply(const QJsonObject &reply)
{
    beginResetModel();
    m_columns = reply["columns"].toArray();
    m_masked = reply["masked_columns"].toArray();
    m_rows = reply["rows"].toArray();
    endResetModel();
}

QString ResultModel::text(const QModelIndex &index) const
{
    const QJsonValue value = valueAt(index);
    return value.isNull() ? QStringLiteral("NULL") : value.toVariant().toString();
}

int ResultModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int ResultModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant ResultModel::data(const QModelIndex &index, int role) const
{
    constexpr int longestShown = 200;
    switch (role) {
    case Qt::DisplayRole:
        return text(index).left(longestShown).replace(u'\n', u' ');
    case Qt::ToolTipRole:
        return plainToolTip(text(index));
    case Qt::ForegroundRole:
        if (valueAt(index).isNull())
            return theme::color(Token::Faint);
        return theme::color(isMasked(index.column()) ? Token::Masked : Token::Text);
    default:
        return {};
    }
}

QVariant ResultModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical)
        return QAbstractTableModel::headerData(section, orientation, role);
    const QString name = m_columns.at(section).toString();
    switch (role) {
    case Qt::DisplayRole:
        return name;
    case Qt::DecorationRole:
        return isMasked(section) ? icon(Glyph::Lock, Token::Masked) : QVariant();
    case Qt::ToolTipRole:
        return plainToolTip(isMasked(section) ? tr("%1 (masked)").arg(name) : name);
    default:
        return {};
    }
}

QJsonValue ResultModel::valueAt(const QModelIndex &index) const
{
    return m_rows.at(index.row()).toArray().at(index.column());
}

bool ResultModel::isMasked(int column) const
{
    return m_masked.contains(m_columns.at(column));
}

} // namespace bridge
