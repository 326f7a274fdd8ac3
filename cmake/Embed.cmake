# Writes the file `input` as the C++ function parlor::embedded::`name`, into `output`. See parlor_embed.
file(READ "${input}" hex HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
file(WRITE "${output}" "#include \"${name}.h\"
std::span<const std::uint8_t> parlor::embedded::${name}() {
    static const std::uint8_t bytes[] = {${bytes}};
    return bytes;
}
")
