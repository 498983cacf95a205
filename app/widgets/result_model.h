#pragma once

#include <QAbstractTableModel>
#include <QJsonArray>
#include <QJsonObject>

namespace bridge {

// The `columns`, `masked_columns` and `rows` of a tool's reply.
class ResultModel : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit ResultModel(QObject *parent = nullptr);

    void setReply(const QJsonObject &reply);
    // A cell in full, where the display shows only its start.
    QString text(const QModelIndex &index) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QJsonValue valueAt(const QModelIndex &index) const;
    bool isMasked(int column) const;

    QJsonArray m_columns;
    QJsonArray m_masked;
    QJsonArray m_rows;
};

} // namespace bridge
