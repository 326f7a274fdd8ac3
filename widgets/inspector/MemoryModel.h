#pragma once

#include "machines/core/Machine.h"

#include <QAbstractTableModel>

namespace parlor {

/// A machine's memory as rows of bytes, with their text in a last column. An edit becomes a request to poke.
class MemoryModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int bytesPerRow = 8;

    using QAbstractTableModel::QAbstractTableModel;

    /// The view must be repainted afterwards. No change is signalled, since that would overwrite an open editor.
    void show(std::shared_ptr<const Machine> machine, bool physical);

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void pokeRequested(const parlor::Action& poke);

private:
    std::optional<Address> addressAt(int row, int column) const;

    std::shared_ptr<const Machine> machine_;
    /// The state before, to mark what has just changed.
    std::shared_ptr<const Machine> before_;
    bool physical_ = false;
    u32 size_ = 0;
};

} // namespace parlor
