#include "machines/core/MachineType.h"

#include "machines/core/BadInput.h"

#include <algorithm>

namespace parlor {

std::string File::extension() const {
    const std::size_t dot = name.rfind('.');
    return dot == std::string::npos ? std::string() : lowerCase(name.substr(dot + 1));
}

const Key& MachineType::key(std::string_view name) const {
    const std::string wanted = upperCase(name);
    for (const Key& candidate : keys)
        if (std::ranges::find(candidate.names, wanted) != candidate.names.end())
            return candidate;
    throw BadInput("the {} has no key named {}", title, quote(name));
}

std::function<void(ByteView)> romOfSize(std::size_t size) {
    return [size](ByteView image) {
        if (image.size() != size)
            throw BadInput("this ROM must have {} bytes, and the file has {}", size, image.size());
    };
}

} // namespace parlor
