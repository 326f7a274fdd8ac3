parlor_library(USES fmt::fmt nlohmann_json::nlohmann_json ZLIB::ZLIB PkgConfig::xxhash PkgConfig::speexdsp)
