#include "machines/core/Snapshot.h"

#include "machines/core/BadInput.h"

#include <nlohmann/json.hpp>

namespace parlor {
namespace {

std::string hashText(const Rom& rom) {
    return fmt::format("{:016x}", rom.hash());
}

class SnapshotWriter final : public Archive {
public:
    explicit SnapshotWriter(Json& root) : open_{&root} {}

    bool loading() const override { return false; }

    void image(std::string_view name, Rom& rom, std::size_t /*smallest*/, std::size_t /*largest*/) override {
        slot(name) = rom.isOwners() ? Json(hashText(rom)) : Json::binary(toBytes(rom.bytes()));
    }
    void list(std::string_view name, Bytes& bytes, std::size_t /*longest*/) override { block(name, bytes); }

private:
    void integer(std::string_view name, i64& value, i64 /*low*/, i64 /*high*/) override { slot(name) = value; }
    void block(std::string_view name, std::span<u8> bytes) override { slot(name) = Json::binary(toBytes(bytes)); }
    void enter(std::string_view name, Group group) override {
        open_.push_back(&(slot(name) = group == Group::Fields ? Json::object() : Json::array()));
    }
    void leave() override { open_.pop_back(); }

    Json& slot(std::string_view name) {
        Json& parent = *open_.back();
        if (parent.is_array())
            return parent.emplace_back();
        if (parent.contains(name))
            throw std::logic_error(fmt::format("the field {} is serialized twice", name));
        return parent[name];
    }

    std::vector<Json*> open_;
};

class SnapshotReader final : public Archive {
public:
    explicit SnapshotReader(const Json& root) : open_{{&root, "state"}} { check(root.is_object(), {}); }

    bool loading() const override { return true; }

    void image(std::string_view name, Rom& rom, std::size_t smallest, std::size_t largest) override {
        const Json* stored = find(name);
        if (stored != nullptr && stored->is_string()) {
            if (*stored != hashText(rom))
                throw BadInput("this state needs the owner's ROM image that it was saved with ({}, hash {})",
                               nameOr(name), quote(stored->get<std::string>()));
        } else if (const Bytes* bytes = binary(stored, name, smallest, largest)) {
            if (!std::ranges::equal(*bytes, rom.bytes()))
                rom = Rom(*bytes);
        }
    }

    void list(std::string_view name, Bytes& bytes, std::size_t longest) override {
        if (const Bytes* stored = binary(find(name), name, 0, longest))
            bytes = *stored;
    }

private:
    struct Level {
        /// Null within a group that the snapshot lacks.
        const Json* node;
        std::string_view name;
        std::size_t next = 0;
    };

    void integer(std::string_view name, i64& value, i64 low, i64 high) override {
        if (const Json* stored = find(name)) {
            check(stored->is_number_integer(), name);
            value = stored->get<i64>();
        }
        // A reset value is checked too, since its range may depend on fields that were loaded.
        check(value >= low && value <= high, name);
    }

    void block(std::string_view name, std::span<u8> bytes) override {
        if (const Bytes* stored = binary(find(name), name, bytes.size(), bytes.size()))
            std::ranges::copy(*stored, bytes.begin());
    }

    void enter(std::string_view name, Group group) override {
        const Json* stored = find(name);
        check(stored == nullptr || (group == Group::Fields ? stored->is_object() : stored->is_array()), name);
        open_.push_back({stored, nameOr(name)});
    }
    void leave() override { open_.pop_back(); }

    const Json* find(std::string_view name) {
        Level& level = open_.back();
        if (level.node == nullptr)
            return nullptr;
        if (level.node->is_array())
            return level.next < level.node->size() ? &(*level.node)[level.next++] : nullptr;
        const auto found = level.node->find(name);
        return found == level.node->end() ? nullptr : &*found;
    }

    const Bytes* binary(const Json* stored, std::string_view name, std::size_t smallest, std::size_t largest) const {
        if (stored == nullptr)
            return nullptr;
        check(stored->is_binary(), name);
        const Bytes& bytes = stored->get_binary();
        check(bytes.size() >= smallest && bytes.size() <= largest, name);
        return &bytes;
    }

    std::string_view nameOr(std::string_view name) const { return name.empty() ? open_.back().name : name; }

    void check(bool holds, std::string_view name) const {
        if (!holds)
            require(false, fmt::format("its field {} has an impossible value", nameOr(name)));
    }

    std::vector<Level> open_;
};

} // namespace

Json snapshotOf(const Machine& machine) {
    Json snapshot = Json::object();
    SnapshotWriter writer(snapshot);
    // One serialize() goes both ways, and changes nothing while saving.
    const_cast<Machine&>(machine).serialize(writer);
    return snapshot;
}

std::unique_ptr<Machine> restoreSnapshot(const MachineType& type, const Json& snapshot, const Setup& setup) {
    auto machine = type.create(setup);
    SnapshotReader reader(snapshot);
    machine->serialize(reader);
    reader.require(machine->now() >= 0 && machine->now() <= never, "its clock has an impossible value");
    return machine;
}

} // namespace parlor
