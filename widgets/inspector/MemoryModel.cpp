#include "widgets/inspector/MemoryModel.h"

#include "widgets/core/Numerals.h"

#include <QColor>

namespace parlor {

void MemoryModel::show(std::shared_ptr<const Machine> machine, bool physical) {
    const u32 size = machine->memorySize(physical);
    const bool reshaped = size != size_ || physical != physical_;
    if (reshaped)
        beginResetModel();
    before_ = reshaped ? machine : machine_;
    machine_ = std::move(machine);
    physical_ = physical;
    size_ = size;
    if (reshaped)
        endResetModel();
}

int MemoryModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>((size_ + bytesPerRow - 1) / bytesPerRow);
}

int MemoryModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : bytesPerRow + 1;
}

std::optional<Address> MemoryModel::addressAt(int row, int column) const {
    const auto value = static_cast<u32>(row * bytesPerRow + column);
    return column < bytesPerRow && value < size_ ? std::optional(Address{value, physical_}) : std::nullopt;
}

QVariant MemoryModel::data(const QModelIndex& index, int role) const {
    const auto address = addressAt(index.row(), index.column());
    if (address && (role == Qt::DisplayRole || role == Qt::EditRole))
        return hexText(machine_->peek(*address), 2);
    if (address && role == Qt::BackgroundRole && machine_->peek(*address) != before_->peek(*address))
        return QColor(255, 170, 0, 110);
    if (role == Qt::TextAlignmentRole)
        return Qt::AlignCenter;
    if (role != Qt::DisplayRole || index.column() != bytesPerRow)
        return {};
    QString text;
    for (int column = 0; const auto cell = addressAt(index.row(), column); ++column) {
        const u8 byte = machine_->peek(*cell);
        text += byte >= ' ' && byte <= '~' ? QChar(byte) : QChar(u'·');
    }
    return text;
}

QVariant MemoryModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole)
        return {};
    if (orientation == Qt::Vertical)
        return hexText(static_cast<u32>(section * bytesPerRow), size_ > 0x10000 ? 5 : 4);
    return section < bytesPerRow ? QString("+%1").arg(section) : tr("Text");
}

Qt::ItemFlags MemoryModel::flags(const QModelIndex& index) const {
    const Qt::ItemFlags usual = QAbstractTableModel::flags(index);
    return addressAt(index.row(), index.column()) ? usual | Qt::ItemIsEditable : usual;
}

bool MemoryModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    bool isNumber = false;
    const uint byte = value.toString().toUInt(&isNumber, 16);
    const auto address = addressAt(index.row(), index.column());
    if (role != Qt::EditRole || !address || !isNumber || byte > 0xFF)
        return false;
    if (byte != machine_->peek(*address))
        emit pokeRequested(PokeAction{*address, {static_cast<u8>(byte)}});
    return true;
}

} // namespace parlor
