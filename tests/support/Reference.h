#pragma once

#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <string>

namespace parlor::test {

/// Whether the folder is there, or this file in it.
bool hasReferenceData(const std::string& path = "");
/// Visits each line of a .jsonl or .jsonl.gz file under $PARLOR_REFERENCE, and returns how many there were.
int forEachReferenceCase(const std::string& path, const std::function<void(const nlohmann::json&)>& visit);

} // namespace parlor::test

/// For initTestCase() in a NameReferenceTest.cpp. CTest knows a skipped test by these words.
#define PARLOR_NEEDS_REFERENCE()                                                                                       \
    if (!parlor::test::hasReferenceData())                                                                             \
    QSKIP("no reference data")
