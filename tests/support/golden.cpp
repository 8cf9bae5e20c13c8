#include "tests/support/golden.h"

#include "core/base/text.h"
#include "core/io/files/file_batch.h"
#include "tests/support/scratch.h"

#include <algorithm>

namespace scarp::test {

Path goldenFile(std::string_view name) {
    return pathFromText(SCARP_GOLDEN) / pathFromText(name);
}

bool renewsGoldens() {
    return qEnvironmentVariableIsSet("SCARP_RENEW");
}

std::string differenceFromGolden(std::string_view name, const std::string& text) {
    if (renewsGoldens()) {
        writeFile(goldenFile(name), text);
    }
    const std::string golden = bytesOfFile(goldenFile(name));
    if (golden == text) {
        return {};
    }
    const auto before = split(golden, "\n");
    const auto now = split(text, "\n");
    const auto [was, is] = std::ranges::mismatch(before, now);
    return std::string(name) + " differs; if that is meant, use ./run renew.\nwas: " +
           std::string(was != before.end() ? *was : "") +
           "\nis:  " + std::string(is != now.end() ? *is : "");
}

} // namespace scarp::test
