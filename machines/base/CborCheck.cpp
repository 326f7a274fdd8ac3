#include "machines/base/CborCheck.h"

namespace parlor {

bool isTameCbor(ByteView cbor) {
    enum Major : u8 { Binary = 2, Text, Array, Map, Tag, Simple };
    constexpr std::size_t deepest = 32, mostItems = 1'500'000;
    constexpr unsigned oneByteFollows = 24, eightBytesFollow = 27;

    std::vector<u64> itemsLeft{1};
    for (std::size_t items = 0; !itemsLeft.empty(); ++items) {
        if (cbor.empty() || items > mostItems || itemsLeft.size() > deepest)
            return false;
        const unsigned major = cbor[0] >> 5U;
        const unsigned detail = cbor[0] & 31U;
        // The library would cast any fraction, however large, to a field's whole number.
        const bool isFraction = major == Simple && detail >= oneByteFollows;
        if (major == Tag || isFraction || detail > eightBytesFollow)
            return false;
        const std::size_t following = detail < oneByteFollows ? 0 : std::size_t{1} << (detail - oneByteFollows);
        if (cbor.size() <= following)
            return false;
        u64 argument = following == 0 ? detail : 0;
        for (const u8 byte : cbor.subspan(1, following))
            argument = argument << 8 | byte;
        cbor = cbor.subspan(1 + following);

        --itemsLeft.back();
        if (major >= Binary && major <= Map) {
            if (argument > cbor.size())
                return false;
            if (major <= Text)
                cbor = cbor.subspan(argument);
            else
                itemsLeft.push_back(major == Map ? 2 * argument : argument);
        }
        while (!itemsLeft.empty() && itemsLeft.back() == 0)
            itemsLeft.pop_back();
    }
    return cbor.empty();
}

} // namespace parlor
